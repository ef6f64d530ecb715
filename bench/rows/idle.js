// What the main thread does while the game waits for a throw, and then for a move.
import { setTimeout as sleep } from "node:timers/promises";
import { tap } from "../support/finger.js";
import { openGame, trace } from "../support/stage.js";
import { pluck, sum } from "../support/statistics.js";
import { ms } from "../support/table.js";

// Long enough for the speaker to be put to sleep, and for the hand that points in a first game to come to rest.
const SETTLE_MS = 9000;
const WATCH_MS = 3000;
const SCRIPT = ["TimerFire", "FireAnimationFrame", "FireIdleCallback", "EventDispatch"];
const RENDERING = ["UpdateLayoutTree", "Layout", "Paint"];

async function watch(page, settle = SETTLE_MS) {
  await sleep(settle);
  const events = await trace(page, () => sleep(WATCH_MS));
  const named = (names) => events.filter(({ name }) => names.includes(name));
  return {
    callbacks: named(SCRIPT).length,
    renderings: named(RENDERING).length,
    busy: sum(named(["RunTask"]).map(({ tdur = 0 }) => tdur)) / 1000,
    animations: await page.evaluate(() => document.getAnimations().filter(({ playState }) => playState === "running").length),
  };
}

export async function measure() {
  const { page } = await openGame("?seats=human,human&pace=normal&seed=idle");
  await tap(page, "[data-testid=play]");
  const waits = [await watch(page)];
  const nextPrompt = () => page.evaluate(async () => (await window.probe.element(window.probe.PROMPT)).dataset.testid);
  while ((await nextPrompt()) === "throw") await tap(page);
  waits.push(await watch(page));
  await page.goto("about:blank");
  const blank = [await watch(page, 500), await watch(page, 0)];

  const [callbacks, renderings, animations] = ["callbacks", "renderings", "animations"].map((key) => sum(pluck(waits, key)));
  const busy = (waits) => `tasks ${ms(sum(pluck(waits, "busy")))}`;
  return [
    {
      what: `Work in ${(waits.length * WATCH_MS) / 1000} s of waiting for a player`,
      target: "none",
      measured: `${callbacks} timers or events, ${renderings} rendering steps, ${animations} animations; ${busy(waits)}`,
      baseline: `a blank tab: ${busy(blank)}`,
      holds: callbacks + renderings + animations === 0,
    },
  ];
}
