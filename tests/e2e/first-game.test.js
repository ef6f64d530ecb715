// What lets a child follow a first game without reading.
import { asked, becomes, finishedQuickGame, move, play, PRESETS, press } from "./support/game.js";
import { rulesOf, rulesOn, save, shows } from "./support/game.js";
import { expect, test } from "./support/test.js";

test("Learn ends in Clash", async ({ openGame }) => {
  const { page } = await openGame("?pace=instant&sound=off#/learn");
  await play(page);
  await shows(page.getByTestId("result"), /opposite ways/);
  await press(page, "Play");
  await becomes(() => rulesOn(page), PRESETS.clash);
});

test("when a newcomer hesitates, a hand points at Throw, and then at a stone that a tap will move", async ({ resumeGame }) => {
  const { page } = await resumeGame({}, { clock: true });
  const hand = page.locator(".pointer");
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

test("no hand points for someone who has played before", async ({ openGame }) => {
  const history = JSON.stringify({ version: 1, games: [{ ...JSON.parse(save(finishedQuickGame())), id: 6 }] });
  const { page } = await openGame("#/game", { storage: { "patolli.game": save(), "patolli.history": history }, clock: true });
  await asked(page);
  await page.clock.runFor(20_000);
  expect(await page.locator(".pointer").count()).toBe(0);
});

test("the squares are counted off, one after another, as a stone walks", async ({ resumeGame }) => {
  const { page } = await resumeGame({ pending: 4 }, { query: "?sound=off", clock: true, reducedMotion: "no-preference" });
  await move(page, 0);
  await becomes(() => page.locator(".counted").allTextContents(), ["1", "2", "3", "4"]);
  const marks = await page.locator(".counted").evaluateAll((marks) => marks.map((mark) => ({
    delay: parseFloat(getComputedStyle(mark).animationDelay),
    place: `${mark.offsetLeft},${mark.offsetTop}`,
  })));
  expect(new Set(marks.map(({ place }) => place)).size).toBe(4);
  expect(marks.slice(1).every(({ delay }, index) => delay > marks[index].delay), JSON.stringify(marks)).toBeTruthy();
});

test("a capture and a homecoming each have a flourish", async ({ resumeGame }) => {
  for (const [flourish, game, from] of [
    ["capture", { turns: "5:0 0 5:10 0 3:20 1:0", pending: 4 }, 23],
    ["homecoming", { turns: "5:0 0 5:10 0 5:20 0 5:30 0 5:40 0", pending: 2 }, 50],
  ]) {
    const { page } = await resumeGame({ rules: rulesOf("race", { ends: "off" }), ...game }, { query: "?sound=off", clock: true });
    await move(page, from);
    await page.locator(`.flourish.${flourish}`).waitFor({ state: "attached" });
  }
});

test("the leader is marked, and the mark changes hands", async ({ resumeGame }) => {
  const { page } = await resumeGame({ turns: "2:0", pending: 3 });
  const marked = () => page.locator(".seat").evaluateAll((seats) => seats.map((seat) => getComputedStyle(seat.querySelector(".runner"), "::before").opacity === "1"));
  expect(await marked()).toStrictEqual([true, false]);
  await move(page, 0);
  await becomes(marked, [false, true]);
});
