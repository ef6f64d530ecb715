// Two people play Quick at normal pace: how smooth each turn's animation is, and how long.
import { tap } from "../support/finger.js";
import { openGame, slowCpu } from "../support/stage.js";
import { median, most, repeat } from "../support/statistics.js";
import { ms, percent, ratioRow } from "../support/table.js";

const FRAME_MS = 17;
const TAPS_PER_RUN = 12;

/** Notes each stretch from a tap to the next prompt, with the gaps between its frames, and the gaps at rest. */
function watchFrames() {
  const seen = (window.seen = { stretches: [], resting: [] });
  let current, last;
  const clicked = async ({ target, timeStamp }) => {
    const stretch = (current = { kind: target.closest("[data-testid]").dataset.testid, gaps: [] });
    await window.probe.element(`main:not(:has(${window.probe.PROMPT}))`);
    await window.probe.element(window.probe.PROMPT);
    seen.stretches.push({ ...stretch, length: performance.now() - timeStamp });
    current = undefined;
  };
  addEventListener("click", clicked, true);
  requestAnimationFrame(function frame(time) {
    if (last) (current?.gaps ?? seen.resting).push(time - last);
    last = time;
    requestAnimationFrame(frame);
  });
}

async function session(run, { viewport, isSlow = true } = {}) {
  const tab = await openGame(`?preset=quick&seats=human,human&pace=normal&seed=frames${run}`, viewport);
  const { page } = tab;
  await tap(page, "[data-testid=play]");
  await page.getByTestId("board").waitFor();
  if (isSlow) await slowCpu(tab);
  await page.evaluate(watchFrames);
  await page.waitForTimeout(1000);
  const resting = await page.evaluate(() => window.seen.resting.slice());
  await repeat(TAPS_PER_RUN, () => tap(page));
  const stretches = await page.evaluate(async () => {
    await window.probe.painted(window.probe.PROMPT);
    return window.seen.stretches;
  });
  await page.context().close();
  const turns = stretches.flatMap(({ kind, length }, index) => (kind === "move" ? [stretches[index - 1].length + length] : []));
  return { resting, turns, gaps: stretches.flatMap(({ gaps }) => gaps) };
}

function smoothness(sessions, size, target) {
  const [gaps, resting] = ["gaps", "resting"].map((key) => sessions.flatMap((session) => session[key]));
  const onTime = (gaps) => gaps.filter((gap) => gap <= FRAME_MS).length / gaps.length;
  return {
    what: `Animation at ${size}, slow CPU: frames within ${ms(FRAME_MS)}`,
    target: `${target}%`,
    measured: `${percent(onTime(gaps))} of ${gaps.length}; longest ${ms(most(gaps))}`,
    baseline: `a still board: ${percent(onTime(resting))}`,
    holds: onTime(gaps) >= target / 100,
  };
}

export async function measure({ runs }) {
  const tablet = await repeat(runs, session);
  const large = await repeat(runs, (run) => session(run, { viewport: { width: 1920, height: 1080 } }));
  const quick = await repeat(runs, (run) => session(run, { isSlow: false }));
  const turn = (sessions) => median(sessions.flatMap((session) => session.turns));
  return [
    smoothness(tablet, "768×1024", 97),
    smoothness(large, "1920×1080", 97),
    ratioRow("The median turn's animation, normal pace, slow CPU", turn(tablet), 1.25, { name: "at full speed", value: turn(quick) }),
  ];
}
