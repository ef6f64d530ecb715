import { chromium } from "@playwright/test";
import { findProgram } from "./paths.js";

export function chromiumOptions() {
  return {
    executablePath: findProgram("PATOLLI_CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
    // Playwright itself turns off background networking, updates and sync.
    args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"],
    // People's browsers have this cache on.
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
  };
}

export function launchChromium() {
  return chromium.launch(chromiumOptions());
}
