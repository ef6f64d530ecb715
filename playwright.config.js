import { defineConfig } from "@playwright/test";
import { chromiumOptions, SHELL_IF_ANY } from "./tests/e2e/support/chromium.js";
import { PATIENCE_MS as timeout } from "./tests/e2e/support/wait.js";

export default defineConfig({
  testDir: "tests/e2e",
  outputDir: "target/test-results",
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 300_000,
  expect: { timeout, toPass: { timeout, intervals: [10, 25, 25, 50] } },
  use: {
    launchOptions: chromiumOptions(SHELL_IF_ANY),
    viewport: { width: 768, height: 1024 },
    locale: "en-US",
    actionTimeout: timeout,
    navigationTimeout: timeout,
  },
});
