// Pages that have fallen behind: a second tab, and one that the Back button brings out of the browser's cache.
import { asked, becomes, FRIENDS, noticeSays, OPENING, play, press, stateOf } from "./support/game.js";
import { stored, tapOn, turnsOf, unfolded } from "./support/game.js";
import { visit } from "./support/page.js";
import { blockStorage, ignoreOtherTabs, withGame } from "./support/saves.js";
import { expect, test } from "./support/test.js";
import { until } from "./support/wait.js";

test("Play on from a stale list takes the newest save", async ({ resumeGame }) => {
  const { page, context, server } = await resumeGame({ turns: OPENING });
  const stale = await context.newPage();
  await stale.addInitScript(ignoreOtherTabs);
  await visit(stale, `${server.url}?pace=instant#/games`);
  await page.bringToFront();
  await play(page, { taps: 6 });
  const [state, saved] = [await stateOf(page), await stored(page)];
  await becomes(() => stored(stale), saved);
  await press(stale, "Play on");
  await asked(stale);
  expect([await stateOf(stale), (await stored(stale)).record]).toStrictEqual([state, saved.record]);
});

test("End now closes when another tab starts a new game, and says what happened", async ({ resumeGame }) => {
  const { page, context, server } = await resumeGame({ turns: OPENING });
  await page.locator("#menu").click();
  await press(page, "End now");
  const other = await context.newPage();
  await visit(other, server.url + FRIENDS);
  await other.getByTestId("play").click();
  await other.locator("#new-game").click();
  await noticeSays(page, /A different game was opened in another tab/);
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  expect(await turnsOf(page)).toStrictEqual([]);
});

test("with storage blocked, For teachers warns before the game is lost", async ({ startGame }) => {
  const prepare = ({ page }) => page.addInitScript(blockStorage);
  const { page } = await startGame(FRIENDS, { prepare });
  await press(page, "Close");
  await play(page, { taps: 2 });
  await page.locator("#home").click();
  const teachers = await unfolded(page, "a[href^='teach.html']");
  await teachers.click();
  await page.getByRole("dialog", { name: "Leave this game?" }).getByRole("button", { name: "Stay" }).click();
  await page.locator("#continue").waitFor();
  await teachers.click();
  await page.getByRole("link", { name: "Leave" }).click();
  await page.waitForURL(/teach\.html/);
});

test("New class in another tab clears the names and the game from Home", async ({ resumeGame }) => {
  const { page, context, server } = await resumeGame({ turns: OPENING });
  await page.locator("#home").click();
  await (await unfolded(page, "#name-0")).fill("Itzel");
  // As going to another tab would, if Playwright did not keep every tab focused.
  await page.locator("#name-0").blur();
  const teacher = await context.newPage();
  await visit(teacher, `${server.url}teach.html`);
  for (const id of ["new-class", "clear"]) await tapOn(teacher, id);
  await page.locator("#continue").waitFor({ state: "detached" });
  await expect(page.locator("#name-0")).toHaveValue("");
});

test("after New class, Back shows no old name or game from the back/forward cache", async ({ openGame }) => {
  const prepare = ({ page }) => page.addInitScript(() => {
    // Chromium drops a cached page if one of wasm-bindgen's finalisers runs in it, and Back then loads it afresh.
    delete window.FinalizationRegistry;
    // So does a message from another tab.
    delete window.BroadcastChannel;
    addEventListener("pageshow", ({ persisted }) => (window.wasCached = persisted));
  });
  const { page, context, server } = await openGame("?lang=en", { storage: withGame({ turns: OPENING }), prepare });
  // Playwright loses track of a page that comes out of the cache, and DevTools does not.
  const devtools = await context.newCDPSession(page);
  const evaluate = async (script) => (await devtools.send("Runtime.evaluate", { expression: `(${script})()`, returnByValue: true })).result.value;
  const remains = () => evaluate(() => [document.querySelector("#name-0").value, document.querySelectorAll("#continue").length]);
  await (await unfolded(page, "#name-0")).fill("Itzel");
  expect(await remains()).toStrictEqual(["Itzel", 1]);

  await page.locator("#play").focus();
  await visit(page, `${server.url}teach.html?lang=en`);
  for (const button of ["#new-class", "#clear"]) await page.locator(button).press("Enter");
  await becomes(() => stored(page), null);
  await evaluate(() => history.back());
  await until(() => evaluate(() => window.wasCached), "the page to come out of the cache");
  await becomes(remains, ["", 0]);
});
