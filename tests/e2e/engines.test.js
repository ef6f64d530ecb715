import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ENGINES } from "./support/engines.js";
import { EXAMPLE, TITLE, exhibit } from "./support/exhibit.js";
import { FRIENDS, rulesOf } from "./support/game.js";
import { outOfSight } from "./support/layout.js";
import { DIST, screenshotPath } from "./support/paths.js";
import { beUnhurried, nextTarget } from "./support/player.js";
import { stored } from "./support/saves.js";
import { expect, test } from "./support/test.js";

const weightsLength = async () => (await window.patolliHost.asset("weights.bin")).length;
const board = () => ({ ...document.querySelector("[data-testid=board]").dataset });

async function play(tab, taps = Infinity) {
  await tab.evaluate(beUnhurried);
  for (let made = 0; ; made++) {
    const { kind, selector } = await tab.waitFor(nextTarget, false);
    if (kind === "result" || made === taps) return kind;
    await tab.click(selector);
  }
}

for (const engine of ENGINES) {
  test(`${engine} starts the game, online, offline and from one file, and recovers from a crash`, async ({ serve, openEngine }) => {
    const server = await serve();
    const tab = await openEngine(engine);
    await tab.open(`${server.url}?lang=es`);
    expect(await tab.evaluate(() => document.documentElement.lang)).toBe("es");
    await tab.screenshot(screenshotPath(`${engine}-home`));

    await tab.evaluate(() => window.patolliHost.crashed());
    await tab.click("#reload");
    await tab.waitFor(() => window.patolliHost.phase === "running" && window.patolliHost.offlineReady);

    server.down = true;
    await tab.reload();
    const { length } = readFileSync(join(DIST, "weights.bin"));
    expect(await tab.evaluate(weightsLength)).toBe(length);

    await tab.open(pathToFileURL(join(DIST, "patolli.html")).href);
    expect(await tab.evaluate(weightsLength)).toBe(length);
  });

  test(`${engine} opens a shared link, plays it through a restart to its result, and replays it`, async ({ serve, openEngine }) => {
    const server = await serve();
    const tab = await openEngine(engine);
    const look = (name) => tab.screenshot(screenshotPath(`${engine}-${name}`));
    await tab.open(`${server.url}${FRIENDS.replace("human,human", "human,hard").replace("&sound=off", "")}&amp;stones=1.`);
    await look("link");
    await tab.click("[data-testid=play]");
    expect(await play(tab, 5)).toBe("move");
    await look("game");
    expect(await tab.evaluate(outOfSight)).toStrictEqual([]);
    const [before, saved] = [await tab.evaluate(board), await stored(tab)];
    expect(before.rules).toBe(rulesOf("quick", { stones: 1 }));

    const address = await tab.evaluate(() => location.href);
    await tab.restart();
    await tab.open(address);
    expect((await tab.waitFor(nextTarget, false)).kind).toBe("move");
    expect([await tab.evaluate(board), await stored(tab)]).toStrictEqual([before, saved]);
    await play(tab);
    await look("result");
    const cardShare = await tab.evaluate(() => document.querySelector("[data-testid=result]").offsetHeight / innerHeight);
    const end = await tab.evaluate(board);
    expect(JSON.parse(end.state).winner).not.toBe(null);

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
      await tab.waitFor(() => document.querySelector("main :is(h2, .preset)") !== null);
      await look(screen);
    }
    expect(cardShare, `the result's card takes ${cardShare} of the screen's height`).toBeLessThan(0.5);
  });

  test(`${engine} shows an exhibit, plays its Clash, and hands the game in`, async ({ serve, openEngine }) => {
    const server = await serve(exhibit().server);
    const tab = await openEngine(engine, { width: 1024, height: 768 });
    const look = (name) => tab.screenshot(screenshotPath(`${engine}-${name}`));
    await tab.open(`${server.url}?seats=human,easy&pace=instant&sound=off&seed=maize`);
    await tab.waitFor((title) => document.querySelector("main:not(.shell) h1")?.textContent === title, TITLE);
    await tab.waitFor(() => document.querySelector("main:not(.shell) img").naturalWidth > 0);
    expect(await tab.evaluate(() => document.querySelector(".credit").textContent)).toBe(EXAMPLE.credit.en);
    await look("exhibit");

    await tab.click("[data-testid=play]");
    await play(tab, 14);
    await look("clash");
    expect((await tab.evaluate(board)).rules).toBe(rulesOf("clash"));
    const { width, height } = await tab.evaluate(() => document.querySelector("[data-testid=board]").getBoundingClientRect().toJSON());
    expect(Math.abs(width - height) < 1 && width > 600, `the board is ${width} by ${height}`).toBeTruthy();
    expect(await tab.evaluate(outOfSight)).toStrictEqual([]);

    await play(tab);
    const { winner } = JSON.parse((await tab.evaluate(board)).state);
    await tab.click("[data-testid=hand-in]");
    const link = await tab.waitFor(() => document.querySelector("[data-testid=hand-in-link]")?.textContent);
    await look("hand-in");
    await tab.open(link);
    const row = await tab.waitFor(() => document.querySelector("[data-testid=handed-in]")?.textContent);
    await look("class");
    expect(row).toMatch(winner === 0 ? /Red.* won/ : /Blue.* won/);
  });
}
