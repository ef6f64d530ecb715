import { CODES } from "./support/hand-ins.js";
import { visit } from "./support/page.js";
import { scan } from "./support/qr.js";
import { expect, test } from "./support/test.js";

/** The rule set with the most to say, on the largest board. */
const WORDIEST = "preset=bead&players=4&board=68&blank=pot&prizes=both&toll=2";

async function assertPages(page, count, what) {
  await page.waitForSelector(".leaf");
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g), `${what} on ${format}`).toHaveLength(count);
  }
}

for (const lang of ["en", "es"]) {
  test(`each sheet takes the pages that it promises, on A4 and on Letter (${lang})`, async ({ openApp }) => {
    const { page, server } = await openApp(`teach.html?lang=${lang}&${WORDIEST}#/print`);
    for (const [size, count] of [1, 2, 4].entries()) {
      await page.check(`[name=size][value='${size}']`);
      await assertPages(page, count, "the board");
    }
    for (const [sheet, count] of Object.entries({ rules: 1, beans: 1, lesson: 5, "lesson/beans": 4, "lesson/rules": 4 })) {
      // A query of its own loads the page anew, so that no earlier sheet can be counted.
      await visit(page, `${server.url}teach.html?${WORDIEST}&lang=${lang}&sheet=${sheet}#/print/${sheet}`);
      await assertPages(page, count, sheet);
    }
  });
}

test("the printed board has squares of the size stated, and no controls", async ({ openApp }) => {
  const { page } = await openApp("teach.html?preset=quick#/print");
  await expect(page.getByRole("radio", { name: "2 sheets: squares of 22 mm" })).toBeChecked();
  await page.evaluate(() => (window.print = () => (window.printed = true)));
  await page.click("#print");
  expect(await page.evaluate(() => window.printed)).toBeTruthy();

  await page.emulateMedia({ media: "print" });
  const pixels = await page.locator(".plan").first().evaluate((plan) => plan.getScreenCTM().a * 100);
  expect(Math.floor((pixels / 96) * 25.4)).toBe(22);
  expect(await page.locator(":is(button, a, input):visible").count()).toBe(0);
});

test("the rule sheet follows the rules, and its link never makes a kiosk", async ({ openApp }) => {
  const { page, server } = await openApp("teach.html?preset=race&kiosk=1&seed=a#/print/lesson", { deviceScaleFactor: 2 });
  expect(await scan(page.locator(".scan svg"))).toBe(`${server.url}teach.html#/task/evidence`);
  await page.click("#use-quick");
  await page.getByRole("link", { name: "Rule sheet" }).click();
  expect(await page.textContent(".rule-steps")).toMatch(/Each player has 2 stones/);
  expect(await page.textContent(".leaf .address")).toBe(`${server.url}?preset=quick`);
  expect(await scan(page.locator(".leaf svg.qr"))).toBe(`${server.url}?preset=quick`);
  await page.evaluate(() => (location.hash = "/link"));
  await expect(page.getByTestId("link")).toHaveValue(`${server.url}?preset=race&seed=a&kiosk=1`);
});

test("the board's size outlasts a change of language", async ({ openApp }) => {
  const { page } = await openApp("teach.html?preset=quick#/print");
  await page.check("[name=size][value='2']");
  await page.click("#language");
  await page.getByText("Hoja 4 de 4").waitFor();
});

test("the legend lies within the cut, and no part is over 240 mm", async ({ openApp }) => {
  const { page } = await openApp(`teach.html?lang=es&${WORDIEST}#/print`);
  for (const [size, count] of [[1, 2], [2, 4]]) {
    await page.emulateMedia({ media: "screen" });
    await page.check(`[name=size][value='${size}']`);
    await page.emulateMedia({ media: "print" });
    const boxes = (selector) => page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    const [plans, legends] = [await boxes(".plan"), await boxes(".legend")];
    expect(plans).toHaveLength(count);
    plans.forEach((plan, sheet) => {
      expect((plan.height / 96) * 25.4).toBeLessThan(240.5);
      const [near, far] = count === 2 ? ["left", "right"] : ["top", "bottom"];
      expect(sheet < count / 2 ? legends[sheet][far] <= plan[near] : legends[sheet][near] >= plan[far], `sheet ${sheet} of ${count}`).toBeTruthy();
    });
  }
});

test("every paint that a sheet refers to is defined, and Print waits for the sheets", async ({ openApp }) => {
  const { page } = await openApp("teach.html");
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/locales/**", (route) => held.then(() => route.continue()));
  await page.evaluate(() => (location.hash = "/print/beans"));
  await expect(page.locator("#print")).toBeDisabled();
  release();
  for (const sheet of ["/beans", "", "/rules", "/lesson", "/lesson/beans"]) {
    await page.evaluate((sheet) => (location.hash = `/print${sheet}`), sheet);
    await page.waitForSelector(`[href="#/print${sheet}"][aria-current]`);
    await expect(page.locator("#print")).toBeEnabled();
    const missing = await page.locator(".leaves").evaluate((leaves) => {
      const named = (pattern) => [...leaves.innerHTML.matchAll(pattern)].map(([, name]) => name);
      const shapes = named(/(?:url\(|href=")#([\w-]+)/g).filter((id) => !document.getElementById(id));
      return shapes.concat(named(/var\((--[\w-]+)\)/g).filter((paint) => !getComputedStyle(leaves.querySelector("svg")).getPropertyValue(paint)));
    });
    expect(missing, sheet).toStrictEqual([]);
  }
});

test("a Spanish sheet's codes open in Spanish", async ({ openApp }) => {
  const { page, server } = await openApp("teach.html?preset=quick&class=5A#/print/lesson/beans", { locale: "es-MX", deviceScaleFactor: 2 });
  expect(await scan(page.locator(".scan svg"))).toBe(`${server.url}teach.html?lang=es&class=5A#/task/beans`);
  await page.evaluate(() => (location.hash = "/print/rules"));
  await expect(page.locator(".leaf .address")).toHaveText(`${server.url}?preset=quick&lang=es`);
});

test("the results print with their bars, and no chart lies over its caption", async ({ openApp }) => {
  const { page } = await openApp(`teach.html#/class?${CODES.join("")}`);
  await page.waitForSelector(".share-bar");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".share-bar div").first()).not.toHaveCSS("border-top-width", "0px");
  await expect(page.locator(".class :is(button, textarea):visible")).toHaveCount(0);
  for (const chart of [".histogram", ".leads"]) {
    const [above, below] = await Promise.all([chart, `.pooled > div:has(${chart}) > .note`].map((part) => page.locator(part).boundingBox()));
    expect(above.y + above.height).toBeLessThanOrEqual(below.y);
  }
});
