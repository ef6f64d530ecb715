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

/** The `storage` of a device that has `game` in progress. */
export const withGame = (game) => ({ [keyFor(game)]: save(game) });

// Only the functions below know where the game stores things. Their `page` may be a frame, or a tab of engines.js.

/** Puts `storage`, which maps localStorage's keys to their texts, on the device before the page first loads. */
export function stockAtFirstLoad(page, storage) {
  return page.addInitScript((storage) => {
    if (window.name || location.protocol === "about:") return;
    window.name = "stocked";
    for (const [key, text] of Object.entries(storage)) localStorage.setItem(key, text);
  }, storage);
}

/** Makes `game` the game in progress, and shows its table without loading the page again. `alone` first erases all else. */
export function openSavedGame(page, game, { alone = false } = {}) {
  return page.evaluate(async ([key, text, alone]) => {
    const board = () => document.querySelector("[data-testid=board]");
    const before = board();
    if (alone) localStorage.clear();
    localStorage.setItem(key, text);
    history.replaceState(null, "", "#/game");
    dispatchEvent(new PopStateEvent("popstate"));
    await new Promise((done) => setTimeout(done));
    if (!board() || board() === before) throw new Error(`Not opened: ${text}`);
  }, [keyFor(game), save(game), alone]);
}

/** Removes the game in progress, so that the next visit starts without one. */
export const forgetGame = (page) => page.evaluate(() => localStorage.removeItem("patolli.game"));

const storedText = (page, name) => page.evaluate((name) => localStorage.getItem(`patolli.${name}`), name);

/** What is stored as `name`, or null: game, history, kept.ID, results, kiosk, usage or rules. */
export const stored = async (page, name = "game") => JSON.parse(await storedText(page, name));
export const turnsOf = async (page) => ((await stored(page, "v2.game")) ?? (await stored(page))).record.turns.split(" ").filter(Boolean);

/** The unreadable texts that have been set aside. */
export const setAside = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("patolli.aside.")).sort().map((key) => localStorage.getItem(key)));

/** The names of all that is stored, in order. */
export const storedNames = (page) => page.evaluate(() => Object.keys(localStorage).map((key) => key.replace(/^patolli\./, "")).sort());

/** All that is stored as one text, to search for what should be gone. */
export const everythingStored = (page) => page.evaluate(() => JSON.stringify({ ...localStorage }));

// The rest run in the page.

export function blockStorage() {
  const refuse = () => {
    throw new DOMException("Access is denied", "SecurityError");
  };
  for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: refuse });
}

export function fillStorage() {
  for (let size = 1 << 22, key = 0; size > 0; ) {
    try {
      localStorage.setItem(key, "x".repeat(size));
      key++;
    } catch {
      size >>= 1;
    }
  }
}

/** Keeps a tab from hearing what other tabs save. */
export function ignoreOtherTabs() {
  addEventListener("storage", (event) => event.stopImmediatePropagation(), true);
}
