// Every screen and dialog, at every size, in both languages, with the longest names.
import { asked, play, PRESETS, rulesOf, toggleInMenu, vectors } from "./support/game.js";
import { newStaffCode } from "./support/kiosk.js";
import { unfit } from "./support/layout.js";
import { running, visit } from "./support/page.js";
import { screenshotPath } from "./support/paths.js";
import { openSavedGame } from "./support/saves.js";
import { expect, test } from "./support/test.js";

/** `still` windows must show a whole screen without scrolling, and `stillInPlay` ones a game in play. `text` is the browser's default size, in px. */
const WINDOWS = [
  { width: 320, height: 568, stillInPlay: true },
  { width: 667, height: 375, stillInPlay: true },
  { width: 568, height: 320 },
  { width: 360, height: 640, still: true },
  { width: 412, height: 360 },
  { width: 844, height: 390 },
  { width: 768, height: 1024, still: true },
  { width: 1024, height: 768, still: true },
  { width: 1280, height: 720, still: true },
  { width: 1920, height: 1080, still: true },
  { width: 3840, height: 2160, still: true },
  { width: 2160, height: 3840, still: true },
  { width: 360, height: 640, text: 32 },
  { width: 1024, height: 768, text: 32 },
];
const FRAMES = [{ width: 320, height: 480 }, { width: 360, height: 202 }, { width: 800, height: 450 }];

const NAMES = ["Nezahualcóyotl I", "Moctezuma Xocoyo", "Cuauhtémoc Mateo", "Ixtlilxóchitl II"];
const CROWDED = rulesOf("treasure", { players: 4, board: 68, start: "easy", ends: "off", beads: 30 });
/** Red has stones on steps 1 to 4 and 20, and one waiting: a 5 can then be played six ways. */
const SPREAD = ["4:0", "3:0", "2:0", "1:0", "5:0", "5:10"].flatMap((turn) => [turn, "0", "0", "0"]).join(" ");
const FINISHED = vectors().find(({ rules, end }) => /^players=4.*board=68/.test(rules) && end.winner !== null);
const ROUND_WON = `5:0 0 0 0 ${[10, 20, 30, 40, 50].map((step) => `5:${step} 0 0 0`).join(" ")} 4:60 0 0 0 4:64`;

const SCENES = {
  "the lot": { rules: PRESETS.quick },
  "tries left": { rules: PRESETS.bead, turns: "2" },
  "four players' lot": { rules: CROWDED },
  "six moves": { rules: CROWDED, turns: SPREAD, pending: 5 },
  "a round's end": { rules: rulesOf("treasure", { players: 4, board: 68, start: "easy", stones: 1, beads: 20, ends: "off" }), turns: ROUND_WON },
  "a result": FINISHED,
};

/** Opens a screen without loading the page again. */
function arrive(page, fragment) {
  return page.evaluate((fragment) => {
    history.replaceState(null, "", fragment);
    dispatchEvent(new PopStateEvent("popstate"));
  }, fragment);
}

async function sitAt(page, game) {
  await openSavedGame(page, { ...game, names: NAMES });
  await asked(page);
  await page.locator(".deaf").waitFor({ state: "detached" });
}

const unfold = (page) => page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));

/** Drawing a mat at 4K without a GPU would take most of the time, and moves nothing. */
function sparePaint() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(".painting svg, .hero > svg, .figure svg, .leaf svg { visibility: hidden }");
  document.adoptedStyleSheets = [sheet];
}

/** A window that is in full screen, as a kiosk asks, cannot be resized. */
function stayInWindow() {
  Element.prototype.requestFullscreen = async () => {};
}

const prepare = ({ context }) => Promise.all([sparePaint, stayInWindow].map((script) => context.addInitScript(script)));

