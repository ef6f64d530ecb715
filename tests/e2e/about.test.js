import { becomes } from "./support/game.js";
import { sidewaysScroll, smallControls } from "./support/layout.js";
import { KIOSK } from "./support/kiosk.js";
import { SIZES, assertAccessible } from "./support/page.js";
import { expect, test } from "./support/test.js";

const HEADINGS = {
  en: ["What we know", "What is debated", "What is guessed", "Why there are no invocations", "Sources"],
  es: ["Lo que sabemos", "Lo que se discute", "Lo que suponemos", "Por qué no hay invocaciones", "Fuentes"],
};
const SOURCE_HOSTS = ["bead.game", "doi.org", "en.wikipedia.org", "en.wikisource.org", "ludii.games", "nahuatl.wired-humanities.org", "tenochtitlan.ace.fordham.edu"];

const unfoldAll = (page) => page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));

for (const [lang, headings] of Object.entries(HEADINGS)) {
  test(`About leads with pictures and short captions, and folds away known, debated and guessed (${lang})`, async ({ openApp }) => {
    const { page } = await openApp(`?lang=${lang}#/about`, { viewport: SIZES.phone });
    await expect(page.getByRole("main").getByRole("img")).toHaveCount(7);
    for (const caption of await page.locator(".story p").allInnerTexts()) expect(caption.split(" ").length, caption).toBeLessThanOrEqual(20);
    expect(await page.locator("details:not([open]) h2").allTextContents()).toStrictEqual(headings);

    await unfoldAll(page);
    expect(await page.locator(".differences tbody tr").count()).toBeGreaterThan(5);
    expect(await page.getByRole("main").innerText(), "claims that no source supports").not.toMatch(/1930|banned|suppress|prohib/i);
    const hosts = await page.locator('.sources a[rel="noopener noreferrer"]').evaluateAll((links) => links.map((link) => link.host));
    expect([...new Set(hosts)].sort()).toStrictEqual(SOURCE_HOSTS);
    const missing = await page.evaluate(() => {
      const wanted = document.querySelector(".about").innerHTML.matchAll(/(?:href="#|url\(#)([\w-]+)/g);
      return [...wanted].map(([, id]) => id).filter((id) => !document.getElementById(id));
    });
    expect(missing, "shapes that the drawings borrow").toStrictEqual([]);
    for (const check of [smallControls, sidewaysScroll]) expect(await page.evaluate(check)).toStrictEqual([]);
    await assertAccessible(page);
  });

  test(`a kiosk's About names its sources without linking to them (${lang})`, async ({ openApp }) => {
    const { page } = await openApp(`?kiosk=1&lang=${lang}`);
    await page.getByTestId("play").press("Enter");
    await page.getByRole("button", { name: /^(About|Historia)$/ }).press("Enter");
    expect(await page.textContent(".sources")).toMatch(/Depaulis.*Wikipedia/s);
    expect(await page.locator(".prose a, .prose [href^=http]").count()).toBe(0);
  });
}

test("a kiosk offers only what five minutes can use, and its result leads to one card and to Play again", async ({ openKiosk }) => {
  const { page, tap, wait, attract } = await openKiosk(`${KIOSK}&stones=1&seats=easy,easy`);
  const controls = (holder) => holder.locator("button, input, select").allInnerTexts();
  await tap(attract);
  await becomes(() => wait(1).then(() => page.getByTestId("result").count()), 1);
  await wait(2);
  expect(await controls(page.getByTestId("result"))).toStrictEqual(["Play again", "The real game"]);
  await tap(page.locator("#menu"));
  expect(await controls(page.getByRole("dialog"))).toStrictEqual(["Close", "How to play", "Describe the position", "End now"]);
  await page.keyboard.press("Escape");
  await wait(1);

  await tap(page.locator("#real-game"));
  await expect(page.getByTestId("real-game").getByRole("img")).toHaveCount(1);
  const again = page.getByRole("dialog").getByRole("button", { name: "Play again" });
  for (const size of Object.values(SIZES)) {
    await page.setViewportSize(size);
    await expect(again).toBeInViewport({ ratio: 1 });
  }
  await tap(again);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.getByText("Seed “maize”, game 2").waitFor();
});

for (const [screen, landmark, inSpanish] of [["about", ".guessed h2", "Lo que suponemos"], ["rules", "details legend", "Jugadores"], ["how", ".steps section:nth-child(4) h2", "Recorre la cruz"]]) {
  test(`a change of language keeps the place and the open folds on #/${screen}`, async ({ openGame }) => {
    const { page } = await openGame(`#/${screen}`);
    const place = page.locator(landmark).first();
    await place.waitFor({ state: "attached" });
    await page.getByText("Loading…").first().waitFor({ state: "detached" });
    await unfoldAll(page);
    await place.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - 60));
    for (const text of [inSpanish, await place.textContent()]) {
      const { x, y } = await page.locator("#language").boundingBox();
      await page.mouse.click(x + 20, y + 20);
      await expect(place).toHaveText(text);
      await expect.poll(async () => Math.abs((await place.boundingBox()).y - 60)).toBeLessThan(30);
    }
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
