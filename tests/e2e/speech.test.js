// Reading aloud, on a made-up device whose voices never finish a sentence.
import { asked, becomes, FRIENDS, play, reload, turnsOf } from "./support/game.js";
import { KIOSK_FOR_TWO } from "./support/kiosk.js";
import { expect, test } from "./support/test.js";

const voice = (name, lang, localService = true) => ({ name, lang, localService });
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
  await page.locator("#language").click();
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
