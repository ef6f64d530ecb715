import assert from "node:assert/strict";
import { test } from "node:test";
import { brotliBytes, BUDGET_BYTES, FIRST_LOAD } from "./support/first-load.js";
import { openApp } from "./support/page.js";

test(`the first load is at most ${BUDGET_BYTES} bytes with brotli`, (t) => {
  let total = 0;
  for (const name of FIRST_LOAD) {
    const length = brotliBytes(name);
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
