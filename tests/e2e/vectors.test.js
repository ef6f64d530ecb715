// The wasm that ships is optimised and rewritten after the native tests have run, so it meets the vectors too.
import assert from "node:assert/strict";
import { test } from "node:test";
import { keyFor, openGame, save, vectors } from "./support/game.js";

/** Opens each saved game in turn within one page, and gives its position and the moves on offer. */
function openEach(page, games) {
  return page.evaluate(async (saves) => {
    const board = () => document.querySelector("[data-testid=board]");
    const seen = [];
    // Painting hundreds of boards would take far longer than playing them.
    document.body.style.display = "none";
    for (const [key, saved] of saves) {
      const before = board();
      localStorage.clear();
      localStorage.setItem(key, saved);
      history.replaceState(null, "", "#/game");
      dispatchEvent(new PopStateEvent("popstate"));
      await new Promise((done) => setTimeout(done));
      if (!board() || board() === before) throw new Error(`Not opened: ${saved}`);
      const moves = [...document.querySelectorAll("[data-testid=move]")].map((move) => Number(move.dataset.from));
      seen.push({ state: JSON.parse(board().dataset.state), legal: moves.sort((a, b) => a - b).join(",") || "-" });
    }
    return seen;
  }, games.map((game) => [keyFor(game), save(game)]));
}

// A slow pace, so that a throw with no move is still there to be read.
const openQuietly = (t) => openGame(t, "?pace=slow&sound=off");

for (const [name, count] of [["games", 400], ["meeting", 200]]) {
  test(`every game of ${name}.jsonl ends in its recorded position`, async (t) => {
    const { page } = await openQuietly(t);
    const games = vectors(name);
    assert.equal(games.length, count);
    const seen = await openEach(page, games);
    games.forEach((game, index) => assert.deepEqual(seen[index].state, game.end, `line ${index + 1}`));
  });

  test(`half-way through every fourth game of ${name}.jsonl, the buttons offer exactly the legal moves`, async (t) => {
    const { page } = await openQuietly(t);
    const cases = vectors(name).filter((game, index) => game.turns && index % 4 === 0).map((game) => {
      const turns = game.turns.split(" ");
      const middle = turns.length >> 1;
      return { ...game, turns: turns.slice(0, middle).join(" "), pending: parseInt(turns[middle]), legal: game.legal.split(" ")[middle] };
    });
    assert.ok(cases.filter(({ legal }) => legal.includes(",")).length > count / 20);
    const seen = await openEach(page, cases);
    cases.forEach((game, index) => assert.equal(seen[index].legal, game.legal, save(game)));
  });
}
