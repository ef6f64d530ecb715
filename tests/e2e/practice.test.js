import { readFileSync } from "node:fs";
import { join } from "node:path";
import { becomes, finishedQuickGame, move, offered, press, reload, shows, stateOf, tapOn } from "./support/game.js";
import { unfit } from "./support/layout.js";
import { assertAccessible } from "./support/page.js";
import { ROOT } from "./support/paths.js";
import { documents } from "./support/saves.js";
import { expect, test } from "./support/test.js";

const LINES = readFileSync(join(ROOT, "crates/ai/practice.txt"), "utf8").split("\n");

/** The best move of a set's position and the other, as the lab wrote them. */
function movesOf(set, index) {
  const [lower, higher, , , , , , first, second] = LINES[LINES.indexOf(set) + 1 + index].split(" ").map(Number);
  return first > second ? [lower, higher] : [higher, lower];
}

async function assertFits(page) {
  await assertAccessible(page);
  expect(await page.evaluate(unfit, { scrolls: true, wholeWords: true })).toStrictEqual([]);
}

test("a position is asked, explained in beans, and remembered", async ({ openGame }) => {
  const { page } = await openGame("#/practice?set=reach", { viewport: { width: 320, height: 568 } });
  const verdict = page.getByTestId("verdict");
  await page.getByTestId("move").first().waitFor();
  expect(await verdict.count()).toBe(0);
  await assertFits(page);
  await move(page, movesOf("reach", 0)[0]);
  await shows(verdict, /^Right!.*Wins \d+% · Best.*throws in 32 would let the rival capture/s);
  expect(await verdict.locator(".bean-row").count()).toBeTruthy();
  await assertFits(page);
  await page.locator("#next").click();
  await shows(page.getByTestId("progress"), /Position 2 of 15 · 1 of 15 solved/);
  await move(page, movesOf("reach", 1)[1]);
  await shows(verdict, /^Not [AB]\./);
  await reload(page);
  await shows(page.getByTestId("progress"), /Position 3 of 15 · 1 of 15 solved/);
});

test("Practice is folded away on Home, and is played by keys alone", async ({ openGame }) => {
  const { page } = await openGame();
  expect(await page.locator("#practice").isVisible()).toBe(false);
  await tapOn(page, "practice");
  const focused = () => page.evaluate(() => document.activeElement.id);
  await becomes(focused, /^move-/);
  await page.keyboard.press("Enter");
  await becomes(focused, "verdict");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await shows(page.getByTestId("progress"), /Position 2 of 75/);
  await becomes(focused, /^move-/);
});

test("Review asks before it tells, and a new game can begin at the mistake", async ({ resumeGame }) => {
  const game = finishedQuickGame();
  const { page } = await resumeGame(game);
  await page.locator("#review").click();
  await page.locator(".review .progress").waitFor({ state: "detached" });
  await page.getByTestId("mistake").first().click();
  await shows(page.locator(".console .sentence"), /Which move is best\?/);
  expect(await page.locator(".move.advised").count()).toBe(0);
  await assertFits(page);
  const [moves, position] = [await offered(page), await stateOf(page)];
  await move(page, moves[0]);
  await becomes(() => page.getByTestId("verdict").getByText(/^Wins \d+%$/).count(), moves.length);
  await assertFits(page);
  await page.getByTestId("review").getByRole("button", { name: "Play from here" }).click();
  await press(page, "Hard computer");
  await page.locator("main:not(.replay) .move").first().waitFor();
  expect([await offered(page), await stateOf(page)]).toStrictEqual([moves, position]);
  expect((await documents(page, "game")).find(({ id }) => id === 7).record.turns).toBe(game.turns);
});

test("a replay names its rules and keeps its place", async ({ openGame }) => {
  const { page } = await openGame("?pace=instant#/replay?preset=quick&first=0&turns=3:0,0,2:3");
  await shows(page.getByTestId("replay-rules"), /Quick/);
  await page.locator("#forward").click();
  await page.locator("#forward").click();
  await shows(page.locator(".count"), /Throw 2 of 3/);
  await reload(page);
  await shows(page.locator(".count"), /Throw 2 of 3/);
});
