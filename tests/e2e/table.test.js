import { announced, asked, becomes, FRIENDS, move, offered, OPENING, play, PRESETS, press, reload } from "./support/game.js";
import { rulesOf, shows, stateOf, stored, tapOn, toggleInMenu, turnsOf } from "./support/game.js";
import { documents } from "./support/saves.js";
import { switchLanguage } from "./support/page.js";
import { expect, test } from "./support/test.js";

const animations = (page) => page.evaluate(() => document.getAnimations().filter((each) => each.effect.target.closest("[data-testid=board]")).length);

test("a throw with no move says why and passes by itself", async ({ resumeGame }) => {
  const overshoot = "5:0 0 5:10 0 5:20 0 5:30 0 5:40 0";
  const cases = [
    [{ rules: PRESETS.strict, pending: 3 }, /A 1 is needed to enter/],
    [{ rules: rulesOf("race", { stones: 1, ends: "off" }), turns: overshoot, pending: 4 }, /home needs an exact throw/],
  ];
  for (const [game, why] of cases) {
    const { page } = await resumeGame(game);
    await page.getByRole("button", { name: "Blue: throw", disabled: false }).waitFor();
    await shows(page.getByRole("main"), why);
    expect((await turnsOf(page)).at(-1)).toBe(String(game.pending));
  }
});

test("tries left and the round are on show", async ({ resumeGame }) => {
  const { page } = await resumeGame({ rules: PRESETS.bead, turns: "2 3" });
  await shows(page.getByRole("main"), /Round 1[^]*3 tries left/);
});

test("the menu has the log, the position in words, and End now", async ({ resumeGame }) => {
  const { page } = await resumeGame({ turns: OPENING });
  const open = async (item) => {
    await page.locator("#menu").click();
    await press(page, item);
  };
  await open("What happened");
  await shows(page.getByRole("dialog"), /Blue puts a bead in the pot[^]*Red brings a stone in with a 3/);
  await press(page, "Close");
  await open("Describe the position");
  await shows(page.getByRole("dialog"), /Red: 0 waiting, 0 home\. On steps [23], [23] of 52[^]*Blue: 1 waiting/);
  await press(page, "Close");
  await open("End now");
  await page.getByRole("dialog", { name: "Red leads" }).waitFor();
  await press(page, "Keep playing");
  await play(page, { taps: 1 });
  await open("End now");
  await press(page, "End the game");
  await page.getByTestId("play").waitFor();
  expect(await page.locator("#continue").count()).toBe(0);
  expect((await documents(page, "game"))[0].record.turns.slice(0, OPENING.length)).toBe(OPENING);
});

test("with real beans, people tap in their throw and can take a wrong one back", async ({ resumeGame }) => {
  const { page } = await resumeGame({ drawn: true });
  await toggleInMenu(page, "real-beans");
  const faces = page.getByTestId("face");
  await becomes(() => faces.allInnerTexts(), ["0", "1", "2", "3", "4", "5"]);
  await press(page, "2");
  await page.locator("#undo").click();
  await press(page, "5");
  await move(page, 0);
  await reload(page);
  await page.getByText("Blue, how many holes?").waitFor();
  expect((await stateOf(page)).stones[0].toSorted()).toStrictEqual([0, 10]);
});

test("face to face, each has a throw control, and the far one is upside down", async ({ resumeGame }) => {
  const { page } = await resumeGame({});
  await toggleInMenu(page, "face-to-face");
  const [red, blue] = ["Red", "Blue"].map((name) => page.getByRole("button", { name: `${name}: throw` }));
  const isUpsideDown = (button) => button.evaluate((element) => {
    const [first, second] = [0, 1].map((letter) => {
      const range = document.createRange();
      range.setStart(element.lastElementChild.firstChild, letter);
      range.setEnd(element.lastElementChild.firstChild, letter + 1);
      return range.getBoundingClientRect().left;
    });
    return second < first;
  });
  await blue.waitFor();
  expect([await red.isEnabled(), await blue.isEnabled()]).toStrictEqual([true, false]);
  expect([await isUpsideDown(red), await isUpsideDown(blue)]).toStrictEqual([false, true]);
  expect((await blue.boundingBox()).y).toBeLessThan((await page.getByTestId("board").boundingBox()).y);
  await play(page, { taps: 2 });
  expect([await red.isEnabled(), await blue.isEnabled()]).toStrictEqual([false, true]);
  await play(page, { taps: 10 });
});

