import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { brotliCompressSync } from "node:zlib";
import { openApp } from "./support/page.js";
import { DIST } from "./support/paths.js";

const BUDGET_BYTES = 200_000;
const wasm = readdirSync(DIST).find((name) => /^patolli-\w+\.wasm$/.test(name));
// A browser asks for the last two straight away, though the game could do without them.
const FIRST_LOAD = ["index.html", wasm, "manifest.webmanifest", "icons/favicon.svg"];

test(`the first load is at most ${BUDGET_BYTES} bytes with brotli`, (t) => {
  let total = 0;
  for (const name of FIRST_LOAD) {
    const { length } = brotliCompressSync(readFileSync(join(DIST, name)));
    t.diagnostic(`${length} ${name}`);
    total += length;
  }
  t.diagnostic(`${total} in all`);
  assert.ok(total <= BUDGET_BYTES, `${total} bytes is ${total - BUDGET_BYTES} over the budget`);
});

test("the first throw needs nothing but the first load", async (t) => {
  const everythingElse = new RegExp(`^(?!.*/(${FIRST_LOAD.join("|")})$)`);
  const { page } = await openApp(t, "index.html?seed=budget", { server: { hold: everythingElse } });
  await page.getByTestId("play").click();
  await page.locator("[data-testid=throw]:enabled").first().click();
  await page.locator("[data-testid=move], [data-testid=throw]:enabled").first().waitFor();
});
