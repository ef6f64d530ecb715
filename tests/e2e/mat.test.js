// What lies on the mat, how it moves, and how it can be handled.
import { fingersOn, middleOf } from "./support/fingers.js";
import { asked, becomes, move, play, PRESETS, rulesOf, stateOf, turnsOf } from "./support/game.js";
import { SIZES } from "./support/page.js";
import { expect, test } from "./support/test.js";

/** Red has a stone on step 11 and one waiting, and has thrown the 3 that would capture Blue's on step 14. */
const CAPTURE = { rules: PRESETS.clash, turns: "1:0 4:0 5:1 5:4", pending: 3 };
/** Red brings both stones home with three beads to Blue's eleven. */
const POOR_WINNER = "5:0 1:0 4:10 1:1 4:14 1:2 5:18 1:3 3:28 2:4 5:31 3:6 5:41 2:9 1:51 1:11 5:0 4:12 3:10 1:16 5:13 2:17 5:23 5:33 3:19 1:43 2:22 2:44 4:46 1:24 2:50";
/** Timers wait for the test, and animations lie still at their start. */
const FROZEN = {
  query: "?sound=off",
  clock: true,
  reducedMotion: "no-preference",
  prepare: ({ context }) => context.addInitScript(() => {
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...given) {
      const animation = animate.apply(this, given);
      animation.pause();
      return animation;
    };
  }),
};

