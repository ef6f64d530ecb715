// What lets a child follow a first game without reading.
import { asked, becomes, finishedQuickGame, move, play, PRESETS, press, reload } from "./support/game.js";
import { rulesOn, save, shows } from "./support/game.js";
import { expect, test } from "./support/test.js";

test("Learn ends in Clash", async ({ openGame }) => {
  const { page } = await openGame("?pace=instant&sound=off#/learn");
  await play(page);
  await shows(page.getByTestId("result"), /opposite ways/);
  await press(page, "Play");
  await becomes(() => rulesOn(page), PRESETS.clash);
});

test("Learn keeps its step through a reload, goes on in nobody's colour, and ends with its prize apart from its rules", async ({ openGame }) => {
  const { page } = await openGame("?pace=instant&sound=off#/learn");
  await play(page, { taps: 8 });
  await reload(page);
  await expect(page.getByText("Step 5 of 6")).toBeVisible();
  await play(page, { taps: 1 });
  await expect(page.getByRole("button", { name: "Go on" })).toHaveCSS("background-color", "rgb(36, 28, 23)");
  await expect(page.locator(".seat.active")).toContainText("Red");
  await play(page);
  await expect(page.getByTestId("result").locator("p").first()).toHaveText(/into the pot\.$/);
  await expect(page.getByText("Each stone home earns a bead.")).toBeVisible();
});

test("when a newcomer hesitates, a hand points at Throw, and then at a stone that a tap will move", async ({ resumeGame }) => {
  const { page } = await resumeGame({}, { clock: true });
  const hand = page.locator(".pointer svg");
  for (const holder of [page.locator(".thrower"), page.getByTestId("board")]) {
    await page.clock.runFor(2000);
    expect(await hand.count()).toBe(0);
    await page.clock.runFor(2000);
    await holder.locator(".pointer").waitFor();
    const { x, y, width } = await hand.boundingBox();
    await page.mouse.click(x + width / 2, y + 2);
  }
  await page.getByRole("button", { name: "Blue: throw", disabled: false }).waitFor();
});

test("a hand points for a second child too, on a tablet that holds a game", async ({ openGame }) => {
  const history = JSON.stringify({ version: 1, games: [{ ...JSON.parse(save(finishedQuickGame())), id: 6 }] });
  const { page } = await openGame("#/game", { storage: { "patolli.game": save(), "patolli.history": history }, clock: true });
  await asked(page);
  await page.clock.runFor(4000);
  await expect(page.locator(".pointer")).toBeVisible();
});

test("the leader is marked, and the mark changes hands", async ({ resumeGame }) => {
  const { page } = await resumeGame({ turns: "2:0", pending: 3 });
  const marked = () => page.locator(".seat").evaluateAll((seats) => seats.map((seat) => getComputedStyle(seat.querySelector(".marker").lastElementChild).visibility === "visible"));
  expect(await marked()).toStrictEqual([true, false]);
  await move(page, 0);
  await becomes(marked, [false, true]);
});
