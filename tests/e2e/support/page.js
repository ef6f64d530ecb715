// Loading a page, and what holds for every page.
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { until } from "./wait.js";

export const SIZES = {
  phone: { width: 360, height: 640 },
  tablet: { width: 768, height: 1024 },
  tabletWide: { width: 1024, height: 768 },
  desktop: { width: 1920, height: 1080 },
};

export async function visit(page, url) {
  await page.goto(url);
  await running(page);
}

export async function running(page) {
  await hostIs(page, "phase", "running");
}

/** Waits for a property of `patolliHost` to take a value. */
export function hostIs(page, name, value = true) {
  const check = async () => (await page.evaluate((name) => window.patolliHost[name], name)) === value;
  return until(check, `patolliHost.${name} to be ${value}`);
}

/** Takes the next language, which may first have to be fetched. */
export async function switchLanguage(page, press = (button) => button.click()) {
  const next = await page.locator("#language").getAttribute("lang");
  await press(page.locator("#language"));
  await expect(page.locator("html")).toHaveAttribute("lang", next);
}

export async function assertAccessible(page) {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  // Legacy mode works within the page, which has no frames, and spares opening a second tab.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(tags).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`)).toEqual([]);
}
