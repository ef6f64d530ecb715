import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { assertAccessible } from "./support/page.js";
import { expect, test } from "./support/test.js";

const finding = (page, text) => page.locator(".finding", { hasText: text }).waitFor();

async function exported(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.press("#export", "Enter")]);
  const text = readFileSync(await download.path(), "utf8");
  expect(text.startsWith("\ufeff")).toBeTruthy();
  return text.trim().split("\r\n").map((line) => line.split(","));
}

test("throws add up, approach 1, 5, 10, 10, 5, 1 in 32 beside a flat die, and export", async ({ openApp }) => {
  const { page } = await openApp("teach.html#/lab");
  await expect(page.locator("#export")).toBeDisabled();
  await page.check("[name=prediction][value='2']");
  await page.click("#throw-1");
  await finding(page, /One throw.*Throw at least 100/);
  for (const throws of [10, 100, 10_000]) await page.click(`#throw-${throws}`);
  await finding(page, /10,111 throws.*Well predicted/);
  await page.check("[name=die]");
  await page.click("#language");
  await finding(page, "10,111 tiradas");

  const [headings, ...rows] = await exported(page);
  expect(headings[2]).toBe('"Veces"');
  const chances = [...[1, 5, 10, 10, 5, 1].map((ways) => ways / 32), ...Array(6).fill(1 / 6)];
  // Three points is more than six standard deviations.
  chances.forEach((chance, index) => expect(Math.abs(rows[index][2] / 10_111 - chance), String(rows[index])).toBeLessThan(0.03));
  expect(await page.locator(".charts td:nth-child(2)").allTextContents()).toStrictEqual(rows.map((row) => row[2]));
});

test("biased beans start the count again, and move the peak", async ({ openApp }) => {
  const { page } = await openApp("teach.html#/lab", { reducedMotion: "reduce" });
  await page.click("#throw-10");
  await page.selectOption("[name=bias]", { label: "90%" });
  await page.click("#throw-10000");
  await finding(page, "10,000 throws. Most often so far: 5.");
  await page.click("#start-again");
  await page.waitForSelector("#export:disabled");
});

test("a class's tally is added up, checked, kept through a reload and exported", async ({ openApp }) => {
  const { page } = await openApp("teach.html#/lab");
  for (const [holes, typed] of ["1", "2+3", "10", "10", "2.5", "100001"].entries()) await page.fill(`#count-${holes}`, typed);
  expect(await page.textContent("#count-problems")).toMatch(/4 holes: “2.5” is not a whole number.*5 holes: the most is 100,000/);
  await expect(page.locator("[aria-invalid=true]")).toHaveCount(2);
  await finding(page, "26 throws");
  // axe takes a button that has scrolled half under the bar for a small one.
  await page.evaluate(() => scrollTo(0, 0));
  await assertAccessible(page);

  await page.fill("#count-4", "5");
  await page.fill("#count-5", "1");
  expect(await page.textContent("#count-problems")).toBe("");
  await page.reload();
  await finding(page, /32 throws.*50\.0%/);
  const [, ...rows] = await exported(page);
  expect(rows.map((row) => row[2])).toStrictEqual(["1", "5", "10", "10", "5", "1"]);
});

test("a tally stays as it was typed, through a visit to the game, until it is cleared", async ({ openApp }) => {
  const { page } = await openApp("teach.html#/lab");
  await page.fill("#count-2", "10+12+9x");
  await finding(page, "22 throws");
  await page.getByRole("link", { name: "To the game" }).click();
  await page.locator("#more-screens").click();
  await page.getByRole("link", { name: "For teachers and museums" }).click();
  await page.getByRole("link", { name: "Bean lab" }).press("Enter");
  await expect(page.locator("#count-2")).toHaveValue("10+12+9x");
  await page.click("#clear-tally");
  await page.waitForSelector("#export:disabled");
});

test("a prediction is fixed once thrown, and an export during a run holds the whole run", async ({ openApp }) => {
  const { page } = await openApp("teach.html#/lab");
  await page.check("[name=prediction][value='5']");
  await page.click("#throw-10000");
  await page.waitForSelector("[name=prediction]:disabled");
  const [, ...rows] = await exported(page);
  expect(rows.reduce((sum, row) => sum + Number(row[2]), 0)).toBe(10_000);
  await finding(page, "Not what you predicted");
});

test("100,000 of each is not called fair, and its labels stay apart", async ({ openApp }) => {
  const { page } = await openApp(`teach.html?tally=${Array(6).fill(100_000)}#/lab`);
  await finding(page, "check the counting");
  const boxes = await page.locator(".histogram text", { hasText: "100,000" }).evaluateAll((all) => all.map((label) => label.getBoundingClientRect().toJSON()));
  expect(boxes).toHaveLength(6);
  boxes.slice(1).forEach((box, index) => expect(box.left).toBeGreaterThan(boxes[index].right + 2));
});

test("a browser's automatic dark theme leaves the chart as it is", async ({ openApp }) => {
  const { page, context } = await openApp("teach.html?tally=1,5,10,10,5,1#/lab", { colorScheme: "dark" });
  const pixels = async () => PNG.sync.read(await page.locator(".real-beans .figure").screenshot()).data;
  const light = await pixels();
  await (await context.newCDPSession(page)).send("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect(light.equals(await pixels())).toBeTruthy();
});
