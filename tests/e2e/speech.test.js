// Reading aloud, on a made-up device whose voices never finish a sentence.
import { exhibit } from "./support/exhibit.js";
import { asked, becomes, FRIENDS, play, reload, turnsOf } from "./support/game.js";
import { enterStaffPage, KIOSK_FOR_TWO } from "./support/kiosk.js";
import { switchLanguage } from "./support/page.js";
import { expect, test } from "./support/test.js";

const voice = (name, lang, localService = true, more = {}) => ({ name, lang, localService, voiceURI: name, default: false, ...more });
const REMOTE = [voice("Cloud", "en-US", false), voice("Nube", "es-MX", false)];
const VOICES = [...REMOTE, voice("Marie", "fr-FR"), voice("Daniel", "en-GB"), voice("Samantha", "en-US"), voice("Paulina", "es_MX")];

function installVoices(voices) {
  const queue = [];
  const synthesis = Object.assign(new EventTarget(), {
    voices,
    queue,
    spoken: [],
    getVoices: () => synthesis.voices,
    speak: (utterance) => [queue, synthesis.spoken].forEach((list) => list.push(utterance)),
    cancel: () => void queue.splice(0),
  });
  synthesis.addEventListener("voiceschanged", () => synthesis.onvoiceschanged?.());
  Object.defineProperty(synthesis, "pending", { get: () => queue.length > 1 });
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
}

const withVoices = (voices) => ({ prepare: ({ context }) => context.addInitScript(installVoices, voices) });
const spoken = (page) => page.evaluate(() => speechSynthesis.spoken.map(({ voice, text }) => `${voice.name}: ${text}`));
const lastSpoken = async (page) => (await spoken(page)).at(-1) ?? "";
const queued = (page) => page.evaluate(() => speechSynthesis.queue.length);

test("one button reads each turn aloud with a voice on the device, and is remembered", async ({ startGame }) => {
  const { page } = await startGame(FRIENDS, withVoices(VOICES));
  await play(page, { taps: 1 });
  expect(await spoken(page)).toStrictEqual([]);
  await page.getByTestId("speak").click();
  await becomes(() => lastSpoken(page), /^Samantha: (Red|Blue) throws/);
  await reload(page);
  await play(page, { taps: 1 });
  await becomes(() => lastSpoken(page), /^Samantha: .*brings a stone in/);
  await page.getByTestId("speak").click();
  expect(await queued(page)).toBe(0);
  const before = await spoken(page);
  await play(page, { taps: 2 });
  expect(await spoken(page)).toStrictEqual(before);
});

test("speak=on reads the lesson in the page's language, and follows a change of language", async ({ openGame }) => {
  const { page } = await openGame("?speak=on&lang=es&pace=instant#/learn", withVoices(VOICES));
  await becomes(() => lastSpoken(page), `Paulina: ${await page.locator(".sentence").innerText()}`);
  await switchLanguage(page);
  await becomes(() => lastSpoken(page), /^Samantha: Throw the beans/);
  expect(await queued(page)).toBe(1);
});

test("with no voice on the device for the language there is no button and no speech, until one is listed", async ({ startGame }) => {
  const { page } = await startGame(`${FRIENDS}&speak=on`, withVoices([...REMOTE, voice("Marie", "fr-FR")]));
  await play(page, { taps: 2 });
  expect([await page.getByTestId("speak").count(), await spoken(page)]).toStrictEqual([0, []]);
  await page.evaluate((voices) => {
    speechSynthesis.voices = voices;
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  }, VOICES);
  await page.getByTestId("speak").waitFor();
  await play(page, { taps: 1 });
  expect(await lastSpoken(page)).toMatch(/^Samantha: .* throws/);
});

test("a sentence that came before the voices were listed is read once they are", async ({ openGame }) => {
  const { page } = await openGame("?speak=on#/learn", withVoices([]));
  await asked(page);
  await page.evaluate((voices) => {
    speechSynthesis.voices = voices;
    for (let list = 0; list < 2; list++) speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  }, VOICES);
  await becomes(() => spoken(page), ["Samantha: Throw the beans, and count the holes that show."]);
});

test("a browser with no speech at all plays as usual", async ({ startGame }) => {
  const prepare = ({ context }) => context.addInitScript(() => Object.defineProperty(window, "speechSynthesis", { value: undefined }));
  const { page } = await startGame(`${FRIENDS}&speak=on`, { prepare });
  await play(page, { taps: 2 });
  expect(await page.getByTestId("speak").count()).toBe(0);
});

test("play never waits for speech, and speech never falls far behind play", async ({ startGame }) => {
  const { page } = await startGame(`${FRIENDS}&speak=on`, withVoices(VOICES));
  await play(page, { taps: 10, each: async () => expect(await queued(page)).toBeLessThanOrEqual(2) });
  expect((await turnsOf(page)).length >= 5 && (await spoken(page)).length >= 10).toBeTruthy();
  await page.locator("#home").click();
  expect(await queued(page)).toBe(0);
});

