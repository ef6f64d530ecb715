import { setTimeout as sleep } from "node:timers/promises";

export const LIMIT_MS = 20_000;

/** Polls until `check` gives something true, and returns that. Errors count as "not yet": the page may be reloading. */
export async function until(check, what = String(check)) {
  const deadline = Date.now() + LIMIT_MS;
  let cause;
  while (Date.now() < deadline) {
    try {
      const value = await check();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
    await sleep(25);
  }
  throw new Error(`Timed out waiting for ${what}`, { cause });
}
