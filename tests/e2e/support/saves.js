// Rule sets and games, as storage holds them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./paths.js";

const linesOf = (path) => readFileSync(join(ROOT, path), "utf8").trim().split("\n");
/** The keys of each preset in full, by its name. */
export const PRESETS = Object.fromEntries(linesOf("tests/fixtures/presets.txt").map((line) => line.split(" ")));
export const vectors = (name = "games") => linesOf(`tests/vectors/${name}.jsonl`).map((line) => JSON.parse(line));
export const finishedQuickGame = () => vectors().find(({ rules, end }) => rules === PRESETS.quick && end.winner !== null);

export function rulesOf(preset, changes = {}) {
  return String(new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(PRESETS[preset])), ...changes }));
}

/** Where a game is stored. The first release cannot read a rule set with the later keys. */
export const keyFor = ({ rules = "" }) => (/direction=|zone=/.test(rules) ? "patolli.v2.game" : "patolli.game");

/** A game as storage holds it. `kinds` and `names` go by seat. Its seed is a shared one, which rules out real beans, unless `drawn`. */
export function save({ rules = PRESETS.quick, first = 0, turns = "", pending = null, kinds = [], names = [], drawn = false } = {}) {
  const colours = ["red", "blue", "jade", "ochre"].slice(0, new URLSearchParams(rules).get("players"));
  const seats = colours.map((colour, seat) => ({ kind: kinds[seat] ?? "human", colour, name: names[seat] ?? "" }));
  const record = { version: 1, rules, first, turns };
  const seed = drawn ? { seed: "42", seed_game: 0 } : { seed: "maize", seed_game: 1 };
  const version = keyFor({ rules }).includes("v2") ? 2 : 1;
  return JSON.stringify({ version, id: 7, record, ...seed, seats, pending, real_beans: false, inherited: 0 });
}
