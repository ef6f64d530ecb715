import puppeteer from "puppeteer-core";
import { findProgram } from "./paths.js";

/** Real Firefox over WebDriver BiDi. See engines.js for the interface. */
export async function launchFirefox(viewport) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("PATOLLI_FIREFOX", ["firefox-esr", "firefox"]),
    defaultViewport: viewport,
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    click: (selector) => page.click(selector),
    screenshot: (path) => page.screenshot({ path }),
    close: () => browser.close(),
  };
}
