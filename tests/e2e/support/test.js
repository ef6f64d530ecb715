// The fixtures that tests start from. Each is a function, since a test may need several devices, and all that
// it opens is closed when the test ends.
import { test as base, expect } from "@playwright/test";
import { openEngine } from "./engines.js";
import { FRIENDS } from "./game.js";
import { startKillable } from "./kill.js";
import { kioskControls, newStaffCode, noteRequests } from "./kiosk.js";
import { SIZES, visit } from "./page.js";
import { beUnhurried } from "./player.js";
import { unexpected, watchForProblems } from "./problems.js";
import { stockAtFirstLoad, withGame } from "./saves.js";
import { serve } from "./server.js";

export { expect };

export const test = base.extend({
  /** Service workers are off, which is quicker, unless `test.use` or a visitor's options set this. */
  worker: [false, { option: true }],

  /** Starts a server. server.js lists the options. */
  serve: async ({}, use) => {
    const servers = [];
    await use(async (options) => {
      const server = await serve(options);
      servers.push(server);
      return server;
    });
    for (const server of servers) server.close();
  },

  /**
   * A fresh browser profile with one blank tab, and a server. The test fails on anything that problems.js lists,
   * unless it matches a pattern in `allow`.
   *
   * `server` is a running server, or options for a new one. Other options go to Playwright's `newContext`.
   */
  newVisitor: async ({ browser, serve, worker: usualWorker }, use) => {
    const visitors = [];
    await use(async ({ server = {}, allow = [], worker = usualWorker, ...options } = {}) => {
      if (!server.url) server = await serve(server);
      const context = await browser.newContext(options);
      if (!worker) await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
      const problems = await watchForProblems(context, server.origin);
      visitors.push({ context, problems, allow });
      return { page: await context.newPage(), context, server, problems };
    });
    const found = visitors.flatMap(({ problems, allow }) => unexpected(problems, allow));
    await Promise.all(visitors.map(({ context }) => context.close()));
    expect(found, "problems in the browser").toEqual([]);
  },

  /** `newVisitor`, with the app running at `address`, such as "?preset=quick" or "teach.html". */
  openApp: ({ newVisitor }, use) =>
    use(async (address = "", options = {}) => {
      const visitor = await newVisitor(options);
      await visit(visitor.page, visitor.server.url + address);
      return visitor;
    }),

  /**
   * `openApp`, for someone who never taps twice in a hurry. `storage` is what the device holds at first,
   * and `prepare` gets the visitor before the page loads. With `clock`, time stands still until the test moves it.
   * Unless told otherwise it is a phone with reduced motion, which is the quickest to paint.
   */
  openGame: ({ newVisitor }, use) =>
    use(async (address = "", { storage = {}, prepare, clock = false, ...options } = {}) => {
      const visitor = await newVisitor({ viewport: SIZES.phone, reducedMotion: "reduce", ...options });
      const { page, context, server } = visitor;
      if (clock) {
        await context.clock.install({ time: "2030-03-04T09:00:00" });
        await context.clock.pauseAt("2030-03-04T10:00:00");
      } else {
        await context.addInitScript(beUnhurried);
      }
      await stockAtFirstLoad(page, storage);
      await prepare?.(visitor);
      await visit(page, server.url + address);
      return visitor;
    }),

  /** `openGame`, and a tap on Play. */
  startGame: ({ openGame }, use) =>
    use(async (address = FRIENDS, options = {}) => {
      const visitor = await openGame(address, options);
      await visitor.page.getByTestId("play").click();
      await visitor.page.getByTestId("board").waitFor();
      return visitor;
    }),

  /** `openGame`, at the table of a saved game. */
  resumeGame: ({ openGame }, use) =>
    use(async (game, { query = "?pace=instant&sound=off", ...options } = {}) => {
      const visitor = await openGame(`${query}#/game`, { storage: withGame(game), ...options });
      await visitor.page.getByTestId("board").waitFor();
      return visitor;
    }),

  /** `openGame`, at the attract screen of a kiosk whose clock stands still, with the controls of kiosk.js and, if it `isNew`, its staff `code`. */
  openKiosk: ({ openGame }, use) =>
    use(async (address, { prepare, isNew = true, keepsCodeOnShow, ...options } = {}) => {
      const prepareKiosk = (visitor) => visitor.context.addInitScript(noteRequests).then(() => prepare?.(visitor));
      const visitor = await openGame(address, { clock: true, viewport: SIZES.tabletWide, prepare: prepareKiosk, ...options });
      const controls = kioskControls(visitor.page);
      await controls.attract.waitFor();
      return { ...visitor, ...controls, code: isNew && (await newStaffCode(visitor.page, { keepsCodeOnShow })) };
    }),

  /** A Chromium of its own with one blank tab, which the test can kill and start again. See kill.js. */
  newKillable: async ({ serve, worker: usualWorker }, use) => {
    const devices = [];
    await use(async ({ server = {}, allow = [], worker = usualWorker, ...options } = {}) => {
      if (!server.url) server = await serve(server);
      const device = await startKillable({ server, worker, ...options });
      devices.push({ device, allow });
      return device;
    });
    const found = devices.flatMap(({ device, allow }) => unexpected(device.problems(), allow));
    await Promise.all(devices.map(({ device }) => device.kill()));
    expect(found, "problems in the browser").toEqual([]);
  },

  /** One tab of Firefox or WebKit. See engines.js. */
  openEngine: async ({}, use) => {
    const tabs = [];
    await use(async (name, viewport) => {
      const tab = await openEngine(name, viewport);
      tabs.push(tab);
      return tab;
    });
    await Promise.all(tabs.map((tab) => tab.close()));
  },
});
