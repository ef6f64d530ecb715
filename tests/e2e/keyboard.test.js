import { asked, becomes, OPENING, play, stored, turnsOf } from "./support/game.js";
import { expect, test } from "./support/test.js";

const focused = (page) => page.evaluate(() => document.activeElement.dataset.testid ?? (document.activeElement.id || document.activeElement.tagName));

async function tabTo(page, wanted) {
  for (let presses = 0; (await focused(page)) !== wanted; presses++) {
    expect(presses, `Tab never reaches ${wanted}`).toBeLessThan(40);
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

test("a whole game by keyboard alone, with the focus following play", async ({ openGame }) => {
  const { page } = await openGame("?preset=quick&beads=2&seats=human,easy&pace=instant&sound=off&seed=maize");
  await tabTo(page, "play");
  await page.keyboard.press("Enter");
  for (let presses = 0; ; presses++) {
    const { kind } = await asked(page);
    if (kind === "result") break;
    await becomes(() => focused(page), kind);
    if (kind === "move" && (await page.getByTestId("move").count()) > 1) {
      await page.keyboard.press("Tab");
      expect(await focused(page)).toBe("move");
    }
    await page.keyboard.press(presses % 3 ? "Enter" : "Space");
  }
  await becomes(() => focused(page), "result-title");
  await page.keyboard.press("Tab");
  expect(await focused(page)).toBe("play-again");
  await page.keyboard.press("Enter");
  await asked(page);
  await becomes(() => focused(page), "throw");
});

test("a key that skips an animation does not also press what comes next", async ({ resumeGame }) => {
  for (const key of ["Space", "Enter"]) {
    const { page } = await resumeGame({}, { query: "?sound=off", clock: true });
    await becomes(() => focused(page), "throw");
    await page.keyboard.press(key);
    await page.locator("[data-testid=throw]:disabled").waitFor();
    await page.keyboard.press(key, { delay: 50 });
    await becomes(() => focused(page), "move");
    expect(await turnsOf(page)).toStrictEqual([]);
  }
});

test("a move's button says what will happen", async ({ resumeGame }) => {
  const { page } = await resumeGame({ turns: "3:0 0", pending: 4 });
  const names = await page.getByTestId("move").evaluateAll((moves) => moves.map((move) => move.ariaLabel));
  expect(names).toStrictEqual(["A Move and throw: Move from step 3 to step 7.", "B Enter: Bring a stone in to step 4."]);
});

test("each event is announced once", async ({ startGame }) => {
  const { page } = await startGame("?preset=quick&beads=3&seats=human,easy&pace=instant&sound=off&seed=maize");
  await asked(page);
  const before = (await turnsOf(page)).length;
  await listen(page);
  await play(page);
  const [turns, heard] = [(await turnsOf(page)).slice(before), (await page.evaluate(() => window.heard)).join("\n")];
  const count = (pattern) => heard.match(pattern)?.length ?? 0;
  expect(count(/(Red|Blue) throws /g), heard).toBe(turns.length);
  expect(count(/brings a stone (in|home)|(Red|Blue) moves /g), heard).toBe(turns.filter((turn) => turn.includes(":")).length);
  expect(count(/ wins!/g), heard).toBe(1);
});

test("the focus is never dropped by a screen, a dialog, a tool or the language", async ({ resumeGame }) => {
  const { page } = await resumeGame({ turns: OPENING, pending: 2 });
  const use = async (id, next) => {
    await tabTo(page, id);
    await page.keyboard.press("Enter");
    await becomes(() => focused(page), next);
  };
  await becomes(() => focused(page), "move");
  await use("sound", "sound");
  await use("hint", "hint");
  await use("undo", "undo");
  expect((await stored(page)).record.turns).toBe("3:0 4:0");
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
  expect(await focused(page), "after the last player that can go has gone").not.toBe("BODY");
  await use("rules", "H1");
  await use("preset-race", "preset-race");
});

test("closing a notice by keyboard gives the focus back to play", async ({ resumeGame }) => {
  const { page } = await resumeGame({}, { query: "?pace=warp" });
  await page.getByTestId("notice").getByRole("button").press("Enter");
  await page.getByTestId("notice").waitFor({ state: "hidden" });
  await page.locator("main :focus").waitFor({ state: "attached" });
});
