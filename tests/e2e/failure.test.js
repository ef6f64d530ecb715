import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { assertAccessible, hostIs, running, SIZES, visit } from "./support/page.js";
import { DIST, ROOT, scratchFolder, screenshotPath } from "./support/paths.js";
import { stockAtFirstLoad } from "./support/saves.js";
import { expect, test } from "./support/test.js";
import { until } from "./support/wait.js";

const visibleText = (page) => page.getByTestId("failure").innerText();
const crash = (page) => page.evaluate(() => window.patolliHost.crashed());

async function assertCannotStart(page) {
  await page.getByTestId("failure").waitFor();
  expect(await visibleText(page)).toMatch(/could not start[^]*no pudo iniciar/);
  expect(await visibleText(page)).not.toMatch(/went wrong/);
}

test("a cut download is explained in both languages, and Reload recovers", async ({ newVisitor }) => {
  const { page, server } = await newVisitor({ server: { cut: /\.wasm$/ }, viewport: SIZES.phone, allow: [/^console/] });
  await page.goto(server.url);
  await assertCannotStart(page);
  await assertAccessible(page);
  await page.screenshot({ path: screenshotPath("failure-phone") });

  server.cut = undefined;
  await page.keyboard.press("Enter");
  await running(page);
  await expect(page.getByTestId("failure")).toBeHidden();
});

test("a browser without WebAssembly is told", async ({ newVisitor }) => {
  const { page, server } = await newVisitor();
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(server.url);
  await assertCannotStart(page);
});

test("a browser that cannot run the modules is told", async ({ newVisitor }) => {
  const dist = scratchFolder();
  cpSync(DIST, dist, { recursive: true });
  const html = readFileSync(join(dist, "index.html"), "utf8");
  writeFileSync(join(dist, "index.html"), html.replaceAll('type="module"', 'type="unknown"'));
  const { page, server } = await newVisitor({ server: { dist } });
  await page.goto(server.url);
  await assertCannotStart(page);
});

test("a browser without JavaScript is told", async ({ newVisitor }) => {
  const { page, server } = await newVisitor({ javaScriptEnabled: false });
  await page.goto(server.url);
  expect(await page.locator("noscript > div").innerText()).toMatch(/needs JavaScript[^]*necesita JavaScript/);
});

test("a stalled download is explained, and the game still starts if it arrives", async ({ newVisitor }) => {
  const { page, server } = await newVisitor({ server: { hold: /\.wasm$/ } });
  await page.clock.install();
  await page.goto(server.url);
  await page.clock.fastForward(91_000);
  await assertCannotStart(page);
  server.release();
  await running(page);
  await expect(page.getByTestId("failure")).toBeHidden();
});

test("after a crash the page waits for Reload, and the game is intact", async ({ openApp }) => {
  const { page } = await openApp("?seats=human,human&pace=instant&seed=crash");
  await page.getByTestId("play").click();
  await page.getByTestId("throw").first().click();
  await page.getByTestId("move").first().waitFor();
  const position = await page.getByTestId("board").getAttribute("data-state");

  await page.clock.install();
  await crash(page);
  await page.clock.fastForward(600_000);
  expect(await visibleText(page)).toMatch(/game is saved[^]*partida está guardada/);
  await page.locator("#reload").click();
  await page.getByTestId("move").first().waitFor();
  await expect(page.getByTestId("board")).toHaveAttribute("data-state", position);
});

test("Reload works after a crash under an open dialog", async ({ openApp }) => {
  const { page } = await openApp("?seats=human,human&pace=instant");
  await page.getByTestId("play").click();
  await page.locator("#menu").click();
  await page.getByRole("dialog").waitFor();
  await crash(page);
  await Promise.all([page.waitForEvent("load"), page.locator("#reload").click()]);
  await running(page);
});

async function assertRestartsAfter(page, seconds) {
  await page.clock.fastForward(seconds * 1000 - 100);
  await hostIs(page, "phase", "failed");
  await Promise.all([page.waitForEvent("load"), page.clock.fastForward(100).catch(() => {})]);
}

async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

test("a kiosk restarts itself after a crash, waiting longer each time", async ({ newVisitor }) => {
  const { page, server } = await newVisitor();
  await stopClock(page);
  await visit(page, `${server.url}?kiosk=1`);
  for (const seconds of [3, 6, 12]) {
    await crash(page);
    await assertRestartsAfter(page, seconds);
    await running(page);
  }
});

test("a kiosk that the address does not name keeps trying when the wasm no longer starts", async ({ newVisitor }) => {
  const { page, server } = await newVisitor({ allow: [/^console/] });
  await stopClock(page);
  await visit(page, server.url);
  await page.evaluate(() => document.documentElement.setAttribute("data-kiosk", ""));
  server.cut = /\.wasm$/;
  await crash(page);
  await assertRestartsAfter(page, 3);
  await assertCannotStart(page);
  server.cut = undefined;
  await assertRestartsAfter(page, 6);
  await running(page);
});

test("a remembered kiosk with no offline copy outlasts a host's outage, and never loads its error page", async ({ newVisitor }) => {
  const { page, server } = await newVisitor({ allow: [/^console/] });
  await stopClock(page);
  const remembered = readFileSync(join(ROOT, "tests/fixtures/v1/kiosk.json"), "utf8");
  await stockAtFirstLoad(page, { "patolli.kiosk": remembered });
  server.instead = (path) => path.endsWith(".wasm") && { status: 503 };
  await page.goto(server.url);
  await assertCannotStart(page);
  await assertRestartsAfter(page, 3);
  await assertCannotStart(page);

  server.instead = () => ({ status: 503, body: "Back soon" });
  await page.clock.fastForward(6000);
  await until(async () => (await page.evaluate(() => sessionStorage.getItem("patolli.restart"))) === "12000", "a longer wait");
  server.instead = undefined;
  await assertRestartsAfter(page, 12);
  await running(page);
});
