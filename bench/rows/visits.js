// First and second visits on a slow network and CPU, taking turns with the minimal app's.
import { readdirSync } from "node:fs";
import { DIST } from "../../tests/e2e/support/paths.js";
import { serve } from "../../tests/e2e/support/server.js";
import { touch } from "../support/finger.js";
import { finishLoad, startLoad } from "../support/loading.js";
import { slowLink } from "../support/slow-link.js";
import { minimalApp, newTab, newTablet, readyOffline } from "../support/stage.js";
import { median, most, pluck, repeat } from "../support/statistics.js";
import { ms, ratioRow } from "../support/table.js";

/** Checks for news, which nothing waits for. */
const IN_BACKGROUND = /\/(sw\.js|exhibit\.json)$/;
/** No visit asks for these, and they are slow to compress. */
const DOWNLOADS = /^patolli\.(html|zip)$/;
const TABLE = "[data-testid=throw]";

async function slowSite(dist) {
  const server = await serve({ dist, brotli: true });
  // The server compresses each file on its first request, which no visit should wait for.
  for (const name of readdirSync(dist, { recursive: true }).filter((name) => !DOWNLOADS.test(name))) {
    await (await fetch(server.url + name, { headers: { "Accept-Encoding": "br", Connection: "close" } })).arrayBuffer();
  }
  return { server, link: await slowLink(server) };
}

/** A load that counts only if Play then does something, which `effect` shows. */
async function firstVisit(url, effect) {
  const context = await newTablet();
  const tab = await startLoad(context, url);
  const load = await finishLoad(tab);
  await touch(tab.page, "[data-testid=play]");
  await tab.page.locator(effect).waitFor();
  await context.close();
  return load;
}

/** Whether a tap on the shell's Play starts a game once the app runs. */
async function earlyTap({ server, link }) {
  const context = await newTablet();
  // However slow the machine, the tap then comes before the wasm.
  server.hold = /\.wasm$/;
  const { page } = await startLoad(context, link.url);
  await page.evaluate(() => window.probe.painted(".shell [data-testid=play]"));
  await touch(page, ".shell [data-testid=play]");
  server.release();
  const kept = await page.locator(TABLE).waitFor().then(() => true, () => false);
  await context.close();
  return kept;
}

/** A visit from a profile that has the game, with its service worker stopped as it would be the next day. */
async function secondVisit(context, { server, link }, { offline }) {
  const blank = await newTab(context);
  await blank.devtools.send("ServiceWorker.enable");
  await blank.devtools.send("ServiceWorker.stopAllWorkers");
  await blank.page.close();
  server.down = offline;
  // The server's log would not do: Chromium races a request of its own against a waking worker, and checks for updates.
  let requests = 0;
  const count = (request) => {
    if (request.serviceWorker() && !IN_BACKGROUND.test(request.url())) requests++;
  };
  const countAnswer = (response) => {
    if (!response.request().serviceWorker() && !response.fromServiceWorker() && !IN_BACKGROUND.test(response.url())) requests++;
  };
  context.on("request", count).on("response", countAnswer);
  const tab = await startLoad(context, link.url);
  const { readyAt } = await finishLoad(tab);
  context.off("request", count).off("response", countAnswer);
  await tab.page.close();
  server.down = false;
  return { readyAt, requests };
}

/** The least that any load takes: a page of one button, with no network and no wasm. */
async function emptyPage() {
  const context = await newTablet();
  const { readyAt } = await finishLoad(await startLoad(context, "data:text/html,<button data-testid=play data-ready>Play</button>"));
  await context.close();
  return readyAt;
}

async function returningVisitor({ link }) {
  const context = await newTablet();
  const { page } = await newTab(context);
  await page.goto(link.url);
  await readyOffline(page);
  await page.close();
  return context;
}

function movement({ shellBoxes, appBoxes }) {
  if (!shellBoxes) throw new Error("The shell was never painted");
  return most(shellBoxes.flatMap((box, index) => Object.keys(box).map((side) => Math.abs(box[side] - appBoxes[index][side]))));
}

function firstVisitRows(loads, baseline, tapKept) {
  const [shell, wasm, ready] = ["shellAt", "wasmAt", "readyAt"].map((key) => median(pluck(loads, key)));
  const [shift, moved] = [most(pluck(loads, "shift")), most(loads.map(movement))];
  return [
    {
      what: "First visit, slow: mat, board and title painted",
      target: "before the wasm arrives",
      measured: ms(shell),
      baseline: `the wasm: ${ms(wasm)}`,
      holds: shell < wasm,
    },
    {
      what: "First visit: movement when the app takes over",
      target: "none",
      measured: `title, board and Play ${+moved.toFixed(2)} px; layout shift ${+shift.toFixed(4)}`,
      holds: moved === 0 && shift === 0,
    },
    ratioRow("First visit, slow: Play responds", ready, 2.8, baseline),
    { what: "First visit, slow: a tap before the wasm", target: "not lost", measured: tapKept ? "starts the game" : "lost", holds: tapKept },
  ];
}

function secondVisitRows(samples, baseline) {
  const ready = (condition) => median(pluck(pluck(samples, condition), "readyAt"));
  const requests = most(samples.flatMap(({ slow, offline }) => [slow.requests, offline.requests]));
  return [
    ...["slow", "offline"].map((condition) => ratioRow(`Second visit, ${condition}: Play responds`, ready(condition), 1.2, baseline)),
    { what: "Second visit: requests that it waits for", target: "none", measured: requests, holds: requests === 0 },
    { what: "An empty page, slow CPU: its button painted", measured: ms(median(pluck(samples, "empty"))) },
  ];
}

export async function measure({ runs }) {
  const [minimal, game] = [await slowSite(minimalApp()), await slowSite(DIST)];
  try {
    const returning = await returningVisitor(game);
    const samples = await repeat(runs, async () => ({
      minimal: await firstVisit(minimal.link.url, "output:text-is('1')"),
      empty: await emptyPage(),
      first: await firstVisit(game.link.url, TABLE),
      slow: await secondVisit(returning, game, { offline: false }),
      offline: await secondVisit(returning, game, { offline: true }),
    }));
    const baseline = { name: "the minimal app's first visit", value: median(pluck(pluck(samples, "minimal"), "readyAt")) };
    return [
      ...firstVisitRows(pluck(samples, "first"), baseline, await earlyTap(game)),
      ...secondVisitRows(samples, baseline),
    ];
  } finally {
    for (const part of [minimal, game].flatMap(Object.values)) part.close();
  }
}
