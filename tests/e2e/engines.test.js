import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ENGINES, openEngine } from "./support/engines.js";
import { FRIENDS, rulesOf } from "./support/game.js";
import { outOfSight } from "./support/layout.js";
import { DIST, screenshotPath } from "./support/paths.js";
import { beUnhurried, nextTarget } from "./support/player.js";
import { serveFor } from "./support/server.js";

const weightsLength = async () => (await window.patolliHost.asset("weights.bin")).length;
const board = () => ({ ...document.querySelector("[data-testid=board]").dataset });
const savedGame = () => localStorage.getItem("patolli.game");

async function play(tab, taps = Infinity) {
  await tab.evaluate(beUnhurried);
  for (let made = 0; ; made++) {
    const { kind, selector } = await tab.waitFor(nextTarget, false);
    if (kind === "result" || made === taps) return kind;
    await tab.click(selector);
  }
}

for (const engine of ENGINES) {
  test(`${engine} starts the game, online, offline and from one file, and recovers from a crash`, async (t) => {
    const server = await serveFor(t);
    const tab = await openEngine(t, engine);
    await tab.open(`${server.url}?lang=es`);
    assert.equal(await tab.evaluate(() => document.documentElement.lang), "es");
    await tab.screenshot(screenshotPath(`${engine}-home`));

    await tab.evaluate(() => window.patolliHost.crashed());
    await tab.click("#reload");
    await tab.waitFor(() => window.patolliHost.phase === "running" && window.patolliHost.offlineReady);

    server.down = true;
    await tab.reload();
    const { length } = readFileSync(join(DIST, "weights.bin"));
    assert.equal(await tab.evaluate(weightsLength), length);

    await tab.open(pathToFileURL(join(DIST, "patolli.html")).href);
    assert.equal(await tab.evaluate(weightsLength), length);
  });

  test(`${engine} opens a shared link, plays it through a reload to its result, and replays it`, async (t) => {
    const server = await serveFor(t);
    const tab = await openEngine(t, engine);
    const look = (name) => tab.screenshot(screenshotPath(`${engine}-${name}`));
    await tab.open(`${server.url}${FRIENDS.replace("human,human", "human,hard").replace("&sound=off", "")}&amp;stones=1.`);
    await look("link");
    await tab.click("[data-testid=play]");
    assert.equal(await play(tab, 5), "move");
    await look("game");
    assert.deepEqual(await tab.evaluate(outOfSight), []);
    const [before, saved] = [await tab.evaluate(board), await tab.evaluate(savedGame)];
    assert.equal(before.rules, rulesOf("quick", { stones: 1 }));

    await tab.reload();
    assert.equal((await tab.waitFor(nextTarget, false)).kind, "move");
    assert.deepEqual([await tab.evaluate(board), await tab.evaluate(savedGame)], [before, saved]);
    await play(tab);
    await look("result");
    const cardShare = await tab.evaluate(() => document.querySelector("[data-testid=result]").offsetHeight / innerHeight);
    const end = await tab.evaluate(board);
    assert.notEqual(JSON.parse(end.state).winner, null);

    await tab.click("#review");
    await tab.waitFor(() => document.querySelectorAll("[data-testid=review] table").length === 2);
    await look("review");
    await tab.click("#share");
    const link = await tab.waitFor(() => document.querySelector("dialog[open] [data-testid=link]").value);
    await look("share");
    await tab.open(link.replace("#", "?pace=instant&sound=off#"));
    await tab.click("#run");
    await tab.waitFor((state) => document.querySelector("[data-testid=board]").dataset.state === state, end.state);

    for (const screen of ["rules", "how", "about"]) {
      await tab.evaluate((screen) => (location.hash = `#/${screen}`), screen);
      await tab.waitFor(() => document.querySelector("main h2") !== null);
      await look(screen);
    }
    assert.ok(cardShare < 0.5, `the result's card takes ${cardShare} of the screen's height`);
  });
}
