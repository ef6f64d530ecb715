import assert from "node:assert/strict";
import { test } from "node:test";
import { asked, becomes, move, offered, OPENING, openGame, play, press, reload, resumeGame } from "./support/game.js";
import { finishedQuickGame, shows, startGame, stateOf, stored, tapOn, turnsOf } from "./support/game.js";

const tapAt = (page, { x, y }) => page.mouse.click(x, y);

test("from a first visit, three taps make a first move", async (t) => {
  const { page } = await openGame(t, "?seed=maize&pace=instant");
  await page.getByTestId("play-short").click();
  await play(page, { taps: 2 });
  assert.ok((await stateOf(page)).stones[0].some((step) => step > 0));
});

test("the lesson plays each rule on the real board, and leaves a game in progress alone", async (t) => {
  const { page } = await resumeGame(t, { turns: OPENING });
  const before = await stored(page);
  await page.locator("#home").click();
  await page.locator("#learn").click();
  await page.getByText("Step 1 of 6").waitFor();
  const captions = [];
  const each = async ({ kind }) => kind === "move" && captions.push(await page.getByTestId("move").innerText());
  await play(page, { each });
  assert.deepEqual(captions, ["Enter", "Move and throw", "Pay a bead", "Capture!", "Win!"]);
  await shows(page.getByTestId("result"), /Now you know Patolli!/);
  assert.deepEqual(await stored(page), before);
  await press(page, "Play");
  await page.getByRole("dialog", { name: "Start a new game?" }).waitFor();
});

test("the lesson keeps its place when the language changes", async (t) => {
  const { page } = await openGame(t, "?pace=instant#/learn");
  await play(page, { taps: 4 });
  await page.getByText("Step 3 of 6").waitFor();
  await page.locator("#language").click();
  await page.getByText("Paso 3 de 6").waitFor();
});

test("each rule explains itself once, also across reloads, until asked to again", async (t) => {
  const { page } = await startGame(t);
  const tips = [];
  const each = async () => tips.push(...(await page.getByTestId("tip").allInnerTexts()));
  await play(page, { taps: 20, each });
  await reload(page);
  await play(page, { taps: 20, each });
  assert.ok(tips.length >= 3, String(tips));
  assert.deepEqual(tips, [...new Set(tips)]);

  await page.locator("#home").click();
  await tapOn(page, "settings");
  await press(page, "Explain the rules again as I play");
  await page.locator("#home").click();
  await page.locator("#continue").click();
  const before = tips.length;
  await play(page, { taps: 8, each });
  assert.ok(tips.slice(before).some((tip) => tips.slice(0, before).includes(tip)));
});

test("a tap on a special square says what it does", async (t) => {
  const squares = [
    [{ turns: "3:0 0", pending: 4 }, /rounded end gives another throw/],
    [{ turns: "3:0 0 4:3", pending: 3 }, /dark triangle costs one bead/],
    [{ turns: "4:0 0", pending: 5 }, /four centre squares/],
  ];
  for (const [game, meaning] of squares) {
    const { page } = await resumeGame(t, game);
    await asked(page);
    const landing = await page.getByTestId("board").evaluate((board) => {
      const { left, top, width, height } = board.lastElementChild.querySelector("svg > g > path").getBoundingClientRect();
      return { x: left + width / 2, y: top + height / 2 };
    });
    await move(page, 0);
    await asked(page);
    const before = await stateOf(page);
    await tapAt(page, landing);
    await shows(page.getByTestId("tip"), meaning);
    assert.deepEqual(await stateOf(page), before);
  }
});

test("a tap just off a stone still moves it, and one far from any says what to do", async (t) => {
  const { page } = await resumeGame(t, { turns: "", pending: 2 });
  const stone = await asked(page, true);
  const board = await page.getByTestId("board").boundingBox();
  await tapAt(page, { x: board.x + board.width / 2, y: board.y + board.height * 0.25 });
  await shows(page.getByTestId("tip"), /Tap a glowing stone/);
  await tapAt(page, { x: stone.x, y: stone.y - board.height / 16 });
  await becomes(() => turnsOf(page), ["2:0"]);
});

test("Hint names the best move and a reason, and moves nothing", async (t) => {
  const { page } = await resumeGame(t, { turns: "3:0 0", pending: 4 });
  await page.locator("#hint").click();
  await shows(page.getByRole("main"), /Hint: move A reaches a rounded end for another throw\./);
  assert.deepEqual(await offered(page), [0, 3]);
  await move(page, 3);
  await page.locator("#hint:disabled").waitFor();
});

test("Review gives the chances, luck and skill, the costliest moves and the tally", async (t) => {
  const game = finishedQuickGame();
  const { page } = await resumeGame(t, game);
  await page.locator("#review").click();
  const review = page.getByTestId("review");
  await shows(review, /chance of winning[^]*Red \d+% · Blue \d+%[^]*Luck and skill[^]*Are the throws fair\?/);
  assert.equal(await page.getByTestId("mistake").count(), 3);
  await page.getByTestId("mistake").first().click();
  await page.locator("#reveal").click();
  await shows(page.getByRole("main"), /played [AB]\. [AB] was better: it \w+/);
  await page.locator("#end-retry").click();

  const counts = await review.getByRole("table").last().locator("td").allInnerTexts();
  const faces = game.turns.split(" ").map((turn) => parseInt(turn));
  for (let face = 0; face <= 5; face++) {
    assert.equal(parseInt(counts[2 * face]) + parseInt(counts[2 * face + 1]), faces.filter((thrown) => thrown === face).length);
  }
  await page.getByRole("slider").press("End");
  await shows(review, game.end.winner ? /Red 0% · Blue 100%/ : /Red 100% · Blue 0%/);
});
