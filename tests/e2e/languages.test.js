// The languages of tests/fixtures/locales are made up. They join a site as folders, with nothing compiled.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { plainWords, stretch } from "../fixtures/locales/stretch.js";
import { buildSite } from "./support/builds.js";
import { FRIENDS, play, shows } from "./support/game.js";
import { outOfSight, sidewaysScroll } from "./support/layout.js";
import { hostIs, running, SIZES, switchLanguage, visit } from "./support/page.js";
import { ROOT } from "./support/paths.js";
import { expect, test } from "./support/test.js";

function addLanguages(source) {
  const locales = join(source, "locales");
  for (const code of ["pl", "qaa-MX"]) cpSync(join(ROOT, "tests/fixtures/locales", code), join(locales, code), { recursive: true });
  const english = JSON.parse(readFileSync(join(locales, "en/messages.json")));
  mkdirSync(join(locales, "qab"));
  writeFileSync(join(locales, "qab/messages.json"), JSON.stringify(stretch(english)));
}

let dist;
test.beforeAll(() => {
  dist = buildSite(addLanguages);
});

const languageOf = (page) => page.getAttribute("html", "lang");

test("the shell and the app agree on the language: by its whole tag, or else by its first part", async ({ newVisitor }) => {
  const { page, server } = await newVisitor({ server: { dist }, locale: "pl-PL" });
  for (const [query, lang, play] of [
    ["", "pl", "Rozpoczynajmyżenatychmiast"],
    ["&lang=QAA-mx", "qaa-MX", "Lalala"],
    ["&lang=es-MX", "es", "Jugar"],
  ]) {
    const assertSpeaks = async () => expect([await languageOf(page), (await page.getByTestId("play").locator(".label").innerText()).split(" ")[0]]).toStrictEqual([lang, play]);
    server.hold = /\.wasm$/;
    await page.goto(`${server.url}?preset=quick${query}`);
    await assertSpeaks();
    server.release();
    await running(page);
    await assertSpeaks();
  }
});

for (const address of ["", "teach.html", "patolli.html"]) {
  test(`the switch of ${address || "index.html"} goes through every language`, async ({ openApp }) => {
    const { page } = await openApp(address, { server: { dist } });
    const seen = [];
    while (!seen.includes("en") && seen.length < 20) {
      await switchLanguage(page, (button) => button.press("Enter"));
      seen.push(await languageOf(page));
    }
    expect(seen.filter((lang) => ["en", "es", "pl", "qaa-MX"].includes(lang))).toStrictEqual(["es", "pl", "qaa-MX", "en"]);
  });
}

test("a language chosen in the first moments at Home stays chosen", async ({ openGame }) => {
  const { page } = await openGame("", { clock: true });
  for (let presses = 1; presses <= 10; presses++) {
    await switchLanguage(page, (button) => button.press("Enter"));
    await page.clock.runFor(60);
    expect(await languageOf(page)).toBe(presses % 2 ? "es" : "en");
  }
});

for (const [lang, source, forms] of [
  ["pl", "the browser's", { 1: "Masz 1 kamień.", 3: "Masz 3 kamienie.", 5: "Masz 5 kamieni." }],
  ["qaa-MX", "its own", { 1: "Lo 1 la.", 2: "Lo 2 le.", 4: "Lo 4 li.", 5: "Lo 5 lu." }],
]) {
  test(`${lang} counts by ${source} plural forms, and says in English what it lacks`, async ({ newVisitor }) => {
    const { page, server } = await newVisitor({ server: { dist } });
    for (const [stones, sentence] of Object.entries(forms)) {
      await visit(page, `${server.url}?lang=${lang}&stones=${stones}#/rules`);
      const text = await page.getByRole("main").textContent();
      expect(text).toContain(sentence);
      expect(text).toMatch(/Each player starts with 10 beads/);
    }
  });
}

