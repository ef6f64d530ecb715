import { asked, becomes, FRIENDS, move, noticeSays, offered, OPENING, play, PRESETS, press, reload } from "./support/game.js";
import { save, stateOf, stored, tapOn, turnsOf } from "./support/game.js";
import { visit } from "./support/page.js";
import { blockStorage, documents, fillStorage, ignoreOtherTabs } from "./support/saves.js";
import { expect, test } from "./support/test.js";

const SHORT = `${FRIENDS}&stones=1&beads=1`;
const table = async (page) => (await asked(page)) && { state: await stateOf(page), moves: await offered(page), saved: await stored(page) };

/** The documents in the backup that a button downloads. */
async function backUp(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator(button).click()]);
  return JSON.parse(Buffer.concat(await (await download.createReadStream()).toArray())).documents;
}

async function newTab(context, url) {
  const tab = await context.newPage();
  await visit(tab, url);
  return tab;
}

test("a reload, or a killed tab and the bare address, comes back to the same pending throw", async ({ startGame }) => {
  const { page, context, server } = await startGame();
  await play(page, { taps: 5 });
  const before = await table(page);
  expect(before.saved.pending).not.toBe(null);
  await reload(page);
  expect(await table(page)).toStrictEqual(before);
  await page.close();
  expect(await table(await newTab(context, server.url))).toStrictEqual(before);
});

test("undo goes back choice by choice, and neither it nor a reload gives a fresh throw", async ({ startGame }) => {
  const { page } = await startGame("?seats=human,easy&pace=instant&sound=off&seed=maize");
  const choices = [];
  await play(page, { taps: 12, each: async () => (await offered(page)).length > 0 && choices.push(await table(page)) });
  const end = await table(page);
  expect(choices.length).toBeGreaterThanOrEqual(3);
  for (const choice of choices.filter(({ saved }) => saved.record.turns !== end.saved.record.turns).reverse()) {
    await page.locator("#undo").click();
    await becomes(() => table(page), { ...choice, saved: { ...choice.saved, helped: true, undone: true } });
  }
  await expect(page.locator("#undo")).toBeDisabled();
  await reload(page);
  while ((await turnsOf(page)).length < end.saved.record.turns.split(" ").length) await play(page, { taps: 1 });
  expect((await stored(page)).record.turns).toBe(end.saved.record.turns);
});

test("undo while the computer is thinking calls its move off", async ({ resumeGame }) => {
  const game = { rules: PRESETS.classic, turns: "3:0 4:0 2:0", pending: 2, kinds: ["human", "hard"] };
  const { page, server } = await resumeGame(game, { server: { hold: /weights/ }, clock: true });
  await page.clock.runFor(1000);
  expect(await turnsOf(page)).toHaveLength(3);
  await page.locator("#undo").click();
  const undone = await table(page);
  expect([undone.saved.record.turns, undone.saved.pending]).toStrictEqual(["3:0 4:0", 2]);
  const loaded = page.waitForEvent("requestfinished");
  server.release();
  await loaded;
  await page.clock.runFor(5000);
  expect(await table(page)).toStrictEqual(undone);
  await move(page, 3);
  await becomes(() => page.clock.runFor(500).then(async () => (await turnsOf(page)).length > 3), true);
});

test("finished games are kept, and listed a page at a time", async ({ startGame }) => {
  const { page } = await startGame(SHORT.replace("human,human", "easy,easy"));
  for (let game = 1; game <= 13; game++) {
    await page.getByText(`game ${game}`).waitFor();
    await page.locator(game < 13 ? "#play-again" : "main:has([data-testid=result]) #home").click();
  }
  await tapOn(page, "games");
  await reload(page);
  await expect(page.getByTestId("game-count")).toHaveAttribute("data-count", "13");
  await expect(page.getByTestId("kept-game")).toHaveCount(10);
  await page.getByTestId("more-games").click();
  await expect(page.getByRole("listitem").filter({ hasText: "wins!" })).toHaveCount(13);
});

