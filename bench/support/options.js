import { parseArgs } from "node:util";

const NAMES = ["visits", "bytes", "taps", "animation", "turn", "idle", "hard", "engine", "record", "history", "class", "soak"];
const COUNTS = { runs: "3", games: "500" };
const USAGE = `usage: scripts/bench [--runs N] [--games N] [NAME...]
  NAME     ${NAMES.join(", ")}; all by default
  --runs   repetitions of each timing (${COUNTS.runs})
  --games  length of the soak (${COUNTS.games})`;

function count(name, text) {
  if (!/^[1-9]\d{0,4}$/.test(text)) throw new Error(`--${name} must be a whole number from 1 to 99999, not "${text}"`);
  return Number(text);
}

/** The command line as `{ names, runs, games }`. Anything else ends the process with the usage. */
export function readOptions() {
  try {
    const options = { help: { type: "boolean", short: "h" } };
    for (const [name, usual] of Object.entries(COUNTS)) options[name] = { type: "string", default: usual };
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    if (values.help) {
      console.log(USAGE);
      process.exit(0);
    }
    const unknown = positionals.find((name) => !NAMES.includes(name));
    if (unknown) throw new Error(`There is no benchmark "${unknown}"`);
    const names = positionals.length > 0 ? positionals : NAMES;
    return { names, runs: count("runs", values.runs), games: count("games", values.games) };
  } catch (error) {
    console.error(`${error.message}\n${USAGE}`);
    process.exit(2);
  }
}
