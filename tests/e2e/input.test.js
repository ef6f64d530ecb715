// Fingers, keys and clocks that do not behave as a test's usually do.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fingersOn, middleOf } from "./support/fingers.js";
import { asked, becomes, FRIENDS, move, OPENING, openGame, play, resumeGame, rulesOf, save, startGame, stored } from "./support/game.js";
import { tapOn, turnsOf, unfolded } from "./support/game.js";
import { newVisitor, running, visit } from "./support/page.js";

const progress = async (page) => [(await turnsOf(page)).length, (await stored(page)).pending !== null];
const focusedId = (page) => page.evaluate(() => document.activeElement.id);

test("a finger that rests on the edge stops no tap, and makes none", async (t) => {
  const { page } = await startGame(t, FRIENDS, { hasTouch: true });
  const [fingers, resting] = [await fingersOn(page), { id: 1, x: 2, y: 300 }];
  await fingers.press(resting);
  for (const expected of [[0, true], [1, false]]) {
    const { x, y } = await asked(page);
    await fingers.press(resting, { id: 2, x, y });
    await fingers.lift({ id: 2, x, y });
    await becomes(() => progress(page), expected);
  }
  await fingers.lift();
  assert.equal((await asked(page)).kind, "throw");
  assert.deepEqual(await progress(page), [1, false]);
});