/** Runs a tour, which calls `inspect` at each stop, and fails with all that did not fit. */
function tour(name, address, walk, options = {}) {
  for (const lang of ["en", "es"]) {
    test(`${name} fit, in ${lang}`, async ({ openGame }) => {
      const { page, context, server } = await openGame(`${address}&lang=${lang}`, { prepare, ...options });
      const [browser, faults] = [await context.newCDPSession(page), []];
      const resize = async ({ width, height, text = 16 }) => {
        await browser.send("Page.setFontSizes", { fontSizes: { standard: text } });
        await page.setViewportSize({ width, height });
      };
      const inspect = async (stop, { still = false, inPlay = false } = {}) => {
        await page.evaluate(() => document.fonts.ready);
        for (const window of WINDOWS) {
          await resize(window);
          const size = `${window.width}×${window.height}${window.text ? ", large text" : ""}`;
          const found = await page.evaluate(unfit, { scrolls: !(still && (window.still || (inPlay && window.stillInPlay))), wholeWords: !window.text });
          faults.push(...found.map((fault) => `${stop}, ${size}: ${fault}`));
          if (found.length && faults.length === found.length) await page.screenshot({ path: screenshotPath(`unfit-${lang}-${stop}-${size}`.replace(/\W+/g, "-")) });
        }
        await resize({ width: 1024, height: 768 });
      };
      const inspectDialog = async (stop, opener) => {
        await opener.click();
        await page.getByRole("dialog").waitFor();
        await inspect(stop);
      };
      await walk({ page, server, lang, inspect, inspectDialog, close: () => page.keyboard.press("Escape") });
      expect(faults).toStrictEqual([]);
    });
  }
}

tour("the table and its dialogs", "?pace=instant&sound=off", async ({ page, inspect, inspectDialog, close }) => {
  for (const [scene, game] of Object.entries(SCENES)) {
    await sitAt(page, game);
    await inspect(scene, { still: true, inPlay: game !== FINISHED });
  }
  await sitAt(page, SCENES["six moves"]);
  await expect(page.getByTestId("move")).toHaveCount(6);
  await page.locator("#hint").click();
  await page.getByRole("main").getByText(/^(Hint|Pista): /).waitFor();
  await inspect("a hint", { still: true, inPlay: true });

  await inspectDialog("the menu", page.locator("#menu"));
  const entries = page.locator("dialog .menu button:not(:has-text('xport'))");
  for (let index = 0, count = await entries.count(); index < count; index++) {
    await inspectDialog(`menu entry ${index + 1}`, entries.nth(index));
    await close();
    await page.locator("#menu").click();
  }
  await close();

  await openSavedGame(page, { rules: CROWDED, names: NAMES, drawn: true });
  await toggleInMenu(page, "real-beans");
  await inspect("real beans", { still: true, inPlay: true });
  await sitAt(page, { rules: rulesOf("classic", { ends: "off" }), turns: SPREAD.replaceAll(" 0 0 0", " 0"), pending: 5 });
  await toggleInMenu(page, "face-to-face");
  await inspect("face to face", { still: true });
});

tour("Home and the screens behind it", "?pace=instant&sound=off", async ({ page, server, lang, inspect, inspectDialog, close }) => {
  await inspect("Home", { still: true });
  await arrive(page, "#/learn");
  await inspect("the lesson", { still: true, inPlay: true });
  await play(page);
  await page.locator(".deaf").waitFor({ state: "detached" });
  await inspect("the lesson's end", { still: true });

  await sitAt(page, FINISHED);
  await page.locator("#review").click();
  await page.getByTestId("mistake").first().click();
  await inspect("Review");
  for (const screen of ["replay/7", "games", "rules", "how", "about", "settings", "practice"]) {
    await arrive(page, `#/${screen}`);
    await page.getByText(/^(Loading|Cargando)…$/).first().waitFor({ state: "detached" });
    await unfold(page);
    await inspect(screen);
  }

  await sitAt(page, SCENES["six moves"]);
  await visit(page, `${server.url}?preset=treasure&players=4&stones=9&seed=a-seed-of-thirty-long-letters&lang=${lang}#/`);
  await unfold(page);
  for (const [seat, name] of NAMES.entries()) await page.locator(`#name-${seat}`).fill(name);
  await inspect("Home, with a link, a notice and four names");
  await inspectDialog("Share", page.locator("#share"));
  await close();
  await inspectDialog("New game", page.getByTestId("play"));
});

