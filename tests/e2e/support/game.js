// Playing the game as a person does, and reading what it shows.
import { expect } from "@playwright/test";
import { running } from "./page.js";
import { nextTarget } from "./player.js";
import { until } from "./wait.js";

export * from "./saves.js";
export { becomes } from "./wait.js";

export const FRIENDS = "?preset=quick&seats=human,human&pace=instant&sound=off&seed=maize";
/** Red has stones on steps 2 and 3, Blue on 4, and Red is to throw. */
export const OPENING = "3:0 4:0 2:0 0";

export async function reload(page) {
  await page.reload();
  await running(page);
}

export const stateOf = async (page) => JSON.parse(await page.getByTestId("board").getAttribute("data-state"));
export const rulesOn = (page) => page.getByTestId("board").getAttribute("data-rules");
export const offered = (page) => page.getByTestId("move").evaluateAll((moves) => moves.map((move) => Number(move.dataset.from)).sort((a, b) => a - b));
export const announced = (page) => page.getByRole("log").locator("p").allTextContents();
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const move = (page, from) => page.locator(`[data-testid=move][data-from="${from}"]`).click();

export const shows = (locator, text) => expect(locator).toHaveText(text, { useInnerText: true });
export const noticeSays = (page, pattern) => shows(page.getByTestId("notice"), pattern);

/** Waits until a person is asked for something, or the game is over. See `nextTarget` for the answer. */
export const asked = (page, onBoard = false) => until(() => page.evaluate(nextTarget, onBoard), "a person's turn or the result");

/**
 * Taps what the game asks for until the result, or for so many `taps`, and gives the number made.
 * `onBoard` taps stones and landings in place of the move buttons; `each` runs before every tap.
 */
export async function play(page, { taps = Infinity, touch = false, onBoard = false, each } = {}) {
  for (let made = 0; ; made++) {
    const target = await asked(page, onBoard);
    await each?.(target);
    if (target.kind === "result" || made === taps) return made;
    if (!target.reachable) throw new Error(`Something covers the ${target.kind} at ${target.x}, ${target.y}`);
    await (touch ? page.touchscreen.tap(target.x, target.y) : page.mouse.click(target.x, target.y));
    // A touch's click comes later than the touch.
    if (touch) await until(() => page.evaluate(() => !window.awaitingClick), "the tap to land");
  }
}

/** Opens whatever an element is folded away in, such as Home's seats or its More, and gives the element. */
export async function unfolded(page, selector) {
  const element = page.locator(selector);
  await element.waitFor({ state: "attached" });
  const summary = page.locator("details:not([open])", { has: element }).locator("> summary");
  if (await summary.count()) await summary.click();
  return element;
}

/** Taps the control with an id, unfolding it first if need be. */
export const tapOn = async (page, id) => (await unfolded(page, `#${id}`)).click();

/** Chooses the option of a radio group by its label, as a finger would. */
export function choose(page, name, label) {
  return page.locator(`label:has(input[name="${name}"])`, { has: page.getByText(label, { exact: true }) }).click();
}

export async function toggle(page, name) {
  await page.locator(`label:has(input[name="${name}"])`).click();
}

export async function toggleInMenu(page, name) {
  await page.locator("#menu").click();
  await toggle(page, name);
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
}
