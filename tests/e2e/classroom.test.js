import { readFileSync } from "node:fs";
import { join } from "node:path";
import { becomes, shows } from "./support/game.js";
import { sidewaysScroll, smallControls } from "./support/layout.js";
import { SIZES, assertAccessible, hostIs, running, visit } from "./support/page.js";
import { scan } from "./support/qr.js";
import { DIST } from "./support/paths.js";
import { stored } from "./support/saves.js";
import { expect, test } from "./support/test.js";
import { until } from "./support/wait.js";

const SCREENS = {
  "": ".doors",
  link: ".made .share",
  lab: ".histogram",
  print: ".plan",
  "print/rules": ".rule-steps",
  "print/beans": ".making",
  "print/lesson": ".reading",
  "print/lesson/beans": ".all-ways svg",
  "print/lesson/rules": ".answer-key .listed",
  slides: ".slide",
  class: ".collect",
  beans: ".waiting-beans",
  "task/evidence": ".question",
};

const heading = (page, name) => page.getByRole("heading", { level: 1, name }).waitFor();
const choose = (page, group, name) => page.getByRole("group", { name: group, exact: true }).getByRole("radio", { name, exact: true }).check();
const linkIs = (page, link) => until(async () => (await page.getByTestId("link").inputValue()) === link, link);

async function show(page, screen) {
  await page.evaluate((screen) => (location.hash = `/${screen}`), screen);
  await page.waitForSelector(SCREENS[screen]);
}

for (const [lang, size] of [["en", "tablet"], ["es", "phone"]]) {
  test(`every screen for teachers fits a ${size} and is accessible (${lang})`, async ({ openApp }) => {
    const query = `?lang=${lang}&seats=human,easy,hard&kiosk=1&tally=1,5,10,10,5,1`;
    const { page } = await openApp(`teach.html${query}`, { viewport: SIZES[size] });
    for (const screen of Object.keys(SCREENS)) {
      await show(page, screen);
      await page.evaluate(() => document.querySelectorAll("details").forEach((details) => (details.open = true)));
      await expect(page.locator("#language")).toHaveCount(1);
      for (const check of [smallControls, sidewaysScroll]) expect(await page.evaluate(check)).toStrictEqual([]);
      await assertAccessible(page);
    }
  });
}

test("a link is built by tapping, survives a reload, and sets the game", async ({ openApp }) => {
  const { page, server } = await openApp("teach.html#/link");
  await linkIs(page, `${server.url}?preset=classic`);
  await page.selectOption("[name=preset]", "Quick");
  await page.getByText("More choices").click();
  await page.getByText("Change single rules").click();
  await choose(page, "Stones each", "3");
  await choose(page, "Opponent", "Medium computer");
  await choose(page, "Language", "Español");
  await choose(page, "Pace", "Instant");
  await choose(page, "Sound", "Off");
  await page.check("[name=lock]");
  await page.click("#make-seed");
  const seed = await page.inputValue("#seed");
  expect(seed).toMatch(/^[a-z]+-\d{3}$/);
  const link = `${server.url}?preset=quick&stones=3&seats=human,medium&lang=es&pace=instant&seed=${seed}&sound=off&lock=1`;
  await linkIs(page, link);

  await page.reload();
  await heading(page, "Make a link");
  await linkIs(page, link);
  await expect(page.locator("#seed")).toHaveValue(seed);
  await page.click("#enlarge");
  expect(await page.textContent("dialog .address")).toBe(link);
  await assertAccessible(page);
  await page.keyboard.press("Escape");

  await page.getByRole("link", { name: "Open" }).click();
  await page.waitForSelector("[data-testid=play][data-ready]");
  await page.getByTestId("play").press("Enter");
  await expect(page.getByTestId("board")).toHaveAttribute("data-rules", /stones=3&beads=5/);
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
});

test("a kiosk link comes with a warning, and building one does not make a kiosk", async ({ openApp }) => {
  const { page, server } = await openApp("teach.html?preset=quick#/link");
  await page.getByText("More choices").click();
  await page.check("[name=kiosk]");
  await page.selectOption("[name=idle]", { label: "3 minutes" });
  await linkIs(page, `${server.url}?preset=quick&kiosk=1&idle=180`);
  expect(await page.textContent(".made .warning")).toMatch(/makes the device a kiosk.*\?kiosk=0/);
  await page.reload();
  await page.getByRole("link", { name: "To the game" }).click();
  await page.locator("#more-screens").click();
  await page.getByRole("link", { name: "For teachers and museums" }).waitFor();
});

test("a typed seed stays text, and a bad value in the address is named", async ({ openApp }) => {
  const { page, server } = await openApp("teach.html?preset=quick&stones=99#/link");
  expect(await page.getByTestId("notice").textContent()).toMatch(/stones/);
  await page.getByText("More choices").press("Enter");
  await page.locator("#seed").pressSequentially("<b>&kiosk=1");
  await linkIs(page, `${server.url}?preset=quick&seed=%3Cb%3E%26kiosk%3D1`);
});

