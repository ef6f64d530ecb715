import { readFileSync } from "node:fs";
import { join } from "node:path";
import { EXAMPLE, TITLE, exhibit } from "./support/exhibit.js";
import { KIOSK_FOR_TWO, enterStaffPage } from "./support/kiosk.js";
import { sidewaysScroll } from "./support/layout.js";
import { assertAccessible, hostIs, running, switchLanguage } from "./support/page.js";
import { DIST } from "./support/paths.js";
import { expect, test } from "./support/test.js";
import { until } from "./support/wait.js";

const titleIs = (page, title) => until(async () => (await page.textContent("main:not(.shell) h1")) === title, `the title “${title}”`);
const widthsOf = (page) => page.locator("main img").evaluateAll((pictures) => pictures.map((picture) => picture.naturalWidth));
const picturesAre = (page, widths) => until(async () => String(await widthsOf(page)) === String(widths), `pictures ${widths} wide`);
const reload = (page) => page.reload().then(() => running(page));

test("an exhibit brings its title, credit, logo, colour, rules and cards", async ({ openGame }) => {
  const { page } = await openGame("?seats=human,human", exhibit());
  await titleIs(page, TITLE);
  await expect(page).toHaveTitle(TITLE);
  expect(await page.textContent(".credit")).toBe(EXAMPLE.credit.en);
  expect(await page.getByTestId("play").evaluate((play) => getComputedStyle(play).backgroundColor)).toBe("rgb(21, 98, 142)");
  await assertAccessible(page);

  await page.locator("#about").click();
  await page.waitForSelector(".gallery");
  expect(await page.locator(".story h2").allTextContents()).toStrictEqual(EXAMPLE.cards.map((card) => card.title.en));
  await picturesAre(page, [400, 96]);
  await assertAccessible(page);

  await page.locator("#home").click();
  await page.getByTestId("play").click();
  await expect(page.locator("[data-rules]")).toHaveAttribute("data-rules", /direction=opposed/);
});

test("its words are text, and its longest words and palest colour can still be read", async ({ openGame }) => {
  const markup = `<img src=x><b>${"W".repeat(60)}</b>`;
  const cards = [{ title: markup, text: markup.repeat(5), picture: "board.svg", alt: '"><b>' }];
  const { page } = await openGame("", { ...exhibit({ title: markup, credit: markup, cards, colours: { accent: "#ff0" } }), viewport: { width: 320, height: 568 } });
  await titleIs(page, markup);
  await assertAccessible(page);
  expect(await page.evaluate(sidewaysScroll)).toStrictEqual([]);
  await page.locator("#about").click();
  expect(await page.textContent(".story h2")).toBe(markup);
  expect(await page.locator(".story b, .credit b").count()).toBe(0);
  expect(await page.evaluate(sidewaysScroll)).toStrictEqual([]);
});

test("a further language is read from files saved as UTF-16, and an address overrides the exhibit's link", async ({ openGame }) => {
  const utf16 = (value) => Buffer.from(`\ufeff${JSON.stringify(value, null, 2)}`, "utf16le");
  const files = {
    "exhibit.json": utf16({ title: { es: "“Río”" }, link: "lang=qaa&preset=quick", languages: ["es", "en", "qaa"] }),
    "qaa.json": utf16({ language_name: "Qaa", language_fallback: "es", play: "Plaa" }),
  };
  const { page, server } = await openGame("", exhibit({}, files));
  await titleIs(page, "“Río”");
  await expect(page.locator("html")).toHaveAttribute("lang", "qaa");
  expect(await page.getByTestId("play").textContent()).toMatch(/Plaa/);
  await page.locator("#about").click();
  await page.locator(".prose[lang=es]", { hasText: "Lo que sabemos" }).waitFor();
  await page.goto(`${server.url}?lang=en`);
  await running(page);
  expect(await page.textContent("#language")).toBe("Qaa");
});

