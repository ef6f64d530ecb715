// A kiosk's day: visitors play short games against the computer and walk away, and the kiosk resets.
import { setTimeout as sleep } from "node:timers/promises";
import { openGame } from "../support/stage.js";
import { number } from "../support/table.js";

const IDLE_SECONDS = 2;
// One bead cannot pay the toll, which keeps games short. With a seed, each visitor's first game is the same,
// so every census is of the same screen.
const LINK = `?kiosk=1&idle=${IDLE_SECONDS}&seats=human,easy&pace=instant&stones=1&beads=1&triangles=16&toll=2&seed=soak`;
const GAMES_PER_VISITOR = 25;
const VISITORS_PER_CENSUS = 4;
// Wasm memory grows by whole pages, and one busier moment can add one without any leak.
const WASM_PAGE_KIB = 64;
const ATTRACT = ".attract [data-testid=play]";

/** Lets the kiosk's clock jump, which spares waiting out each countdown. */
function installClock() {
  const [now, setTimer] = [performance.now.bind(performance), setTimeout];
  let ahead = 0;
  performance.now = () => now() + ahead;
  window.skipSeconds = (seconds) => (ahead += seconds * 1000);
  // The countdown is told off one timer at a time, whatever the clock says.
  window.setTimeout = (task, ms) => setTimer(task, window.isLeft && ms === 1000 ? 0 : ms);
}

async function playGames({ games, start }) {
  for (let game = 0; game < games; game++) {
    (await window.probe.element(start)).click();
    await window.probe.nextTask();
    if (document.querySelector("[data-testid=result]")) throw new Error("No new game began");
    for (let answers = 0; (await window.probe.answer()) !== "result"; answers++) {
      if (answers > 1000) throw new Error("The game does not end");
    }
  }
}

async function walkAway({ idle, attract }) {
  window.skipSeconds(idle);
  await window.probe.element("#idle[open]");
  window.isLeft = true;
  await window.probe.element(attract);
  window.isLeft = false;
}

async function census({ page, devtools }, games) {
  // A key that does nothing holds off the countdown while the last timers run out.
  const presence = await page.evaluate(() => setInterval(() => dispatchEvent(new KeyboardEvent("keydown")), 200));
  await sleep(1500);
  // One collection may only free what lets the next free more.
  for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners: listeners } = await devtools.send("Memory.getDOMCounters");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const wasm = (await page.evaluate(() => window.patolliHost.memoryBytes())) / 1024;
  await page.evaluate((presence) => clearInterval(presence), presence);
  console.error(`${games} games: wasm ${wasm} KiB, ${nodes} nodes, ${listeners} listeners, script heap ${number(usedSize / 1024)} KiB`);
  return { wasm, nodes, listeners };
}

export async function measure({ games }) {
  const tab = await openGame(LINK);
  const { page } = tab;
  await page.evaluate(installClock);
  const firstGame = () => page.evaluate(playGames, { games: 1, start: ATTRACT });
  async function restOfVisit() {
    await page.evaluate(playGames, { games: GAMES_PER_VISITOR - 1, start: "#play-again" });
    await page.evaluate(walkAway, { idle: IDLE_SECONDS, attract: ATTRACT });
  }

  // One visit comes before the first census, since wasm memory keeps the size of its busiest moment.
  await firstGame();
  await restOfVisit();
  await firstGame();
  const before = await census(tab, 0);
  let after;
  const visitors = Math.ceil(games / GAMES_PER_VISITOR);
  for (let visitor = 1; visitor <= visitors; visitor++) {
    await restOfVisit();
    await firstGame();
    if (visitor % VISITORS_PER_CENSUS === 0 || visitor === visitors) after = await census(tab, visitor * GAMES_PER_VISITOR);
  }

  const row = (what, key, unit = "", slack = 0) => ({
    what: `Kiosk, ${visitors * GAMES_PER_VISITOR} games and ${visitors} idle resets: ${what}`,
    target: slack > 0 ? `flat, within one step of ${slack}${unit}` : "flat",
    measured: number(after[key]) + unit,
    baseline: `before: ${number(before[key])}${unit}`,
    holds: after[key] <= before[key] + slack,
  });
  return [row("wasm memory", "wasm", " KiB", WASM_PAGE_KIB), row("DOM nodes", "nodes"), row("listeners", "listeners")];
}