test("Back and the language switch keep the screen's choices", async ({ openApp }) => {
  const { page, server } = await openApp("teach.html", { locale: "es-MX" });
  await page.getByRole("link", { name: "Crear un enlace" }).click();
  await page.selectOption("[name=preset]", "Carrera");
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

test("New class asks, then clears the saved game", async ({ openApp }) => {
  const { page, server } = await openApp("?preset=quick&seats=human,human&pace=instant");
  await page.getByTestId("play").click();
  await page.getByTestId("throw").press("Enter");
  await visit(page, `${server.url}teach.html`);
  await page.press("#new-class", "Enter");
  await page.getByRole("button", { name: "Cancel" }).press("Enter");
  expect(await stored(page)).toBeTruthy();
  await page.press("#new-class", "Enter");
  await page.press("#clear", "Enter");
  await page.getByText("Games and names are cleared.").waitFor();
  expect(await stored(page)).toBeNull();
});

test("the single file downloads, and then every screen works offline", async ({ openApp }) => {
  const { page, server } = await openApp("teach.html", { worker: true });
  await hostIs(page, "offlineReady");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("a[download='patolli.html']")]);
  expect(download.suggestedFilename()).toBe("patolli.html");
  expect(readFileSync(await download.path()).equals(readFileSync(join(DIST, "patolli.html")))).toBeTruthy();

  server.down = true;
  await visit(page, `${server.url}teach?lang=es`);
  for (const screen of Object.keys(SCREENS)) await show(page, screen);
  await show(page, "link");
  await linkIs(page, `${server.url}?preset=classic`);
});

test("the builder sets help, throws and the task, and never a seed with real beans", async ({ openApp }) => {
  const { page, server } = await openApp("teach.html?preset=clash&seed=a#/link");
  await page.check("[name=help]");
  await choose(page, "Throws", "Real beans");
  await linkIs(page, `${server.url}?preset=clash&help=off&throws=real`);
  await expect(page.locator("#seed")).toHaveValue("");
  await page.fill("#seed", "b");
  await page.selectOption("[name=task]", "Learn");
  await linkIs(page, `${server.url}?preset=clash&seed=b&help=off#/learn`);
  await page.selectOption("[name=task]", "Practice");
  await page.selectOption("[name=set]", "1");
  await becomes(() => page.getByTestId("link").inputValue(), /#\/practice\?set=[a-z-]+$/);
});

test("a museum gets a table's link, an embed's markup and the whole site", async ({ openApp }) => {
  const { page, server } = await openApp("teach.html?preset=clash&kiosk=1#/link");
  await page.check("[name=table]");
  await page.check("[name=embed]");
  await linkIs(page, `${server.url}?preset=clash&table=1&embed=1`);
  expect((await page.inputValue("#snippet")).startsWith(`<iframe src="${server.url}?preset=clash&amp;table=1&amp;embed=1"`)).toBeTruthy();
  await show(page, "");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("a[download='patolli.zip']")]);
  expect(readFileSync(await download.path(), "latin1").slice(0, 2)).toBe("PK");
});

test("the seed in use is shown, in lower case", async ({ openApp }) => {
  const { page, server } = await openApp("teach.html?preset=quick#/link");
  await page.getByText("More choices").click();
  await page.fill("#seed", "Nopal-482");
  await linkIs(page, `${server.url}?preset=quick&seed=nopal-482`);
  await page.fill("#seed", "Grupo (A)");
  await shows(page.locator("#seed-in-use"), /“grupo \(a”/);
  await page.fill("#seed", "???");
  await shows(page.locator("#seed-in-use"), /the link has none/);
});

test("a class's link survives New class and the way back to the game", async ({ openApp }) => {
  const query = "?preset=quick&seats=human,human&seed=x";
  const { page, server } = await openApp(query);
  await page.locator("#more-screens").click();
  await page.getByRole("link", { name: "For teachers and museums" }).click();
  await page.press("#new-class", "Enter");
  await page.press("#clear", "Enter");
  await page.getByRole("link", { name: "To the game" }).press("Enter");
  await page.waitForURL(server.url + query);
});

test("a kiosk started from the builder shows no other page", async ({ openApp }) => {
  const { page, server } = await openApp("teach.html?preset=quick&kiosk=1#/link");
  await page.getByRole("link", { name: "Open" }).click();
  await page.waitForSelector("html[data-kiosk]");
  await running(page);
  await page.goto(`${server.url}teach.html#/link`, { waitUntil: "commit" });
  await page.waitForURL((url) => !url.pathname.includes("teach"));
  await page.waitForSelector("html[data-kiosk]");
});

test("the enlarged code and its whole address fit a projector of 1280 by 720", async ({ openApp }) => {
  const query = "?preset=clash&stones=3&seats=human,human&pace=fast&seed=quetzal-482&sound=off&help=off&lock=1";
  const { page, server } = await openApp(`teach.html${query}#/link`, { viewport: { width: 1280, height: 720 } });
  await page.click("#enlarge");
  expect(await scan(page.locator(".large-code"))).toBe(server.url + query);
  expect(await page.locator("dialog").evaluate((dialog) => dialog.scrollHeight <= dialog.clientHeight)).toBeTruthy();
});

test("slides turn by key and by button, and keep their answers closed", async ({ openApp }) => {
  const { page } = await openApp("teach.html#/slides/beans", { viewport: { width: 1280, height: 720 } });
  await page.waitForSelector(".slide");
  await expect(page.locator("#previous")).toBeDisabled();
  for (const key of ["ArrowRight", "PageDown", "PageDown", "ArrowLeft"]) await page.keyboard.press(key);
  await page.click("#next");
  await page.getByText("4 of 5").waitFor();
  await expect(page.locator(".outcomes")).toBeHidden();
  await page.getByText("Show the answer").click();
  await page.getByText("5 ways and 10 ways, out of 32.").waitFor();
});