for (const [trouble, cause] of [["blocked", blockStorage], ["full", fillStorage]]) {
  test(`with ${trouble} storage the game plays, and says that it cannot save`, async ({ openGame }) => {
    const { page } = await openGame(SHORT, { prepare: ({ page }) => page.addInitScript(cause) });
    await noticeSays(page, /Cannot save/);
    await page.getByTestId("play").click();
    await play(page, { taps: 2 });
    const before = await stateOf(page);
    await press(page, "Close");
    await page.locator("#home").click();
    await page.locator("#continue").click();
    expect(await stateOf(page)).toStrictEqual(before);
    await play(page);
  });
}

test("a database that is cleared in mid-game with no quota left gets the game back once there is room", async ({ startGame }) => {
  const { page, context, server } = await startGame();
  const devtools = await context.newCDPSession(page);
  await play(page, { taps: 2 });
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: server.origin, quotaSize: 1 });
  // Chromium looks at the quota again only when the database is opened anew.
  await devtools.send("Storage.clearDataForOrigin", { origin: server.origin, storageTypes: "indexeddb" });
  await play(page, { taps: 6 });
  await noticeSays(page, /Cannot save/);
  const before = await stateOf(page);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: server.origin });
  await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  await noticeSays(page, /^This browser’s storage was cleared[^]*backup\.\s*Close$/);
  await reload(page);
  await asked(page);
  expect(await stateOf(page)).toStrictEqual(before);
});

test("full storage offers a backup that has the game", async ({ startGame }) => {
  const { page } = await startGame();
  await page.evaluate(fillStorage);
  await play(page, { taps: 4 });
  await noticeSays(page, /storage is full/);
  expect((await backUp(page, "#back-up")).game.at(-1).standing.throws).toBeGreaterThanOrEqual(2);
});

test("each folder of a host has its own data", async ({ startGame }) => {
  const { page, context, server } = await startGame();
  await play(page, { taps: 2 });
  const before = await table(page);
  await context.route(`${server.origin}/other/**`, async (route) => route.fulfill({ response: await route.fetch({ url: route.request().url().replace(`${server.origin}/other/`, server.url) }) }));
  const other = await newTab(context, `${server.origin}/other/?kiosk=1`);
  expect([await stored(other), (await documents(other, "kiosk")).length]).toStrictEqual([null, 1]);
  await reload(page);
  expect([await table(page), await documents(page, "kiosk")]).toStrictEqual([before, []]);
});

for (const [key, original, why] of [
  ["game", save({ turns: OPENING }).slice(0, 150), /saved game is damaged/],
  ["game", save({ turns: "3:0 4:9" }), /saved game is damaged/],
  ["game", save({ turns: OPENING }).replace('"version":1', '"version":3'), /saved game comes from a newer version/],
  ["settings", "null", /settings is damaged/],
]) {
  test(`unreadable ${key} (${original.slice(0, 12)}…, ${original.length} bytes) is set aside with a message`, async ({ startGame }) => {
    const { page } = await startGame(FRIENDS, { storage: { [`patolli.${key}`]: original } });
    await noticeSays(page, why);
    await play(page, { taps: 2 });
    await press(page, "Close");
    await page.locator("#home").click();
    await tapOn(page, "games");
    const aside = await documents(page, "unreadable");
    expect(aside).toHaveLength(1);
    expect((await backUp(page, "#save-record")).unreadable).toStrictEqual(aside);
  });
}

test("a second tab follows the first, and either can play on", async ({ startGame }) => {
  const { page, context } = await startGame();
  await play(page, { taps: 2 });
  const other = await newTab(context, page.url());
  for (const [mover, follower] of [[page, other], [other, page]]) {
    await mover.bringToFront();
    await play(mover, { taps: 3 });
    await becomes(() => table(follower), await table(mover));
    await noticeSays(follower, /another tab/);
  }
});

test("a stale tab that heard nothing stands down rather than overwrite progress", async ({ startGame }) => {
  const deaf = ({ page }) => page.addInitScript(ignoreOtherTabs);
  const { page, context } = await startGame(FRIENDS, { prepare: deaf });
  const other = await newTab(context, page.url());
  await play(other, { taps: 6 });
  const progress = await table(other);
  await becomes(() => stored(page), progress.saved);
  await page.bringToFront();
  await page.getByTestId("throw").click();
  await noticeSays(page, /another tab/);
  expect(await table(page)).toStrictEqual(progress);
});
