import { becomes, finishedQuickGame, noticeSays, play, reload, save, shows, tapOn } from "./support/game.js";
import { unfit } from "./support/layout.js";
import { assertAccessible } from "./support/page.js";
import { expect, test } from "./support/test.js";

const GAME = { ...finishedQuickGame(), kinds: ["human", "hard"] };
const FIRST_RELEASE = { "patolli.history": `{"version":1,"games":[${save(GAME)}]}` };
const TOTALS = GAME.end.winner === 0 ? /Hard computer\s+1\s+0/ : /Hard computer\s+0\s+1/;

test("a game is listed with its date, opponent and result, and then its accuracy", async ({ startGame }) => {
  const { page } = await startGame("?stones=1&seats=human,easy&pace=instant&sound=off", { storage: FIRST_RELEASE });
  await play(page);
  await page.locator("#home").click();
  await tapOn(page, "games");
  const rows = page.getByTestId("kept-game");
  await shows(rows.first(), /(Won against|Lost to) the Easy computer.* \d+ [A-Z][a-z]{2} \d{4}/s);
  await shows(rows.last(), /Hard computer.*Quick · \d+ throws\s+Accuracy about \d+%/s);
  await shows(page.getByTestId("form"), /In your last game your accuracy was about \d+%/);
  await page.setViewportSize({ width: 320, height: 568 });
  await assertAccessible(page);
  expect(await page.evaluate(unfit, { scrolls: true, wholeWords: true })).toStrictEqual([]);
});

test("a backup is saved, restored on another device, and keeps the total of a deleted game", async ({ openGame }) => {
  const home = await openGame("#/games", { storage: FIRST_RELEASE });
  const [download] = await Promise.all([home.page.waitForEvent("download"), home.page.locator("#save-record").click()]);
  const buffer = Buffer.concat(await (await download.createReadStream()).toArray());
  const { page } = await openGame("#/games");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.locator("#import").click()]);
  await chooser.setFiles({ name: download.suggestedFilename(), mimeType: "application/json", buffer });
  await noticeSays(page, /restored, with one game/);
  await shows(page.getByTestId("record"), TOTALS);
  await page.getByTestId("delete").click();
  await page.locator("#delete").click();
  await becomes(() => page.getByTestId("kept-game").count(), 0);
  await reload(page);
  await shows(page.getByTestId("record"), TOTALS);
  expect(await page.getByTestId("kept-game").count()).toBe(0);
});
