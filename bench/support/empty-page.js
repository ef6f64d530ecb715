// The baseline of every time on the slow CPU: the least that this browser, on this machine, takes to answer a tap.
import { tap } from "./finger.js";
import { newTab, newTablet, slowCpu } from "./stage.js";
import { percentile, repeat } from "./statistics.js";
import { watchTaps } from "./tap-timing.js";

const TAPS = 18;

async function session() {
  const tab = await newTab(await newTablet());
  await tab.page.goto("data:text/html,<button onclick='this.textContent++'>0</button>");
  await tab.page.evaluate(watchTaps);
  await slowCpu(tab);
  await repeat(TAPS, () => tap(tab.page, "button"));
  const delays = await tab.page.evaluate(() => window.tapDelays());
  await tab.page.context().close();
  return delays;
}

let measured;

/** The 95th percentile of taps on a page of one button, as a baseline for `ratioRow`. It is measured once. */
export async function emptyTap(runs) {
  measured ??= percentile((await repeat(runs, session)).flat(), 95);
  return { name: "an empty page's tap", value: measured };
}
