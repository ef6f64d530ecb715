// Reading aloud, on a made-up device whose voices never finish a sentence.
import assert from "node:assert/strict";
import { test } from "node:test";
import { asked, becomes, FRIENDS, openGame, play, reload, startGame, turnsOf } from "./support/game.js";
import { KIOSK_FOR_TWO, openKiosk } from "./support/kiosk.js";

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

test("one button reads each turn aloud with a voice on the device, and is remembered", async (t) => {
  const { page } = await startGame(t, FRIENDS, withVoices(VOICES));
  await play(page, { taps: 1 });
  assert.deepEqual(await spoken(page), []);
  await page.getByTestId("speak").click();
  await becomes(() => lastSpoken(page), /^Samantha: (Red|Blue) throws/);
  await reload(page);
  await play(page, { taps: 1 });
  await becomes(() => lastSpoken(page), /^Samantha: .*brings a stone in/);
  await page.getByTestId("speak").click();
  assert.equal(await queued(page), 0);
  const before = await spoken(page);
  await play(page, { taps: 2 });
  assert.deepEqual(await spoken(page), before);
});

test("speak=on reads the lesson in the page's language, and follows a change of language", async (t) => {
  const { page } = await openGame(t, "?speak=on&lang=es&pace=instant#/learn", withVoices(VOICES));
  await becomes(() => lastSpoken(page), `Paulina: ${await page.locator(".sentence").innerText()}`);
  await page.locator("#language").click();
  await becomes(() => lastSpoken(page), /^Samantha: Throw the beans/);
  assert.equal(await queued(page), 1);
});

test("with no voice on the device for the language there is no button and no speech, until one is listed", async (t) => {
  const { page } = await startGame(t, `${FRIENDS}&speak=on`, withVoices([...REMOTE, voice("Marie", "fr-FR")]));
  await play(page, { taps: 2 });
  assert.deepEqual([await page.getByTestId("speak").count(), await spoken(page)], [0, []]);
  await page.evaluate((voices) => {
    speechSynthesis.voices = voices;
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  }, VOICES);
  await page.getByTestId("speak").waitFor();
  await play(page, { taps: 1 });
  assert.match(await lastSpoken(page), /^Samantha: .* throws/);
});

test("a sentence that came before the voices were listed is read once they are", async (t) => {
  const { page } = await openGame(t, "?speak=on#/learn", withVoices([]));
  await asked(page);
  await page.evaluate((voices) => {
    speechSynthesis.voices = voices;
    for (let list = 0; list < 2; list++) speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  }, VOICES);
  await becomes(() => spoken(page), ["Samantha: Throw the beans, and count the holes that show."]);
});

test("a browser with no speech at all plays as usual", async (t) => {
  const prepare = ({ context }) => context.addInitScript(() => Object.defineProperty(window, "speechSynthesis", { value: undefined }));
  const { page } = await startGame(t, `${FRIENDS}&speak=on`, { prepare });
  await play(page, { taps: 2 });
  assert.equal(await page.getByTestId("speak").count(), 0);
});

test("play never waits for speech, and speech never falls far behind play", async (t) => {
  const { page } = await startGame(t, `${FRIENDS}&speak=on`, withVoices(VOICES));
  await play(page, { taps: 10, each: async () => assert.ok((await queued(page)) <= 2) });
  assert.ok((await turnsOf(page)).length >= 5 && (await spoken(page)).length >= 10);
  await page.locator("#home").click();
  assert.equal(await queued(page), 0);
});

test("a kiosk's reset stops the speech, and its attract screen says nothing", async (t) => {
  const { page, wait, tap, attract } = await openKiosk(t, `${KIOSK_FOR_TWO}&speak=on`, withVoices(VOICES));
  await tap(attract);
  assert.ok((await queued(page)) > 0);
  await wait(52);
  await attract.waitFor();
  await wait(10);
  assert.equal(await queued(page), 0);
});
