import { asked, finishedQuickGame, OPENING, save, tapOn, toggleInMenu, unfolded } from "./support/game.js";
import { sidewaysScroll, smallControls } from "./support/layout.js";
import { assertAccessible, SIZES } from "./support/page.js";
import { expect, test } from "./support/test.js";

const FINISHED = finishedQuickGame();
const inProgress = { "patolli.game": save({ turns: OPENING, pending: 2, drawn: true }) };

/** Shows every screen and dialog in turn, and calls `inspect` on each. */
async function tour({ openGame, resumeGame }, lang, options, inspect) {
  const query = `?lang=${lang}&pace=instant&sound=off`;
  const faults = [];
  let { page } = await openGame(`${query}&preset=quick&stones=99`, { storage: inProgress, ...options });
  const click = (id) => tapOn(page, id);
  const look = async (name, sign = "main") => {
    await page.locator(sign).first().waitFor();
    await inspect(page).catch((error) => faults.push(`${name}: ${error.message}`));
  };
  const lookAtDialog = async (name) => {
    await look(name, "dialog[open]");
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "hidden" });
  };

  await look("home, with a link and a notice", "[data-testid=notice]");
  await page.getByTestId("notice").getByRole("button").click();
  for (const id of ["name-0", "how"]) await unfolded(page, `#${id}`);
  await look("home, unfolded");
  for (const id of ["play", "share"]) await click(id).then(() => lookAtDialog(id));
  for (const [id, sign] of [["rules", "summary"], ["how", "main h2"], ["about", "main h2"], ["games", "main li"], ["settings"], ["learn"]]) {
    await click(id);
    if (id === "rules") for (const fold of await page.locator("summary").all()) await fold.click();
    await look(id, sign);
    await click("home");
  }
  await click("continue");
  await look("a choice of moves", "[data-testid=move]");
  await click("menu").then(() => lookAtDialog("menu"));
  for (let item = 1; item <= 4; item++) {
    await click("menu");
    await page.getByRole("dialog").getByRole("button").nth(item).click();
    await lookAtDialog(`menu item ${item}`);
  }
  await page.getByTestId("move").first().click();
  await toggleInMenu(page, "face-to-face");
  await toggleInMenu(page, "real-beans");
  await look("face to face with real beans", "[data-testid=face]");

  ({ page } = await resumeGame(FINISHED, { query, ...options }));
  await look("result", "[data-testid=result]");
  await click("review");
  await look("review", "[data-testid=mistake]");
  await page.evaluate(() => (location.hash = "#/replay/7"));
  await look("replay", "#run");
  expect(faults).toStrictEqual([]);
}

const assertNone = async (page, check) => expect(await page.evaluate(check)).toStrictEqual([]);

for (const [lang, viewport] of [["en", SIZES.tabletWide], ["es", SIZES.phone]]) {
  test(`in ${lang}, no screen or dialog has an axe violation or a control under 44 px`, ({ openGame, resumeGame }) =>
    tour({ openGame, resumeGame }, lang, { viewport }, async (page) => {
      await assertAccessible(page);
      await assertNone(page, smallControls);
      await assertNone(page, sidewaysScroll);
    }));
}

// Zoom shrinks the viewport in CSS pixels: this is 640 × 768 at 200%, and the narrowest that WCAG asks for.
test("at 200% zoom, every screen can be used without scrolling sideways", async ({ openGame, resumeGame }) => {
  await tour({ openGame, resumeGame }, "es", { viewport: { width: 320, height: 384 } }, (page) => assertNone(page, sidewaysScroll));
});

test("in forced colours, controls keep an edge, a choice shows, and sides differ by shape", async ({ resumeGame }) => {
  const { page } = await resumeGame({ turns: OPENING, pending: 2 }, { forcedColors: "active" });
  await asked(page);
  const edges = await page.getByTestId("move").evaluateAll((moves) => moves.map((move) => parseFloat(getComputedStyle(move).borderTopWidth)));
  expect(edges.length === 2 && edges.every((width) => width >= 1), String(edges)).toBeTruthy();
  const shapes = await page.evaluate(() => ["red", "blue", "jade", "ochre"].map((colour) => document.querySelector(`#stone-${colour} path`).getAttribute("d")));
  expect(new Set(shapes).size).toBe(4);

  await page.locator("#home").click();
  await page.locator("#rules").click();
  await page.locator("#preset-classic").click();
  await expect(page.locator("#preset-classic")).toHaveAttribute("aria-pressed", "true");
  const look = (id) => page.locator(id).evaluate((element) => ["color", "backgroundColor", "borderTopWidth", "outlineStyle"].map((name) => getComputedStyle(element)[name]));
  expect(await look("#preset-classic")).not.toEqual(await look("#preset-clash"));
});