test("a long text is the language's own, or else English, offline too", async ({ openApp }) => {
  const { page, server } = await openApp("", { server: { dist }, worker: true });
  await hostIs(page, "offlineReady");
  server.down = true;
  for (const [lang, words] of [["pl", /rozentuzjazmowała/], ["qaa-MX", /What we know/]]) {
    await visit(page, `${server.url}?lang=${lang}#/about`);
    await shows(page.locator(".prose"), words);
  }
});

function spillingButtons() {
  const spills = (button) => button.scrollWidth > button.clientWidth + 1;
  return [...document.querySelectorAll("main :is(button, .button)")].filter(spills).map((button) => button.textContent);
}

test("long words fit on a phone, at Home and in play", async ({ openApp }) => {
  const { page } = await openApp("?lang=pl&seats=human,human&pace=instant", { server: { dist }, viewport: SIZES.phone });
  expect([...(await page.evaluate(sidewaysScroll)), ...(await page.evaluate(spillingButtons))]).toStrictEqual([]);
  await page.getByTestId("play").click();
  await shows(page.getByTestId("throw").first(), /porozrzucajżefasoleczki/i);
  expect([...(await page.evaluate(outOfSight)), ...(await page.evaluate(spillingButtons))]).toStrictEqual([]);
});

/** What is shown or spoken, but for the names of languages, addresses, and long texts, which fall back. */
function wordsOnPage() {
  const page = document.body.cloneNode(true);
  for (const part of page.querySelectorAll("script, style, noscript, [hidden], #language, label:has([name=lang]), .prose, code")) part.remove();
  const texts = [];
  for (const walker = document.createTreeWalker(page, NodeFilter.SHOW_TEXT); walker.nextNode(); ) texts.push(walker.currentNode.data);
  for (const name of ["aria-label", "title", "placeholder", "alt"]) {
    texts.push(...[...page.querySelectorAll(`[${name}]`)].map((part) => part.getAttribute(name)));
  }
  return texts.filter((text) => !/\w[?&]\w+=|^http/.test(text)).join(" ");
}

for (const [entry, screens] of [
  ["", ["", "learn", "rules", "how", "games", "settings"]],
  ["teach.html", ["", "link", "lab", "print", "print/rules"]],
]) {
  test(`every word on the screens of ${entry || "index.html"} comes from the language's folder, and fits a phone`, async ({ newVisitor }) => {
    const { page, server } = await newVisitor({ server: { dist }, viewport: SIZES.phone });
    const faults = [];
    for (const screen of screens) {
      await page.goto("about:blank");
      await visit(page, `${server.url}${entry}?lang=qab#/${screen}`);
      await shows(page.getByRole("main"), /áá|éé/);
      const found = [...plainWords(await page.evaluate(wordsOnPage)), ...(await page.evaluate(sidewaysScroll))];
      faults.push(...found.map((fault) => `#/${screen}: ${fault}`));
    }
    expect(faults).toStrictEqual([]);
  });
}

test("so does every word of a whole game", async ({ startGame }) => {
  const { page } = await startGame(`${FRIENDS}&lang=qab`, { server: { dist } });
  let said = "";
  await play(page, { each: async () => (said += ` ${await page.evaluate(wordsOnPage)}`) });
  expect(said).toMatch(/thróów/);
  expect(plainWords(said.replaceAll(new URLSearchParams(FRIENDS).get("seed"), ""))).toStrictEqual([]);
  expect(await page.evaluate(sidewaysScroll)).toStrictEqual([]);
});

test("the failure page adds what a language has, as text", async ({ openApp }) => {
  const { page } = await openApp("", { server: { dist } });
  await page.evaluate(() => window.patolliHost.crashed());
  expect(await page.locator("#reload [lang=pl]").innerText()).toBe("Załaduj <ponownie>");
  expect(await page.locator("#reload [lang=qaa-MX]").count()).toBe(0);
});

test("a faulty message fails the build, which names its file and id", () => {
  const spoil = (source) => writeFileSync(join(source, "locales/es/messages.json"), '{"pot": "Olla: {cuenta}"}');
  expect(() => buildSite(spoil)).toThrow(/locales\/es\/messages\.json: pot: .*cuenta/);
});
