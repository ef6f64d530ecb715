// One page load with the CPU slowed, as the page itself saw it.
import { newTab, READY, slowCpu } from "./stage.js";

function watchLoad(ready) {
  const boxes = () =>
    ["h1", ".hero svg", "[data-testid=play]"].map((selector) => document.querySelector(selector)?.getBoundingClientRect().toJSON());
  const seen = (window.seen = { shift: 0 });
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (seen.shift += value))).observe({ type: "layout-shift" });
  // Play is the last of the shell's markup. The minimal app has no shell, and a second visit may never show it.
  window.probe.painted(".shell [data-testid=play] .label").then(
    (time) => document.querySelector(".shell") && Object.assign(seen, { shellAt: time, shellBoxes: boxes() }),
    () => {},
  );
  window.ready = window.probe.painted(ready).then((time) => Object.assign(seen, { readyAt: time, appBoxes: boxes() }));
}

/** Starts a load in a new tab, and gives the tab as soon as the page begins to arrive. */
export async function startLoad(context, url) {
  const tab = await newTab(context);
  await tab.page.addInitScript(watchLoad, READY);
  await slowCpu(tab);
  await tab.page.goto(url, { waitUntil: "commit" });
  return tab;
}

/** Waits for the app's Play to be painted. Times are in milliseconds from the start of navigation. */
export function finishLoad({ page }) {
  return page.evaluate(async () => {
    await window.ready;
    await window.probe.paint();
    const wasm = performance.getEntriesByType("resource").find(({ name }) => name.endsWith(".wasm"));
    const [firstPaint] = performance.getEntriesByName("first-contentful-paint");
    return { ...window.seen, shellAt: Math.max(window.seen.shellAt, firstPaint?.startTime ?? 0), wasmAt: wasm?.responseEnd };
  });
}