test("a setting plays forced moves by themselves, and still asks for real choices", async ({ resumeGame }) => {
  const { page } = await resumeGame({ pending: 3 });
  expect(await offered(page)).toStrictEqual([0]);
  await toggleInMenu(page, "auto-move");
  await becomes(() => turnsOf(page), ["3:0"]);
  const choices = [];
  await play(page, { taps: 20, each: async ({ kind }) => kind === "move" && choices.push((await offered(page)).length) });
  expect([...new Set(choices)]).toStrictEqual([2]);
});

test("mute is silent, and remembered", async ({ startGame }) => {
  const prepare = ({ context }) => context.addInitScript(() => {
    const create = AudioContext.prototype.createBufferSource;
    window.notes = 0;
    AudioContext.prototype.createBufferSource = function () {
      window.notes++;
      return create.call(this);
    };
  });
  const { page } = await startGame(FRIENDS.replace("&sound=off", ""), { prepare });
  await play(page, { taps: 2 });
  await expect.poll(() => page.evaluate(() => window.notes)).toBeGreaterThan(0);
  await page.locator("#sound").click();
  await reload(page);
  await play(page, { taps: 4 });
  await expect(page.locator("#sound")).toHaveAttribute("aria-pressed", "false");
  expect(await page.evaluate(() => window.notes)).toBe(0);
});

for (const [reducedMotion, hops] of [["no-preference", true], ["reduce", false]]) {
  test(`with ${reducedMotion} as the wish about motion, stones ${hops ? "hop" : "do not hop"}`, async ({ resumeGame }) => {
    const prepare = ({ context }) => context.addInitScript(() => {
      const animate = Element.prototype.animate;
      Element.prototype.animate = function (keyframes, options) {
        window.moved ||= new Set(keyframes.transform).size > 1;
        return animate.call(this, keyframes, options);
      };
    });
    const { page } = await resumeGame({ pending: 3 }, { query: "?sound=off", reducedMotion, prepare });
    await play(page, { taps: 1 });
    expect(await page.evaluate(() => Boolean(window.moved))).toBe(hops);
  });
}

test("a tap skips an animation, and does nothing else", async ({ resumeGame }) => {
  const { page } = await resumeGame({ pending: 5 }, { query: "?pace=slow&sound=off", clock: true, reducedMotion: "no-preference" });
  await move(page, 0);
  await page.locator("[data-testid=throw]:disabled").waitFor();
  await page.getByTestId("board").click();
  await page.clock.runFor(400);
  expect((await asked(page)).kind).toBe("throw");
  expect(await animations(page)).toBe(0);
  expect([await turnsOf(page), (await stored(page)).pending]).toStrictEqual([["5:0"], null]);
});

// With the clock stopped, the second tap is always within the time of a double.
test("a double tap is one action, on Play, on Throw and on a move", async ({ startGame }) => {
  const { page } = await startGame(FRIENDS, { clock: true });
  const twice = async (onBoard) => {
    await page.clock.runFor(400);
    const { x, y } = await asked(page, onBoard);
    await page.mouse.click(x, y);
    await page.clock.runFor(100);
    await page.mouse.click(x + 3, y - 3);
    await page.clock.runFor(400);
    return [(await turnsOf(page)).length, (await stored(page)).pending !== null];
  };
  expect(await twice()).toStrictEqual([0, true]);
  expect(await twice()).toStrictEqual([1, false]);
  expect(await twice()).toStrictEqual([1, true]);
  expect(await twice(true)).toStrictEqual([2, false]);

  await page.locator("#home").click();
  await page.clock.runFor(400);
  await page.getByTestId("play").dblclick();
  await page.getByRole("dialog", { name: "Start a new game?" }).waitFor();
  expect(await turnsOf(page)).toHaveLength(2);
});

test("text keeps up after a translator has wrapped or replaced it", async ({ startGame }) => {
  const [plain, translated] = [(await startGame()).page, (await startGame()).page];
  let round = 0;
  const translate = () => translated.evaluate((wrap) => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes.filter((node) => node.data.trim() && !node.parentElement.closest("svg, script, style, font, noscript"))) {
      const font = document.createElement("font");
      node.replaceWith(font);
      font.append(wrap ? node : node.data);
    }
  }, round++ % 2 === 0);
  for (const taps of [5, 6, 7]) {
    await play(plain, { taps });
    await play(translated, { taps, each: translate });
    expect(await translated.getByRole("main").innerText()).toBe(await plain.getByRole("main").innerText());
  }
  await switchLanguage(translated);
  await shows(translated.getByRole("main"), /Rojo/);
  expect((await announced(translated)).length).toBeGreaterThan(0);

  await translated.locator("#home").click();
  await translate();
  await tapOn(translated, "more");
  await translated.locator("#rules").click();
  await translate();
  await translated.locator("#preset-race").click();
  await shows(translated.getByRole("main"), /No hay cuentas/);
});
