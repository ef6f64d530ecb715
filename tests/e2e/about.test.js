import assert from "node:assert/strict";
import { test } from "node:test";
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
    assert.deepEqual(await page.locator(".prose section h2").allTextContents(), headings);
    assert.equal(await page.locator(".prose figure").getByRole("img").count(), 5);
    assert.equal(await page.locator('.sources a[href^="https:"][rel="noopener noreferrer"]').count(), 4);
    const missing = await page.evaluate(() => {
      const wanted = document.querySelector(".prose").innerHTML.matchAll(/(?:href="|url\()#([\w-]+)/g);
      return [...wanted].map(([, id]) => id).filter((id) => !document.getElementById(id));
    });
    assert.deepEqual(missing, [], "shapes that the drawings borrow");
    for (const check of [smallControls, sidewaysScroll]) assert.deepEqual(await page.evaluate(check), []);
    await assertAccessible(page);
  });

  test(`a kiosk's About names its sources without linking to them (${lang})`, async (t) => {
    const { page } = await openApp(t, `?kiosk=1&lang=${lang}`);
    await page.getByTestId("play").press("Enter");
    await page.getByRole("button", { name: /^(About|Historia)$/ }).press("Enter");
    assert.match(await page.textContent(".sources"), /Depaulis.*Wikipedia/s);
    assert.equal(await page.locator(".prose a, .prose [href^=http]").count(), 0);
  });
}
