import { expect } from "@playwright/test";

/** Polls until `check` gives something true, and returns that. Errors count as "not yet": the page may be reloading. */
export async function until(check, what = String(check)) {
  let value;
  await expect(async () => {
    value = await check();
    if (!value) throw new Error(`Still waiting for ${what}`);
  }).toPass();
  return value;
}

/** Waits until `read` gives `expected`, or text that matches it, and fails with the difference if it never does. */
export function becomes(read, expected) {
  const matcher = expected instanceof RegExp ? "toMatch" : "toStrictEqual";
  return expect(async () => expect(await read())[matcher](expected)).toPass();
}
