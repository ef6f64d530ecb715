// From a touch to the next paint, as Chromium's Event Timing reports it.
import { tap } from "../support/finger.js";
import { newTab, newTablet, openGame, slowCpu } from "../support/stage.js";
import { median, percentile, pluck, repeat } from "../support/statistics.js";
import { ms } from "../support/table.js";

const TARGET_MS = 100;
const OUTCOME_RATIO = 1.5;
const LOOK_AT_HOME_MS = 1000;
const TAPS_IN_PLAY = 18;

function watchTaps() {
  // Quicker events are not reported, so they count as this.
  const FLOOR_MS = 16;
  const [presses, events] = [[], []];
  addEventListener("pointerdown", ({ timeStamp }) => presses.push(timeStamp), true);
  const observer = new PerformanceObserver((list) => events.push(...list.getEntries()));
  observer.observe({ type: "event", durationThreshold: FLOOR_MS });

  // The first paint may show no more than the press, so what the tap asked for is timed too.
  window.outcomes = [];
  addEventListener("click", ({ timeStamp }) => {
    const changes = new MutationObserver(async () => {
      changes.disconnect();
      window.outcomes.push((await window.probe.paint()) - timeStamp);
    });
    changes.observe(document.body, { subtree: true, childList: true, attributeFilter: ["class"] });
  }, true);

  // A tap's delay is that of the slowest of its press, release and click.
  window.tapDelays = () => {
    const delays = presses.map(() => FLOOR_MS);
    for (const { interactionId, startTime, duration } of [...events, ...observer.takeRecords()]) {
      const index = presses.findLastIndex((time) => time <= startTime + 1);
      if (interactionId) delays[index] = Math.max(delays[index], duration);
    }
    return delays;
  };
}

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

/** The same taps on a page of one button, which counts them. */
async function floor() {
  const tab = await newTab(await newTablet());
  await tab.page.goto("data:text/html,<button onclick='this.textContent++'>0</button>");
  await tab.page.evaluate(watchTaps);
  await slowCpu(tab);
  await repeat(TAPS_IN_PLAY, () => tap(tab.page, "button"));
  const delays = await tab.page.evaluate(() => window.tapDelays());
  await tab.page.context().close();
  return delays;
}

export async function measure({ runs }) {
  const taps = (await repeat(runs, session)).flat();
  const slow = percentile(pluck(taps, "delay"), 95);
  const empty = percentile((await repeat(runs, floor)).flat(), 95);
  const outcome = (kind) => median(pluck(taps.filter((tap) => tap.kind === kind), "outcome"));
  const ratio = Math.max(outcome("throw"), outcome("move")) / empty;
  const usual = (key) => ["play", "throw", "move", "menu"].map((kind) => `${kind} ${Math.round(median(pluck(taps.filter((tap) => tap.kind === kind), key)))}`).join(", ");
  return [
    {
      what: "Tap to next paint, slow CPU, 95th percentile",
      target: `under ${ms(TARGET_MS)}`,
      measured: `${ms(slow)} over ${taps.length} taps (medians: ${usual("delay")})`,
      baseline: `an empty page: ${ms(empty)}`,
      holds: slow < TARGET_MS,
    },
    {
      what: "Tap to its outcome painted, slow CPU: medians in ms",
      target: `a throw or a move within ${OUTCOME_RATIO}× an empty page's tap`,
      measured: `${usual("outcome")}; ${ratio.toFixed(2)}×`,
      baseline: `an empty page: ${ms(empty)}`,
      holds: ratio <= OUTCOME_RATIO,
    },
  ];
}
