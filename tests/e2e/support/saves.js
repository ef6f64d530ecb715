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

/** The second release's key for a game, from which the first load migrates it. */
const keyFor = ({ rules = "" }) => (/direction=|zone=/.test(rules) ? "patolli.v2.game" : "patolli.game");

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

/** Runs in the page: stores `rows`, and gives every row once the game has nothing more to write. */
async function settledRows(rows) {
  const done = (request, event = "success") => new Promise((resolve, reject) => Object.assign(request, { [`on${event}`]: () => resolve(request.result), onerror: reject }));
  const database = await done(indexedDB.open(window.patolliHost.storageName));
  const read = () => done(database.transaction("documents").objectStore("documents").getAll());
  // The game begins its next transaction as soon as the last one ends, so two equal reads mean that it has finished.
  const settle = async (last) => {
    const all = await read();
    return JSON.stringify(all) === last ? all : settle(JSON.stringify(all));
  };
  const all = await settle();
  if (rows.length > 0) {
    const writing = database.transaction("documents", "readwrite");
    for (const row of rows) writing.objectStore("documents").put(row);
    await done(writing, "complete");
    dispatchEvent(new Event("visibilitychange"));
    await settle();
  }
  database.close();
  return all;
}

const rowsOf = (page) => page.evaluate(settledRows, []);
const ofKind = (rows, kind) => rows.filter(({ key }) => key.startsWith(`${kind}/`)).map(({ text }) => JSON.parse(text));

/** The stored documents of a kind, such as "game", "hand_in" or "day". */
export const documents = async (page, kind) => ofKind(await rowsOf(page), kind);

/** The game in progress, or null. Its time of day is left out, so that it can be compared. */
export async function stored(page) {
  const rows = await rowsOf(page);
  const game = ofKind(rows, "game").find(({ id }) => id === ofKind(rows, "device")[0].current) ?? null;
  delete game?.time;
  return game;
}

export const turnsOf = async (page) => (await stored(page)).record.turns.split(" ").filter(Boolean);

async function setCurrent(page, current, rows = []) {
  const [device] = await documents(page, "device");
  await page.evaluate(settledRows, [...rows, { key: "device/", lists: [], text: JSON.stringify({ ...device, current }) }]);
}

const goTo = (page, fragment) =>
  page.evaluate(async (fragment) => {
    history.replaceState(null, "", fragment);
    dispatchEvent(new PopStateEvent("popstate"));
    await new Promise((done) => setTimeout(done));
    return Boolean(document.querySelector("[data-testid=board]"));
  }, fragment);

/** Makes `game` the game in progress, and shows its table without loading the page again. */
export async function openSavedGame(page, game) {
  await goTo(page, "#/settings");
  await setCurrent(page, 7, [{ key: "game/7", lists: [], text: save(game) }]);
  if (!(await goTo(page, "#/game"))) throw new Error(`Not opened: ${save(game)}`);
}

/** Leaves the device with no game in progress. */
export const forgetGame = (page) => setCurrent(page, null);

export const storedSettings = (page) => page.evaluate(() => JSON.parse(localStorage.getItem(`${window.patolliHost.storageName} settings`)));
export const storeSettings = (page, text) => page.evaluate((text) => localStorage.setItem(`${window.patolliHost.storageName} settings`, text), text);

/** All that is stored as one text, to search for what should be gone. */
export const everythingStored = async (page) => JSON.stringify([await rowsOf(page), await page.evaluate(() => [{ ...localStorage }, { ...sessionStorage }])]);

// The rest run in the page.

export function blockStorage() {
  const refuse = () => {
    throw new DOMException("Access is denied", "SecurityError");
  };
  for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: refuse });
  IDBFactory.prototype.open = refuse;
}

export function fillStorage() {
  Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
    throw new DOMException("The quota is spent", "QuotaExceededError");
  };
}

/** Keeps a tab from hearing what other tabs save. */
export function ignoreOtherTabs() {
  delete window.BroadcastChannel;
  for (const event of ["storage", "visibilitychange"]) addEventListener(event, (heard) => heard.stopImmediatePropagation(), true);
}
