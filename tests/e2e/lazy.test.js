// The code and the languages that the first download leaves out.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { asked, FRIENDS, noticeSays, OPENING, play, PRESETS, turnsOf, withGame } from "./support/game.js";
import { hostIs, running } from "./support/page.js";
import { DIST } from "./support/paths.js";
import { expect, test } from "./support/test.js";

const LAZY = "lazy.wasm";
const SPANISH = "locales/es/messages.txt";
const NOT_LOADED = /could not be loaded/;

/** Options for a visitor whose server refuses one file, until `server.instead` is cleared. */
const refusing = (name) => ({ server: { instead: (path) => path === name && { status: 503 } }, allow: [/503/] });

test.describe("the lazy code", () => {
  test.skip(!existsSync(join(DIST, LAZY)), "A debug build is not split.");

  test("is not asked for before the first throw, and is then kept at hand", async ({ startGame }) => {
    const { page, server } = await startGame(FRIENDS.replace("instant", "fast"));
    await asked(page);
    expect(server.requests).not.toContain(LAZY);
    await Promise.all([page.waitForEvent("requestfinished", (request) => request.url().includes(LAZY)), play(page, { taps: 1 })]);
    server.down = true;
    await page.locator("#menu").click();
    await expect(page.locator("dialog .menu")).toBeVisible();
  });

  test("is not needed to play and save a whole game, and what does need it can be tried again", async ({ startGame }) => {
    const { page, server } = await startGame(`${FRIENDS}&stones=1`, refusing(LAZY));
    await play(page);
    const turns = await turnsOf(page);
    expect(turns.length).toBeGreaterThan(10);
    await page.locator("#menu").click();
    await expect(page.getByRole("dialog").getByRole("alert")).toHaveText(NOT_LOADED);
    await page.keyboard.press("Escape");

    await page.evaluate(() => (location.hash = "/games"));
    await expect(page.getByRole("main").getByRole("alert")).toHaveText(NOT_LOADED);
    server.instead = undefined;
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(page.getByTestId("kept-game")).toHaveCount(1);
    expect(await turnsOf(page)).toStrictEqual(turns);
  });

  test("of another build is never run", async ({ openGame }) => {
    // It would run, since it differs only in the last byte of its data.
    const body = readFileSync(join(DIST, LAZY));
    body[body.length - 1] ^= 1;
    expect(WebAssembly.validate(body)).toBe(true);
    const { page } = await openGame("", { server: { instead: (path) => path === LAZY && { body } } });
    await page.locator("#rules").click();
    await expect(page.getByRole("main").getByRole("alert")).toHaveText(NOT_LOADED);
    await page.locator("#home").click();
    await expect(page.getByTestId("play")).toBeVisible();
  });

  test("is needed to start with an earlier release's game, which loses nothing by the wait", async ({ openGame }) => {
    const { page, server } = await openGame("", { allow: [/503/] });
    await page.evaluate(() => indexedDB.deleteDatabase(window.patolliHost.storageName));
    await page.evaluate((keys) => Object.assign(localStorage, keys), withGame({ rules: PRESETS.quick, turns: OPENING }));
    server.instead = refusing(LAZY).server.instead;
    await page.reload();
    await hostIs(page, "phase", "failed");
    server.instead = undefined;
    await Promise.all([page.waitForEvent("load"), page.locator("#reload").click()]);
    await running(page);
    expect((await turnsOf(page)).join(" ")).toBe(OPENING);
  });
});

test("a language is fetched only when it is in use, and then once", async ({ openGame }) => {
  const english = await openGame();
  expect(english.server.requests).not.toContain(SPANISH);
  const { page, server } = await openGame("", { locale: "es-MX" });
  await expect(page.locator("#about")).toHaveText("Historia");
  expect(server.requests.filter((path) => path === SPANISH)).toHaveLength(1);
});

test("a language that cannot be fetched leaves the page as it was, and says so", async ({ openGame }) => {
  const { page, server } = await openGame("", refusing(SPANISH));
  await page.locator("#language").click();
  await noticeSays(page, NOT_LOADED);
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  server.instead = undefined;
  await page.locator("#language").click();
  await expect(page.locator("#about")).toHaveText("Historia");
  await expect(page.getByTestId("notice")).toHaveCount(0);
});

test("a tab follows another into a language that it has not loaded", async ({ openGame }) => {
  const { page, context, server } = await openGame();
  const other = await context.newPage();
  await other.goto(server.url);
  await other.locator("#language").click();
  await expect(page.locator("#about")).toHaveText("Historia");
});
