import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { sidewaysScroll, smallControls } from "./support/layout.js";
import { SIZES, assertAccessible, hostIs, openApp, running, visit } from "./support/page.js";
import { DIST } from "./support/paths.js";
import { until } from "./support/wait.js";

const SCREENS = {
  "": ".doors",
  link: ".made .share",
  lab: ".histogram",
  print: ".plan",
  "print/rules": ".rule-steps",
  "print/beans": ".making",
  "print/lesson": ".ways svg",
};

const heading = (page, name) => page.getByRole("heading", { level: 1, name }).waitFor();
const choose = (page, group, name) => page.getByRole("group", { name: group, exact: true }).getByRole("radio", { name, exact: true }).check();
const linkIs = (page, link) => until(async () => (await page.getByTestId("link").inputValue()) === link, link);

async function show(page, screen) {
  await page.evaluate((screen) => (location.hash = `/${screen}`), screen);
  await page.waitForSelector(SCREENS[screen]);
}

for (const [lang, size] of [["en", "tablet"], ["es", "phone"]]) {
  test(`every screen for teachers fits a ${size} and is accessible (${lang})`, async (t) => {
    const query = `?lang=${lang}&seats=human,easy,hard&kiosk=1&tally=1,5,10,10,5,1`;
    const { page } = await openApp(t, `teach.html${query}`, { viewport: SIZES[size] });
    for (const screen of Object.keys(SCREENS)) {
      await show(page, screen);
      await page.evaluate(() => document.querySelectorAll("details").forEach((details) => (details.open = true)));
      assert.equal(await page.locator("#language").count(), 1);
      for (const check of [smallControls, sidewaysScroll]) assert.deepEqual(await page.evaluate(check), []);
      await assertAccessible(page);
    }
  });
}

test("a link is built by tapping, survives a reload, and sets the game", async (t) => {
  const { page, server } = await openApp(t, "teach.html#/link");
  await linkIs(page, `${server.url}?preset=classic`);
  await choose(page, "Start from", "Quick");
  await page.getByText("Change single rules").click();
  await choose(page, "Stones each", "3");
  await choose(page, "Opponent", "Medium computer");
  await choose(page, "Language", "Español");
  await choose(page, "Pace", "Instant");
  await choose(page, "Sound", "Off");
  await page.check("[name=lock]");
  await page.click("#make-seed");
  const seed = await page.inputValue("#seed");
  assert.match(seed, /^[a-z]+-\d{3}$/);
  const link = `${server.url}?preset=quick&stones=3&seats=human,medium&lang=es&pace=instant&seed=${seed}&sound=off&lock=1`;
  await linkIs(page, link);

  await page.reload();
  await heading(page, "Make a link");
  await linkIs(page, link);
  assert.equal(await page.inputValue("#seed"), seed);
  await page.click("#enlarge");
  assert.equal(await page.textContent("dialog .address"), link);
  await assertAccessible(page);
  await page.keyboard.press("Escape");

  await page.getByRole("link", { name: "Open" }).click();
  await page.waitForSelector("[data-testid=play][data-ready]");
  await page.getByTestId("play").press("Enter");
  assert.match(await page.getByTestId("board").getAttribute("data-rules"), /stones=3&beads=5/);
  assert.equal(await page.getAttribute("html", "lang"), "es");
});

test("a kiosk link comes with a warning, and building one does not make a kiosk", async (t) => {
  const { page, server } = await openApp(t, "teach.html?preset=quick#/link");
  await page.check("[name=kiosk]");
  await page.selectOption("[name=idle]", { label: "3 minutes" });
  await linkIs(page, `${server.url}?preset=quick&kiosk=1&idle=180`);
  assert.match(await page.textContent(".made .warning"), /makes the device a kiosk.*\?kiosk=0/);
  await page.reload();
  await page.getByRole("link", { name: "To the game" }).click();
  await page.getByRole("link", { name: "For teachers and museums" }).waitFor();
});

test("a typed seed stays text, and a bad value in the address is named", async (t) => {
  const { page, server } = await openApp(t, "teach.html?preset=quick&stones=99#/link");
  assert.match(await page.getByTestId("notice").textContent(), /stones/);
  await page.locator("#seed").pressSequentially("<b>&kiosk=1");
  await linkIs(page, `${server.url}?preset=quick&seed=%3Cb%3E%26kiosk%3D1`);
});

test("Back and the language switch keep the screen's choices", async (t) => {
  const { page, server } = await openApp(t, "teach.html", { locale: "es-MX" });
  await page.getByRole("link", { name: "Crear un enlace" }).click();
  await choose(page, "Punto de partida", "Carrera");
  await page.click("#language");
  await heading(page, "Make a link");
  await page.goBack();
  await heading(page, "For teachers and museums");
  await page.waitForSelector("h1:focus");
  await page.reload();
  await running(page);
  await page.goForward();
  await linkIs(page, `${server.url}?preset=race`);
  await visit(page, `${server.url}teach.html`);
  await heading(page, "For teachers and museums");
});

test("New class asks, then clears the saved game", async (t) => {
  const { page, server } = await openApp(t, "?preset=quick&seats=human,human&pace=instant");
  const saved = () => page.evaluate(() => localStorage.getItem("patolli.game"));
  await page.getByTestId("play").click();
  await page.getByTestId("throw").press("Enter");
  await visit(page, `${server.url}teach.html`);
  await page.press("#new-class", "Enter");
  await page.getByRole("button", { name: "Cancel" }).press("Enter");
  assert.ok(await saved());
  await page.press("#new-class", "Enter");
  await page.press("#clear", "Enter");
  await page.getByText("Games and names are cleared.").waitFor();
  assert.equal(await saved(), null);
});

test("the single file downloads, and then every screen works offline", async (t) => {
  const { page, server } = await openApp(t, "teach.html", { worker: true });
  await hostIs(page, "offlineReady");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("a[download]")]);
  assert.equal(download.suggestedFilename(), "patolli.html");
  assert.ok(readFileSync(await download.path()).equals(readFileSync(join(DIST, "patolli.html"))));

  server.down = true;
  await visit(page, `${server.url}teach?lang=es`);
  for (const screen of Object.keys(SCREENS)) await show(page, screen);
  await show(page, "link");
  await linkIs(page, `${server.url}?preset=classic`);
});