/** Ways to drag from one point to another. */
const DRAGS = {
  async mouse(page, from, to) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 4 });
    await page.mouse.up();
  },
  async finger(page, from, to) {
    const { press, slide, lift } = await fingersOn(page);
    await press(from);
    for (const share of [0.3, 0.6, 1]) await slide({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    await lift();
  },
};

for (const [way, drag] of Object.entries(DRAGS)) {
  test(`a ${way} drags a stone to its own landing and nowhere else, and flicks the beans`, async ({ resumeGame }) => {
    const { page } = await resumeGame(CAPTURE, { viewport: SIZES.tablet, hasTouch: way === "finger" });
    const stone = page.locator('.stone.movable[data-step="11"]');
    const [start, landing, other] = await Promise.all([stone, ...[11, 0].map((from) => page.locator(`.offer[data-from="${from}"] .landing`))].map(middleOf));
    await drag(page, start, other);
    await becomes(() => middleOf(stone), start);
    await expect(page.getByTestId("move")).toHaveCount(2);

    await drag(page, start, landing);
    await becomes(async () => (await stateOf(page)).stones, [[0, 14], [0, 0]]);
    await expect(page.getByTestId("throw")).toBeEnabled();
    const beans = await middleOf(page.locator(".beans"));
    await drag(page, beans, { x: beans.x - 30, y: beans.y - 120 });
    await expect(page.locator(".sentence")).toHaveText(/^Blue throws/);
  });
}

test("an unsteady tap on a stone still moves it", async ({ resumeGame }) => {
  const { page } = await resumeGame(CAPTURE, { viewport: SIZES.tablet, hasTouch: true });
  const start = await middleOf(page.locator('.stone.movable[data-step="11"]'));
  await DRAGS.finger(page, start, { x: start.x - 18, y: start.y + 4 });
  await becomes(async () => (await turnsOf(page)).at(-1), "3:11");
});

test("a capture is counted off square by square, and flashed and told only at the impact", async ({ resumeGame }) => {
  const { page } = await resumeGame(CAPTURE, FROZEN);
  await move(page, 11);
  const delays = (selector) => page.locator(selector).evaluateAll((all) => all.flatMap((each) => each.getAnimations()).map(({ effect }) => effect.getTiming().delay));
  await becomes(() => delays(".counted"), [130, 260, 390]);
  expect(await delays(".burst")).toStrictEqual([390]);
  await page.clock.runFor(380);
  await expect(page.getByRole("main")).not.toContainText(/captured/i);
  await page.clock.runFor(20);
  await expect(page.locator(".shout")).toHaveText("Captured!");
});

test("a bead flies from the payer's string to the payee's, and two look scarce", async ({ resumeGame }) => {
  const { page } = await resumeGame({ rules: rulesOf("clash", { beads: 3 }), turns: "2:0 1:0", pending: 3 }, FROZEN);
  const [red, blue] = [0, 1].map((seat) => page.locator(`[data-purse="${seat}"] .bead`));
  const ends = await Promise.all([red.last(), blue.last()].map(middleOf));
  await expect(page.locator(".scarce")).toHaveCount(0);
  await move(page, 2);
  const flier = page.locator(".fliers .bead").first();
  for (const [index, time] of [390, 990].entries()) {
    await flier.evaluate((bead, time) => (bead.getAnimations()[0].currentTime = time), time);
    const { x, y } = await middleOf(flier);
    expect(Math.hypot(x - ends[index].x, y - ends[index].y)).toBeLessThan(2);
  }
  await page.clock.runFor(1000);
  await expect(page.locator(".scarce .bead")).toHaveCount(2);
  await expect(blue).toHaveCount(4);
});

test("the winner reads “You win!”, and the score is the stones at home and not the beads", async ({ resumeGame }) => {
  const { page } = await resumeGame({ rules: PRESETS.clash, turns: POOR_WINNER, kinds: ["human", "easy"] });
  await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();
  await expect(page.locator(".purse:visible")).toHaveCount(0);
  await expect(page.locator(".red .house:visible [href='#stone-red']")).toHaveCount(2);
  await expect(page.locator(".blue .house:visible")).toHaveCount(2);
  await expect(page.locator(".blue .house [href='#stone-blue']")).toHaveCount(0);
});

test("play takes no control, stone, bean or seat off the page", async ({ startGame }) => {
  const { page } = await startGame();
  await asked(page);
  const parts = await page.evaluateHandle(() => [...document.querySelectorAll("main :is(button, p, .stone, .bean, .seat, .purse, .cross)")]);
  await play(page, { taps: 24 });
  expect(await parts.evaluate((all) => [all.length > 30, all.filter((part) => !part.isConnected).length])).toStrictEqual([true, 0]);
});

test("on an upright phone the board fills the width, with the beads and beans in the bands", async ({ resumeGame }) => {
  const { page } = await resumeGame({ ...CAPTURE, drawn: true });
  for (const viewport of [SIZES.phone, { width: 390, height: 844 }]) {
    await page.setViewportSize(viewport);
    const [board, far, near, beans] = await Promise.all(["[data-testid=board]", '[data-purse="1"]', '[data-purse="0"]', ".beans"].map((part) => page.locator(part).boundingBox()));
    expect(board.width).toBeGreaterThan(0.95 * viewport.width);
    expect([far.y + far.height <= board.y, Math.min(near.y, beans.y) >= board.y + board.height - 1]).toStrictEqual([true, true]);
  }
});

test("on the smallest phones four seats, Throw and a bar with every tool all fit, with no name cut short", async ({ resumeGame }) => {
  const prepare = ({ context }) => context.addInitScript(() => {
    speechSynthesis.getVoices = () => [{ name: "Paulina", lang: "es-MX", localService: true }];
  });
  const game = { rules: rulesOf("treasure", { players: 4 }), kinds: ["human", "easy", "medium", "hard"] };
  const { page } = await resumeGame(game, { query: "?lang=es", prepare });
  await expect(page.getByTestId("speak")).toBeVisible();
  for (const viewport of [{ width: 320, height: 568 }, { width: 667, height: 375 }]) {
    await page.setViewportSize(viewport);
    await expect(page.getByTestId("throw")).toBeInViewport({ ratio: 1 });
    expect(await page.locator(".bar button").evaluateAll((tools) => new Set(tools.map((tool) => tool.offsetTop)).size)).toBe(1);
    const isCut = (all) => all.filter((text) => text.clientWidth > 1 && text.scrollWidth > text.clientWidth).length;
    expect(await page.locator(".who > *").evaluateAll(isCut)).toBe(0);
  }
});
