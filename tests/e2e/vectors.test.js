// The wasm that ships is optimised and rewritten after the native tests have run, so it meets the vectors too.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openGame, save, vectors } from "./support/game.js";

/** Opens each saved game in turn within one page, and gives its position and the moves on offer. */
function openEach(page, saves) {
  return page.evaluate(async (saves) => {
    const board = () => document.querySelector("[data-testid=board]");
    const seen = [];
    // Painting hundreds of boards would take far longer than playing them.
    document.body.style.display = "none";
    for (const saved of saves) {
      const before = board();
      localStorage.setItem("patolli.game", saved);
      history.replaceState(null, "", "#/game");
      dispatchEvent(new PopStateEvent("popstate"));
      await new Promise((done) => setTimeout(done));
      if (!board() || board() === before) throw new Error(`Not opened: ${saved}`);
      const moves = [...document.querySelectorAll("[data-testid=move]")].map((move) => Number(move.dataset.from));
      seen.push({ state: JSON.parse(board().dataset.state), legal: moves.sort((a, b) => a - b).join(",") || "-" });
    }
    return seen;
  }, saves);
}

// A slow pace, so that a throw with no move is still there to be read.
const openQuietly = (t) => openGame(t, "?pace=slow&sound=off");

test("every game of the vectors ends in its recorded position", async (t) => {
  const { page } = await openQuietly(t);
  const games = vectors();
  assert.equal(games.length, 400);
  const seen = await openEach(page, games.map(save));
  games.forEach((game, index) => assert.deepEqual(seen[index].state, game.end, `line ${index + 1}`));
});

test("half-way through every fourth game, the buttons offer exactly the legal moves", async (t) => {
  const { page } = await openQuietly(t);
  const cases = vectors().filter((game, index) => game.turns && index % 4 === 0).map((game) => {
    const turns = game.turns.split(" ");
    const middle = turns.length >> 1;
    const saved = save({ ...game, turns: turns.slice(0, middle).join(" "), pending: parseInt(turns[middle]) });
    return { saved, legal: game.legal.split(" ")[middle] };
  });
  assert.ok(cases.filter(({ legal }) => legal.includes(",")).length > 20);
  const seen = await openEach(page, cases.map(({ saved }) => saved));
  cases.forEach(({ saved, legal }, index) => assert.equal(seen[index].legal, legal, saved));
});
