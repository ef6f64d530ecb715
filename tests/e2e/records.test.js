import { asked, becomes, noticeSays, OPENING, play, press, reload, rulesOf } from "./support/game.js";
import { finishedQuickGame, shows, stateOf, stored, tapOn, turnsOf } from "./support/game.js";
import { SIZES } from "./support/page.js";
import { scan } from "./support/qr.js";
import { documents } from "./support/saves.js";
import { expect, test } from "./support/test.js";

const GAME = finishedQuickGame();
const LENGTH = GAME.turns.split(" ").length;
const record = (changes) => JSON.stringify({ version: 1, rules: GAME.rules, first: GAME.first, turns: GAME.turns, ...changes });

async function importFile(page, content) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.locator("#import").click()]);
  await chooser.setFiles({ name: "game.json", mimeType: "application/json", buffer: Buffer.from(content) });
}

async function assertReplays(page, end = GAME.end) {
  await page.getByRole("slider").press("End");
  await becomes(() => stateOf(page), end);
}

test("an exported game imports on another device, names and all", async ({ resumeGame, openGame }) => {
  const { page } = await resumeGame({ ...GAME, names: ["Xóchitl", "Ñu"] });
  await page.locator("#review").click();
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#export").click()]);
  const file = Buffer.concat(await (await download.createReadStream()).toArray());
  const { seats, ...exported } = JSON.parse(file);
  expect(exported).toStrictEqual(JSON.parse(record()));
  expect(seats[1].name).toBe("Ñu");

  const other = (await openGame("#/games")).page;
  await importFile(other, file);
  await other.getByRole("slider").waitFor();
  await reload(other);
  await assertReplays(other);
  await shows(other.getByRole("main"), /Xóchitl/);
});

test("import takes what people really save", async ({ openGame }) => {
  const pretty = JSON.stringify({ note: [{}], turns: GAME.turns, first: GAME.first, rules: "preset=quick", version: 1 }, null, "\t");
  const { page } = await openGame("#/games");
  for (const file of [`\ufeff${record()}`, `${pretty.replaceAll("\n", "\r\n")}\r\n`, Buffer.from(`\ufeff${pretty}`, "utf16le")]) {
    await importFile(page, file);
    await assertReplays(page);
    await page.goBack();
  }
});

test("a bad file gets a message that names the cause, and nothing is lost", async ({ resumeGame }) => {
  const { page } = await resumeGame({ turns: OPENING });
  const before = await stored(page);
  await page.locator("#home").click();
  await tapOn(page, "games");
  for (const [file, message] of [
    ["", /empty/],
    ['{"version":1,\n  oops', /line 2, column 3/],
    [record({ first: 0, turns: "3:0 0 2:9" }), /Turn 3 \(“2:9”\) is not a legal move/],
    [record({ turns: "3:0 <u>x</u>" }), /Turn 2 \(“<u>x<\/u>”\) cannot be read/],
    [record({ turns: `${GAME.turns} 0` }), new RegExp(`Turn ${LENGTH + 1} .* after the end`)],
    [record({ version: 2 }), /newer Patolli/],
    [record({ rules: "stones=9" }), /stones/],
    [record({ first: 5 }), /who started/],
    [record({ turns: "0 ".repeat(100_001) }), /100,000 turns/],
    [record().padEnd(2 * 1024 * 1024 + 1), /a single game 2 MB/],
  ]) {
    await importFile(page, file);
    await noticeSays(page, message);
  }
  expect([await stored(page), (await documents(page, "game")).length]).toStrictEqual([before, 1]);
});

test("a record at the limit of 100,000 turns opens", async ({ openGame }) => {
  const { page } = await openGame("#/games");
  await importFile(page, record({ rules: rulesOf("race"), first: 0, turns: `${"0 ".repeat(99_999)}3:0` }));
  await page.getByRole("slider").press("End");
  await becomes(async () => (await stateOf(page)).stones.map((stones) => Math.max(...stones)), [0, 3]);
});

test("an unfinished import can be played on, and undo stops at its turns", async ({ openGame }) => {
  const { page } = await openGame("?pace=instant#/games");
  const seats = ["red", "blue"].map((colour) => ({ kind: "human", colour, name: "" }));
  await importFile(page, record({ first: 0, turns: OPENING, seats }));
  await page.getByRole("slider").waitFor();
  await press(page, "Play on");
  await asked(page);
  await expect(page.locator("#undo")).toBeDisabled();
  await play(page, { taps: 2 });
  expect((await turnsOf(page)).slice(0, 4)).toStrictEqual(OPENING.split(" "));
});

test("a game shared as a link holds no names, and replays by steps or by itself", async ({ resumeGame, openGame }) => {
  const { page, server } = await resumeGame({ ...GAME, names: ["Xóchitl", "Ana"] }, { viewport: SIZES.tablet });
  await page.locator("#review").click();
  await page.locator("#share").click();
  const link = await page.getByTestId("link").inputValue();
  const fragment = `#/replay?preset=quick&first=${GAME.first}&length=${GAME.turns.length}&turns=${GAME.turns.replaceAll(" ", ",")}`;
  expect(link).toBe(server.url + fragment);
  expect(await scan(page.getByTestId("qr"))).toBe(link);

  const other = (await openGame(`?pace=instant&sound=off${fragment}.`)).page;
  const start = await stateOf(other);
  for (const [control, turn] of [["forward", 1], ["forward", 2], ["back", 1], ["first", 0]]) {
    await other.locator(`#${control}`).click();
    await other.getByText(`Throw ${turn} of ${LENGTH}`).waitFor();
  }
  expect(await stateOf(other)).toStrictEqual(start);
  await other.locator("#run").click();
  await other.getByText(`Throw ${LENGTH} of ${LENGTH}`).waitFor();
  expect(await stateOf(other)).toStrictEqual(GAME.end);
  await other.getByRole("button", { name: "Play the replay" }).waitFor();
});

test("Pause stops a replay where it is", async ({ openGame }) => {
  const { page } = await openGame(`?sound=off#/replay?preset=quick&first=${GAME.first}&turns=${GAME.turns.replaceAll(" ", ",")}`, { clock: true });
  await page.locator("#run").click();
  await page.clock.runFor(4000);
  await press(page, "Pause");
  const turn = await page.getByRole("slider").inputValue();
  expect(turn > 1 && turn < LENGTH).toBeTruthy();
  await page.clock.runFor(10_000);
  await expect(page.getByRole("slider")).toHaveValue(turn);
});

test("a replay link with an illegal turn names it, and leads home", async ({ openGame }) => {
  const { page } = await openGame("#/replay?preset=quick&first=0&turns=3:0,4:7");
  await noticeSays(page, /Turn 2 \(“4:7”\)/);
  await page.locator("#play").waitFor();
});
