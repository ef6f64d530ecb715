// Fingers, keys and clocks that do not behave as a test's usually do.
import { fingersOn, middleOf } from "./support/fingers.js";
import { asked, becomes, FRIENDS, move, OPENING, play, rulesOf, stored } from "./support/game.js";
import { tapOn, turnsOf, unfolded } from "./support/game.js";
import { running, switchLanguage, visit } from "./support/page.js";
import { stockAtFirstLoad, withGame } from "./support/saves.js";
import { expect, test } from "./support/test.js";

const progress = async (page) => [(await turnsOf(page)).length, (await stored(page)).pending !== null];
const focusedId = (page) => page.evaluate(() => document.activeElement.id);

test("a finger that rests on the edge stops no tap, and makes none", async ({ startGame }) => {
  const { page } = await startGame(FRIENDS, { hasTouch: true });
  const [fingers, resting] = [await fingersOn(page), { id: 1, x: 2, y: 300 }];
  await fingers.press(resting);
  for (const expected of [[0, true], [1, false]]) {
    const { x, y } = await asked(page);
    await fingers.press(resting, { id: 2, x, y });
    await fingers.lift({ id: 2, x, y });
    await becomes(() => progress(page), expected);
  }
  await fingers.lift();
  expect((await asked(page)).kind).toBe("throw");
  expect(await progress(page)).toStrictEqual([1, false]);
});

test("a key that is held down acts once", async ({ startGame }) => {
  const { page } = await startGame();
  for (const [key, expected] of [["Enter", [0, true]], ["Space", [1, false]]]) {
    await page.locator(".answer:focus").waitFor();
    for (let repeat = 0; repeat < 12; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
    await asked(page);
    expect(await progress(page), key).toStrictEqual(expected);
  }
});

test("a clock that is set back swallows no tap", async ({ resumeGame }) => {
  const { page } = await resumeGame({ turns: OPENING }, { clock: true });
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
async function openFramed(newVisitor, address, gap) {
  const body = `<link rel="icon" href="data:,"><input autofocus id="search">
    <iframe style="display:block;margin-top:${gap}px" width="400" height="700" src="./${address}"></iframe>`;
  const instead = (path) => path === "outer" && { headers: { "Content-Type": "text/html" }, body };
  const { page, server } = await newVisitor({ server: { instead }, reducedMotion: "reduce" });
  await stockAtFirstLoad(page, withGame({ pending: 3, kinds: ["human", "easy"] }));
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(`${server.url}outer`);
  await running(page.frames()[1]);
  return { page, frame: page.frames()[1] };
}

test("in a frame, play never takes the focus back from the page around it", async ({ newVisitor }) => {
  const { page, frame } = await openFramed(newVisitor, "?sound=off#/game", 0);
  await move(frame, 0);
  await page.locator("#search").click();
  await becomes(() => page.clock.runFor(1000).then(() => frame.locator("[data-testid=throw]:enabled").count()), 1);
  const before = await stored(frame);
  await page.keyboard.type("a b c");
  expect([await page.locator("#search").inputValue(), await stored(frame)]).toStrictEqual(["a b c", before]);
});

for (const address of ["#/game", "?kiosk=1"]) {
  test(`in a frame, ${address} neither scrolls the page around it nor takes its focus`, async ({ newVisitor }) => {
    const { page, frame } = await openFramed(newVisitor, address, 3000);
    await frame.getByTestId("board").waitFor();
    await page.clock.runFor(2000);
    expect([await page.evaluate(() => scrollY), await focusedId(page)]).toStrictEqual([0, "search"]);
  });
}

test("a drag that ends outside a dialog leaves it open, and a tap outside closes it", async ({ openGame }) => {
  const { page } = await openGame();
  await tapOn(page, "share");
  await page.getByTestId("link").hover();
  await page.mouse.down();
  await page.mouse.move(2, 2);
  await page.mouse.up();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.mouse.click(2, 2);
  await page.getByRole("dialog").waitFor({ state: "hidden" });
});

test("mute cuts off a sound that is playing", async ({ resumeGame }) => {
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
  const { page } = await resumeGame({ pending: 5 }, { query: "?pace=slow", clock: true, prepare });
  const sounding = () => page.evaluate(() => window.sounding.size);
  await page.clock.runFor(1000);
  await move(page, 0);
  expect(await sounding()).toBe(1);
  await page.locator("#sound").click();
  expect(await sounding()).toBe(0);
});

test("a player is offered only the colours that are free", async ({ openGame }) => {
  const { page } = await openGame();
  const seen = [];
  for (let tap = 0; tap < 3; tap++) {
    await tapOn(page, "colour-1");
    seen.push(await Promise.all([0, 1].map((seat) => page.locator(`#name-${seat}`).getAttribute("placeholder"))));
  }
  expect(seen).toStrictEqual([["Red", "Jade"], ["Red", "Ochre"], ["Red", "Blue"]]);
});

test("four players stay four through Use my own and Reset to Classic", async ({ openGame }) => {
  const { page } = await openGame("?preset=quick&players=4");
  await page.locator("#own-rules").click();
  await expect(page.locator(".who-row")).toHaveCount(4);
  await page.locator("#rules").click();
  await page.locator("#reset").click();
  await page.locator("#home").click();
  await expect(page.locator(".who-row")).toHaveCount(4);
});

test("the result takes no tap until the tapping that hurried the last move has stopped", async ({ resumeGame }) => {
  const lastMove = { rules: rulesOf("race", { stones: 1, ends: "off" }), turns: "5:0 0 5:10 0 5:20 0 5:30 0 5:40 0", pending: 2 };
  const { page } = await resumeGame(lastMove, { query: "?sound=off", clock: true });
  await move(page, 50);
  await page.clock.runFor(400);
  await page.getByTestId("board").click();
  const { x, y } = await middleOf(page.locator("#play-again"));
  for (let tap = 0; tap < 4; tap++) {
    await page.clock.runFor(400);
    await page.mouse.click(x, y);
  }
  await expect(page.getByTestId("result")).toBeVisible();
  await page.clock.runFor(1000);
  await page.mouse.click(x, y);
  await page.getByTestId("result").waitFor({ state: "hidden" });
});

test("Enter twice on Undo undoes twice, and once too often plays nothing", async ({ resumeGame }) => {
  const { page } = await resumeGame({ turns: "3:0 4:0" });
  await page.locator("#undo").focus();
  for (const turns of [["3:0"], [], []]) {
    await page.keyboard.press("Enter");
    await asked(page);
    expect(await turnsOf(page)).toStrictEqual(turns);
  }
});

test("a change of language keeps the lesson's end card", async ({ openGame }) => {
  const { page } = await openGame("?pace=instant&sound=off#/learn");
  await play(page);
  await switchLanguage(page);
  await page.getByTestId("result").getByRole("button", { name: "Jugar" }).waitFor();
});

test("Home shows a name that was typed in another tab, since it will use it", async ({ openGame }) => {
  const { page, context, server } = await openGame();
  const other = await context.newPage();
  await visit(other, server.url);
  await (await unfolded(other, "#name-0")).fill("Itzel");
  await becomes(() => page.locator("#name-0").inputValue(), "Itzel");
  expect(await page.locator("#who-plays").innerText()).toMatch(/Itzel/);
});
