// Closing a page lets the browser finish its writes. Only a kill shows what had reached the disk.
import { chromium } from "@playwright/test";
import { chromiumOptions } from "./chromium.js";
import { SIZES } from "./page.js";
import { scratchFolder } from "./paths.js";
import { beUnhurried } from "./player.js";
import { watchForProblems } from "./problems.js";
import { until } from "./wait.js";

async function processIdOf(context) {
  const devtools = await context.browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  return processInfo.find(({ type }) => type === "browser").id;
}

/**
 * Starts Chromium on a profile folder of its own. The result has:
 *
 * - `page` and `context`, which are new after each start, and `server`
 * - `kill()`, which sends SIGKILL to all of the browser's processes
 * - `close()`, which lets the browser finish its writes and quit
 * - `restart()`, which kills the browser if it still runs, starts it on the same profile, and gives the new blank page
 * - `problems()`, as problems.js lists them, over all starts
 *
 * Further options go to Playwright's `launchPersistentContext`.
 */
export async function startKillable({ server, worker, ...options }) {
  const [profile, problems] = [scratchFolder(), []];
  let processId;
  const device = {
    server,
    problems: () => problems.flat(),
    async kill() {
      if (!processId) return;
      const browser = device.context.browser();
      // Playwright starts the browser as the leader of a new process group.
      process.kill(-processId, "SIGKILL");
      processId = undefined;
      await until(() => !browser.isConnected(), "Chromium to die");
    },
    async close() {
      processId = undefined;
      await device.context.close();
    },
    async restart() {
      await device.kill();
      const context = await chromium.launchPersistentContext(profile, { ...chromiumOptions(), viewport: SIZES.phone, reducedMotion: "reduce", ...options });
      Object.assign(device, { context, page: context.pages()[0] });
      processId = await processIdOf(context);
      if (!worker) await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
      await context.addInitScript(beUnhurried);
      problems.push(await watchForProblems(context, server.origin));
      return device.page;
    },
  };
  await device.restart();
  return device;
}
