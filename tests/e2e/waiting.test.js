// Nobody is left waiting without a word, and nothing that should be read goes by itself.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { asked, becomes, finishedQuickGame, noticeSays, play, press, rulesOf, save, shows } from "./support/game.js";
import { PRESETS, stateOf, turnsOf } from "./support/game.js";
import { ROOT } from "./support/paths.js";
import { expect, test } from "./support/test.js";

test("a long review shows its progress, and its findings as they come", async ({ openGame }) => {
  const match = JSON.parse(readFileSync(join(ROOT, "bench/long-match.json"), "utf8"));
  // Every look at the clock finds that a little more time has gone, so this is a slow device however fast the machine.
  const prepare = ({ page }) => page.addInitScript(() => {
    let now = 0;
    performance.now = () => (now += 20);
  });
  const { page } = await openGame("#/review/7", { storage: { "patolli.game": save(match) }, prepare });
  await shows(page.getByTestId("review"), /Studying the game… [1-9]\d?%\s+Each side’s chance of winning/);
  await page.locator("#home").click();
  await page.getByTestId("play").waitFor();
});

test("a hint that waits for the weights says so, and does without", async ({ resumeGame }) => {
  const { page, server } = await resumeGame({ turns: "3:0 0", pending: 4 }, { server: { hold: /weights/ }, clock: true });
  await page.locator("#hint").click();
  await page.clock.runFor(3000);
  await noticeSays(page, /could not be loaded/);
  await shows(page.getByRole("main"), /Hint: move [AB]/);
  server.release();
  await page.getByTestId("notice").waitFor({ state: "hidden" });
});

test("a review whose weights fail says so, and can be tried again", async ({ resumeGame }) => {
  const instead = (path) => path === "weights.bin" && { status: 503 };
  const { page, server } = await resumeGame(finishedQuickGame(), { server: { instead }, allow: [/503/] });
  await page.locator("#review").click();
  await shows(page.getByTestId("review"), /could not be loaded/);
  server.instead = undefined;
  await press(page, "Try again");
  await shows(page.getByTestId("review"), /Luck and skill/);
});

test("when the only person is out, the computers can be left to finish", async ({ resumeGame }) => {
  // Red pays its one bead into the pot, and cannot pay the second time.
  const game = { rules: rulesOf("quick", { players: 4, stones: 1, beads: 1 }), turns: "0 1:0 2:0 3:0", pending: 0, kinds: ["human", "easy", "easy", "easy"] };
  const { page } = await resumeGame(game, { query: "?pace=slow&sound=off" });
  await press(page, "Skip to the end");
  await page.getByTestId("result").waitFor();
  expect((await stateOf(page)).winner).not.toBe(0);
});

test("the end of a round waits to be read, though the computer is next", async ({ resumeGame }) => {
  const rules = rulesOf("treasure", { stones: 1, start: "easy", ends: "off", beads: 20 });
  const game = { rules, turns: "5:0 0 5:10 0 5:20 0 5:30 0 5:40 0 2:50", kinds: ["human", "easy"] };
  const { page } = await resumeGame(game, { clock: true });
  await page.clock.runFor(60_000);
  await shows(page.getByRole("main"), /Red wins the round/);
  expect(await turnsOf(page)).toHaveLength(11);
  await press(page, "Go on");
  await becomes(() => page.clock.runFor(500).then(async () => (await turnsOf(page)).length > 11), true);
});

test("the lesson's throw of too many waits to be read, even at instant pace", async ({ openGame }) => {
  const { page } = await openGame("?pace=instant&sound=off#/learn");
  await play(page, { taps: 9 });
  await asked(page);
  await shows(page.getByRole("main"), /Step 5 of 6[^]*Three is too many/);
  await press(page, "Go on");
  await page.getByText("Step 6 of 6").waitFor();
});

test("eleven games of 99,990 turns are migrated and listed in little memory", async ({ openGame }) => {
  const endless = JSON.parse(save({ rules: PRESETS.race, turns: "0 ".repeat(99_990).trim() }));
  const games = Array.from({ length: 11 }, (_, index) => ({ ...endless, id: index + 1, seed_game: index + 1 }));
  const { page } = await openGame("#/games", { storage: { "patolli.history": JSON.stringify({ version: 1, games }) } });
  await expect(page.getByTestId("game-count")).toHaveAttribute("data-count", "11");
  await page.locator("#home").click();
  await page.getByTestId("play").click();
  await page.getByTestId("board").waitFor();
  const megabytes = (await page.evaluate(() => window.patolliHost.memoryBytes())) / 2 ** 20;
  expect(megabytes, `${megabytes} MB`).toBeLessThan(100);
});
