import assert from "node:assert/strict";
import { test } from "node:test";
import { asked, becomes, OPENING, openGame, play, resumeGame, startGame, stored, turnsOf } from "./support/game.js";

const focused = (page) => page.evaluate(() => document.activeElement.dataset.testid ?? (document.activeElement.id || document.activeElement.tagName));

async function tabTo(page, wanted) {
  for (let presses = 0; (await focused(page)) !== wanted; presses++) {
    assert.ok(presses < 40, `Tab never reaches ${wanted}`);
    await page.keyboard.press("Tab");
  }
}

/** Keeps everything that is put into a live region, as a screen reader would hear it. */
function listen(page) {
  return page.evaluate(() => {
    window.heard = [];
    const hear = (changes) => changes
      .filter(({ target }) => target.closest("[aria-live], [role=status], [role=alert], [role=log]"))
      .forEach(({ addedNodes }) => addedNodes.forEach((node) => window.heard.push(node.textContent)));
    new MutationObserver(hear).observe(document.body, { childList: true, subtree: true });
  });
}

test("a whole game by keyboard alone, with the focus following play", async (t) => {
  const { page } = await openGame(t, "?preset=quick&beads=2&seats=human,easy&pace=instant&sound=off&seed=maize");
  await tabTo(page, "play");
  await page.keyboard.press("Enter");
  for (let presses = 0; ; presses++) {
    const { kind } = await asked(page);
    if (kind === "result") break;
    await becomes(() => focused(page), kind);
    if (kind === "move" && (await page.getByTestId("move").count()) > 1) {
      await page.keyboard.press("Tab");
      assert.equal(await focused(page), "move");
    }
    await page.keyboard.press(presses % 3 ? "Enter" : "Space");
  }
  await becomes(() => focused(page), "result-title");
  await page.keyboard.press("Tab");
  assert.equal(await focused(page), "play-again");
  await page.keyboard.press("Enter");
  await asked(page);
  await becomes(() => focused(page), "throw");
});

test("a key that skips an animation does not also press what comes next", async (t) => {
  for (const key of ["Space", "Enter"]) {
    const { page } = await resumeGame(t, {}, { query: "?sound=off", clock: true });
    await becomes(() => focused(page), "throw");
    await page.keyboard.press(key);
    await page.locator("[data-testid=throw]:disabled").waitFor();
    await page.keyboard.press(key, { delay: 50 });
    await becomes(() => focused(page), "move");
    assert.deepEqual(await turnsOf(page), []);
  }
});

test("a move's button says what will happen", async (t) => {
  const { page } = await resumeGame(t, { turns: "3:0 0", pending: 4 });
  const names = await page.getByTestId("move").evaluateAll((moves) => moves.map((move) => move.ariaLabel));
  assert.deepEqual(names, ["A Move and throw: Move from step 3 to step 7.", "B Enter: Bring a stone in to step 4."]);
});

test("each event is announced once", async (t) => {
  const { page } = await startGame(t, "?preset=quick&beads=3&seats=human,easy&pace=instant&sound=off&seed=maize");
  await asked(page);
  const before = (await turnsOf(page)).length;
  await listen(page);
  await play(page);
  const [turns, heard] = [(await turnsOf(page)).slice(before), (await page.evaluate(() => window.heard)).join("\n")];
  const count = (pattern) => heard.match(pattern)?.length ?? 0;
  assert.equal(count(/(Red|Blue) throws /g), turns.length, heard);
  assert.equal(count(/brings a stone (in|home)|(Red|Blue) moves /g), turns.filter((turn) => turn.includes(":")).length, heard);
  assert.equal(count(/ wins!/g), 1, heard);
});

test("the focus is never dropped by a screen, a dialog, a tool or the language", async (t) => {
  const { page } = await resumeGame(t, { turns: OPENING, pending: 2 });
  const use = async (id, next) => {
    await tabTo(page, id);
    await page.keyboard.press("Enter");
    await becomes(() => focused(page), next);
  };
  await becomes(() => focused(page), "move");
  await use("sound", "sound");
  await use("hint", "hint");
  await use("undo", "undo");
  assert.equal((await stored(page)).record.turns, "3:0 4:0");
  await tabTo(page, "menu");
  await page.keyboard.press("Enter");
  await page.locator("dialog :focus").waitFor();
  await page.keyboard.press("Escape");
  await becomes(() => focused(page), "menu");
  await use("home", "H1");
  await use("language", "language");
  await use("who-plays", "who-plays");
  await use("more", "more");
  await tabTo(page, "fewer");
  await page.keyboard.press("Enter");
  await page.locator("#fewer:disabled").waitFor();
  assert.notEqual(await focused(page), "BODY", "after the last player that can go has gone");
  await use("rules", "H1");
  await use("preset-bell", "preset-bell");
});

test("closing a notice by keyboard gives the focus back to play", async (t) => {
  const { page } = await resumeGame(t, {}, { query: "?pace=warp" });
  await page.getByTestId("notice").getByRole("button").press("Enter");
  await page.getByTestId("notice").waitFor({ state: "hidden" });
  await page.locator("main :focus").waitFor({ state: "attached" });
});
