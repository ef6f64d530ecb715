// Opens a long match and its first tenth, and plays on from each. Times are the main thread's CPU time.
import { readFileSync } from "node:fs";
import { openGame } from "../support/stage.js";
import { median, pluck, repeat } from "../support/statistics.js";
import { ms, number, ratioRow } from "../support/table.js";

const MATCH = JSON.parse(readFileSync(new URL("../long-match.json", import.meta.url), "utf8"));
const TURNS = MATCH.turns.split(" ");
const FACTOR = 10;
const WARM_UP_TURNS = 10;
const TIMED_TURNS = 30;
/** How much dearer a late turn may measure and still count as costing the same. */
const TOLERANCE = 1.2;

async function cpuTime({ devtools }, task) {
  const read = async () => (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const before = await read();
  await task();
  return ((await read()) - before) * 1000;
}

async function playTurns(turns) {
  while (turns > 0) {
    const answered = await window.probe.answer();
    if (answered === "result") throw new Error("The match ended too soon");
    await window.probe.painted(window.probe.PROMPT);
    if (answered === "throw") turns--;
  }
}

async function open(length) {
  const tab = await openGame("?pace=instant#/games");
  const { page } = tab;
  const memory = () => page.evaluate(() => window.patolliHost.memoryBytes());
  const seats = ["red", "blue"].map((colour) => ({ kind: "human", colour, name: "" }));
  const file = JSON.stringify({ ...MATCH, seats, turns: TURNS.slice(0, length).join(" ") });
  await tab.devtools.send("Performance.enable", { timeDomain: "threadTicks" });

  const opening = await cpuTime(tab, () =>
    page.evaluate((text) => {
      const [input, transfer] = [document.querySelector("#file"), new DataTransfer()];
      transfer.items.add(new File([text], "match.json"));
      input.files = transfer.files;
      input.dispatchEvent(new Event("change", { bubbles: true }));
      return window.probe.painted(".transport");
    }, file),
  );
  const bytes = await memory();
  await page.getByRole("button", { name: "Play on" }).click();
  await page.evaluate(playTurns, WARM_UP_TURNS);
  const turn = (await cpuTime(tab, () => page.evaluate(playTurns, TIMED_TURNS))) / TIMED_TURNS;
  await page.context().close();
  return { opening, bytes, turn };
}

export async function measure({ runs }) {
  const lengths = [TURNS.length / FACTOR, TURNS.length];
  const samples = await repeat(runs, () => repeat(lengths.length, (index) => open(lengths[index])));
  const row = (what, key, format, limit) => {
    const [usual, long] = lengths.map((_, index) => median(pluck(pluck(samples, index), key)));
    return ratioRow(`A record of ${number(lengths[1])} turns: ${what}`, long, limit, { name: `${lengths[0]} turns`, value: usual }, format);
  };
  return [
    row("time to open", "opening", ms, FACTOR),
    row("wasm memory once open", "bytes", (bytes) => `${number(bytes / 1024)} KiB`, FACTOR),
    row("the next turn", "turn", ms, TOLERANCE),
  ];
}