test("a kiosk's reset stops the speech, and its attract screen says nothing", async ({ openKiosk }) => {
  const { page, wait, tap, attract } = await openKiosk(`${KIOSK_FOR_TWO}&speak=on`, withVoices(VOICES));
  await tap(attract);
  expect(await queued(page)).toBeGreaterThan(0);
  await wait(52);
  await attract.waitFor();
  await wait(10);
  expect(await queued(page)).toBe(0);
});

const apple = (name, lang, voiceURI) => voice(name, lang, true, { voiceURI: `com.apple.${voiceURI}`, default: true });
const named = (list) => list.split(", ").map((entry) => voice(...entry.split(": ")));

/** Each system's list in its own order and spelling, and the voices that should read English and Spanish. */
const SYSTEMS = {
  "macOS, in Chrome": [
    [
      ...named("Albert: en-US, Bad News: en-US, Daniel: en-GB, Eddy (English (United States)): en-US, Eddy (Spanish (Mexico)): es-MX, Mónica: es-ES, Paulina: es-MX"),
      voice("Samantha", "en-US", true, { default: true }),
      voice("Google español", "es-ES", false),
    ],
    ["Samantha", "Paulina"],
  ],
  "macOS, with another default": [[...named("Albert: en-US, Samantha: en-US, Grandma (Spanish (Spain)): es-ES"), voice("Daniel", "en-GB", true, { default: true })], ["Daniel", "Grandma (Spanish (Spain))"]],
  "iOS in Spanish, where every voice is the default": [
    [
      apple("Buenas noticias", "en-US", "speech.synthesis.voice.GoodNews"),
      apple("Abuela", "es-MX", "eloquence.es-MX.Grandma"),
      apple("Karen", "en-AU", "voice.compact.en-AU.Karen"),
      apple("Samantha", "en-US", "voice.compact.en-US.Samantha"),
      apple("Mónica", "es-ES", "voice.compact.es-ES.Monica"),
      apple("Paulina", "es-MX", "voice.compact.es-MX.Paulina"),
    ],
    ["Samantha", "Paulina"],
  ],
  "Android, in Chrome": [named("English India: en_IN, English United States: en_US, Spanish Spain: es_ES, Spanish Mexico: es_MX"), ["English United States", "Spanish Mexico"]],
  "Android, in Firefox": [named("est: est-EST-default, gbr: eng-GBR-default, usa: eng-US-f000, esp: spa-ESP-default, mex: spa-MEX-default"), ["usa", "mex"]],
  Windows: [
    [
      voice("Microsoft Aria Online (Natural) - English (United States)", "en-US", false),
      voice("Microsoft Mark - English (United States)", "en-US"),
      voice("Microsoft David - English (United States)", "en-US", true, { default: true }),
      ...named("Microsoft Helena - Spanish (Spain): es-ES, Microsoft Sabina - Spanish (Mexico): es-MX"),
    ],
    ["Microsoft David - English (United States)", "Microsoft Sabina - Spanish (Mexico)"],
  ],
};

test("each system's best ordinary voice is chosen, and staff can test it", async ({ openKiosk }) => {
  const kiosk = await openKiosk(KIOSK_FOR_TWO, withVoices([]));
  const { page, tap } = kiosk;
  await enterStaffPage(kiosk);
  await expect(page.getByRole("dialog")).toContainText("Español: no voice on this device.");
  for (const [system, [voices, expected]] of Object.entries(SYSTEMS)) {
    await page.evaluate((voices) => Object.assign(speechSynthesis, { voices }).dispatchEvent(new Event("voiceschanged")), voices);
    for (const lang of ["en", "es"]) await tap(page.locator(`#test-voice-${lang}`));
    expect((await spoken(page)).slice(-2).map((said) => said.split(": ")[0]), system).toStrictEqual(expected);
  }
});

test("a person's own move is read at once, the lesson's last card is read, and leaving the page stops the voice", async ({ startGame }) => {
  const { page, server } = await startGame(`${FRIENDS}&speak=on`, withVoices(VOICES));
  const beingRead = () => page.evaluate(() => speechSynthesis.queue[0]?.text ?? "");
  await play(page, { taps: 2 });
  expect(await beingRead()).toMatch(/brings a stone in/);
  await page.goto(`${server.url}?speak=on&pace=instant#/learn`);
  await play(page);
  await becomes(() => lastSpoken(page), new RegExp(await page.locator("#result-title").innerText()));
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pagehide")));
  expect(await queued(page)).toBe(0);
});

test("what a partial language lacks is read in its stand-in's voice", async ({ startGame }) => {
  const files = { "fr.json": JSON.stringify({ language_name: "Français", throws: "{name} lance {face}." }) };
  const { page } = await startGame(`${FRIENDS}&lang=fr&speak=on`, { ...withVoices(VOICES), ...exhibit({ link: "", languages: ["es", "fr"] }, files) });
  await play(page, { taps: 1 });
  await expect.poll(() => spoken(page)).toContainEqual(expect.stringMatching(/^Marie: \S+ lance \d\.$/));
  expect(await spoken(page)).toContainEqual(expect.stringMatching(/^Paulina: ¿Quién empieza/));
  expect((await spoken(page)).filter((said) => said.startsWith("Marie") !== said.includes("lance"))).toEqual([]);
});
