// Hard plays Classic against itself with no pauses. The game saves at each throw and each move, which times the thought between.
import { openGame, slowCpu, trace } from "../support/stage.js";
import { median, most, percentile, pluck, repeat } from "../support/statistics.js";
import { ms } from "../support/table.js";

const ANSWER_MS = 300;
const TASK_MS = 50;
const TURNS_PER_RUN = 60;

/** Starts a game, and marks its saves until it has lasted so many turns or ended. */
function playMarked(turns) {
  return new Promise((resolve, reject) => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (key === "patolli.game") {
        const thrown = /"pending":\d/.test(value);
        performance.mark(thrown ? "thrown" : "moved");
        if (!thrown && turns-- === 0) resolve();
      }
      setItem.call(this, key, value);
    };
    setTimeout(() => (document.querySelector("[data-testid=result]") ? resolve() : reject(new Error("The game stalled"))), 120_000);
    document.querySelector("[data-testid=play]").click();
  });
}

/** A turn's first timer ends the pause after the throw. A forced move is made in it; thought takes more. */
function thoughts(events) {
  const tasks = events.filter(({ name }) => name === "RunTask");
  const found = [];
  let timers = [];
  for (const event of events) {
    if (event.name === "thrown") timers = [];
    if (event.name === "TimerFire") timers.push(event.ts);
    if (event.name !== "moved" || timers.length < 2) continue;
    const [start, end] = [timers[0], event.ts];
    const during = tasks.filter(({ ts, dur }) => ts + dur > start && ts < end);
    found.push({ answer: (end - start) / 1000, task: most([0, ...pluck(during, "dur")]) / 1000 });
  }
  return found;
}

async function session(run) {
  const tab = await openGame(`?seats=hard,hard&pace=instant&seed=hard${run}`);
  await slowCpu(tab);
  const events = await trace(tab.page, () => tab.page.evaluate(playMarked, TURNS_PER_RUN));
  const loadedWeights = await tab.page.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => name.includes("weights.bin")));
  const notices = await tab.page.locator(".notice").allInnerTexts();
  if (!loadedWeights || notices.length > 0) throw new Error(`Hard did not play with its weights. ${notices}`);
  await tab.page.context().close();
  return thoughts(events);
}

export async function measure({ runs }) {
  const choices = (await repeat(runs, session)).flat();
  const [answers, tasks] = [pluck(choices, "answer"), pluck(choices, "task")];
  return [
    {
      what: "Hard's answer, slow CPU, 95th percentile",
      target: `within ${ms(ANSWER_MS)}`,
      measured: `${ms(percentile(answers, 95))} over ${answers.length} choices; median ${ms(median(answers))}`,
      holds: percentile(answers, 95) <= ANSWER_MS,
    },
    {
      what: "Longest task while Hard thinks and moves, slow CPU",
      target: `under ${ms(TASK_MS)}`,
      measured: `${ms(most(tasks))}; in the median choice, ${ms(median(tasks))}`,
      holds: most(tasks) < TASK_MS,
    },
  ];
}
