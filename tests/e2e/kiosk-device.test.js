// A kiosk against what a device, a browser and a visitor's hands can do to it.
import { fingersOn } from "./support/fingers.js";
import { becomes } from "./support/game.js";
import { KIOSK, KIOSK_FOR_TWO } from "./support/kiosk.js";
import { visit } from "./support/page.js";
import { expect, test } from "./support/test.js";

const requests = (page, kind) => page.evaluate((kind) => window.requests.filter((request) => request === kind).length, kind);

test("a clock that is set back or forward neither puts off the reset nor skips the countdown", async ({ openKiosk }) => {
  const { page, wait, tap, attract, countdown } = await openKiosk(KIOSK_FOR_TWO);
  for (const time of ["2030-03-04T09:00:00", "2030-03-04T15:00:00"]) {
    await tap(attract);
    await page.clock.setSystemTime(time);
    await wait(25);
    expect([await countdown.count(), await attract.count()], time).toStrictEqual([0, 0]);
    await wait(10);
    await countdown.waitFor();
    await wait(17);
    await attract.waitFor();
  }
});

test("Back stays inside a kiosk that the builder opened, and the device shows no other page", async ({ newVisitor }) => {
  const { page, server } = await newVisitor({ reducedMotion: "reduce" });
  const staysInside = async () => {
    await becomes(() => page.url(), /patolli\/(\?.*)?$/);
    await page.getByTestId("staff-corner").waitFor();
  };
  await visit(page, `${server.url}teach.html?kiosk=1#/link`);
  await page.getByRole("link", { name: "Open", exact: true }).click();
  await staysInside();
  for (let press = 0; press < 3; press++) {
    await page.evaluate(() => history.back());
    await becomes(() => page.evaluate(() => history.state), "shown");
    await staysInside();
  }
  for (const address of ["teach.html#/link", "?lang=en"]) {
    await page.goto(server.url + address, { waitUntil: "commit" });
    await staysInside();
  }
});

test("a pinch zooms the ordinary game, and not a kiosk", async ({ openGame }) => {
  const scales = [];
  for (const address of ["", KIOSK]) {
    const { page } = await openGame(address, { hasTouch: true, isMobile: true });
    const fingers = await fingersOn(page);
    const apart = (gap) => [-gap, gap].map((offset, id) => ({ id, x: 180 + offset, y: 250 }));
    await fingers.press(...apart(20));
    for (let gap = 40; gap <= 140; gap += 20) await fingers.slide(...apart(gap));
    await fingers.lift();
    scales.push(await page.evaluate(() => new Promise(requestAnimationFrame).then(() => visualViewport.scale)));
  }
  expect(scales[0] > 1 && scales[1] === 1, String(scales)).toBeTruthy();
});

test("an iPad is never asked for full screen", async ({ openKiosk }) => {
  const { page, tap, attract } = await openKiosk(KIOSK_FOR_TWO, { userAgent: "Mozilla/5.0 (iPad; CPU OS 17_0 like Mac OS X)" });
  await tap(attract);
  await tap(page.getByTestId("throw"));
  expect(await requests(page, "full screen")).toBe(0);
});

test("a wake lock that the system has released is asked for again at the next touch", async ({ openKiosk }) => {
  const { page, tap, attract } = await openKiosk(KIOSK_FOR_TWO);
  await tap(attract);
  expect(await requests(page, "wake lock")).toBe(1);
  await page.evaluate(() => (window.heldLock.released = true));
  await tap(page.getByTestId("throw"));
  expect(await requests(page, "wake lock")).toBe(2);
});

test("a kiosk with sound=off cannot be given sound", async ({ openKiosk }) => {
  const { page, tap, attract } = await openKiosk(`${KIOSK_FOR_TWO}&sound=off`);
  await tap(attract);
  await tap(page.getByTestId("throw"));
  await tap(page.locator("#menu"));
  await page.getByRole("dialog").waitFor();
  expect(await page.locator("#sound:enabled, input[name=sound]:enabled").count()).toBe(0);
  expect(await requests(page, "sound")).toBe(0);
});
