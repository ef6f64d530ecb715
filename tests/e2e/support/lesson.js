// A pair at work on a lesson.
import { expect } from "@playwright/test";
import { handInLink } from "./hand-ins.js";

export const stepIs = (page, number) => expect(page.getByTestId("step")).toHaveText(String(number));

/** Chooses the option with this number in every question of the step, and writes `words` in each box. */
export async function answer(page, option, words = "") {
  for (const group of await page.locator(".question fieldset:enabled").all()) await group.getByRole("radio").nth(option).check();
  for (const box of await page.locator(".question textarea").all()) await box.fill(words);
}

/** Plays the game in the lesson's frame for so many `taps`, or to its end. */
export async function playInFrame(page, taps = Infinity) {
  const frame = await (await page.waitForSelector("iframe")).contentFrame();
  const prompt = frame.locator("[data-testid=play][data-ready], [data-testid=throw]:enabled, [data-testid=move], [data-testid=result]").first();
  for (let made = 0; made < taps && (await prompt.getAttribute("data-testid")) !== "result"; made++) await prompt.dispatchEvent("click");
  return frame;
}

/** Goes from the step on show to the last, and gives the link that hands it all in. `each` runs on every step. */
export async function finishLesson(page, { team = "", option = 0, words = "", each } = {}) {
  for (let step = Number(await page.getByTestId("step").textContent()); ; step++) {
    await stepIs(page, step);
    if (await page.locator("iframe").count()) {
      await playInFrame(page);
      await expect(page.locator(".game-kept")).not.toBeEmpty();
    }
    if (await page.locator("#count-2").count()) await page.fill(`#count-${2 + option}`, "32");
    await answer(page, option, words);
    if (await page.locator("#team").count()) await page.fill("#team", team);
    await each?.(step);
    if (await page.locator("#team").count()) return handInLink(page);
    await page.press("#next", "Enter");
  }
}