tour("a kiosk's screens", "?kiosk=1&preset=clash&pace=instant&seed=b", async ({ page, inspect, close }) => {
  await inspect("a new kiosk", { still: true });
  const code = await newStaffCode(page);
  await page.getByTestId("staff-corner").hover();
  await page.mouse.down();
  await page.locator("#staff-code").waitFor();
  await page.mouse.up();
  await inspect("the staff's code");
  await page.locator("#staff-code").fill(code);
  await page.locator("#public-address").fill("https://museum.example/patolli/");
  await page.locator("#save-address").click();
  await inspect("the staff page");
  await close();
  await inspect("the attract screen", { still: true });
  await page.getByTestId("play").click();
  await inspect("the lobby", { still: true });
  await page.getByTestId("access").click();
  await page.locator("#access-text").click();
  await inspect("the lobby, low and large");
  await page.locator("#against-human").click();
  await play(page, { taps: 21 });
  await inspect("the table, low and large");
  await page.locator("#access-text").click();
  await page.getByTestId("access").click();
  await play(page);
  await page.locator(".deaf").waitFor({ state: "detached" });
  await inspect("the result", { still: true });
}, { storage: { "patolli.kiosk": JSON.stringify({ version: 1, kiosk: { link: "", public_address: "", days: [{ date: "2026-12-01", games: 1200 }] } }) } });

tour("the teachers' screens", "teach.html?preset=clash&seed=nopal-482&kiosk=1", async ({ page, inspect, inspectDialog, close }) => {
  await inspect("the teachers' page");
  await inspectDialog("New class", page.locator("#new-class"));
  await close();
  const linked = () => page.locator("a[href^='#/']").evaluateAll((links) => links.map((link) => link.hash));
  // A set goes on to whatever is added while it is being walked.
  const screens = new Set(await linked());
  for (const screen of screens) {
    await arrive(page, screen);
    await page.getByText(/^(Loading|Cargando)…$/).first().waitFor({ state: "detached" });
    (await linked()).forEach((other) => screens.add(other));
    await unfold(page);
    await inspect(screen);
  }
  expect(screens.size, [...screens].join()).toBeGreaterThanOrEqual(7);
  await arrive(page, "#/link");
  await inspectDialog("the large code", page.locator("#enlarge"));
});

for (const query of ["embed=1&lang=es", "lang=en"]) {
  test(`the game fits an iframe, with ${query}`, async ({ openGame }) => {
    const body = `<!doctype html><title>A museum</title><link rel="icon" href="data:,"><iframe style="border:0" src="./?${query}&pace=instant&seed=b&seats=human,human"></iframe>`;
    const instead = (path) => path === "host.html" && { headers: { "Content-Type": "text/html" }, body };
    const { page, server } = await openGame("", { viewport: { width: 900, height: 600 }, server: { instead } });
    await page.goto(`${server.url}host.html`);
    const [frame, faults] = [page.frames()[1], []];
    await running(frame);
    const inspect = async (stop, still) => {
      for (const size of FRAMES) {
        await page.locator("iframe").evaluate((iframe, size) => Object.assign(iframe, size), size);
        await frame.waitForFunction((width) => innerWidth === width, size.width);
        const found = await frame.evaluate(unfit, { scrolls: !still, wholeWords: true });
        faults.push(...found.map((fault) => `${stop}, ${size.width}×${size.height}: ${fault}`));
        if (found.length) await page.locator("iframe").screenshot({ path: screenshotPath(`unfit-frame-${stop}-${size.width}`) });
      }
    };
    await inspect("Home", false);
    await frame.getByTestId("play-short").click();
    await inspect("the table", true);
    expect(faults).toStrictEqual([]);
  });
}

test("the net catches a control that is off screen, covered, clipped or small, a broken word, and a covered board", async ({ openGame }) => {
  const { page } = await openGame("#/learn");
  expect(await page.evaluate(unfit, { wholeWords: true })).toStrictEqual([]);
  await page.evaluate(() => {
    const style = (selector, css) => (document.querySelector(selector).style.cssText = css);
    style("#home", "position: fixed; top: -30px");
    style("#sound", "min-width: 0; width: 30px; position: relative; z-index: -1");
    style("#language", "width: 44px; white-space: nowrap; letter-spacing: 9px");
    style(".sentence", "position: fixed; top: 40%; width: 30px");
  });
  const kinds = (await page.evaluate(unfit, { wholeWords: true })).map((fault) => fault.split(":")[0]);
  for (const kind of ["off screen", "covered", "clipped", "too small", "broken in two", "over the board"]) expect(kinds).toContain(kind);
});
