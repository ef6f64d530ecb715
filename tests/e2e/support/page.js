// What a Chromium test starts from. Importing this gives the file one browser, closed after its last test.
import assert from "node:assert/strict";
import { after } from "node:test";
import AxeBuilder from "@axe-core/playwright";
import { launchChromium } from "./chromium.js";
import { serveFor } from "./server.js";
import { LIMIT_MS, until } from "./wait.js";

export const SIZES = {
  phone: { width: 360, height: 640 },
  tablet: { width: 768, height: 1024 },
  tabletWide: { width: 1024, height: 768 },
  desktop: { width: 1920, height: 1080 },
};

let browser;
after(async () => (await browser)?.close());

/** Lists every console error, page error, policy violation and request that leaves `origin`, in all of a context's tabs. */
async function watch(context, origin) {
  const problems = [];
  context.on("console", (message) => {
    const isAbsentExhibit = message.location().url.endsWith("/exhibit/exhibit.json") && message.text().startsWith("Failed to load resource");
    if (message.type() === "error" && !isAbsentExhibit) problems.push(`console: ${message.text()} (${message.location().url})`);
  });
  context.on("weberror", (error) => problems.push(`page error: ${error.error().stack}`));
  context.on("request", (request) => {
    const url = new URL(request.url());
    if (/^(http|ws)/.test(url.protocol) && url.origin !== origin) problems.push(`request to another host: ${url}`);
  });
  await context.addInitScript(() => {
    addEventListener("securitypolicyviolation", (event) => console.error(`policy violation: ${event.effectiveDirective}`));
  });
  return problems;
}

/**
 * A fresh browser profile with one blank tab, and a server. The test fails on any problem that `watch` lists,
 * but for those that match a pattern in `allow`.
 *
 * `server` is a running server, or options for a new one. Other options go to Playwright's `newContext`.
 * Service workers are off, which is quicker, unless `worker` is true.
 */
export async function newVisitor(t, { server = {}, allow = [], worker = false, ...options } = {}) {
  if (!server.url) server = await serveFor(t, server);
  browser ??= launchChromium();
  const context = await (await browser).newContext({ viewport: SIZES.tablet, locale: "en-US", ...options });
  context.setDefaultTimeout(LIMIT_MS);
  if (!worker) await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
  const problems = await watch(context, server.origin);
  t.after(async () => {
    const unexpected = problems.filter((problem) => !allow.some((pattern) => pattern.test(problem)));
    await context.close();
    assert.deepEqual(unexpected, []);
  });
  return { page: await context.newPage(), context, server, problems };
}

/** `newVisitor`, with the app running at `address`, such as "?preset=quick" or "teach.html". */
export async function openApp(t, address = "", options = {}) {
  const visitor = await newVisitor(t, options);
  await visit(visitor.page, visitor.server.url + address);
  return visitor;
}

export async function visit(page, url) {
  await page.goto(url);
  await running(page);
}

export async function running(page) {
  await hostIs(page, "phase", "running");
}

/** Waits for a property of `patolliHost` to take a value. */
export function hostIs(page, name, value = true) {
  const check = async () => (await page.evaluate((name) => window.patolliHost[name], name)) === value;
  return until(check, `patolliHost.${name} to be ${value}`);
}

export async function assertAccessible(page) {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  // Legacy mode works within the page, which has no frames, and spares opening a second tab.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(tags).analyze();
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`),
    [],
  );
}
