// Draws public/icons again from the game's own art. Run it with `scripts/icons`.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { launchChromium } from "../../tests/e2e/support/chromium.js";

const draw = (...kind) => execFileSync("cargo", ["run", "--quiet", "--package", "patolli-site", "--", "icon", ...kind]);
const [rounded, square] = [draw(), draw("maskable")];
// iOS rounds the corners itself, and shows transparent ones as black.
const PICTURES = [
  ["icon", 192, rounded],
  ["icon", 512, rounded],
  ["maskable", 512, square],
  ["apple", 180, square],
];

writeFileSync("public/icons/favicon.svg", rounded);
const browser = await launchChromium();
for (const [name, size, svg] of PICTURES) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.goto(`data:image/svg+xml;base64,${svg.toString("base64")}`);
  await page.screenshot({ path: `public/icons/${name}-${size}.png`, omitBackground: true });
}
await browser.close();
