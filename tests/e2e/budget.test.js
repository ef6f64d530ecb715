import { brotliBytes, BUDGET_BYTES, FIRST_LOAD } from "./support/first-load.js";
import { expect, test } from "./support/test.js";

test(`the first load is at most ${BUDGET_BYTES} bytes with brotli`, () => {
  const sizes = FIRST_LOAD.map((name) => [name, brotliBytes(name)]);
  const total = sizes.reduce((sum, [, bytes]) => sum + bytes, 0);
  console.log(Object.fromEntries([...sizes, ["in all", total]]));
  expect(total).toBeLessThanOrEqual(BUDGET_BYTES);
});

test("the first throw needs nothing but the first load", async ({ openApp }) => {
  const everythingElse = new RegExp(`^(?!.*/(${FIRST_LOAD.join("|")})$)`);
  const { page } = await openApp("index.html?seed=budget", { server: { hold: everythingElse } });
  await page.getByTestId("play").click();
  await page.locator("[data-testid=throw]:enabled").first().click();
  await page.locator("[data-testid=move], [data-testid=throw]:enabled").first().waitFor();
});
