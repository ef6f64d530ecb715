import { readFileSync } from "node:fs";
import { join } from "node:path";
import { asked, documents, move, noticeSays, offered, play, reload, shows, tapOn } from "./support/game.js";
import { outOfSight, unfit } from "./support/layout.js";
import { SIZES, assertAccessible, visit } from "./support/page.js";
import { ROOT } from "./support/paths.js";
import { scan } from "./support/qr.js";
import { expect, test } from "./support/test.js";

const QUICKLY = "?pace=instant&sound=off";
/** Against Hard. The challenger always moved the rearmost stone. */
const [SENT, RETURNED] = readFileSync(join(ROOT, "tests/fixtures/v3/challenge-links.txt"), "utf8").trim().split("\n");
const NAME = "<b>Ana</b> & co.";

const fragmentOf = async (page) => new URL(await page.getByTestId("challenge-link").inputValue()).hash;

/** Plays to the result, always with the rearmost stone or always with the leading one. */
async function finish(page, end) {
  for (let target; (target = await asked(page)).kind !== "result"; ) {
    if (target.kind === "move") await move(page, (await offered(page)).at(end === "rearmost" ? 0 : -1));
    else await page.mouse.click(target.x, target.y);
  }
}

async function expectToFit(page) {
  for (const size of [SIZES.desktop, SIZES.tablet, SIZES.phone]) {
    await page.setViewportSize(size);
    expect(await page.evaluate(unfit, { scrolls: true, wholeWords: true })).toStrictEqual([]);
  }
  await assertAccessible(page);
}

test("a challenge goes to a friend, who compares the games and sends the page back", async ({ startGame, openGame }) => {
  const { page } = await startGame(`${QUICKLY}&preset=clash&seats=human,easy`);
  await finish(page, "rearmost");
  expect(await page.evaluate(outOfSight)).toStrictEqual([]);
  await page.getByTestId("challenge").click();
  await page.locator("#challenge-name").fill(NAME);
  await expect(page.getByTestId("challenge-link")).toHaveValue(/-3c623e/);
  expect(await scan(page.getByTestId("qr"))).toBe(await page.getByTestId("challenge-link").inputValue());
  await expectToFit(page);

  const { page: friend } = await openGame(`${QUICKLY}&lang=es${await fragmentOf(page)}).`);
  await expect(friend.getByRole("heading", { level: 2 })).toHaveText(`¡${NAME} te reta!`);
  await expectToFit(friend);
  await friend.getByTestId("play").click();
  await play(friend, { taps: 9 });
  await reload(friend);
  await finish(friend, "leading");
  expect(await friend.evaluate(outOfSight)).toStrictEqual([]);
  await shows(friend.getByTestId("comparison"), /Precisión\s+\d+%\s+\d+%\s+Ayuda\s+Ninguna\s+Ninguna/);
  await expect(friend.getByTestId("parting").getByTestId("board")).toBeVisible();
  await expectToFit(friend);

  await friend.locator("#challenge-name").fill("Beto");
  await expect(friend.getByTestId("challenge-link")).toHaveValue(/-4265746f/);
  await page.goto(page.url().split("#")[0] + (await fragmentOf(friend)));
  await shows(page.getByTestId("comparison"), /You\s+Beto.*Accuracy\s+\d+%\s+\d+%/s);
  await expectToFit(page);
});

test("Hard waits for its weights, and then answers as it did for the challenger", async ({ openGame }) => {
  let isDown = true;
  const instead = (path) => isDown && path === "weights.bin" && { status: 503 };
  const { page } = await openGame(QUICKLY + SENT, { server: { instead }, allow: [/503/] });
  await page.getByTestId("play").click();
  const mend = noticeSays(page, /waiting for the Hard computer/).then(() => (isDown = false));
  await Promise.all([finish(page, "rearmost"), mend]);
  await page.getByTestId("compare").click();
  await shows(page.getByTestId("comparison"), /Help\s+Hint\s+None.*every move was the same/s);
  await expect(page.getByTestId("notice")).toBeHidden();
});

test("a cut link says so, and neither it nor a whole one disturbs the game in progress", async ({ startGame }) => {
  const { page, server } = await startGame(`${QUICKLY}&preset=quick`);
  await play(page, { taps: 3 });
  const before = await documents(page, "game");
  await visit(page, server.url + RETURNED.slice(0, -20));
  await noticeSays(page, /cut short/);
  await visit(page, server.url + RETURNED);
  await shows(page.getByTestId("comparison"), /Ana María\s+Player 2.*Hint\s+Undo, Second try/s);
  expect(await documents(page, "game")).toStrictEqual(before);
});

test("today's game is played offline, shared as a text, and listed after it is deleted", async ({ openGame }) => {
  const options = { worker: true, permissions: ["clipboard-read", "clipboard-write"] };
  const { page, context } = await openGame(QUICKLY, options);
  await page.waitForFunction(() => window.patolliHost.offlineReady);
  await context.setOffline(true);
  await reload(page);
  await tapOn(page, "today");
  await page.getByTestId("play").waitFor();
  await expectToFit(page);
  await page.getByTestId("play").click();
  await play(page);
  for (const size of [{ width: 568, height: 320 }, SIZES.phone]) {
    await page.setViewportSize(size);
    expect(await page.evaluate(outOfSight)).toStrictEqual([]);
  }
  await page.locator("#day-result").click();
  await expect(page.getByTestId("day-text")).toHaveValue(/^Patolli, .*\d{4}: .* Accuracy: \d+%\. No help\.\nhttp.*#\/today$/);
  await page.locator("#copy").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await page.getByTestId("day-text").inputValue());
  await expectToFit(page);

  await page.locator("#home").click();
  await tapOn(page, "games");
  await shows(page.getByTestId("kept-game"), /Game of the day/);
  await page.getByTestId("delete").click();
  await page.locator("#delete").click();
  await expect(page.getByTestId("kept-game")).toHaveCount(0);
  await page.getByTestId("day-played").click();
  await expect(page.getByTestId("play")).toHaveText("Play a second try");
});

for (const key of ["lock", "embed"]) {
  test(`${key}=1 has no challenge and no game for today`, async ({ openGame }) => {
    const { page } = await openGame(`${QUICKLY}&${key}=1&stones=1&seats=human,easy#/today`);
    await expect(page.locator("main.home")).toBeVisible();
    await expect(page.locator("#today")).toHaveCount(0);
    await page.getByTestId("play").click();
    await play(page);
    await expect(page.getByTestId("challenge")).toHaveCount(0);
  });
}
