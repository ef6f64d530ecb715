// Chromium is killed without warning, and all that the screen had confirmed is still there afterwards.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { asked, documents, everythingStored, FRIENDS, offered, play, stateOf, tapOn, unfolded } from "./support/game.js";
import { CODES, linkTo } from "./support/hand-ins.js";
import { visit } from "./support/page.js";
import { ROOT } from "./support/paths.js";
import { expect, test } from "./support/test.js";

const RECORD = JSON.parse(readFileSync(join(ROOT, "tests/fixtures/v2/record-other-200.json"), "utf8"));
const table = async (page) => (await asked(page)) && [await stateOf(page), await offered(page)];

async function reopened(device, address = "") {
  await visit(await device.restart(), device.server.url + address);
  return device.page;
}

test("a game in progress comes back after each kill, and is then played to its result", async ({ newKillable }) => {
  const device = await newKillable();
  await visit(device.page, `${device.server.url}${FRIENDS}&stones=1`);
  await device.page.getByTestId("play").click();
  for (const [taps, address] of [[5, "?pace=instant#/game"], [2, ""]]) {
    await play(device.page, { taps });
    const before = await table(device.page);
    // A throw does not wait for its save, but a person takes longer than this to pull a plug.
    await device.page.waitForTimeout(300);
    expect(await table(await reopened(device, address))).toStrictEqual(before);
  }
  await visit(device.page, `${device.server.url}?pace=instant#/game`);
  await play(device.page);
  await expect(device.page.getByTestId("result")).toBeVisible();
});

test("hand-ins that arrive together and are called added outlast a kill", async ({ newKillable }) => {
  const device = await newKillable();
  const arrive = async (code) => {
    const tab = await device.context.newPage();
    await tab.goto(linkTo(device.server.url, code));
    await tab.getByText("One added").waitFor();
  };
  await Promise.all(CODES.slice(0, 4).map(arrive));
  const page = await reopened(device, "teach.html#/class");
  expect((await documents(page, "hand_in")).map(({ code }) => code).sort()).toStrictEqual(CODES.slice(0, 4).sort());
});

test("a kiosk is still a kiosk after a kill, and has its figures", async ({ newKillable }) => {
  const device = await newKillable();
  await visit(device.page, `${device.server.url}?kiosk=1&seats=human,human&pace=instant`);
  await device.page.getByTestId("play").click();
  await play(device.page, { taps: 2 });
  await device.page.waitForTimeout(300);
  const page = await reopened(device);
  await expect(page.locator("html")).toHaveAttribute("data-kiosk");
  expect(await documents(page, "day")).toMatchObject([{ figures: { started: 1, usage: { visits: 1 } } }]);
});

test("an erase outlasts a kill", async ({ newKillable }) => {
  const device = await newKillable();
  await visit(device.page, device.server.url + FRIENDS);
  await (await unfolded(device.page, "#name-0")).fill("Itzel");
  await device.page.getByTestId("play").click();
  await play(device.page, { taps: 2 });
  // Closing the browser puts the name on disk, where the kill below would leave it.
  await device.close();
  const teacher = await reopened(device, "teach.html");
  expect(await everythingStored(teacher)).toMatch(/Itzel/);
  for (const id of ["new-class", "clear"]) await tapOn(teacher, id);
  await teacher.getByText("Games and names are cleared.").waitFor();
  expect(await everythingStored(await reopened(device))).not.toMatch(/Itzel/);
});

test("a migration that is killed at any step ends with every game once", async ({ newKillable }) => {
  const device = await newKillable({ allow: [/favicon/] });
  await device.page.goto(`${device.server.url}manifest.webmanifest`);
  await device.page.evaluate((games) => games.forEach((game) => localStorage.setItem(`patolli.kept.${game.id}`, JSON.stringify(game))), RECORD.games);
  await device.close();
  for (const writes of [1, 120]) {
    const page = await device.restart();
    await page.addInitScript((writes) => {
      const put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = function (...values) {
        if (--writes === 0) console.log("reached");
        // The transaction is held open, as a slow disk would hold it.
        while (writes < 0);
        return put.apply(this, values);
      };
    }, writes);
    await Promise.all([page.waitForEvent("console", (message) => message.text() === "reached"), page.goto(device.server.url, { waitUntil: "commit" })]);
  }
  const tabs = [await device.restart(), await device.context.newPage()];
  await Promise.all(tabs.map((tab) => visit(tab, `${device.server.url}#/games`)));
  for (const tab of tabs) await expect(tab.getByTestId("game-count")).toHaveAttribute("data-count", "200");
});
