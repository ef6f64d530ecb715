// Where the main thread's time goes in the tasks of a turn that are too long for one frame.
import { tap } from "../support/finger.js";
import { openGame, slowCpu, trace } from "../support/stage.js";
import { pluck, repeat, sum } from "../support/statistics.js";

const FRAME_MS = 17;
const TURNS = 8;
const PARTS = { style: ["UpdateLayoutTree"], layout: ["Layout"], drawing: ["PrePaint", "Paint", "Layerize", "Commit"] };

export async function measure() {
  const tab = await openGame("?preset=quick&seats=human,human&pace=normal&seed=frames0");
  await tap(tab.page, "[data-testid=play]");
  await repeat(2, () => tap(tab.page));
  await slowCpu(tab);
  const events = await trace(tab.page, () => repeat(2 * TURNS, () => tap(tab.page)));
  const long = events.filter(({ name, dur }) => name === "RunTask" && dur > FRAME_MS * 1000);
  const within = events.filter(({ ts, dur }) => dur && long.some((task) => ts >= task.ts && ts < task.ts + task.dur));
  // A layer's paint lies within the frame's.
  const outermost = (found) => found.filter((event) => !found.some((other) => other.ts < event.ts && event.ts < other.ts + other.dur));
  const each = (found) => Math.round(sum(pluck(found, "dur")) / 1000 / TURNS);
  const parts = Object.entries(PARTS).map(([part, names]) => [part, each(outermost(within.filter(({ name }) => names.includes(name))))]);
  const rest = each(long) - sum(pluck(parts, 1));
  return [
    {
      what: "A turn's tasks of over one frame, slow CPU",
      measured: `${(long.length / TURNS).toFixed(1)} tasks, ${each(long)} ms: ${parts.map((part) => part.join(" ")).join(", ")}, script and input ${rest}`,
    },
  ];
}
