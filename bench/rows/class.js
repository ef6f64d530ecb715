// The class's page on the slow CPU, with forty tablets' games and with ten times that. Times are the main thread's CPU time.
import { another, linkTo } from "../../tests/e2e/support/hand-ins.js";
import { emptyTap } from "../support/empty-page.js";
import { openGame, slowCpu } from "../support/stage.js";
import { median, pluck, repeat } from "../support/statistics.js";
import { number, ratioRow } from "../support/table.js";

const GAMES = 400;
const GAMES_A_TABLET = 10;
const FACTOR = 10;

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
  const empty = await emptyTap(runs);
  const rows = (what, key, limit, growth) => {
    const [usual, large] = sizes.map((_, index) => median(pluck(pluck(samples, index), key)));
    return [
      ratioRow(`A class of ${GAMES} games, slow CPU: ${what}`, usual, limit, empty),
      ratioRow(`The same with ${number(sizes[1])}`, large, growth, { name: `with ${GAMES}`, value: usual }),
    ];
  };
  return [rows("opening its page", "opening", 18, FACTOR), rows("one more hand-in", "oneMore", 3.5, 2), rows("pasting them all", "pasting", 18, FACTOR)].flat();
}
