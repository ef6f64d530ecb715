// The wasm that ships is optimised and rewritten after the native tests have run, so it meets the vectors too.
import { openSavedGame, save, vectors } from "./support/saves.js";
import { expect, test } from "./support/test.js";

function readTable() {
  const moves = [...document.querySelectorAll("[data-testid=move]")].map((move) => Number(move.dataset.from));
  return { state: JSON.parse(document.querySelector("[data-testid=board]").dataset.state), legal: moves.sort((a, b) => a - b).join(",") || "-" };
}

/** Opens each saved game in turn within one page, and gives its position and the moves on offer. */
async function openEach(page, games) {
  // Painting hundreds of boards would take far longer than playing them.
  await page.evaluate(() => (document.body.style.display = "none"));
  const seen = [];
  for (const game of games) {
    await openSavedGame(page, game);
    seen.push(await page.evaluate(readTable));
  }
  return seen;
}

// A slow pace, so that a throw with no move is still there to be read.
const openQuietly = (openGame) => openGame("?pace=slow&sound=off");

for (const [name, count] of [["games", 400], ["meeting", 200]]) {
  test(`every game of ${name}.jsonl ends in its recorded position`, async ({ openGame }) => {
    const { page } = await openQuietly(openGame);
    const games = vectors(name);
    expect(games).toHaveLength(count);
    const seen = await openEach(page, games);
    games.forEach((game, index) => expect(seen[index].state, `line ${index + 1}`).toStrictEqual(game.end));
  });

  test(`half-way through every fourth game of ${name}.jsonl, the buttons offer exactly the legal moves`, async ({ openGame }) => {
    const { page } = await openQuietly(openGame);
    const cases = vectors(name).filter((game, index) => game.turns && index % 4 === 0).map((game) => {
      const turns = game.turns.split(" ");
      const middle = turns.length >> 1;
      return { ...game, turns: turns.slice(0, middle).join(" "), pending: parseInt(turns[middle]), legal: game.legal.split(" ")[middle] };
    });
    expect(cases.filter(({ legal }) => legal.includes(",")).length).toBeGreaterThan(count / 20);
    const seen = await openEach(page, cases);
    cases.forEach((game, index) => expect(seen[index].legal, save(game)).toBe(game.legal));
  });
}
