// What each mode's screens show on a device that holds a named game. crates/flow/tests/offers.rs tries every input.
import { noticeSays, PRESETS, rulesOn, save } from "./support/game.js";
import { expect, test } from "./support/test.js";

const SHARED = "preset=quick&first=0&turns=3:0";
const ROUTES = ["game", "learn", "rules", "how", "about", "games", "settings", "practice", "today", "replay/7", "review/7", `replay?${SHARED}`, ""];
const storage = { "patolli.game": save({ rules: PRESETS.classic, turns: "3:0 4:0 2:0 0", names: ["Ximena"], drawn: true }) };
const LOCKED = "preset=clash&seed=nopal&lock=1";
const TEACHERS_TOOLS = "a[href*='teach'], #new-class";
const OWNERS_THINGS = `${TEACHERS_TOOLS}, input[type=text], input[type=file], #rules, #games, #settings, #continue`;

/** What no screen may hold, whether Ximena may be seen, and the rules that Home's main button plays. */
const MODES = {
  "": { forbidden: "#start-afresh, .staff-corner", showsName: true, rules: PRESETS.clash },
  "preset=race&seed=nopal": { forbidden: "#start-afresh, .staff-corner", showsName: true, rules: PRESETS.race },
  [LOCKED]: { forbidden: `${TEACHERS_TOOLS}, #continue, #pasted, #play-from-here`, showsName: true, rules: PRESETS.clash },
  "embed=1": { forbidden: OWNERS_THINGS, showsName: false, rules: PRESETS.clash },
  [`embed=1&${LOCKED}`]: { forbidden: OWNERS_THINGS, showsName: false, rules: PRESETS.clash },
  "kiosk=1&seats=human,easy": { forbidden: OWNERS_THINGS, showsName: false, rules: PRESETS.quick },
};

for (const [query, { forbidden, showsName, rules }] of Object.entries(MODES)) {
  test(`under ?${query}, no route shows what is forbidden, and the main button plays what it should`, async ({ openGame }) => {
    const { page } = await openGame(`?${query}&sound=off#/games`, { storage });
    let hasShownName = false;
    for (const route of ROUTES) {
      await page.evaluate((route) => (location.hash = `/${route}`), route);
      await page.locator("main").waitFor();
      await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted, 50))));
      await expect(page.locator(forbidden), route).toHaveCount(0);
      hasShownName ||= (await page.content()).includes("Ximena");
    }
    expect(hasShownName).toBe(showsName);
    const isAskedFirst = (await page.locator("#continue").count()) > 0;
    await page.locator("[data-main], .attract [data-testid=play]").click();
    if (isAskedFirst) await page.locator("#new-game").click();
    await page.locator("#menu").waitFor();
    expect(await rulesOn(page)).toBe(rules);
  });
}

test("a locked link refuses an earlier game, says why, and keeps it", async ({ openGame }) => {
  const { page } = await openGame(`?${LOCKED}#/games`, { storage });
  await page.getByRole("button", { name: "Play on" }).click();
  await noticeSays(page, /other rules, players or throws/);
  await expect(page.getByTestId("kept-game")).toHaveCount(1);
});
