import { FRIENDS, becomes, play, reload, shows, stateOf } from "./support/game.js";
import { CODES, STORED, another, downloaded, handInLink, linkTo, transfer } from "./support/hand-ins.js";
import { sidewaysScroll, smallControls } from "./support/layout.js";
import { SIZES, assertAccessible, running, visit } from "./support/page.js";
import { scan } from "./support/qr.js";
import { documents, everythingStored } from "./support/saves.js";
import { expect, test } from "./support/test.js";
import { workbookRows } from "./support/workbook.js";

const CLASS = "teach.html#/class";
const gamesAre = (page, count) => becomes(() => page.getByTestId("handed-in").count(), count);

async function openClass(openApp, options) {
  const visitor = await openApp(CLASS, options);
  await transfer(visitor.page, "paste", { "text/plain": CODES.join("\n") });
  await gamesAre(visitor.page, 12);
  return visitor;
}

test("a game goes from a pair's tablet to the projected page, and opens as a replay", async ({ startGame, openApp }) => {
  const { page, server } = await startGame(FRIENDS, { deviceScaleFactor: 2 });
  await play(page, { taps: 8 });
  await page.getByRole("button", { name: "Menu" }).press("Enter");
  await page.getByTestId("hand-in").press("Enter");
  const early = await handInLink(page);
  await page.keyboard.press("Escape");
  await play(page);
  const end = await stateOf(page);
  await page.getByTestId("hand-in").click();
  await page.fill("#team", "Peña & <b>");
  await becomes(() => handInLink(page), /-lPe/);
  const link = await handInLink(page);
  expect(link.startsWith(`${server.url}${CLASS}?`) && link.length < 300, link).toBeTruthy();
  expect(await scan(page.getByTestId("qr"))).toBe(link);
  expect(await downloaded(page, "#hand-in-file")).toBe(`${link}\n`);
  await assertAccessible(page);

  const { page: projected, context } = await openApp(CLASS, { server });
  const camera = await context.newPage();
  await visit(camera, early);
  await shows(projected.getByTestId("handed-in"), /Pair 1\s+Unfinished/);
  await camera.goto(link);
  await shows(projected.getByTestId("handed-in"), /Peña & <b>\s+(Red|Blue) won/);
  await becomes(() => camera.url().split("#")[1], "/class");
  await camera.goto(early);
  await shows(camera.locator(".receipt"), /here already/);
  await projected.getByRole("button", { name: "Replay" }).click();
  await projected.waitForURL(/#\/replay\?/);
  await running(projected);
  expect(projected.url()).toMatch(/preset=quick/);
  await projected.getByText("Peña & <b> 2").first().waitFor({ state: "attached" });
  await projected.getByRole("slider").press("End");
  await becomes(() => stateOf(projected), end);
});

test("many come at once, by paste, drop or choice, and what is broken is named", async ({ openApp }) => {
  const { page, server } = await openApp(CLASS);
  const [one, two, three, four, five] = CODES.map((code) => linkTo(server.url, code));
  await page.fill("#paste", `Dear teacher,\n${one}.\n> ${two.slice(0, 70)}\n> ${two.slice(70)}\n${three.slice(0, -30)}\n(${one})`);
  await page.click("#add");
  await shows(page.locator(".receipt"), "2 added. One was here already.");
  await shows(page.locator(".faults"), /line 5 \(Coyotes\): It was cut short/);
  await transfer(page, "paste", { "text/plain": "our game", "text/html": `<a href="${three}">our game</a>` });
  await gamesAre(page, 3);
  await transfer(page, "drop", {}, { "four.txt": four, "photo.jpg": "\u0001\u0002" });
  await shows(page.locator(".faults"), /^photo.jpg: There is no game, tally or lesson in it\./);
  await page.setInputFiles("#file", [{ name: "five.txt", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${five}\r\n`, "utf16le") }]);
  await gamesAre(page, 5);
  await page.getByRole("button", { name: "Remove Coyotes" }).click();
  await gamesAre(page, 4);
  await page.reload();
  await gamesAre(page, 4);
});

test("the page pools the throws, names each rule set and shows where two games parted", async ({ openApp }) => {
  const { page } = await openClass(openApp, { viewport: SIZES.phone });
  expect((await documents(page, "hand_in")).map(({ code }) => code).sort()).toStrictEqual(JSON.parse(STORED).codes.sort());
  const pooled = page.locator(".finding");
  const all = await pooled.textContent();
  await transfer(page, "paste", { "text/plain": another(8, "Otros") });
  await gamesAre(page, 13);
  expect(await pooled.textContent()).toBe(all);
  await expect(page.getByTestId("handed-in").filter({ hasText: "B: two beads" })).toHaveCount(2);
  await shows(page.locator(".wins li").first(), /Whoever started won \d+ of 11[^]*simulated games/);
  await shows(page.locator("#parted"), /They parted at throw \d+/);
  const [one, other] = await page.getByTestId("board").evaluateAll((boards) => boards.map((board) => board.dataset.state));
  expect(one).not.toBe(other);
  await page.selectOption("[name=that]", { index: 0 });
  await shows(page.locator("#parted"), /the same moves/);

  await page.getByRole("radio", { name: "Real beans" }).check();
  await shows(pooled, /^128 throws.*hole up/);
  await page.locator("#pooling").press("Home");
  await shows(pooled, /^32 throws/);
  await page.evaluate(() => scrollTo(0, 0));
  for (const check of [smallControls, sidewaysScroll]) expect(await page.evaluate(check)).toStrictEqual([]);
  await assertAccessible(page);
});

for (const [locale, separator] of [["en-US", ","], ["es-MX", ","], ["es-ES", ";"]]) {
  test(`the CSV suits a spreadsheet set to ${locale}, and names stay text`, async ({ openApp }) => {
    const { page } = await openApp(`${CLASS}?${another(1, "_3d1_2b1")}${another(2, "007")}${CODES[1]}`, { locale });
    const text = await downloaded(page, "#export");
    const rows = text.trim().split("\r\n").map((line) => line.split(separator));
    expect(text.startsWith("\ufeff")).toBeTruthy();
    expect(rows.map((row) => row.length)).toStrictEqual([22, 22, 22, 22]);
    expect(rows.slice(1).map(([name]) => name)).toStrictEqual([`"'=1+1"`, `"'007"`, '"Colibríes"']);
  });
}

test("the workbook has names as they were typed and counts as numbers, whatever the regional setting", async ({ openApp }) => {
  const { page } = await openApp(`${CLASS}?${another(1, "_3d1_2b1")}${another(2, "007")}${CODES[1]}`, { locale: "es-419" });
  const [headings, ...rows] = await workbookRows(page, "#export-xlsx");
  expect([headings.length, ...rows.map(([name]) => name)]).toStrictEqual([22, "=1+1", "007", "Colibríes"]);
  for (const row of rows) expect(row.filter((cell) => typeof cell === "number").length).toBeGreaterThanOrEqual(9);
});

test("the second release's hand-ins form a class with no name, whose erasure leaves no name behind", async ({ openGame }) => {
  const { page } = await openGame(CLASS, { storage: { "patolli.results": STORED } });
  await gamesAre(page, 12);
  await page.press("#erase", "Enter");
  await shows(page.locator("dialog .lines"), "No class: 16 hand-ins from 12 pairs.");
  await page.press("#clear", "Enter");
  await page.getByText("Nothing has been handed in yet").waitFor();
  expect(await everythingStored(page)).not.toMatch(/Coyotes/);
});

test("the teacher's corrected tally replaces the first, even after a reload, and a cleared one does not", async ({ openApp }) => {
  const { page } = await openApp("teach.html#/lab");
  const links = [];
  for (const [count, next] of [["97", () => reload(page)], ["98", () => page.press("#clear-tally", "Enter")], ["2", () => {}]]) {
    await page.fill("#count-2", count);
    await page.press("#hand-in", "Enter");
    links.push(await handInLink(page));
    await page.keyboard.press("Escape");
    await documents(page, "tally");
    await next();
  }
  await page.evaluate(() => (location.hash = "/class"));
  await page.fill("#paste", links.join("\n"));
  await page.press("#add", "Enter");
  await shows(page.locator(".finding"), /^100 throws/);
});

test("a team's name is remembered for its next game, and Hand in waits on Home", async ({ startGame }) => {
  const { page } = await startGame(`${FRIENDS}&class=5A`);
  await play(page);
  await page.getByTestId("hand-in").click();
  await page.fill("#team", "Jaguares");
  await page.keyboard.press("Escape");
  await page.press("#play-again", "Enter");
  await page.getByTestId("result").waitFor({ state: "detached" });
  await play(page);
  await page.evaluate(() => (location.hash = "/"));
  await reload(page);
  await page.getByTestId("hand-in").click();
  await expect(page.locator("#team")).toHaveValue("Jaguares");
  expect(await handInLink(page)).toMatch(/-lJaguares-k5A-.*-g2-/);
});

test("the pupils' lab hides the answer, has no way out, and hands in its tally", async ({ openApp }) => {
  const { page, server } = await openApp("teach.html#/link", { viewport: SIZES.phone });
  await page.selectOption("[name=task]", "Bean lab");
  await becomes(() => page.getByTestId("link").inputValue(), `${server.url}teach.html#/beans`);
  await page.getByRole("link", { name: "Open", exact: true }).click();
  await page.getByText("Choose your prediction").waitFor();
  expect(await page.locator("a, .histogram, .outcomes, #throw-1").count()).toBe(0);
  await page.check("[name=prediction][value='6']");
  await page.waitForSelector("#add-2");
  expect(await page.locator("a, .outcomes, .histogram [stroke-dasharray]").count()).toBe(0);
  expect(await page.textContent("main")).not.toMatch(/3\d\.\d/);
  for (const holes of [2, 2, 3]) await page.click(`#add-${holes}`);
  await page.waitForSelector(".outcomes");
  await page.getByTestId("hand-in").click();
  const first = await handInLink(page);
  await page.reload();
  await page.waitForSelector("[name=prediction]:disabled");
  await page.click("#add-0");
  await page.evaluate(() => scrollTo(0, 0));
  for (const check of [smallControls, sidewaysScroll]) expect(await page.evaluate(check)).toStrictEqual([]);
  await assertAccessible(page);
  await page.getByTestId("hand-in").click();
  const second = await handInLink(page);
  // A camera app opens the next code while the page for the last is still loading.
  await page.goto("about:blank");
  await page.addInitScript((next) => addEventListener("DOMContentLoaded", () => {
    if (location.hash.startsWith("#/class?")) location.href = next;
  }), first);
  await page.goto(second);
  await shows(page.locator(".finding"), /^4 throws/);
  await page.getByText("all alike (one pair)").waitFor();

  await page.goto(`${server.url}teach.html#/beans`);
  await page.getByText("Choose your prediction").waitFor();
});

test("a code whose saving is cut short by the next code is not lost", async ({ openApp }) => {
  const { page, server } = await openApp("teach.html#/beans");
  const links = [];
  for (const id of [1, 2]) {
    await page.goto("about:blank");
    await page.goto(`${server.url}teach.html#/beans?id=${id}&edits=1&thrown=1&guess=6&2=${id}`);
    await page.getByTestId("hand-in").click();
    links.push(await handInLink(page));
  }
  // Leaving a page aborts its open transaction.
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
      throw new DOMException("The page was left", "AbortError");
    };
  });
  await page.goto(links[0]);
  await shows(page.locator(".finding"), /throw/);
  await page.goto("about:blank");
  await page.goto(links[1]);
  await shows(page.locator(".finding"), /^3 throws/);
});

test("the single file hands in as a file", async ({ startGame }) => {
  const { page, server } = await startGame(`patolli.html${FRIENDS}`);
  await play(page, { taps: 4 });
  await page.getByRole("button", { name: "Menu" }).press("Enter");
  await page.getByTestId("hand-in").press("Enter");
  const file = await downloaded(page, "#hand-in-file");
  expect(await page.getByTestId("hand-in-link").count()).toBe(0);
  await visit(page, server.url + CLASS);
  await transfer(page, "drop", {}, { "game.txt": file });
  await gamesAre(page, 1);
});
