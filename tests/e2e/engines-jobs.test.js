// A curator's, a class's and a friend's jobs in Firefox and WebKit.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ENGINES } from "./support/engines.js";
import { DIST, ROOT, screenshotPath } from "./support/paths.js";
import { expect, test } from "./support/test.js";

const [CHALLENGE] = readFileSync(join(ROOT, "tests/fixtures/v3/challenge-links.txt"), "utf8").split("\n");
const TABLET = { width: 1024, height: 768 };

// These four run in the page.

function type(selector, text) {
  const field = document.querySelector(selector);
  if (!field) return false;
  field.value = text;
  for (const event of ["input", "change"]) field.dispatchEvent(new Event(event, { bubbles: true }));
  return true;
}

async function choosePhoto(selector) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2000, height: 1000 });
  canvas.getContext("2d").fillRect(0, 0, 2000, 1000);
  const [input, transfer] = [document.querySelector(selector), new DataTransfer()];
  transfer.items.add(new File([await new Promise((done) => canvas.toBlob(done, "image/jpeg"))], "photo.jpg", { type: "image/jpeg" }));
  input.files = transfer.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

/** Plays this page's game, or its frame's, always with the rearmost stone. */
function keepPlaying() {
  setInterval(() => {
    const page = document.querySelector("iframe")?.contentDocument ?? document;
    const moves = [...page.querySelectorAll("[data-testid=move]")].sort((a, b) => a.dataset.from - b.dataset.from);
    (moves[0] ?? page.querySelector("[data-testid=throw]:enabled, main:not(.shell) [data-testid=play]:not([data-testid=comparison] *)"))?.click();
  }, 10);
}

/** Does one thing that a lesson's step asks for, and gives the link once there is one to hand in. */
function workOnLesson() {
  const find = (selector) => document.querySelector(selector);
  const unanswered = [...document.querySelectorAll(".question fieldset:enabled")].find((group) => !group.querySelector(":checked"));
  if (unanswered) unanswered.querySelector("input").click();
  else if (!find("iframe") || find(".game-kept").textContent) find("#next")?.click();
  return find("[data-testid=hand-in-link]")?.textContent;
}

for (const engine of ENGINES) {
  test(`${engine} makes an exhibit, and is that kiosk after a restart`, async ({ serve, openEngine }) => {
    const [server, tab] = [await serve(), await openEngine(engine, TABLET)];
    await tab.open(`${server.url}teach.html?lang=en#/exhibit`);
    await tab.waitFor(type, "[data-testid=exhibit-title]", "At the river");
    await tab.evaluate(() => document.querySelector("[data-testid=add-card]").click());
    await tab.waitFor(type, "[data-testid=card-0-title]", "A board");
    await tab.evaluate(choosePhoto, "[data-testid=card-0-picture]");
    await tab.waitFor(() => document.querySelector(".picture-field img")?.naturalWidth > 0);
    await tab.screenshot(screenshotPath(`${engine}-maker`));
    await tab.waitFor(() => document.querySelector("[data-testid=start-kiosk]:enabled")?.click() ?? location.search.includes("kiosk"));
    expect(await tab.waitFor(() => document.querySelector("[data-testid=new-staff-code]")?.textContent)).toMatch(/^\d{4}$/);

    await tab.restart();
    await tab.open(server.url);
    expect(await tab.waitFor(() => document.querySelector(".attract h1")?.textContent)).toBe("At the river");
    expect(await tab.waitFor(() => document.querySelector(".turning img")?.naturalWidth)).toBe(1600);
    await tab.screenshot(screenshotPath(`${engine}-kiosk`));
  });

  test(`${engine} runs a lesson with its game, and takes it in`, async ({ serve, openEngine }) => {
    const [server, tab] = [await serve(), await openEngine(engine, TABLET)];
    await tab.open(`${server.url}teach.html?lang=en&class=5A&pace=instant&sound=off#/task/evidence`);
    await tab.evaluate(keepPlaying);
    await tab.open(await tab.waitFor(workOnLesson));
    await tab.waitFor(() => document.querySelector("[data-testid=answers]") !== null);
    expect(await tab.evaluate(() => document.querySelector("[data-testid=class-picker]").selectedOptions[0].textContent)).toBe("5A");
    await tab.screenshot(screenshotPath(`${engine}-lesson-results`));
  });

  test(`${engine} answers a challenge, also from one file, and Hard plays as it did for the challenger`, async ({ serve, openEngine }) => {
    const [server, tab] = [await serve(), await openEngine(engine, TABLET)];
    for (const page of [server.url, pathToFileURL(join(DIST, "patolli.html")).href]) {
      await tab.open(`${page}?lang=en&pace=instant&sound=off${CHALLENGE}`);
      await tab.evaluate(keepPlaying);
      await tab.waitFor(() => document.querySelector("[data-testid=compare]")?.click() ?? document.querySelector("[data-testid=comparison]") !== null);
      const comparison = await tab.waitFor(() => document.querySelector("[data-testid=comparison]:has(.chose-better)")?.textContent);
      expect(comparison).toMatch(/equally good.*every move was the same/s);
    }
    await tab.screenshot(screenshotPath(`${engine}-comparison`));
  });
}
