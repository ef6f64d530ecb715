import assert from "node:assert/strict";
import { test } from "node:test";
import { asked, becomes, FRIENDS, move, noticeSays, offered, OPENING, openGame, play, PRESETS, press, reload } from "./support/game.js";
import { resumeGame, save, startGame, stateOf, stored, tapOn, turnsOf } from "./support/game.js";
import { visit } from "./support/page.js";

const SHORT = `${FRIENDS}&stones=1&beads=1`;
const table = async (page) => (await asked(page)) && { state: await stateOf(page), moves: await offered(page), saved: await stored(page) };
const raw = (page, key) => page.evaluate((key) => localStorage.getItem(key), key);

async function newTab(context, url) {
  const tab = await context.newPage();
  await visit(tab, url);
  return tab;
}

test("a reload, or a killed tab and the bare address, comes back to the same pending throw", async (t) => {
  const { page, context, server } = await startGame(t);
  await play(page, { taps: 5 });
  const before = await table(page);
  assert.notEqual(before.saved.pending, null);
  await reload(page);
  assert.deepEqual(await table(page), before);
  await page.close();
  assert.deepEqual(await table(await newTab(context, server.url)), before);
});

test("undo goes back choice by choice, and neither it nor a reload gives a fresh throw", async (t) => {
  const { page } = await startGame(t, "?seats=human,easy&pace=instant&sound=off&seed=maize");
  const choices = [];
  await play(page, { taps: 12, each: async () => (await offered(page)).length > 0 && choices.push(await table(page)) });
  const end = await table(page);
  assert.ok(choices.length >= 3);
  for (const choice of choices.filter(({ saved }) => saved.record.turns !== end.saved.record.turns).reverse()) {
    await page.locator("#undo").click();
    await becomes(() => table(page), { ...choice, saved: { ...choice.saved, helped: true } });
  }
  assert.ok(await page.locator("#undo").isDisabled());
  await reload(page);
  while ((await turnsOf(page)).length < end.saved.record.turns.split(" ").length) await play(page, { taps: 1 });
  assert.equal((await stored(page)).record.turns, end.saved.record.turns);
});

test("undo while the computer is thinking calls its move off", async (t) => {
  const game = { rules: PRESETS.classic, turns: "3:0 4:0 2:0", pending: 2, kinds: ["human", "hard"] };
  const { page, server } = await resumeGame(t, game, { server: { hold: /weights/ }, clock: true });
  await page.clock.runFor(1000);
  assert.equal((await turnsOf(page)).length, 3);
  await page.locator("#undo").click();
  const undone = await table(page);
  assert.deepEqual([undone.saved.record.turns, undone.saved.pending], ["3:0 4:0", 2]);
  const loaded = page.waitForEvent("requestfinished");
  server.release();
  await loaded;
  await page.clock.runFor(5000);
  assert.deepEqual(await table(page), undone);
  await move(page, 3);
  await becomes(() => page.clock.runFor(500).then(async () => (await turnsOf(page)).length > 3), true);
});

test("finished games are kept, and the last twelve where the first release finds them", async (t) => {
  const { page } = await startGame(t, SHORT.replace("human,human", "easy,easy"));
  for (let game = 1; game <= 13; game++) {
    await page.getByText(`game ${game}`).waitFor();
    await page.locator(game < 13 ? "#play-again" : "main:has([data-testid=result]) #home").click();
  }
  await tapOn(page, "games");
  await reload(page);
  assert.equal(await page.getByRole("listitem").filter({ hasText: "wins!" }).count(), 13);
  assert.deepEqual((await stored(page, "history")).games.map((game) => game.seed_game), [13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
});

const TROUBLES = {
  blocked: () => {
    const refuse = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: refuse });
  },
  full: () => {
    for (let size = 1 << 22, key = 0; size > 0; ) {
      try {
        localStorage.setItem(key, "x".repeat(size));
        key++;
      } catch {
        size >>= 1;
      }
    }
  },
};

for (const [trouble, cause] of Object.entries(TROUBLES)) {
  test(`with ${trouble} storage the game plays, and says that it cannot save`, async (t) => {
    const { page } = await openGame(t, SHORT, { prepare: ({ page }) => page.addInitScript(cause) });
    await noticeSays(page, /Cannot save/);
    await page.getByTestId("play").click();
    await play(page, { taps: 2 });
    const before = await stateOf(page);
    await press(page, "Close");
    await page.locator("#home").click();
    await page.locator("#continue").click();
    assert.deepEqual(await stateOf(page), before);
    await play(page);
  });
}

test("storage that fills up in mid-game gets a notice, and play goes on", async (t) => {
  const { page } = await startGame(t);
  await play(page, { taps: 2 });
  await page.evaluate(TROUBLES.full);
  await play(page, { taps: 8 });
  await noticeSays(page, /Cannot save/);
  const before = await stateOf(page);
  await page.locator("#language").click();
  await asked(page);
  assert.deepEqual(await stateOf(page), before);
});

for (const [key, original, why] of [
  ["game", save({ turns: OPENING }).slice(0, 150), /saved game is damaged/],
  ["game", save({ turns: "3:0 4:9" }), /saved game is damaged/],
  ["game", save({ turns: OPENING }).replace('"version":1', '"version":3'), /saved game comes from a newer version/],
  ["settings", "null", /settings is damaged/],
  ["rules", '{"version":9,"rules":{}}', /rules comes from a newer version/],
  ["history", '{"version":1,"games":[{}]}', /saved game is damaged/],
]) {
  test(`unreadable ${key} (${original.slice(0, 12)}…, ${original.length} bytes) is set aside with a message`, async (t) => {
    const { page } = await startGame(t, FRIENDS, { storage: { [`patolli.${key}`]: original } });
    await noticeSays(page, why);
    await play(page, { taps: 2 });
    await press(page, "Close");
    await page.locator("#home").click();
    await tapOn(page, "settings");
    assert.deepEqual([await raw(page, "patolli.aside.0"), await raw(page, "patolli.aside.1")], [original, null]);
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download the data that was set aside")]);
    assert.equal((await (await download.createReadStream()).toArray()).join(""), original);
  });
}

test("a second tab follows the first, and either can play on", async (t) => {
  const { page, context } = await startGame(t);
  await play(page, { taps: 2 });
  const other = await newTab(context, page.url());
  for (const [mover, follower] of [[page, other], [other, page]]) {
    await mover.bringToFront();
    await play(mover, { taps: 3 });
    await becomes(() => table(follower), await table(mover));
    await noticeSays(follower, /another tab/);
  }
});

test("a stale tab that heard nothing stands down rather than overwrite progress", async (t) => {
  const deaf = ({ page }) => page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation(), true));
  const { page, context } = await startGame(t, FRIENDS, { prepare: deaf });
  const other = await newTab(context, page.url());
  await play(other, { taps: 6 });
  const progress = await table(other);
  await becomes(() => stored(page), progress.saved);
  await page.bringToFront();
  await page.getByTestId("throw").click();
  await noticeSays(page, /another tab/);
  assert.deepEqual(await table(page), progress);
});
