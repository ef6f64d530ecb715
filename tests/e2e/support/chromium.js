import { chromium } from "@playwright/test";
import { findProgram } from "./paths.js";

const WHOLE_BROWSER = ["chromium", "chromium-browser", "google-chrome"];
/** The headless shell is the same engine without the browser's own windows, and takes about half the processor time. */
export const SHELL_IF_ANY = ["chromium-headless-shell", ...WHOLE_BROWSER];

export function chromiumOptions(programs = WHOLE_BROWSER) {
  return {
    executablePath: findProgram("PATOLLI_CHROMIUM", programs),
    // Playwright itself turns off background networking, updates and sync.
    args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost", "--enable-bfcache"],
    // People's browsers have this cache on. The shell also needs the last flag above.
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
  };
}

export function launchChromium() {
  return chromium.launch(chromiumOptions());
}
