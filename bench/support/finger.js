import { setTimeout as sleep } from "node:timers/promises";

// Longer than a double tap, whose second half the game ignores.
const BETWEEN_TAPS_MS = 380;

/** Touches an element, or by default the game's prompt, with real input events. Gives its test id. */
export async function touch(page, selector) {
  const { x, y, id } = await page.evaluate(async (selector) => {
    const element = await window.probe.element(selector ?? window.probe.PROMPT);
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2, id: element.dataset.testid };
  }, selector);
  await page.touchscreen.tap(x, y);
  return id;
}

/** `touch`, at a person's pace. */
export async function tap(page, selector) {
  const id = await touch(page, selector);
  await sleep(BETWEEN_TAPS_MS);
  return id;
}
