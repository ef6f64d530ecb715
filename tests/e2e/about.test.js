import assert from "node:assert/strict";
import { test } from "node:test";
import { openKiosk } from "./support/kiosk.js";
import { sidewaysScroll, smallControls } from "./support/layout.js";
import { SIZES, assertAccessible, openApp } from "./support/page.js";

const HEADINGS = {
  en: ["What we know", "What is debated", "What is guessed"],
  es: ["Lo que sabemos", "Lo que se discute", "Lo que suponemos"],
};

for (const [lang, headings] of Object.entries(HEADINGS)) {
  test(`About keeps known, debated and guessed apart, with drawings and sources (${lang})`, async (t) => {
    const { page } = await openApp(t, `?lang=${lang}#/about`, { viewport: SIZES.phone });
    await page.waitForSelector(".prose");
    await page.waitForSelector(".story");
    const cards = await page.locator(".story article").allInnerTexts();
    assert.deepEqual(cards.map((card) => card.trim().split(/\s+/).length < 40), [true, true, true, true]);
    assert.equal(await page.locator(".story").getByRole("img").count(), 4);
    assert.ok((await page.locator(".differences tbody tr").count()) > 5);
    assert.deepEqual(await page.locator(".prose section h2").allTextContents(), headings);
    assert.equal(await page.locator(".prose figure").getByRole("img").count(), 3);
    assert.equal(await page.locator('.sources a[href^="https:"][rel="noopener noreferrer"]').count(), 6);
    const missing = await page.evaluate(() => {
      const wanted = document.querySelector(".about").innerHTML.matchAll(/(?:href="#|url\(#|popovertarget=")([\w-]+)/g);
      return [...wanted].map(([, id]) => id).filter((id) => !document.getElementById(id));
    });
    assert.deepEqual(missing, [], "shapes that the drawings borrow, and notes that are cited");
    for (const check of [smallControls, sidewaysScroll]) assert.deepEqual(await page.evaluate(check), []);
    await assertAccessible(page);
  });

  test(`a kiosk's About names its sources without linking to them (${lang})`, async (t) => {
    const { page } = await openApp(t, `?kiosk=1&lang=${lang}`);
    await page.getByTestId("play").press("Enter");
    await page.getByRole("button", { name: /^(About|Historia)$/ }).press("Enter");
    assert.match(await page.textContent(".sources"), /Depaulis.*Wikipedia/s);
    assert.equal(await page.locator(".prose a, .prose [href^=http]").count(), 0);

    const address = page.url();
    await page.locator(".cite").first().click();
    const note = await page.locator(":popover-open", { hasText: "Sahagún" }).boundingBox();
    assert.ok(note.y > 0 && note.y + note.height < SIZES.tablet.height, "the note comes to the reader");
    assert.equal(page.url(), address);
  });
}

test("the attract screen shows the four cards in turn, at one height", async (t) => {
  const { page } = await openKiosk(t, "?kiosk=1");
  await page.waitForSelector(".turning article");
  const [titles, heights] = [[], new Set()];
  for (let turn = 0; turn < 5; turn++) {
    titles.push(...(await page.locator(".turning h2:visible").allTextContents()));
    heights.add((await page.getByTestId("story").boundingBox()).height);
    await page.clock.fastForward(15_000);
  }
  assert.deepEqual([titles.length, new Set(titles).size, titles[4], heights.size], [5, 4, titles[0], 1]);
});
