import { asked, becomes, PRESETS, press, reload, rulesOn, save, shows, stateOf } from "./support/game.js";
import { enterStaffPage, KIOSK, KIOSK_FOR_TWO } from "./support/kiosk.js";
import { smallControls } from "./support/layout.js";
import { assertAccessible, running, visit } from "./support/page.js";
import { scan } from "./support/qr.js";
import { documents, storedSettings } from "./support/saves.js";
import { expect, test } from "./support/test.js";

test("the attract screen plays itself in silence, keeps the screen awake, and dims", async ({ openKiosk }) => {
  const { page, wait, tap, countdown } = await openKiosk("?kiosk=1&idle=5", { keepsCodeOnShow: true });
  const start = await stateOf(page);
  await wait(20);
  expect(await stateOf(page)).not.toEqual(start);
  expect(await page.evaluate(() => window.requests)).toStrictEqual(["wake lock"]);
  expect(await countdown.count()).toBe(0);
  expect(await page.locator("html[data-dim]").count()).toBe(0);
  await page.clock.fastForward("11:00");
  await page.locator("html[data-dim]").waitFor();
  await tap(page.getByTestId("board"));
  expect(await page.locator("html[data-dim]").count()).toBe(0);
  expect(await page.evaluate(() => window.requests)).toStrictEqual(["wake lock", "full screen"]);
});

test("one touch starts the link's game; with no seats it offers the Easy computer or a friend, under Quick", async ({ openKiosk }) => {
  const linked = await openKiosk(`${KIOSK}&preset=race&seats=human,medium`);
  await linked.tap(linked.attract);
  await shows(linked.page.getByRole("main"), /Medium computer/);
  expect(await rulesOn(linked.page)).toBe(PRESETS.race);

  for (const [choice, computers] of [["Play the computer", 1], ["Play a friend", 0]]) {
    const { page, tap, attract } = await openKiosk(KIOSK);
    await tap(attract);
    await press(page, choice);
    expect(await rulesOn(page)).toBe(PRESETS.quick);
    await expect(page.getByText("Easy computer")).toHaveCount(computers);
  }
});

test("a visitor finds no link, field, file, share, selection or context menu", async ({ openKiosk }) => {
  const { page, server, tap, wait, attract } = await openKiosk(`${KIOSK}&stones=1&seats=easy,easy#/rules`);
  const assertClosed = async (sign) => {
    await page.locator(sign).first().waitFor();
    expect(await page.locator("body :is([href]:not(use), input[type=text], input[type=file], #share, #export, #rules)").count()).toBe(0);
    const refused = ["contextmenu", "selectstart", "dragstart"].map((type) => page.getByRole("main").evaluate((main, type) => !main.dispatchEvent(new Event(type, { cancelable: true, bubbles: true })), type));
    expect(await Promise.all(refused)).toStrictEqual([true, true, true]);
  };
  const steps = await page.evaluate(() => history.length);
  await assertClosed("[data-testid=staff-corner]");
  await tap(page.locator("#about"));
  await assertClosed("main h2");
  await tap(page.locator("#home"));
  await tap(attract);
  await tap(page.locator("#menu"));
  await assertClosed("dialog[open]");
  await page.keyboard.press("Escape");
  await becomes(() => wait(1).then(() => page.getByTestId("result").count()), 1);
  await tap(page.locator("#real-game"));
  await assertClosed("[data-testid=real-game] article");
  await page.evaluate(() => (location.hash = "#/settings"));
  await assertClosed("[data-testid=real-game] article");
  expect(await page.evaluate(() => history.length)).toBe(steps + 1);
  expect(page.url().startsWith(server.url + KIOSK)).toBeTruthy();
});

test("a countdown comes first, and any touch, key or scroll puts it off", async ({ openKiosk }) => {
  const { page, wait, tap, attract, countdown } = await openKiosk(KIOSK_FOR_TWO);
  await tap(attract);
  const uses = [() => page.mouse.click(5, 500), () => page.keyboard.press("Shift"), () => page.mouse.wheel(0, 50)];
  await page.evaluate(() => ["click", "keydown", "wheel"].forEach((type) => addEventListener(type, () => (window.uses = (window.uses ?? 0) + 1), true)));
  for (const [index, use] of uses.entries()) {
    await wait(25);
    expect(await countdown.count()).toBe(0);
    await use();
    await becomes(() => page.evaluate(() => window.uses), index + 1);
  }
  await wait(33.5);
  await shows(countdown, /starts over in 1[78] seconds/);
  await tap(page.getByRole("button", { name: "I’m still here" }));
  await wait(25);
  expect(await countdown.count()).toBe(0);
  expect((await asked(page)).kind).toBe("throw");
});

