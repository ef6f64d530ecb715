import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { FRIENDS, play } from "./support/game.js";
import { hostIs, visit } from "./support/page.js";
import { assetPaths, DIST, scratchFolder } from "./support/paths.js";
import { beUnhurried } from "./support/player.js";
import { everythingStored, stockAtFirstLoad, turnsOf, withGame } from "./support/saves.js";
import { expect, test } from "./support/test.js";
import { until } from "./support/wait.js";

/** Notes the ids that the page looks for, which is how the single file finds an asset. */
function noteLookups() {
  const find = document.getElementById.bind(document);
  window.looked = [];
  document.getElementById = (id) => (window.looked.push(id), find(id));
}

/** The file alone in a folder, as on a USB stick, with no network. */
async function openFile(newVisitor, query = "", storage = {}) {
  const file = join(scratchFolder(), "juego de patolli.html");
  copyFileSync(join(DIST, "patolli.html"), file);
  const { page } = await newVisitor({ offline: true, worker: true });
  await stockAtFirstLoad(page, storage);
  for (const script of [beUnhurried, noteLookups]) await page.addInitScript(script);
  await visit(page, pathToFileURL(file).href + query);
  return page;
}

test("the single file holds every asset", async ({ newVisitor }) => {
  const page = await openFile(newVisitor);
  await hostIs(page, "singleFile");
  for (const path of assetPaths()) {
    const bytes = await page.evaluate(async (path) => [...(await window.patolliHost.asset(path))], path);
    expect(readFileSync(join(DIST, path)).equals(Buffer.from(bytes)), path).toBeTruthy();
  }
});

test("in the single file, the strongest computer player chooses between two moves, with its weights", async ({ newVisitor }) => {
  // Red has thrown a 2, and can move either of its stones.
  const game = { turns: "1:0 4:0 4:0 0", pending: 2, kinds: ["hard", "human"] };
  const page = await openFile(newVisitor, "?pace=instant&sound=off#/game", withGame(game));
  await until(async () => (await turnsOf(page)).length > 4, "the computer's move");
  expect((await turnsOf(page))[4]).toMatch(/^2:[14]$/);
  expect(await page.evaluate(() => window.looked.includes("file:weights.bin"))).toBeTruthy();
  expect(await page.getByTestId("notice").count()).toBe(0);
});

test("the single file plays a game to its end", async ({ newVisitor }) => {
  const page = await openFile(newVisitor, "?preset=quick&stones=1&seats=human,hard&pace=instant&seed=stick");
  await page.getByTestId("play").click();
  await play(page);
  expect(await page.getByTestId("result").innerText()).not.toBe("");
});

test("the single file has a New class of its own", async ({ newVisitor }) => {
  const page = await openFile(newVisitor, "?lang=en#/settings", withGame({ turns: "3:0", names: ["Itzel"] }));
  expect(await everythingStored(page)).toMatch(/Itzel/);
  for (const id of ["#new-class", "#clear"]) await page.press(id, "Enter");
  await page.getByText("Games and names are cleared.").waitFor();
  expect(await everythingStored(page)).not.toMatch(/Itzel/);
});

test("a game in the single file comes back after a kill", async ({ newKillable }) => {
  const [device, file] = [await newKillable({ allow: [/file:/] }), pathToFileURL(join(DIST, "patolli.html")).href];
  await visit(device.page, file + FRIENDS);
  await device.page.getByTestId("play").click();
  await play(device.page, { taps: 4 });
  const before = await turnsOf(device.page);
  await visit(await device.restart(), file);
  await device.page.getByTestId("board").waitFor();
  expect(await turnsOf(device.page)).toStrictEqual(before);
});
