// Play and the first page of Your games on the slow CPU, with ten games kept and with ten thousand.
import { finishedQuickGame, save } from "../../tests/e2e/support/saves.js";
import { openGame, READY, slowCpu } from "../support/stage.js";
import { median, pluck, repeat } from "../support/statistics.js";
import { ms, number, ratioRow } from "../support/table.js";

const COUNTS = [10, 10_000];
/** How much dearer the larger history may measure and still count as the same. */
const TOLERANCE = 1.2;
const GAME = JSON.parse(save({ ...finishedQuickGame(), kinds: ["human", "easy"] }));

/** A device that has restored so many finished games. Their players' names tell them apart. */
async function deviceWith(count) {
  const skill = { accuracy: 70, rival: 60, luck: 0 };
  const named = (id) => GAME.seats.map((seat) => ({ ...seat, name: `P${id}` }));
  const game = Array.from({ length: count }, (_, id) => ({ ...GAME, id, time: id, date: "2026-12-25", seats: named(id), skill }));
  const buffer = Buffer.from(JSON.stringify({ format: "patolli-backup", version: 1, documents: { game } }));
  const tab = await openGame("?seats=human,human&sound=off#/games");
  await tab.page.locator("#file").setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
  await tab.page.locator(`[data-count="${count}"]`).waitFor({ timeout: 300_000 });
  await tab.page.locator("#home").click();
  await slowCpu(tab);
  return tab;
}

/** From a tap on a newly loaded Home to the paint of what it leads to, and the memory in use by then. */
async function afterTap({ page, devtools }, button, outcome) {
  await page.reload();
  await page.locator(READY).waitFor();
  await page.waitForTimeout(1000);
  const time = await page.evaluate(async ([button, outcome]) => {
    const start = await window.probe.paint();
    document.querySelector(button).click();
    return (await window.probe.painted(outcome)) - start;
  }, [button, outcome]);
  await page.waitForTimeout(1000);
  await devtools.send("HeapProfiler.collectGarbage");
  const bytes = (await devtools.send("Runtime.getHeapUsage")).usedSize + (await page.evaluate(() => window.patolliHost.memoryBytes()));
  await page.locator("#home").click();
  return { time, bytes };
}

export async function measure({ runs }) {
  const [tabs, rows] = [await repeat(COUNTS.length, (index) => deviceWith(COUNTS[index])), []];
  for (const [what, button, outcome] of [["Play", READY, "[data-testid=board]"], ["The first page of Your games", "#games", "[data-testid=kept-game]"]]) {
    const samples = await repeat(runs, () => repeat(tabs.length, (index) => afterTap(tabs[index], button, outcome)));
    for (const [key, format] of [["time", ms], ["bytes", (bytes) => `${number(bytes / 1024)} KiB`]]) {
      const [few, many] = COUNTS.map((_, index) => median(pluck(pluck(samples, index), key)));
      const name = `${what} with ${number(COUNTS[1])} games kept: ${key === "time" ? "time on the slow CPU" : "memory"}`;
      rows.push(ratioRow(name, many, TOLERANCE, { name: `with ${COUNTS[0]}`, value: few }, format));
    }
  }
  for (const { page } of tabs) await page.context().close();
  return rows;
}
