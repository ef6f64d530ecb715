import { asked, becomes, choose, noticeSays, OPENING, PRESETS, press, reload } from "./support/game.js";
import { rulesOf, rulesOn, shows, stateOf, stored, tapOn, turnsOf, unfolded } from "./support/game.js";
import { SIZES, switchLanguage, visit } from "./support/page.js";
import { scan } from "./support/qr.js";
import { forgetGame, storedSettings } from "./support/saves.js";
import { expect, test } from "./support/test.js";

const OWN_RULES = { "patolli.rules": JSON.stringify({ version: 1, rules: PRESETS.bell }) };
const QUICK_WITH_THREE = rulesOf("quick", { stones: 3 });
const AS_SENT = [
  "?Preset=Quick&STONES=3",
  "?stones=3&preset=quick",
  "?preset=quick&amp;stones=3",
  "?preset=quick&stones=3.",
  "?preset=quick&stones=3)",
  "?preset=%20quick&stones=03&",
  "?preset=quick&stones=3&fbclid=x&utm_source=y",
  "?preset%3Dquick%26stones%3D3",
];

async function rulesPlayed(page) {
  await page.getByTestId("play").click();
  return rulesOn(page);
}

test("links work as people really send them, whatever the reader's own rules", async ({ openGame }) => {
  const { page, server } = await openGame("", { storage: OWN_RULES });
  for (const query of AS_SENT) {
    await visit(page, server.url + query);
    await shows(page.getByTestId("link-rules"), /Quick, with one change[^]*Each player has 3 stones/);
    expect(await rulesPlayed(page), query).toBe(QUICK_WITH_THREE);
    expect(await page.getByTestId("notice").count(), query).toBe(0);
    await forgetGame(page);
  }
  await visit(page, `${server.url}?capture=center&ends=no&stuck=false&lang=es-MX`);
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  expect(await rulesPlayed(page)).toBe(rulesOf("classic", { ends: "off" }));
});

test("a bad or repeated value gets a notice that names the key, and the rest applies", async ({ openGame }) => {
  const cases = [
    ["?preset=quick&stones=99", /stones=99.*Allowed: 1.*6/, PRESETS.quick],
    ["?preset=nope&stones=3", /preset=nope.*Allowed: classic, quick/, rulesOf("classic", { stones: 3 })],
    ["?preset=quick&stones=3&stones=4", /stones two different values/, PRESETS.quick],
    ["?preset=quick&pace=warp", /pace=warp.*instant/, PRESETS.quick],
  ];
  for (const [query, notice, rules] of cases) {
    const { page } = await openGame(query);
    await noticeSays(page, notice);
    expect(await rulesPlayed(page)).toBe(rules);
  }
});

test("a link's rules hold through reloads, and replace the reader's own only if kept", async ({ openGame }) => {
  const { page, server } = await openGame("?preset=quick&stones=3", { storage: OWN_RULES });
  await reload(page);
  await page.getByText("Play Quick, with one change", { exact: true }).waitFor();
  expect((await storedSettings(page)).rules).toBe(PRESETS.bell);
  await page.locator("#own-rules").click();
  await reload(page);
  await page.getByText("Play Bell").waitFor();

  await visit(page, `${server.url}?preset=quick&stones=3`);
  await page.locator("#keep-rules").click();
  await visit(page, server.url);
  expect(await rulesPlayed(page)).toBe(QUICK_WITH_THREE);
});

test("changes made after opening a link are undone by neither reload nor Back", async ({ openGame }) => {
  const { page } = await openGame("?preset=quick&lang=es");
  await switchLanguage(page);
  await page.locator("#rules").click();
  await choose(page, "stones", "3");
  await reload(page);
  await page.goBack();
  await page.getByTestId("play").waitFor();
  await reload(page);
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  expect(await rulesPlayed(page)).toBe(QUICK_WITH_THREE);
});

test("a link never destroys a game in progress", async ({ resumeGame }) => {
  const { page, server } = await resumeGame({ turns: OPENING, pending: 2 });
  const before = await stored(page);
  await visit(page, `${server.url}?preset=bell&seats=hard,hard#/replay?preset=quick&first=0&turns=3:0`);
  await page.getByText("Throw 0 of 1").waitFor();
  await page.locator("#home").click();
  await page.getByTestId("play").click();
  await page.getByRole("dialog").getByRole("button", { name: "Continue your game" }).click();
  expect((await asked(page)).kind).toBe("move");
  expect([await stored(page), await rulesOn(page)]).toStrictEqual([before, PRESETS.quick]);
});

