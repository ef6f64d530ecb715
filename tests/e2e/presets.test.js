import assert from "node:assert/strict";
import { test } from "node:test";
import { asked, becomes, FRIENDS, play, PRESETS, rulesOf, rulesOn, shows, startGame, stateOf, stored, turnsOf } from "./support/game.js";
import { SIZES } from "./support/page.js";

const NAMES = ["Red", "Blue", "Jade", "Ochre"];
const QUIET = "pace=instant&sound=off&seed=maize";

async function assertResult(page, rules) {
  const { winner, to_throw, beads, pot } = await stateOf(page);
  const keys = new URLSearchParams(rules);
  assert.equal(await rulesOn(page), rules);
  assert.equal(to_throw, null);
  assert.equal(beads.reduce((sum, held) => sum + held, pot), keys.get("players") * keys.get("beads"));
  await shows(page.getByTestId("result"), new RegExp(`${NAMES[winner]} wins!\\s+.*(every stone home|ran out of beads)[^]*Did you know\\? .+\\(.+\\)`));
}

Object.entries(PRESETS).forEach(([preset, rules], index) => {
  const touch = index % 2 === 1;
  test(`${preset} is played to its result by ${touch ? "touch" : "mouse"}`, async (t) => {
    const options = { hasTouch: touch, viewport: touch ? SIZES.phone : SIZES.tabletWide, reducedMotion: "no-preference" };
    const { page } = await startGame(t, `?preset=${preset}&seats=human,medium&${QUIET}`, options);
    await play(page, { touch });
    await assertResult(page, rules);
  });
});

test("on a phone, a tap on a stone or its landing makes that very move", async (t) => {
  const { page } = await startGame(t, `?preset=quick&stones=4&beads=3&seats=human,human&${QUIET}`, { hasTouch: true, viewport: SIZES.phone });
  const [kinds, meant] = [new Set(), []];
  const each = ({ kind, from }) => kinds.add(kind) && from && meant.push(from);
  await play(page, { touch: true, onBoard: true, each });
  assert.deepEqual([...kinds].sort(), ["landing", "result", "stone", "throw"]);
  assert.deepEqual((await turnsOf(page)).flatMap((turn) => turn.split(":").slice(1)), meant);
});

for (const [seats, board] of [["human,easy,human", 60], ["human,easy,medium,hard", 68]]) {
  test(`${seats} play to a result on the ${board} board`, async (t) => {
    const { page } = await startGame(t, `?preset=quick&beads=2&board=${board}&seats=${seats}&${QUIET}`);
    await play(page);
    await assertResult(page, rulesOf("quick", { players: seats.split(",").length, beads: 2, board }));
  });
}

test("each computer level plays a whole game, and a seed throws the same faces for all", async (t) => {
  const games = [];
  for (const level of ["easy", "medium", "hard"]) {
    const { page, server } = await startGame(t, `?preset=quick&seats=${level},${level}&${QUIET}`);
    await page.getByTestId("result").waitFor();
    await assertResult(page, PRESETS.quick);
    assert.equal(await page.getByTestId("notice").count(), 0);
    if (level === "hard") assert.ok(server.requests.includes("weights.bin"));
    games.push(await turnsOf(page));
  }
  const shortest = Math.min(...games.map((turns) => turns.length));
  const faces = games.map((turns) => turns.slice(0, shortest).map((turn) => turn[0]).join(""));
  assert.ok(shortest > 10);
  assert.deepEqual(faces, [faces[0], faces[0], faces[0]]);
  assert.notDeepEqual(games[0], games[2]);
});

test("Play again takes the seed's next game, the same on every device", async (t) => {
  const secondGame = async () => {
    const { page } = await startGame(t, "?preset=quick&stones=1&seats=easy,easy&" + QUIET);
    await page.getByTestId("result").waitFor();
    const first = await turnsOf(page);
    await page.locator("#play-again").click();
    await page.getByText("Seed “maize”, game 2").waitFor();
    await page.getByTestId("result").waitFor();
    assert.notDeepEqual(await turnsOf(page), first);
    return turnsOf(page);
  };
  assert.deepEqual(await secondGame(), await secondGame());
});

test("Play again keeps the rules and seats, and without a seed draws a new one", async (t) => {
  const { page } = await startGame(t, FRIENDS.replace("&seed=maize", "&stones=1&beads=1"));
  await play(page);
  const before = await stored(page);
  await page.locator("#play-again").click();
  await becomes(() => turnsOf(page), []);
  const after = await stored(page);
  assert.deepEqual([after.record.rules, after.seats], [before.record.rules, before.seats]);
  assert.notEqual(after.seed, before.seed);
  assert.equal((await asked(page)).kind, "throw");
});
