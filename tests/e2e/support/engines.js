// Firefox, and WebKitGTK as the engine of Safari, through Selenium.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { By, Capabilities, WebDriver } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import http from "selenium-webdriver/http/index.js";
import remote from "selenium-webdriver/remote/index.js";
import { findProgram, scratchFolder } from "./paths.js";
import { until } from "./wait.js";

function startFirefox(profile) {
  const options = new firefox.Options().setBinary(findProgram("PATOLLI_FIREFOX", ["firefox-esr", "firefox"])).addArguments("-headless", "-profile", profile);
  const service = new firefox.ServiceBuilder(findProgram("PATOLLI_GECKODRIVER", ["geckodriver"]));
  return firefox.Driver.createSession(options, service.build());
}

/** Compiles webkit-profile.c, and gives the library's path. */
function profileLibrary() {
  const library = join(scratchFolder(), "webkit-profile.so");
  execFileSync("cc", ["-shared", "-fPIC", "-o", library, fileURLToPath(new URL("webkit-profile.c", import.meta.url))]);
  return library;
}

/** WebKit has no headless mode, so it gets a display of its own. */
async function startWebKit(profile) {
  const program = findProgram("PATOLLI_WEBKIT", ["WebKitWebDriver"]);
  const screen = spawn(findProgram("PATOLLI_XVFB", ["Xvfb"]), ["-displayfd", "1", "-screen", "0", "2000x1400x24"], { stdio: ["ignore", "pipe", "ignore"] });
  const stopScreen = () => screen.kill();
  process.once("exit", stopScreen);
  screen.once("exit", () => process.off("exit", stopScreen));
  const display = String(await once(screen.stdout, "data")).trim();
  const env = { ...process.env, DISPLAY: `:${display}`, GDK_BACKEND: "x11", XDG_CACHE_HOME: profile, XDG_DATA_HOME: profile, LD_PRELOAD: profileLibrary() };
  const service = new remote.DriverService.Builder(program).setLoopback(true).setEnvironment(env).build();
  const executor = new http.Executor(service.start().then((url) => new http.HttpClient(url)));
  return WebDriver.createSession(executor, new Capabilities(), () => service.kill().finally(stopScreen));
}

const STARTERS = { firefox: startFirefox, webkit: startWebKit };

/** The engines to test besides Chromium. PATOLLI_ENGINES, with commas, narrows them where one cannot be had. */
export const ENGINES = process.env.PATOLLI_ENGINES?.split(",").filter(Boolean) ?? Object.keys(STARTERS);

/**
 * One tab of a fresh browser:
 *
 * - `open(url)` and `reload()`, which wait for the app to run
 * - `evaluate(script, ...values)` and `waitFor(script, ...values)`, with JSON in and out
 * - `click(selector)`, a real click once the element is there and enabled
 * - `screenshot(path)`
 * - `restart()`, which quits the browser and starts it again on the same profile, with a blank tab
 */
export async function openEngine(name, viewport = { width: 768, height: 1024 }) {
  if (!STARTERS[name]) throw new Error(`Unknown engine ${name}: choose from ${Object.keys(STARTERS).join(", ")}`);
  const profile = scratchFolder();
  let driver;
  const evaluate = (script, ...values) => driver.executeScript(script, ...values);
  const waitFor = (script, ...values) => until(() => evaluate(script, ...values), `${script} (${values}) in ${name}`);
  const running = () => waitFor(() => window.patolliHost.phase === "running");
  const start = async () => {
    driver = await STARTERS[name](profile);
    const frame = await evaluate(() => ({ width: window.outerWidth - window.innerWidth, height: window.outerHeight - window.innerHeight }));
    await driver.manage().window().setRect({ width: viewport.width + frame.width, height: viewport.height + frame.height });
  };
  await start();
  return {
    open: (url) => driver.get(url).then(running),
    // WebDriver's own refresh goes round the service worker in Firefox, which a person's reload does not.
    async reload() {
      await evaluate(() => {
        window.isOldPage = true;
        setTimeout(() => location.reload());
      });
      await waitFor(() => !window.isOldPage && window.patolliHost.phase === "running");
    },
    evaluate,
    waitFor,
    async click(selector) {
      await waitFor((selector) => document.querySelector(selector)?.matches(":not(:disabled)"), selector);
      await driver.findElement(By.css(selector)).click();
    },
    screenshot: async (path) => writeFile(path, await driver.takeScreenshot(), "base64"),
    restart: () => driver.quit().then(start),
    close: () => driver.quit(),
  };
}
