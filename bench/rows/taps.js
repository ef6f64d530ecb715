// From a touch to the next paint, and to the paint of what it asked for.
import { emptyTap } from "../support/empty-page.js";
import { tap } from "../support/finger.js";
import { openGame, slowCpu } from "../support/stage.js";
import { median, percentile, pluck, repeat } from "../support/statistics.js";
import { ratioRow } from "../support/table.js";
import { watchTaps } from "../support/tap-timing.js";

const LOOK_AT_HOME_MS = 1000;
const TAPS_IN_PLAY = 18;

async function session(run) {
  const tab = await openGame(`?seats=human,human&pace=normal&seed=taps${run}`);
  const { page } = tab;
  await page.evaluate(watchTaps);
  await slowCpu(tab);
  await page.waitForTimeout(LOOK_AT_HOME_MS);
  const kinds = [await tap(page, "[data-testid=play]"), ...(await repeat(TAPS_IN_PLAY, () => tap(page)))];
  await page.evaluate(async () => void (await window.probe.element(window.probe.PROMPT)));
  await tap(page, "#menu");
  await tap(page, "dialog[open] .sheet-head button");
  kinds.push("menu", "menu");
  await page.evaluate(() => window.probe.paint().then(window.probe.paint));
  const delays = await page.evaluate(() => window.tapDelays());
  if (delays.length !== kinds.length) throw new Error(`The page saw ${delays.length} of ${kinds.length} taps`);
  const outcomes = await page.evaluate(() => window.outcomes);
  await page.context().close();
  return kinds.map((kind, index) => ({ kind, delay: delays[index], outcome: outcomes[index] }));
}

export async function measure({ runs }) {
  const [taps, empty] = [(await repeat(runs, session)).flat(), await emptyTap(runs)];
  const outcome = (kind) => median(pluck(taps.filter((tap) => tap.kind === kind), "outcome"));
  return [
    ratioRow("Tap to next paint, slow CPU, 95th percentile", percentile(pluck(taps, "delay"), 95), 1.25, empty),
    ratioRow("Play to the table painted, slow CPU", outcome("play"), 2, empty),
    ratioRow("A throw's outcome painted, slow CPU", outcome("throw"), 1.5, empty),
    ratioRow("A move's outcome painted, slow CPU", outcome("move"), 1.5, empty),
  ];
}
