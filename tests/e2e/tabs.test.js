// Pages that have fallen behind: a second tab, and one that the Back button brings out of the browser's cache.
import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { chromiumOptions } from "./support/chromium.js";
import { asked, becomes, FRIENDS, noticeSays, OPENING, play, press, resumeGame, save, startGame, stateOf } from "./support/game.js";
import { stored, tapOn, turnsOf, unfolded } from "./support/game.js";
import { visit } from "./support/page.js";
import { serveFor } from "./support/server.js";
import { until } from "./support/wait.js";

const hearNothing = () => addEventListener("storage", (event) => event.stopImmediatePropagation(), true);

test("Play on from a stale list takes the newest save", async (t) => {
  const { page, context, server } = await resumeGame(t, { turns: OPENING });
  const stale = await context.newPage();
  await stale.addInitScript(hearNothing);
  await visit(stale, `${server.url}?pace=instant#/games`);
  await page.bringToFront();
  await play(page, { taps: 6 });
  const [state, saved] = [await stateOf(page), await stored(page)];
  await becomes(() => stored(stale), saved);
  await press(stale, "Play on");
  await asked(stale);
  assert.deepEqual([await stateOf(stale), (await stored(stale)).record], [state, saved.record]);
});

test("End now closes when another tab starts a new game, and says what happened", async (t) => {
  const { page, context, server } = await resumeGame(t, { turns: OPENING });
  await page.locator("#menu").click();
  await press(page, "End now");
  const other = await context.newPage();
  await visit(other, server.url + FRIENDS);
  await other.getByTestId("play").click();
  await other.locator("#new-game").click();
  await noticeSays(page, /A different game was opened in another tab/);
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  assert.deepEqual(await turnsOf(page), []);
});

test("with storage blocked, For teachers warns before the game is lost", async (t) => {
  const prepare = ({ page }) => page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
  });
  const { page } = await startGame(t, FRIENDS, { prepare });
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

test("New class in another tab clears the names and the game from Home", async (t) => {
  const { page, context, server } = await resumeGame(t, { turns: OPENING });
  await page.locator("#home").click();
  await (await unfolded(page, "#name-0")).fill("Itzel");
  // As going to another tab would, if Playwright did not keep every tab focused.
  await page.locator("#name-0").blur();
  const teacher = await context.newPage();
  await visit(teacher, `${server.url}teach.html`);
  for (const id of ["new-class", "clear"]) await tapOn(teacher, id);
  await page.locator("#continue").waitFor({ state: "detached" });
  assert.equal(await page.locator("#name-0").inputValue(), "");
});

// Playwright turns the back/forward cache off, and loses track of a page that comes out of it.
test("after New class, Back shows no old name or game from the back/forward cache", async (t) => {
  const server = await serveFor(t);
  const { executablePath, args } = chromiumOptions();
  const browser = await puppeteer.launch({ executablePath, args: [...args, "--no-sandbox"] });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.evaluateOnNewDocument((game) => {
    delete Navigator.prototype.serviceWorker;
    // Chromium drops a cached page if one of wasm-bindgen's finalisers runs in it, and Back then loads it afresh.
    delete window.FinalizationRegistry;
    if (!location.pathname.endsWith("teach.html")) localStorage.setItem("patolli.game", game);
    addEventListener("pageshow", ({ persisted }) => (window.wasCached = persisted));
  }, save({ turns: OPENING }));
  await page.goto(`${server.url}?lang=en`);
  await page.locator("#who-plays").click();
  await page.locator("#name-0").fill("Itzel");
  const remains = () => page.evaluate(() => [document.querySelector("#name-0").value, document.querySelectorAll("#continue").length]);
  assert.deepEqual(await remains(), ["Itzel", 1]);

  await page.focus("#play");
  await page.goto(`${server.url}teach.html?lang=en`);
  for (const button of ["#new-class", "#clear"]) await (await page.waitForSelector(button, { visible: true })).press("Enter");
  await until(() => page.evaluate(() => !localStorage.getItem("patolli.game")), "the game to be cleared");
  await page.goBack();
  await until(() => page.evaluate(() => window.wasCached), "the page to come out of the cache");
  await becomes(remains, ["", 0]);
});
