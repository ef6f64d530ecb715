// The class's page on the slow CPU, with forty tablets' games and with ten times that. Times are the main thread's CPU time.
import { another, linkTo } from "../../tests/e2e/support/hand-ins.js";
import { openGame, slowCpu } from "../support/stage.js";
import { median, pluck, repeat } from "../support/statistics.js";
import { ms, number, times } from "../support/table.js";

const GAMES = 400;
const GAMES_A_TABLET = 10;
const FACTOR = 10;
const INSTANT_MS = 1000;
const ONE_MORE_MS = 200;

const ROW = "[data-testid=handed-in]";

const link = (id) => linkTo("https://example.org/", another(id, `Pair${Math.floor(id / GAMES_A_TABLET)}`));

function paste(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", { bubbles: true, clipboardData }));
}

/** From `task` to the frame that shows `selector`. Chromium slows a thread by keeping it busy, so its CPU time includes the slowing. */
async function cpuTime({ page, devtools }, selector, task, argument) {
  const read = async () => (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const before = await read();
  await page.evaluate(task, argument);
  await page.evaluate((selector) => window.probe.painted(selector), selector);
  return ((await read()) - before) * 1000;
}

async function measureClass(games) {
  const tab = await openGame("teach.html#/class");
  const { page, devtools } = tab;
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  await slowCpu(tab);
  const pasting = await cpuTime(tab, ROW, paste, Array.from({ length: games }, (_, id) => link(id)).join("\n"));
  await page.getByText(`${games} added.`).waitFor();
  await page.getByText("simulated games").waitFor({ timeout: 120_000 });
  // The new row is the only one without this mark, and it is shown only once the hand-in is on disk.
  await page.locator(ROW).evaluateAll((rows) => rows.forEach((row) => (row.dataset.old = "")));
  const oneMore = await cpuTime(tab, `${ROW}:not([data-old])`, paste, link(games));
  await page.getByText("One added.").waitFor();
  // The bean lab is a screen that reads no hand-ins.
  await page.goto(page.url().replace("#/class", "#/lab"));
  await page.reload();
  await page.waitForSelector(".lab");
  const opening = await cpuTime(tab, ROW, () => void (location.hash = "/class"));
  await page.context().close();
  return { pasting, oneMore, opening };
}

export async function measure({ runs }) {
  const sizes = [GAMES, GAMES * FACTOR];
  const samples = await repeat(runs, () => repeat(sizes.length, (index) => measureClass(sizes[index])));
  const row = (what, key, most = INSTANT_MS, growth = FACTOR) => {
    const [usual, large] = sizes.map((_, index) => median(pluck(pluck(samples, index), key)));
    return {
      what: `A class of ${GAMES} games, slow CPU: ${what}`,
      target: `at most ${ms(most)}, and ${growth}× that for ${number(sizes[1])}`,
      measured: ms(usual),
      baseline: `${number(sizes[1])} games: ${ms(large)}, ${times(large / usual)}`,
      holds: usual <= most && large <= growth * most,
    };
  };
  return [row("opening its page", "opening"), row("one more hand-in", "oneMore", ONE_MORE_MS, 2), row("pasting them all", "pasting")];
}
