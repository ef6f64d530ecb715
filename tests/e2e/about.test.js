import { sidewaysScroll, smallControls } from "./support/layout.js";
import { SIZES, assertAccessible } from "./support/page.js";
import { expect, test } from "./support/test.js";

const HEADINGS = {
  en: ["What we know", "What is debated", "What is guessed"],
  es: ["Lo que sabemos", "Lo que se discute", "Lo que suponemos"],
};

for (const [lang, headings] of Object.entries(HEADINGS)) {
  test(`About keeps known, debated and guessed apart, with drawings and sources (${lang})`, async ({ openApp }) => {
    const { page } = await openApp(`?lang=${lang}#/about`, { viewport: SIZES.phone });
    await page.waitForSelector(".prose");
    await page.waitForSelector(".story");
    const cards = await page.locator(".story article").allInnerTexts();
    expect(cards.map((card) => card.trim().split(/\s+/).length < 40)).toStrictEqual([true, true, true, true]);
    await expect(page.locator(".story").getByRole("img")).toHaveCount(4);
    expect(await page.locator(".differences tbody tr").count()).toBeGreaterThan(5);
    expect(await page.locator(".prose section h2").allTextContents()).toStrictEqual(headings);
    await expect(page.locator(".prose figure").getByRole("img")).toHaveCount(3);
    await expect(page.locator('.sources a[href^="https:"][rel="noopener noreferrer"]')).toHaveCount(6);
    const missing = await page.evaluate(() => {
      const wanted = document.querySelector(".about").innerHTML.matchAll(/(?:href="#|url\(#|popovertarget=")([\w-]+)/g);
      return [...wanted].map(([, id]) => id).filter((id) => !document.getElementById(id));
    });
    expect(missing, "shapes that the drawings borrow, and notes that are cited").toStrictEqual([]);
    for (const check of [smallControls, sidewaysScroll]) expect(await page.evaluate(check)).toStrictEqual([]);
    await assertAccessible(page);
  });

  test(`a kiosk's About names its sources without linking to them (${lang})`, async ({ openApp }) => {
    const { page } = await openApp(`?kiosk=1&lang=${lang}`);
    await page.getByTestId("play").press("Enter");
    await page.getByRole("button", { name: /^(About|Historia)$/ }).press("Enter");
    expect(await page.textContent(".sources")).toMatch(/Depaulis.*Wikipedia/s);
    expect(await page.locator(".prose a, .prose [href^=http]").count()).toBe(0);

    const address = page.url();
    await page.locator(".cite").first().click();
    const note = await page.locator(":popover-open", { hasText: "Sahagún" }).boundingBox();
    expect(note.y > 0 && note.y + note.height < SIZES.tablet.height, "the note comes to the reader").toBeTruthy();
    expect(page.url()).toBe(address);
  });
}

test("the attract screen shows the four cards in turn, at one height", async ({ openKiosk }) => {
  const { page } = await openKiosk("?kiosk=1");
  await page.waitForSelector(".turning article");
  const [titles, heights] = [[], new Set()];
  for (let turn = 0; turn < 5; turn++) {
    titles.push(...(await page.locator(".turning h2:visible").allTextContents()));
    heights.add((await page.getByTestId("story").boundingBox()).height);
    await page.clock.fastForward(15_000);
  }
  expect([titles.length, new Set(titles).size, titles[4], heights.size]).toStrictEqual([5, 4, titles[0], 1]);
});
