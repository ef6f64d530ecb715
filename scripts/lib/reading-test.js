// The pictures of the reading test, which docs/table.md describes. Run it with `scripts/reading-test`.
import { join } from "node:path";
import { launchChromium } from "../../tests/e2e/support/chromium.js";
import { PRESETS, rulesOf } from "../../tests/e2e/support/saves.js";
import { serve } from "../../tests/e2e/support/server.js";
import { sitAt } from "./sit-at.js";

const SIZES = { a: { width: 360, height: 640 }, b: { width: 1024, height: 768 }, c: { width: 1920, height: 1080 } };
const ALONE = ["human", "easy"];

/** Under Clash, unless they say otherwise. The comment over each is the key: the turn, what can be done, and the lead. */
const POSITIONS = [
  // Red. One move: a stone enters. Level.
  { kinds: ALONE, pending: 3 },
  // Blue. Throw. Red leads.
  { turns: "4:0 2:0 5:4" },
  // Red. Either of two stones moves on four squares. Red leads.
  { kinds: ALONE, turns: "1:0 3:0 5:1 1:3 2:0 2:4 5:2 3:6", pending: 4 },
  // Red. Capture Blue's stone, or enter. Blue leads.
  { kinds: ALONE, turns: "1:0 4:0 5:1 5:4", pending: 3 },
  // Blue. Move on and lose a bead, or enter. Red leads.
  { turns: "3:0 2:0 5:3", pending: 3 },
  // Red. Move on and throw again, or move on and lose a bead. Blue leads.
  { kinds: ALONE, turns: "3:0 2:0 1:0 5:2", pending: 4 },
  // Red. Take a stone home and gain a bead, or enter. Red leads.
  { kinds: ALONE, turns: "2:0 1:0 5:2 1:1 5:12 1:2 5:22 1:3 5:32 5:4 4:42 4:46 2:14", pending: 2 },
  // Red, who is short of beads. Throw. Blue leads.
  { kinds: ALONE, turns: "0 3:0 0 3:3 0 3:6 0 2:9 0 1:11" },
  // Red. Move on, or move on and lose a bead. Blue leads.
  { rules: PRESETS.classic, kinds: ALONE, turns: "4:0 3:0 5:4 5:3 2:0 2:13 2:14 5:15 0 4:25", pending: 3 },
  // Jade. Move on, or enter. Blue leads.
  { rules: rulesOf("quick", { players: 4 }), turns: "3:0 4:0 2:0 1:0 3:3 5:4", pending: 4 },
  // Over: Red has won with both stones home, though it holds fewer beads.
  { kinds: ALONE, turns: "5:0 1:0 4:10 1:1 4:14 1:2 5:18 1:3 3:28 2:4 5:31 3:6 5:41 2:9 1:51 1:11 5:0 4:12 3:10 1:16 5:13 2:17 5:23 5:33 3:19 1:43 2:22 2:44 4:46 1:24 2:50" },
  // Over: Blue has won, because Red has run out of beads.
  { kinds: ALONE, turns: "4:0 1:0 5:4 1:1 5:14 1:2 0 3:3 0 3:6 0 2:9 0 1:11 0 1:12 0 1:13 0 2:14 0" },
];

/** Figures stay, since a child who reads no word knows them. */
function blankWords() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (/\p{L}/u.test(data)) parentElement.style.color = "transparent";
  }
}

const [browser, site] = [await launchChromium(), await serve()];
for (const [index, position] of POSITIONS.entries()) {
  const page = await sitAt(browser, site, { rules: PRESETS.clash, drawn: true, ...position }, { reducedMotion: "reduce" });
  await page.evaluate(blankWords);
  for (const [order, [letter, viewport]] of Object.entries(SIZES).entries()) {
    await page.setViewportSize(viewport);
    // Each size has the positions in another order, which no name gives away.
    const number = ((index * [5, 7, 11][order] + 3 * order) % POSITIONS.length) + 1;
    await page.screenshot({ path: join(process.argv[2], `${letter}${String(number).padStart(2, "0")}.png`) });
    console.log(`${letter}${number} is position ${index + 1}`);
  }
  await page.context().close();
}
await browser.close();
site.close();
