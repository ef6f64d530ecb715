// For scripts that take pictures of the table.
import { stockAtFirstLoad, withGame } from "../../tests/e2e/support/saves.js";

/** A page at the table of a saved game, once a person is asked for something. Long timers never fire, so no hand comes to point. */
export async function sitAt(browser, site, game, { query = "", ...options } = {}) {
  const context = await browser.newContext({ locale: "en-US", serviceWorkers: "block", ...options });
  const page = await context.newPage();
  await stockAtFirstLoad(page, withGame(game));
  await page.addInitScript(() => {
    const wait = window.setTimeout;
    window.setTimeout = (task, ms, ...rest) => (ms >= 3000 ? 0 : wait(task, ms, ...rest));
  });
  await page.goto(`${site.url}?sound=off${query}#/game`);
  await page.locator(".answer:enabled, [data-testid=result]").first().waitFor();
  await page.evaluate(async () => {
    await document.fonts.ready;
    // As after a touch, which draws no focus ring.
    document.activeElement.blur();
  });
  return page;
}