test("a pasted link works like an opened one, and other text is refused", async ({ openGame }) => {
  const { page, server } = await openGame("?preset=race#/settings");
  const paste = async (text) => {
    await page.locator("#pasted").fill(text);
    await page.locator("#open-link").click();
  };
  await paste("see you at nine");
  await noticeSays(page, /holds no Patolli rules/);
  await paste(`?seed=${"x".repeat(64 * 1024)}`);
  await noticeSays(page, /longer than 64 KB/);
  expect(page.url()).toBe(`${server.url}?preset=race#/settings`);
  await paste(` ${server.url}?preset=quick&amp;stones=3&lang=es. `);
  await page.getByTestId("link-rules").waitFor();
  await reload(page);
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  expect(await rulesPlayed(page)).toBe(QUICK_WITH_THREE);
});

test("Share gives the shortest link, to copy, send or scan", async ({ openGame }) => {
  const prepare = ({ context }) => context.addInitScript(() => (navigator.share = async (data) => (window.sent = data.url)));
  const options = { permissions: ["clipboard-read", "clipboard-write"], viewport: SIZES.tabletWide, prepare };
  const { page, server } = await openGame(`?${QUICK_WITH_THREE}&utm_source=chat`, options);
  const link = `${server.url}?preset=quick&stones=3`;
  await tapOn(page, "share");
  await expect(page.getByTestId("link")).toHaveValue(link);
  expect(await scan(page.getByTestId("qr"))).toBe(link);
  expect((await page.getByTestId("qr").boundingBox()).width).toBeGreaterThanOrEqual(300);
  await press(page, "Copy");
  await page.getByText("Copied.").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await press(page, "Send…");
  await becomes(() => page.evaluate(() => window.sent), link);

  await press(page, "Close");
  await page.locator("#rules").click();
  await page.locator("#reset").click();
  await tapOn(page, "share");
  await becomes(() => page.getByTestId("link").inputValue(), `${server.url}?preset=classic`);
});

test("where the share sheet is refused, Send copies the link, but not when it was only closed", async ({ openGame }) => {
  const prepare = ({ context }) => context.addInitScript(() => (navigator.share = () => Promise.reject(new DOMException("", window.refusal))));
  const { page } = await openGame("", { permissions: ["clipboard-read", "clipboard-write"], prepare });
  await page.evaluate(() => navigator.clipboard.writeText("as it was"));
  await tapOn(page, "share");
  for (const [refusal, copied] of [["AbortError", "as it was"], ["NotAllowedError", await page.getByTestId("link").inputValue()]]) {
    await page.evaluate((refusal) => (window.refusal = refusal), refusal);
    await press(page, "Send…");
    await becomes(() => page.evaluate(() => navigator.clipboard.readText()), copied);
  }
  await page.getByText("Copied.").waitFor();
});

test("without a clipboard, Copy selects the link and says so", async ({ openGame }) => {
  const { page } = await openGame("", { prepare: ({ context }) => context.addInitScript(() => delete Navigator.prototype.clipboard) });
  await tapOn(page, "share");
  await press(page, "Copy");
  await page.getByText("The link is selected").waitFor();
  expect(await page.evaluate(() => String(getSelection()))).toBe(await page.getByTestId("link").inputValue());
});

test("names, seeds and bad values stay text", async ({ openGame }) => {
  const [markup, name] = ['<u id="x">{0}&lt;</u>', '<u>{1}"$&</u>'];
  const encoded = encodeURIComponent(markup);
  const { page } = await openGame(`?preset=quick&stones=1&toll=${encoded}&seed=${encoded}x&seats=easy,easy&pace=instant`);
  const assertText = async (text) => {
    await page.getByText(text).first().waitFor();
    expect(await page.locator("u").count()).toBe(0);
  };
  await noticeSays(page, /toll=<u id=/);
  await assertText(`Shared seed “${markup}x”`);
  await (await unfolded(page, "#name-0")).fill(name);
  await page.locator("#name-1").fill(name);
  await page.getByTestId("play").click();
  await page.getByTestId("result").waitFor();
  const [{ winner }, turns] = [await stateOf(page), await turnsOf(page)];
  await assertText(`${name} (${["Red", "Blue"][winner]}) wins!`);
  await page.locator("#review").click();
  await page.getByText("Luck and skill").waitFor();
  await assertText(name);
  await page.locator("#home").click();
  await tapOn(page, "games");
  await assertText(`${name} (Red), ${name} (Blue) · Quick, with one change · ${turns.length} throws`);
  expect((await stored(page)).seats[winner].name).toBe(name);
});
