import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { save, turnsOf } from "./support/game.js";
import { hostIs, newVisitor, visit } from "./support/page.js";
import { assetPaths, DIST, scratchFolder } from "./support/paths.js";
import { until } from "./support/wait.js";

/** The file alone in a folder, as on a USB stick, with no network. */
async function openFile(t, query = "") {
  const file = join(scratchFolder(), "juego de patolli.html");
  copyFileSync(join(DIST, "patolli.html"), file);
  const { page } = await newVisitor(t, { offline: true, worker: true });
  await visit(page, pathToFileURL(file).href + query);
  return page;
}

test("the single file holds every asset", async (t) => {
  const page = await openFile(t);
  await hostIs(page, "singleFile");
  for (const path of assetPaths()) {
    const bytes = await page.evaluate(async (path) => [...(await window.patolliHost.asset(path))], path);
    assert.ok(readFileSync(join(DIST, path)).equals(Buffer.from(bytes)), path);
  }
});

test("in the single file, the strongest computer player chooses between two moves, with its weights", async (t) => {
  const page = await openFile(t, "?pace=instant");
  // Red has thrown a 2, and can move either of its stones.
  const game = save({ turns: "1:0 4:0 4:0 0", pending: 2, kinds: ["hard", "human"] });
  await page.evaluate((game) => localStorage.setItem("patolli.game", game), game);
  await page.addInitScript(() => {
    const find = document.getElementById.bind(document);
    window.looked = [];
    document.getElementById = (id) => (window.looked.push(id), find(id));
  });
  await visit(page, page.url().replace("?pace=instant", "?pace=instant&sound=off#/game"));
  await until(async () => (await turnsOf(page)).length > 4, "the computer's move");
  assert.match((await turnsOf(page))[4], /^2:[14]$/);
  assert.ok(await page.evaluate(() => window.looked.includes("file:weights.bin")));
  assert.equal(await page.getByTestId("notice").count(), 0);
});

test("the single file plays a game to its end", async (t) => {
  const page = await openFile(t, "?preset=quick&stones=1&seats=human,hard&pace=instant&seed=stick");
  await page.getByTestId("play").click();
  const next = page.locator("[data-testid=throw]:enabled, [data-testid=move]").first();
  while (!(await page.getByTestId("result").isVisible())) {
    await until(async () => (await next.isVisible()) || page.getByTestId("result").isVisible());
    await next.click({ timeout: 500 }).catch(() => {});
  }
  assert.notEqual(await page.getByTestId("result").innerText(), "");
});

test("the single file has a New class of its own", async (t) => {
  const page = await openFile(t);
  await page.evaluate((game) => localStorage.setItem("patolli.game", game), save({ turns: "3:0", names: ["Itzel"] }));
  await visit(page, `${page.url()}?lang=en#/settings`);
  for (const id of ["#new-class", "#clear"]) await page.press(id, "Enter");
  await page.getByText("Games and names are cleared.").waitFor();
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /Itzel/);
});