test("a key that is held down acts once", async (t) => {
  const { page } = await startGame(t);
  for (const [key, expected] of [["Enter", [0, true]], ["Space", [1, false]]]) {
    await page.locator(".answer:focus").waitFor();
    for (let repeat = 0; repeat < 12; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
    await asked(page);
    assert.deepEqual(await progress(page), expected, key);
  }
});

test("a clock that is set back swallows no tap", async (t) => {
  const { page } = await resumeGame(t, { turns: OPENING }, { clock: true });
  const { x, y } = await middleOf(page.locator("#menu"));
  await page.mouse.click(x, y);
  await page.getByRole("dialog").press("Escape");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await page.clock.setSystemTime("2030-03-04T09:00:00");
  await page.clock.runFor(400);
  await page.mouse.click(x, y);
  await page.getByRole("dialog").waitFor();
});

/** A museum's page with a field of its own, and the game `gap` pixels below it. */
async function openFramed(t, address, gap) {
  const body = `<link rel="icon" href="data:,"><input autofocus id="search">
    <iframe style="display:block;margin-top:${gap}px" width="400" height="700" src="./${address}"></iframe>`;
  const instead = (path) => path === "outer" && { headers: { "Content-Type": "text/html" }, body };
  const { page, server } = await newVisitor(t, { server: { instead }, reducedMotion: "reduce" });
  await page.addInitScript((game) => localStorage.setItem("patolli.game", game), save({ pending: 3, kinds: ["human", "easy"] }));
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(`${server.url}outer`);
  await running(page.frames()[1]);
  return { page, frame: page.frames()[1] };
}

test("in a frame, play never takes the focus back from the page around it", async (t) => {
  const { page, frame } = await openFramed(t, "?sound=off#/game", 0);
  await move(frame, 0);
  await page.locator("#search").click();
  await becomes(() => page.clock.runFor(1000).then(() => frame.locator("[data-testid=throw]:enabled").count()), 1);
  const before = await stored(frame);
  await page.keyboard.type("a b c");
  assert.deepEqual([await page.locator("#search").inputValue(), await stored(frame)], ["a b c", before]);
});

for (const address of ["#/game", "?kiosk=1"]) {
  test(`in a frame, ${address} neither scrolls the page around it nor takes its focus`, async (t) => {
    const { page, frame } = await openFramed(t, address, 3000);
    await frame.getByTestId("board").waitFor();
    await page.clock.runFor(2000);
    assert.deepEqual([await page.evaluate(() => scrollY), await focusedId(page)], [0, "search"]);
  });
}

test("a drag that ends outside a dialog leaves it open, and a tap outside closes it", async (t) => {
  const { page } = await openGame(t);
  await tapOn(page, "share");
  await page.getByTestId("link").hover();
  await page.mouse.down();
  await page.mouse.move(2, 2);
  await page.mouse.up();
  assert.ok(await page.getByRole("dialog").isVisible());
  await page.mouse.click(2, 2);
  await page.getByRole("dialog").waitFor({ state: "hidden" });
});

test("mute cuts off a sound that is playing", async (t) => {
  const prepare = ({ context }) => context.addInitScript(() => {
    const { connect, disconnect } = AudioNode.prototype;
    window.sounding = new Set();
    AudioNode.prototype.connect = function (to) {
      if (to instanceof AudioDestinationNode) window.sounding.add(this);
      return connect.call(this, to);
    };
    AudioNode.prototype.disconnect = function () {
      window.sounding.delete(this);
      disconnect.call(this);
    };
  });
  const { page } = await resumeGame(t, { pending: 5 }, { query: "?pace=slow", clock: true, prepare });
  const sounding = () => page.evaluate(() => window.sounding.size);
  await page.clock.runFor(1000);
  await move(page, 0);
  assert.equal(await sounding(), 1);
  await page.locator("#sound").click();
  assert.equal(await sounding(), 0);
});

test("a player is offered only the colours that are free", async (t) => {
  const { page } = await openGame(t);
  const seen = [];
  for (let tap = 0; tap < 3; tap++) {
    await tapOn(page, "colour-1");
    seen.push(await Promise.all([0, 1].map((seat) => page.locator(`#name-${seat}`).getAttribute("placeholder"))));
  }
  assert.deepEqual(seen, [["Red", "Jade"], ["Red", "Ochre"], ["Red", "Blue"]]);
});

test("four players stay four through Use my own and Reset to Classic", async (t) => {
  const { page } = await openGame(t, "?preset=quick&players=4");
  await page.locator("#own-rules").click();
  assert.equal(await page.locator(".who-row").count(), 4);
  await page.locator("#rules").click();
  await page.locator("#reset").click();
  await page.locator("#home").click();
  assert.equal(await page.locator(".who-row").count(), 4);
});

test("the result takes no tap until the tapping that hurried the last move has stopped", async (t) => {
  const lastMove = { rules: rulesOf("race", { stones: 1, ends: "off" }), turns: "5:0 0 5:10 0 5:20 0 5:30 0 5:40 0", pending: 2 };
  const { page } = await resumeGame(t, lastMove, { query: "?sound=off", clock: true });
  await move(page, 50);
  await page.clock.runFor(400);
  await page.getByTestId("board").click();
  const { x, y } = await middleOf(page.locator("#play-again"));
  for (let tap = 0; tap < 4; tap++) {
    await page.clock.runFor(400);
    await page.mouse.click(x, y);
  }
  assert.ok(await page.getByTestId("result").isVisible());
  await page.clock.runFor(1000);
  await page.mouse.click(x, y);
  await page.getByTestId("result").waitFor({ state: "hidden" });
});

test("Enter twice on Undo undoes twice, and once too often plays nothing", async (t) => {
  const { page } = await resumeGame(t, { turns: "3:0 4:0" });
  await page.locator("#undo").focus();
  for (const turns of [["3:0"], [], []]) {
    await page.keyboard.press("Enter");
    await asked(page);
    assert.deepEqual(await turnsOf(page), turns);
  }
});

test("a change of language keeps the lesson's end card", async (t) => {
  const { page } = await openGame(t, "?pace=instant&sound=off#/learn");
  await play(page);
  await page.locator("#language").click();
  await page.getByTestId("result").getByRole("button", { name: "Jugar" }).waitFor();
});

test("Home shows a name that was typed in another tab, since it will use it", async (t) => {
  const { page, context, server } = await openGame(t);
  const other = await context.newPage();
  await visit(other, server.url);
  await (await unfolded(other, "#name-0")).fill("Itzel");
  await becomes(() => page.locator("#name-0").inputValue(), "Itzel");
  assert.match(await page.locator("#who-plays").innerText(), /Itzel/);
});
