import { launchFirefox } from "./firefox.js";
import { until } from "./wait.js";
import { launchWebKit } from "./webkit.js";

const LAUNCHERS = { firefox: launchFirefox, webkit: launchWebKit };

/** The engines to test besides Chromium. PATOLLI_ENGINES, with commas, narrows them where one cannot be had. */
export const ENGINES = process.env.PATOLLI_ENGINES?.split(",").filter(Boolean) ?? Object.keys(LAUNCHERS);

/**
 * One tab of a fresh browser, closed when the test ends:
 *
 * - `open(url)` and `reload()`, which wait for the app to run
 * - `evaluate(script, ...values)` and `waitFor(script, ...values)`, with JSON in and out
 * - `click(selector)`, a real click once the element is there and enabled
 * - `screenshot(path)`
 */
export async function openEngine(t, name, viewport = { width: 768, height: 1024 }) {
  if (!LAUNCHERS[name]) throw new Error(`Unknown engine ${name}: choose from ${Object.keys(LAUNCHERS).join(", ")}`);
  const tab = await LAUNCHERS[name](viewport);
  t.after(tab.close);
  const waitFor = (script, ...values) => until(() => tab.evaluate(script, ...values), `${script} (${values}) in ${name}`);
  const running = () => waitFor(() => window.patolliHost.phase === "running");
  return {
    open: (url) => tab.open(url).then(running),
    reload: () => tab.reload().then(running),
    evaluate: tab.evaluate,
    waitFor,
    async click(selector) {
      await waitFor((selector) => document.querySelector(selector)?.matches(":not(:disabled)"), selector);
      await tab.click(selector);
    },
    screenshot: tab.screenshot,
  };
}
