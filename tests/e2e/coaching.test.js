import { asked, becomes, move, offered, OPENING, play, press, reload } from "./support/game.js";
import { finishedQuickGame, shows, stateOf, stored, tapOn, turnsOf } from "./support/game.js";
import { switchLanguage } from "./support/page.js";
import { expect, test } from "./support/test.js";

const tapAt = (page, { x, y }) => page.mouse.click(x, y);

test("from a first visit, three taps make a first move", async ({ openGame }) => {
  const { page } = await openGame("?seed=maize&pace=instant");
  await page.getByTestId("play-short").click();
  await play(page, { taps: 2 });
  expect((await stateOf(page)).stones[0].some((step) => step > 0)).toBeTruthy();
});

test("the lesson plays each rule on the real board, and leaves a game in progress alone", async ({ resumeGame }) => {
  const { page } = await resumeGame({ turns: OPENING });
  const before = await stored(page);
  await page.locator("#home").click();
  await page.locator("#learn").click();
  await page.getByText("Step 1 of 6").waitFor();
  const captions = [];
  const each = async ({ kind }) => kind === "move" && captions.push(await page.getByTestId("move").innerText());
  await play(page, { each });
  expect(captions).toStrictEqual(["Enter", "Move and throw", "Pay a bead", "Capture!", "Win!"]);
  await shows(page.getByTestId("result"), /Now you know Patolli!/);
  expect(await stored(page)).toStrictEqual(before);
  await press(page, "Play");
  await page.getByRole("dialog", { name: "Start a new game?" }).waitFor();
});

test("the lesson keeps its place when the language changes", async ({ openGame }) => {
  const { page } = await openGame("?pace=instant#/learn");
  await play(page, { taps: 4 });
  await page.getByText("Step 3 of 6").waitFor();
  await switchLanguage(page);
  await page.getByText("Paso 3 de 6").waitFor();
});

test("each rule explains itself once, also across reloads, until asked to again", async ({ startGame }) => {
  const { page } = await startGame();
  const tips = [];
  const each = async () => tips.push(...(await page.getByTestId("tip").allInnerTexts()));
  await play(page, { taps: 20, each });
  await reload(page);
  await play(page, { taps: 20, each });
  expect(tips.length, String(tips)).toBeGreaterThanOrEqual(3);
  expect(tips).toStrictEqual([...new Set(tips)]);

  await page.locator("#home").click();
  await tapOn(page, "settings");
  await press(page, "Explain the rules again as I play");
  await page.locator("#home").click();
  await page.locator("#continue").click();
  const before = tips.length;
  await play(page, { taps: 8, each });
  expect(tips.slice(before).some((tip) => tips.slice(0, before).includes(tip))).toBeTruthy();
});

test("a tap on a special square says what it does", async ({ resumeGame }) => {
  const squares = [
    [{ turns: "3:0 0", pending: 4 }, /rounded end gives another throw/],
    [{ turns: "3:0 0 4:3", pending: 3 }, /dark triangle costs one bead/],
    [{ turns: "4:0 0", pending: 5 }, /four centre squares/],
  ];
  for (const [game, meaning] of squares) {
    const { page } = await resumeGame(game);
    await asked(page);
    const landing = await page.getByTestId("board").evaluate((board) => {
      const { left, top, width, height } = board.querySelector(".landing").getBoundingClientRect();
      return { x: left + width / 2, y: top + height / 2 };
    });
    await move(page, 0);
    await asked(page);
    const before = await stateOf(page);
    await tapAt(page, landing);
    await shows(page.getByTestId("tip"), meaning);
    expect(await stateOf(page)).toStrictEqual(before);
  }
});

test("a tap just off a stone still moves it, and one far from any says what to do", async ({ resumeGame }) => {
  const { page } = await resumeGame({ turns: "", pending: 2 });
  const stone = await asked(page, true);
  const board = await page.getByTestId("board").boundingBox();
  await tapAt(page, { x: board.x + board.width / 2, y: board.y + board.height * 0.25 });
  await shows(page.getByTestId("tip"), /Tap a glowing stone/);
  await tapAt(page, { x: stone.x, y: stone.y - board.height / 16 });
  await becomes(() => turnsOf(page), ["2:0"]);
});

test("Hint names the best move and a reason, and moves nothing", async ({ resumeGame }) => {
  const { page } = await resumeGame({ turns: "3:0 0", pending: 4 });
  await page.locator("#hint").click();
  await shows(page.getByRole("main"), /Hint: move A reaches a rounded end for another throw\./);
  expect(await offered(page)).toStrictEqual([0, 3]);
  await move(page, 3);
  await page.locator("#hint:disabled").waitFor();
});

test("Review gives the chances, luck and skill, the costliest moves and the tally", async ({ resumeGame }) => {
  const game = finishedQuickGame();
  const { page } = await resumeGame(game);
  await page.locator("#review").click();
  const review = page.getByTestId("review");
  await shows(review, /chance of winning[^]*Red \d+% · Blue \d+%[^]*Luck and skill[^]*Are the throws fair\?/);
  await expect(page.getByTestId("mistake")).toHaveCount(3);
  await page.getByTestId("mistake").first().click();
  await page.locator("#reveal").click();
  await shows(page.getByRole("main"), /played [AB]\. [AB] was better: it \w+/);
  await page.locator("#end-retry").click();

  const counts = await review.getByRole("table").last().locator("td").allInnerTexts();
  const faces = game.turns.split(" ").map((turn) => parseInt(turn));
  for (let face = 0; face <= 5; face++) {
    expect(parseInt(counts[2 * face]) + parseInt(counts[2 * face + 1])).toBe(faces.filter((thrown) => thrown === face).length);
  }
  await page.getByRole("slider").press("End");
  await shows(review, game.end.winner ? /Red 0% · Blue 100%/ : /Red 100% · Blue 0%/);
});
