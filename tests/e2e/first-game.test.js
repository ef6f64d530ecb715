// The ways in, and what lets a child follow a first game without reading.
import { asked, becomes, finishedQuickGame, move, play, PRESETS, press } from "./support/game.js";
import { rulesOf, rulesOn, save, shows } from "./support/game.js";
import { expect, test } from "./support/test.js";

const minutesOn = async (button) => Number(/About (\d+) minutes/.exec(await button.innerText())?.[1]);

test("Home has two ways in, each with its minutes: Clash, and Classic", async ({ openGame }) => {
  const minutes = [];
  for (const [way, rules] of [["play-short", PRESETS.clash], ["play", PRESETS.classic]]) {
    const { page } = await openGame();
    minutes.push(await minutesOn(page.getByTestId(way)));
    await page.getByTestId(way).click();
    expect(await rulesOn(page)).toBe(rules);
  }
  expect(minutes[0] <= 7 && minutes[1] >= 2 * minutes[0], String(minutes)).toBeTruthy();
});

test("the full game is one's own rules, whose minutes are worked out, and the short game leaves them alone", async ({ openGame }) => {
  const rules = PRESETS.race.replace("stones=3", "stones=1");
  const { page } = await openGame("", { storage: { "patolli.rules": JSON.stringify({ version: 1, rules }) } });
  await shows(page.getByTestId("play"), /About [2-4] minutes/);
  await page.getByTestId("play-short").click();
  expect(await rulesOn(page)).toBe(PRESETS.clash);
  await page.locator("#home").click();
  await page.getByText("Rules: Race, with one change").waitFor();
});

test("a link that names rules has one Play, in the shell too", async ({ newVisitor }) => {
  const { page, server } = await newVisitor({ server: { hold: /\.wasm$/ } });
  await page.goto(`${server.url}?preset=race`);
  const ways = async () => [await page.getByTestId("play").isVisible(), await page.getByTestId("play-short").isVisible()];
  expect(await ways()).toStrictEqual([true, false]);
  server.release();
  await page.getByTestId("link-rules").waitFor();
  expect(await ways()).toStrictEqual([true, false]);
});

test("a tap on the short game before the wasm arrives starts Clash", async ({ newVisitor }) => {
  const { page, server } = await newVisitor({ server: { hold: /\.wasm$/ } });
  await page.goto(server.url);
  await page.getByTestId("play-short").click();
  server.release();
  expect(await rulesOn(page)).toBe(PRESETS.clash);
});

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
