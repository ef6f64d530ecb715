import { asked, becomes, FRIENDS, play, PRESETS, rulesOf, rulesOn, shows, stateOf, stored, turnsOf } from "./support/game.js";
import { SIZES } from "./support/page.js";
import { expect, test } from "./support/test.js";

const NAMES = ["Red", "Blue", "Jade", "Ochre"];
const QUIET = "pace=instant&sound=off&seed=maize";

async function assertResult(page, rules) {
  const { winner, to_throw, beads, pot } = await stateOf(page);
  const keys = new URLSearchParams(rules);
  expect(await rulesOn(page)).toBe(rules);
  expect(to_throw).toBeNull();
  expect(beads.reduce((sum, held) => sum + held, pot)).toBe(keys.get("players") * keys.get("beads"));
  const people = (await stored(page)).seats.flatMap(({ kind }, seat) => (kind === "human" ? [seat] : []));
  const title = String(people) === String(winner) ? "You win!" : `${NAMES[winner]} wins!`;
  await shows(page.getByTestId("result"), new RegExp(`^${title}\\s+.*(every stone home|stones are home|out of beads)[^]*Did you know\\? .+\\(.+\\)`));
}

Object.entries(PRESETS).forEach(([preset, rules], index) => {
  const touch = index % 2 === 1;
  test(`${preset} is played to its result by ${touch ? "touch" : "mouse"}`, async ({ startGame }) => {
    const options = { hasTouch: touch, viewport: touch ? SIZES.phone : SIZES.tabletWide, reducedMotion: "no-preference" };
    const { page } = await startGame(`?preset=${preset}&seats=human,medium&${QUIET}`, options);
    await play(page, { touch });
    await assertResult(page, rules);
  });
});

test("on a phone, a tap on a stone or its landing makes that very move", async ({ startGame }) => {
  const { page } = await startGame(`?preset=quick&stones=4&beads=3&seats=human,human&${QUIET}`, { hasTouch: true, viewport: SIZES.phone });
  const [kinds, meant] = [new Set(), []];
  const each = ({ kind, from }) => kinds.add(kind) && from && meant.push(from);
  await play(page, { touch: true, onBoard: true, each });
  expect([...kinds].sort()).toStrictEqual(["landing", "result", "stone", "throw"]);
  expect((await turnsOf(page)).flatMap((turn) => turn.split(":").slice(1))).toStrictEqual(meant);
});

for (const [seats, board] of [["human,easy,human", 60], ["human,easy,medium,hard", 68]]) {
  test(`${seats} play to a result on the ${board} board`, async ({ startGame }) => {
    const { page } = await startGame(`?preset=quick&beads=2&board=${board}&seats=${seats}&${QUIET}`);
    await play(page);
    await assertResult(page, rulesOf("quick", { players: seats.split(",").length, beads: 2, board }));
  });
}

test("each computer level plays a whole game, and a seed throws the same faces for all", async ({ startGame }) => {
  const games = [];
  for (const level of ["easy", "medium", "hard"]) {
    const { page, server } = await startGame(`?preset=quick&seats=${level},${level}&${QUIET}`);
    await page.getByTestId("result").waitFor();
    await assertResult(page, PRESETS.quick);
    expect(await page.getByTestId("notice").count()).toBe(0);
    if (level === "hard") expect(server.requests).toContain("weights.bin");
    games.push(await turnsOf(page));
  }
  const shortest = Math.min(...games.map((turns) => turns.length));
  const faces = games.map((turns) => turns.slice(0, shortest).map((turn) => turn[0]).join(""));
  expect(shortest).toBeGreaterThan(10);
  expect(faces).toStrictEqual([faces[0], faces[0], faces[0]]);
  expect(games[0]).not.toEqual(games[2]);
});

test("Play again takes the seed's next game, the same on every device", async ({ startGame }) => {
  const secondGame = async () => {
    const { page } = await startGame("?preset=quick&stones=1&seats=easy,easy&" + QUIET);
    await page.getByTestId("result").waitFor();
    const first = await turnsOf(page);
    await page.locator("#play-again").click();
    await page.getByText("Seed “maize”, game 2").waitFor();
    await page.getByTestId("result").waitFor();
    expect(await turnsOf(page)).not.toEqual(first);
    return turnsOf(page);
  };
  expect(await secondGame()).toStrictEqual(await secondGame());
});

test("Play again keeps the rules and seats, and without a seed draws a new one", async ({ startGame }) => {
  const { page } = await startGame(FRIENDS.replace("&seed=maize", "&stones=1&beads=1"));
  await play(page);
  const before = await stored(page);
  await page.locator("#play-again").click();
  await becomes(() => turnsOf(page), []);
  const after = await stored(page);
  expect([after.record.rules, after.seats]).toStrictEqual([before.record.rules, before.seats]);
  expect(after.seed).not.toBe(before.seed);
  expect((await asked(page)).kind).toBe("throw");
});
