// Any exhibit within the limits fits every screen. These are generated at the limits, in the widest letters there are.
import { exhibit } from "./support/exhibit.js";
import { noteRequests } from "./support/kiosk.js";
import { unfit } from "./support/layout.js";
import { visit } from "./support/page.js";
import { expect, test } from "./support/test.js";

const SCREENS = [[320, 568], [390, 844], [667, 375], [768, 1024], [1024, 768], [1280, 720], [1920, 1080], [1080, 1920]];
const OWN_LANGUAGES = ["qaa", "qab", "qac", "qad", "qae", "qaf"];
const LETTERS = { Spanish: "Exposición de cerámica prehispánica ", wide: "W", Chinese: "博物館", Arabic: "معرض المتحف الوطني " };

/** It has an address to take home, which takes room too. */
const KIOSK = { version: 1, kiosk: { link: "?kiosk=1", public_address: "https://museum.example/", days: [], code: "1357" } };

const drawing = (width, height) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" fill="teal"/></svg>`;

/** Every text at `share` of its limit, eight languages, and twelve cards of every shape. */
function generated(letters, share) {
  const words = (most) => letters.repeat(most).slice(0, Math.ceil(most * share));
  const full = { title: words(80), text: words(400) };
  const shapes = [{ ...full, picture: "tall.svg" }, { ...full, picture: "wide.svg" }, full, { text: full.text, picture: "tall.svg" }];
  const language = JSON.stringify({ language_name: words(16), touch_to_play: words(24) });
  const files = { "tall.svg": drawing(200, 4000), "wide.svg": drawing(4000, 200), ...Object.fromEntries(OWN_LANGUAGES.map((tag) => [`${tag}.json`, language])) };
  const fields = { title: full.title, credit: words(160), logo: "wide.svg", cards: [...shapes, ...shapes, ...shapes], languages: ["es", ...OWN_LANGUAGES, "en"] };
  return { shapes: shapes.length, options: exhibit(fields, files) };
}

/** Whatever of the exhibit is off the screen, over its neighbour, or too small to see. */
function crowded() {
  const scope = document.querySelector("dialog[open]") ?? document.querySelector(".showcase");
  const parts = [...scope.querySelectorAll(".name, .credit > *, .hero, article img, article h2, article p, .lobby, .enlarged > .tool")].filter((part) => part.checkVisibility());
  const boxes = parts.map((part) => ({ name: part.className || part.tagName, box: part.getBoundingClientRect() }));
  return boxes.flatMap(({ name, box }, index) => {
    const overlaps = (other) => Math.min(box.right - other.left, other.right - box.left, box.bottom - other.top, other.bottom - box.top) > 1;
    return [
      ...(box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1 ? [`off screen: ${name}`] : []),
      ...(name === "hero" && Math.min(box.width, box.height) < Math.min(innerWidth, innerHeight) / 4 ? ["the board is tiny"] : []),
      ...boxes.slice(index + 1).filter((other) => overlaps(other.box)).map((other) => `${name} is over ${other.name}`),
    ];
  });
}

for (const [name, letters, share] of [...Object.entries(LETTERS).map((entry) => [...entry, 1]), ["fewer wide", "W", 0.2], ["fewer Spanish", LETTERS.Spanish, 0.45]]) {
  test(`an exhibit of ${name} letters fits every screen`, async ({ openGame }) => {
    const { shapes, options } = generated(letters, share);
    const { page, server } = await openGame("?kiosk=1&lang=qaa&pace=slow", { ...options, clock: true, prepare: ({ context }) => context.addInitScript(noteRequests), storage: { "patolli.kiosk": JSON.stringify(KIOSK) } });
    await expect(page.getByTestId("take-home")).toBeVisible();
    const faults = [];
    const look = async (where) => {
      for (const [width, height] of SCREENS) {
        await page.setViewportSize({ width, height });
        const found = [...(await page.evaluate(unfit, {})), ...(await page.evaluate(crowded))];
        faults.push(...found.map((fault) => `${where}, ${width} × ${height}: ${fault}`));
      }
    };
    for (let card = 0; card < shapes; card++) {
      await look(`card ${card}`);
      await page.clock.fastForward(15_000);
    }
    await page.locator("#look-closer").click();
    await look("a card, opened");
    await page.clock.runFor(500);
    await page.keyboard.press("Escape");
    await page.getByTestId("play").click();
    await page.locator("#against-human").waitFor();
    await look("the choice of opponent");

    // The site's own first screen may scroll, but nothing on it is cut off or covered.
    await visit(page, `${server.url}?kiosk=0`);
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      faults.push(...(await page.evaluate(unfit, { scrolls: true })).map((fault) => `Home, ${width} × ${height}: ${fault}`));
    }
    expect(faults).toEqual([]);
  });
}
