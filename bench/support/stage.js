// The browser and the servers that the benchmarks share.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { launchChromium } from "../../tests/e2e/support/chromium.js";
import { ROOT, scratchFolder } from "../../tests/e2e/support/paths.js";
import { serve } from "../../tests/e2e/support/server.js";
import { installProbe } from "./probe.js";

const SLOWDOWN = 4;
export const READY = "[data-testid=play][data-ready]";

let browser, game, minimal;

export async function openBench() {
  browser = await launchChromium();
  game = await serve();
  return browser;
}

export async function closeBench() {
  game.close();
  await browser.close();
}

/** The folder of the baseline app, built on first use. */
export function minimalApp() {
  if (!minimal) {
    const folder = scratchFolder();
    execFileSync(join(ROOT, "bench/minimal/build"), [folder], { stdio: ["ignore", 2, 2] });
    minimal = folder;
  }
  return minimal;
}

/** A fresh profile on a touch tablet. */
export async function newTablet(viewport = { width: 768, height: 1024 }) {
  const context = await browser.newContext({ viewport, locale: "en-US", hasTouch: true });
  await context.addInitScript(installProbe);
  return context;
}

/** A blank tab, with its DevTools session. */
export async function newTab(context) {
  const page = await context.newPage();
  return { page, devtools: await context.newCDPSession(page) };
}

export function slowCpu({ devtools }) {
  return devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
}

/** The game at an address in a fresh profile, once its service worker has stopped competing for the CPU. */
export async function openGame(address, viewport) {
  const tab = await newTab(await newTablet(viewport));
  await tab.page.goto(game.url + address);
  await readyOffline(tab.page);
  return tab;
}

export function readyOffline(page) {
  return page.evaluate(
    () =>
      new Promise((resolve, reject) => {
        const look = () => window.patolliHost.offlineReady && resolve();
        setTimeout(() => reject(new Error("The game never became ready offline")), 60_000);
        addEventListener("patollihost", look);
        look();
      }),
  );
}

/** The trace events of a page's main thread while `task` runs. Times are in microseconds. */
export async function trace(page, task) {
  const categories = ["devtools.timeline", "disabled-by-default-devtools.timeline", "blink.user_timing"];
  const mark = (name) => page.evaluate((name) => void performance.mark(name), name);
  await browser.startTracing(page, { categories });
  let recording;
  try {
    await mark("bench-start");
    await task();
    await mark("bench-end");
  } finally {
    recording = await browser.stopTracing();
  }
  const { traceEvents } = JSON.parse(recording);
  const [start, end] = ["bench-start", "bench-end"].map((name) => traceEvents.find((event) => event.name === name));
  return traceEvents
    .filter(({ pid, tid, ts, dur = 0 }) => pid === start.pid && tid === start.tid && ts > start.ts && ts + dur < end.ts)
    .sort((a, b) => a.ts - b.ts);
}
