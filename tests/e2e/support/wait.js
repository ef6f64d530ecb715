import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";

export const PATIENCE_MS = 20_000;

/**
 * Polls until `check` gives something true, and returns that. Errors count as "not yet": the page may be reloading.
 * A game calls this for every tap, and Playwright's own polling would record each call as a step.
 */
export async function until(check, what = String(check)) {
  const deadline = Date.now() + PATIENCE_MS;
  for (let pause = 5, cause; ; pause = Math.min(2 * pause, 50)) {
    try {
      const value = await check();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
    if (Date.now() > deadline) throw new Error(`Still waiting for ${what}`, { cause });
    await sleep(pause);
  }
}

/** Waits until `read` gives `expected`, or text that matches it, and fails with the difference if it never does. */
export function becomes(read, expected) {
  const matcher = expected instanceof RegExp ? "toMatch" : "toStrictEqual";
  return expect(async () => expect(await read())[matcher](expected)).toPass();
}
