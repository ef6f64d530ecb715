// Hard plays Classic against itself with no pauses, so a turn takes as long as its thinking and drawing.
import { emptyTap } from "../support/empty-page.js";
import { openGame, slowCpu, trace } from "../support/stage.js";
import { most, percentile, pluck, repeat } from "../support/statistics.js";
import { ratioRow } from "../support/table.js";

const TURNS_PER_RUN = 60;

/** Starts a game, and marks each new position until it has lasted so many turns or ended. */
async function playMarked(turns) {
  document.querySelector("[data-testid=play]").click();
  const board = await window.probe.painted("[data-testid=board]").then(() => window.probe.element("[data-testid=board]"));
  return new Promise((resolve, reject) => {
    let last = board.dataset.state;
    new MutationObserver(() => {
      if (board.dataset.state === last) return;
      last = board.dataset.state;
      performance.mark("moved");
      if (turns-- === 0 || JSON.parse(last).winner !== null) resolve();
    }).observe(board, { attributeFilter: ["data-state"] });
    setTimeout(() => reject(new Error("The game stalled")), 120_000);
  });
}

async function session(run) {
  const tab = await openGame(`?seats=hard,hard&pace=instant&seed=hard${run}`);
  await slowCpu(tab);
  const events = await trace(tab.page, () => tab.page.evaluate(playMarked, TURNS_PER_RUN));
  const loadedWeights = await tab.page.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => name.includes("weights.bin")));
  const notices = await tab.page.locator(".notice").allInnerTexts();
  if (!loadedWeights || notices.length > 0) throw new Error(`Hard did not play with its weights. ${notices}`);
  await tab.page.context().close();
  const moves = pluck(events.filter(({ name }) => name === "moved"), "ts");
  const tasks = events.filter(({ name, ts, dur }) => name === "RunTask" && dur && ts > moves[0] && ts < moves.at(-1));
  return { turns: moves.slice(1).map((end, index) => (end - moves[index]) / 1000), task: most(pluck(tasks, "dur")) / 1000 };
}

export async function measure({ runs }) {
  const [sessions, empty] = [await repeat(runs, session), await emptyTap(runs)];
  return [
    ratioRow("Hard's turn, slow CPU, 95th percentile", percentile(pluck(sessions, "turns").flat(), 95), 5, empty),
    ratioRow("Longest task while Hard plays, slow CPU", most(pluck(sessions, "task")), 1, empty),
  ];
}