test("the reset leaves nothing of the visitor, on screen or in storage", async ({ openKiosk }) => {
  const owner = save({ turns: "3:0", names: ["Curator"] });
  const { page, wait, tap, attract, countdown } = await openKiosk(KIOSK_FOR_TWO, { storage: { "patolli.game": owner } });
  const arrive = async () => {
    await tap(attract);
    await tap(page.getByTestId("throw"));
    return [await page.locator("body").innerText(), await page.locator("#sound").getAttribute("aria-pressed")];
  };
  const first = await arrive();
  for (const id of ["[data-testid=move]", "#sound", "#language", "#menu"]) await tap(page.locator(id));
  await wait(35);
  await countdown.waitFor();
  await wait(17);
  await attract.waitFor();
  expect(await page.getByRole("dialog").count()).toBe(0);
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  expect(await arrive()).toStrictEqual(first);
  expect([(await documents(page, "game")).map(({ record }) => record), await storedSettings(page)]).toMatchObject([[JSON.parse(owner).record], { lang: "", sound: true }]);
});

test("it is still a kiosk at the bare address, until kiosk=0", async ({ openKiosk }) => {
  const { page, server, tap, attract } = await openKiosk(`${KIOSK_FOR_TWO}&preset=race&lang=es`);
  await visit(page, server.url);
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await tap(attract);
  expect(await rulesOn(page)).toBe(PRESETS.race);
  await visit(page, `${server.url}?kiosk=0`);
  await visit(page, server.url);
  await page.locator("#rules").waitFor();
});

test("staff see the counts, give the take-home address, and can leave", async ({ openKiosk }) => {
  const kiosk = await openKiosk(`${KIOSK_FOR_TWO}&preset=race`);
  const { page, wait, tap, attract } = kiosk;
  expect(await page.getByTestId("take-home").count()).toBe(0);
  await tap(page.getByTestId("staff-corner"));
  await wait(5);
  expect(await page.getByRole("dialog").count()).toBe(0);
  for (let visitor = 0; visitor < 2; visitor++) await tap(attract).then(() => reload(page));

  await enterStaffPage(kiosk);
  await shows(page.getByRole("dialog"), /Visits\s+Games started[^]*2030-03\s+2\s+2\s/);
  for (const [address, answer] of [["https://museum.example/patolli/?kiosk=1", /Saved\./]]) {
    await page.locator("#public-address").fill(address);
    await tap(page.locator("#save-address"));
    await shows(page.getByRole("dialog"), answer);
  }
  await tap(page.getByRole("button", { name: "Close" }));
  expect(await scan(page.getByTestId("take-home"))).toBe("https://museum.example/patolli/?preset=race");

  await enterStaffPage(kiosk);
  await Promise.all([page.waitForEvent("load"), page.locator("#leave-kiosk").click()]);
  await running(page);
  await page.locator("#rules").waitFor();
  expect(await documents(page, "day")).toMatchObject([{ figures: { date: "2030-03-04", started: 2 } }]);
});

test("an update waits until the kiosk is idle", async ({ openKiosk }) => {
  const { page, wait, tap, attract } = await openKiosk(KIOSK_FOR_TWO);
  const applied = () => page.evaluate(() => Boolean(window.applied));
  await tap(attract);
  await page.evaluate(() => {
    window.patolliHost.applyUpdate = () => (window.applied = true);
    window.patolliHost.set("updateReady", true);
  });
  await tap(page.locator("#home"));
  await wait(35);
  expect(await applied()).toBe(false);
  await wait(17);
  await expect.poll(applied).toBe(true);
});

for (const lang of ["en", "es"]) {
  test(`in ${lang}, the kiosk's own screens have no axe violation and no small control`, async ({ openKiosk }) => {
    const kiosk = await openKiosk(`${KIOSK}&lang=${lang}&idle=600`);
    const { page, tap, attract, countdown } = kiosk;
    // Axe needs timers that run.
    const inspect = async () => {
      await page.clock.resume();
      await assertAccessible(page);
      expect(await page.evaluate(smallControls)).toStrictEqual([]);
    };
    await inspect();
    await enterStaffPage(kiosk);
    await inspect();
    await page.keyboard.press("Escape");
    await tap(attract);
    await inspect();
    await page.clock.fastForward(600_500);
    await countdown.waitFor();
    await page.clock.setFixedTime(await page.evaluate(() => Date.now()));
    await inspect();
    await expect(countdown).toHaveCount(1);
  });
}