test("a broken file names its line, and the game still plays", async ({ openGame }) => {
  const { page } = await openGame("?seats=human,human", exhibit({}, { "exhibit.json": '{\n"title": "A"\n"credit": "B"\n}' }));
  expect(await page.getByTestId("notice").textContent()).toMatch(/exhibit\.json.*line 3/);
  await page.getByTestId("play").click();
  await page.getByTestId("throw").waitFor();
});

test("a picture that is missing is named", async ({ openGame }) => {
  const { page } = await openGame("", { ...exhibit({ logo: "Logo.svg" }), allow: [/404.*Logo\.svg/] });
  expect(await page.getByTestId("notice").textContent()).toMatch(/exhibit\/Logo\.svg is missing/);
  await expect(page.locator("main img:visible")).toHaveCount(0);
});

const answering = (answer) => ({ instead: (path) => path.startsWith("exhibit/") && answer });
for (const [host, server] of Object.entries({
  "answers 404": {},
  "answers 403": answering({ status: 403, body: "Denied" }),
  "answers with index.html": answering({ body: readFileSync(join(DIST, "index.html")), headers: { "Content-Type": "text/html" } }),
  "never answers": { hold: /exhibit\// },
})) {
  test(`with no exhibit, and a host that ${host}, the game waits for nothing and says nothing`, async ({ openGame }) => {
    // With the clock stopped, a start that waited for any time limit would never come.
    const { page } = await openGame("", { server, clock: true });
    await titleIs(page, "Patolli");
    expect(await page.getByTestId("notice").count()).toBe(0);
    expect(await page.evaluate(() => caches.keys())).toStrictEqual([]);
  });
}

test("an exhibit that arrives after the game has started is taken up", async ({ openGame }) => {
  const { page, server } = await openGame("", { server: { ...exhibit().server, hold: /exhibit\.json/ } });
  await titleIs(page, "Patolli");
  server.release();
  await titleIs(page, TITLE);
});

test("it works offline and on a dead network, and a changed or removed file is taken up", async ({ openGame }) => {
  const { files, ...options } = exhibit({ languages: ["en", "qaa"] }, { "qaa.json": '{"language_name": "Qaa"}' });
  const { page, server } = await openGame("", { ...options, worker: true, allow: [/Failed to load resource.*exhibit\//, /fetching the script/] });
  await hostIs(page, "offlineReady");
  await until(() => page.evaluate(() => caches.match("exhibit/board.svg").then(Boolean)));

  server.down = true;
  await reload(page);
  await titleIs(page, TITLE);
  expect(await page.textContent("#language")).toBe("Qaa");
  await page.locator("#about").click();
  await picturesAre(page, [400, 96]);
  await page.locator("#home").click();

  Object.assign(server, { down: false, hold: /./ });
  await reload(page);
  await titleIs(page, TITLE);
  server.release();

  files["exhibit.json"] = JSON.stringify({ ...EXAMPLE, title: "Second" });
  files["logo.svg"] = files["board.svg"];
  await reload(page);
  await titleIs(page, "Second");
  await picturesAre(page, [400]);

  delete files["exhibit.json"];
  await reload(page);
  await titleIs(page, "Patolli");
});

test("a kiosk turns the exhibit's cards, and takes up a changed file only when it is at rest", async ({ openKiosk }) => {
  const { files, ...options } = exhibit();
  const { page, wait, tap, attract, countdown } = await openKiosk(KIOSK_FOR_TWO, options);
  const shown = () => page.locator(".turning h2:visible").allTextContents();
  expect(await shown()).toStrictEqual([EXAMPLE.cards[0].title.en]);
  await page.clock.fastForward(15_000);
  expect(await shown()).toStrictEqual([EXAMPLE.cards[1].title.en]);

  await tap(attract);
  files["exhibit.json"] = JSON.stringify({ ...EXAMPLE, title: "Second" });
  await page.clock.fastForward(5 * 60_000);
  await hostIs(page, "updateReady");
  await countdown.waitFor();
  await expect(page).toHaveTitle(TITLE);
  // The countdown may end, and the page go, in the middle of a step.
  await until(async () => (await wait(5).then(() => page.title())) === "Second", "the new title");
});

test("a card's picture opens full screen with its caption, and closes by itself", async ({ openKiosk }) => {
  const { page, tap, attract } = await openKiosk(KIOSK_FOR_TWO, exhibit());
  const opened = page.getByRole("dialog", { name: "Enlarge the picture" });
  await expect(page.getByText(EXAMPLE.cards[0].text.en)).toBeHidden();
  await tap(page.locator("#look-closer"));
  await expect(opened).toContainText(EXAMPLE.cards[0].text.en);
  expect((await opened.locator("img").boundingBox()).height).toBeGreaterThan(500);
  await tap(opened);
  await expect(opened).toBeHidden();
  await expect(attract).toBeVisible();

  await tap(page.locator("#look-closer"));
  for (let turn = 0; turn < 5; turn++) await page.clock.fastForward(15_000);
  await expect(opened).toBeHidden();
});

test("a kiosk keeps its last good exhibit when broken files are uploaded, and tells only its staff", async ({ openKiosk }) => {
  const { files, ...options } = exhibit({ languages: ["en", "es", "qaa"] }, { "qaa.json": '{"language_name": "Qaa"}' });
  const kiosk = await openKiosk(KIOSK_FOR_TWO, { ...options, worker: true });
  const { page } = kiosk;
  await hostIs(page, "offlineReady");
  await hostIs(page, "picturesKept");
  Object.assign(files, { "exhibit.json": '{"title": "A"\n"credit": "B"}', "qaa.json": Buffer.from('{"play": "r\xedo"}', "latin1"), "board.svg": "not a picture" });
  await reload(page);
  await titleIs(page, TITLE);
  await picturesAre(page, [96, 400]);
  await until(() => page.evaluate(() => window.patolliHost.pictureState("board.svg") === "unreadable"));
  await expect(page.getByTestId("notice")).toHaveCount(0);
  await enterStaffPage(kiosk);
  await expect(page.getByTestId("exhibit-faults").locator("li")).toHaveText([/exhibit\.json.*line 2.*comma/, /qaa\.json.*UTF-8/, /board\.svg is of a kind/]);
});

test("ready offline waits for every picture, however large", async ({ openGame }) => {
  const { files, server: answers } = exhibit();
  files["board.svg"] += `<!--${"x".repeat(12 << 20)}-->`;
  const { page, server } = await openGame("", { server: { ...answers, hold: /board\.svg/ }, worker: true });
  await hostIs(page, "offlineReady");
  await expect(page.getByText("Ready offline")).toHaveCount(0);
  server.release();
  await expect(page.getByText("Ready offline")).toBeVisible();
  expect(await page.evaluate(() => caches.match("exhibit/board.svg").then((copy) => copy.blob()).then((blob) => blob.size))).toBeGreaterThan(12 << 20);
});

test("a partial language runs its own way, and what it lacks is marked as the first language's", async ({ startGame }) => {
  const files = { "ar.json": JSON.stringify({ language_name: "العربية", throw: "ارمِ", throw_as: "{name}: ارمِ", starts: "يبدأ {name}." }) };
  const { page } = await startGame("?lang=ar&seats=human,human&seed=maize&pace=instant", exhibit({ languages: ["es", "ar"] }, files));
  const styleOf = (locator) => locator.evaluate((element) => `${element.closest("[lang]").lang} ${getComputedStyle(element).direction}`);
  expect(await styleOf(page.getByText("ارمِ"))).toBe("ar rtl");
  expect(await styleOf(page.locator("#home .label"))).toBe("es rtl");
  expect(await styleOf(page.getByTestId("board"))).toBe("ar ltr");
  await expect(page.locator("#announcer [lang=es]").first()).toContainText("¿Quién empieza?");
  await expect(page.locator("#announcer [lang=es]", { hasText: "يبدأ" })).toHaveCount(0);

  await switchLanguage(page);
  await expect(page.locator("html")).toHaveAttribute("dir", "ltr");
  await expect(page.locator("main [data-stand-in]")).toHaveCount(0);
});
