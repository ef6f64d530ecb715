// Every way into a game plays the rules that it names.
import { becomes, choose, play, PRESETS, reload, rulesOf, rulesOn, shows, tapOn } from "./support/game.js";
import { SIZES, switchLanguage } from "./support/page.js";
import { expect, test } from "./support/test.js";

const QUIET = "?pace=instant&sound=off";
const ONE_STONE = rulesOf("classic", { stones: 1 });
const main = (page) => page.locator("[data-main]");
const waysOn = (page) => page.locator(".ways button").evaluateAll((all) => all.map((way) => `${way.dataset.testid}: ${way.querySelector(".label").innerText}`));

async function chooseOneStone(page) {
  await page.locator("#rules").click();
  await choose(page, "stones", "1");
  await page.locator("#home").click();
}

test("a newcomer's main button is Clash, beside Classic, and each says its minutes", async ({ openGame }) => {
  for (const [way, says, rules] of [["[data-main][data-testid=play-short]", /^Play Clash\s+About 6 minutes$/, PRESETS.clash], ["[data-testid=play]", /^Classic\s+About 16 minutes$/, PRESETS.classic]]) {
    const { page } = await openGame();
    await shows(page.locator(way), says);
    await page.locator(way).click();
    expect(await rulesOn(page)).toBe(rules);
  }
});

test("changed rules are the main button, and Clash stays beside it and leaves them alone", async ({ openGame }) => {
  const { page } = await openGame("?seats=human,human");
  await chooseOneStone(page);
  await page.getByTestId("play-short").click();
  expect(await rulesOn(page)).toBe(PRESETS.clash);
  await page.locator("#home").click();
  await reload(page);
  await expect(main(page)).toHaveAttribute("data-testid", "play");
  await shows(main(page), /^Play Classic, with one change\s+About [2-4] minutes$/);
  await main(page).click();
  expect(await rulesOn(page)).toBe(ONE_STONE);
});

test("Play again takes rules that were changed during a short game, and names them", async ({ openGame }) => {
  const { page } = await openGame(`${QUIET}&seats=human,human&seed=b`);
  await main(page).click();
  await play(page, { taps: 2 });
  await page.locator("#home").click();
  await chooseOneStone(page);
  await page.locator("#continue").click();
  await play(page);
  await shows(page.locator("#play-again"), "Play Classic, with one change");
  await page.locator("#play-again").click();
  await becomes(() => rulesOn(page), ONE_STONE);
});

test("Rules opens on three pictured choices and eight rules, and its Play plays what is chosen", async ({ openGame }) => {
  const { page } = await openGame("#/rules");
  expect(await page.locator(".preset:visible:has(svg) b").allTextContents()).toStrictEqual(["Classic", "Clash", "Race"]);
  for (const [shown, count] of [[".preset:visible", 3], [".preset", 8], [".rule:visible", 8], [".rule", 18]]) await expect(page.locator(shown)).toHaveCount(count);
  await page.locator("#preset-race").click();
  await expect(page.locator("#play-rules")).toBeInViewport({ ratio: 1 });
  await page.locator("#play-rules").click();
  expect(await rulesOn(page)).toBe(PRESETS.race);
});

test("How to play describes the main button's game, and leads to the other", async ({ openGame }) => {
  const { page } = await openGame("#/how");
  await shows(page.getByRole("main"), /Each player has 2 stones.*the second the other way.*Play Clash/s);
  await choose(page, "described", "Classic");
  await shows(page.getByRole("main"), /Each player has 6 stones.*Everyone goes clockwise/s);
  await switchLanguage(page);
  await shows(page.locator("#play-rules"), "Jugar Clásico");
  await page.locator("#play-rules").click();
  expect(await rulesOn(page)).toBe(PRESETS.classic);
});

for (const [reader, query, hasChosen, ways, rules] of [
  ["a newcomer", "", false, ["play-short: Play Clash", "play: Classic"], [PRESETS.clash, PRESETS.classic]],
  ["someone who has chosen rules", "", true, ["play: Play", "play-short: Clash"], [ONE_STONE, PRESETS.clash]],
  ["a link's reader", "?preset=race", true, ["play: Play"], [PRESETS.race]],
]) {
  test(`before the wasm arrives, ${reader} has Home's own buttons, and an early tap plays what it names`, async ({ openGame }) => {
    for (const [index, expected] of rules.entries()) {
      const { page, server } = await openGame();
      if (hasChosen) await chooseOneStone(page);
      server.hold = /\.wasm$/;
      // Any route turns the browser's cache off, so that the wasm is asked for again.
      await page.route("**/*.wasm", (route) => route.continue());
      await page.goto(`${server.url}index.html${query}`);
      expect(await waysOn(page)).toStrictEqual(ways);
      await shows(page.locator(".shell [data-main]"), ways[0].split(": ")[1]);
      await page.locator(".shell .ways button").nth(index).click();
      server.release();
      expect(await rulesOn(page)).toBe(expected);
    }
  });
}

test("nothing moves under a finger that adds players", async ({ openGame }) => {
  for (const query of ["", "?preset=quick"]) {
    const { page } = await openGame(`${query}#/rules`);
    await choose(page, "stones", "3");
    await tapOn(page, "preset-bead");
    await page.locator("#home").click();
    await page.locator("#who-plays").click();
    await page.locator("#more").scrollIntoViewIfNeeded();
    const place = await page.locator("#more").boundingBox();
    for (const seats of [3, 4]) {
      await page.mouse.click(place.x + 20, place.y + 20);
      await expect(page.locator(".who-row")).toHaveCount(seats);
      await shows(main(page), /minutes/);
      expect(await page.locator("#more").boundingBox()).toStrictEqual(place);
    }
    await expect(page.locator("#earlier-rules")).toHaveCount(0);
  }
});

test("a name field shows sixteen letters", async ({ openGame }) => {
  const { page } = await openGame();
  await page.locator("#who-plays").click();
  await page.locator("#name-0").fill("Moctezuma Xocoyo");
  for (const size of [...Object.values(SIZES), { width: 320, height: 568 }, { width: 667, height: 375 }]) {
    await page.setViewportSize(size);
    expect(await page.locator("#name-0").evaluate((field) => field.scrollWidth - field.clientWidth), `${size.width} px`).toBe(0);
  }
});
