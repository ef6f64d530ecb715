import assert from "node:assert/strict";
import { test } from "node:test";
import { asked, openGame, PRESETS, rulesOf, save, toggleInMenu, vectors } from "./support/game.js";
import { outOfSight, smallControls } from "./support/layout.js";
import { SIZES } from "./support/page.js";
import { screenshotPath } from "./support/paths.js";

const NAMES = ["Nezahualcóyotl I", "Moctezuma Xocoyo", "Cuauhtémoc Mateo", "Ixtlilxóchitl II"];
const CROWDED = rulesOf("treasure", { players: 4, board: 68, start: "easy", ends: "off", beads: 30 });
/** Red has stones on steps 1 to 4 and 20, and one waiting: a 5 can then be played six ways. */
const SPREAD = ["4:0", "3:0", "2:0", "1:0", "5:0", "5:10"].flatMap((turn) => [turn, "0", "0", "0"]).join(" ");
const FINISHED = vectors().find(({ rules, end }) => /^players=4.*board=68/.test(rules) && end.winner !== null);
const ROUND_WON = `5:0 0 0 0 ${[10, 20, 30, 40, 50].map((step) => `5:${step} 0 0 0`).join(" ")} 4:60 0 0 0 4:64`;

const SCENES = {
  "the lot": { rules: PRESETS.quick },
  "tries left": { rules: PRESETS.bead, turns: "2" },
  "four players' lot": { rules: CROWDED },
  "six moves": { rules: CROWDED, turns: SPREAD, pending: 5 },
  "a round's end": { rules: rulesOf("treasure", { players: 4, board: 68, start: "easy", stones: 1, beads: 20, ends: "off" }), turns: ROUND_WON },
  "a result": FINISHED,
};

/** Opens a saved game without loading the page again. */
async function sitAt(page, game) {
  await page.evaluate((saved) => {
    localStorage.setItem("patolli.game", saved);
    history.replaceState(null, "", "#/game");
    dispatchEvent(new PopStateEvent("popstate"));
  }, save({ ...game, names: NAMES }));
  await asked(page);
}

for (const lang of ["en", "es"]) {
  for (const [size, viewport] of Object.entries(SIZES)) {
    test(`play needs no scrolling at ${size} size in ${lang}`, async (t) => {
      const { page } = await openGame(t, `?lang=${lang}&pace=instant&sound=off`, { viewport });
      const faults = [];
      const inspect = async (scene) => {
        const found = [...(await page.evaluate(outOfSight)), ...(await page.evaluate(smallControls))];
        faults.push(...found.map((fault) => `${scene}: ${fault}`));
        if (found.length) await page.screenshot({ path: screenshotPath(`unfit-${size}-${lang}-${scene.replace(/\W+/g, "-")}`) });
      };
      for (const [scene, game] of Object.entries(SCENES)) {
        await sitAt(page, game);
        await inspect(scene);
      }
      await sitAt(page, SCENES["six moves"]);
      assert.equal(await page.getByTestId("move").count(), 6);
      await page.locator("#hint").click();
      await page.getByRole("main").getByText(/^(Hint|Pista): /).waitFor();
      await inspect("a hint");

      await sitAt(page, { rules: CROWDED });
      await toggleInMenu(page, "real-beans");
      await inspect("real beans");
      await sitAt(page, { rules: rulesOf("classic", { ends: "off" }), turns: SPREAD.replaceAll(" 0 0 0", " 0"), pending: 5 });
      await toggleInMenu(page, "face-to-face");
      await inspect("face to face");
      assert.deepEqual(faults, []);
    });
  }
}
