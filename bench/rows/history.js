// Play on the slow CPU: with no earlier games, with a full record, and with as many of the longest games as storage holds.
import { readFileSync } from "node:fs";
import { save } from "../../tests/e2e/support/saves.js";
import { openGame, READY, slowCpu } from "../support/stage.js";
import { median, pluck, repeat } from "../support/statistics.js";
import { ms, times } from "../support/table.js";

const MATCH = JSON.parse(readFileSync(new URL("../long-match.json", import.meta.url), "utf8"));
/** How much dearer Play may measure and still count as the same. */
const TOLERANCE = 1.2;

const games = (count, game) => Array.from({ length: count }, (_, index) => ({ ...JSON.parse(save(game)), id: index + 1, seed_game: index + 1 }));
const HISTORIES = {
  none: [],
  "200 games of 235 turns": games(200, { ...MATCH, turns: MATCH.turns.split(" ").slice(0, 235).join(" ") }),
  // With no beads to lose, blanks can go on for ever.
  "11 games of 99,990 turns": games(11, { rules: "players=2&beads=0", turns: Array(99_990).fill(0).join(" ") }),
};

async function timePlay(history) {
  const tab = await openGame("?seats=human,human&sound=off");
  const { page } = tab;
  // Stored as the first release stores them, and taken up by one look at Your games.
  await page.evaluate((games) => localStorage.setItem("patolli.history", JSON.stringify({ version: 1, games })), history);
  await page.evaluate(() => void (location.hash = "/games"));
  await page.locator(".shelf").waitFor({ state: "attached" });
  const listed = await page.getByTestId("kept-game").count();
  if (listed !== history.length) throw new Error(`${listed} of ${history.length} games are listed. ${await page.locator(".notices").innerText()}`);
  await page.locator("#home").click();
  await page.reload();
  await page.locator(READY).waitFor();
  await page.waitForTimeout(1000);
  await slowCpu(tab);
  const time = await page.evaluate(async (play) => {
    const start = await window.probe.paint();
    document.querySelector(play).click();
    return (await window.probe.painted("[data-testid=board]")) - start;
  }, READY);
  await page.context().close();
  return time;
}

export async function measure({ runs }) {
  const histories = Object.values(HISTORIES);
  const samples = await repeat(runs, () => repeat(histories.length, (index) => timePlay(histories[index])));
  const [none, ...others] = histories.map((_, index) => median(pluck(samples, index)));
  return others.map((time, index) => ({
    what: `Play to the table painted, slow CPU, with ${Object.keys(HISTORIES)[index + 1]}`,
    target: `at most ${TOLERANCE}× that with none`,
    measured: `${ms(time)}, ${times(time / none)}`,
    baseline: `none: ${ms(none)}`,
    holds: time <= TOLERANCE * none,
  }));
}
