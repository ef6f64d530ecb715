// What a teacher's or a curator's link decides.
import { asked, becomes, FRIENDS, offered, play, press, rulesOf, rulesOn, save } from "./support/game.js";
import { finishedQuickGame, stored, toggleInMenu, unfolded } from "./support/game.js";
import { visit } from "./support/page.js";
import { forgetGame } from "./support/saves.js";
import { expect, test } from "./support/test.js";

const LOCKED = `${FRIENDS}&lock=1`;
const UNSEEDED = FRIENDS.replace("&seed=maize", "");

async function openMenu(page) {
  await page.locator("#menu").click();
  await page.getByRole("dialog").waitFor();
}

test("a locked link leaves no control for its seats, its throws or another link", async ({ openGame }) => {
  const { page } = await openGame(LOCKED);
  await unfolded(page, "#name-0");
  expect(await page.getByRole("combobox").evaluateAll((seats) => seats.map((seat) => seat.matches(":disabled")))).toStrictEqual([true, true]);
  await (await unfolded(page, "#settings")).click();
  await page.locator("input[name=auto-move]").waitFor({ state: "attached" });
  expect(await page.locator("#pasted, input[name=real-beans]").count()).toBe(0);
  await page.locator("#home").click();
  await page.getByTestId("play").click();
  await play(page, { taps: 1 });
  await openMenu(page);
  expect(await page.locator("input[name=real-beans]").count()).toBe(0);
});

test("a locked link that names no seats lets pupils choose an opponent, but not a stand-in", async ({ openGame }) => {
  const { page } = await openGame("?preset=quick&lock=1");
  await unfolded(page, "#name-0");
  expect(await page.getByRole("combobox").evaluateAll((seats) => seats.map((seat) => seat.matches(":disabled")))).toStrictEqual([true, false]);
});

test("a locked link does not show yesterday's game, and plays its own", async ({ openGame }) => {
  const storage = { "patolli.game": save({ ...finishedQuickGame(), drawn: true }) };
  const { page, server } = await openGame("?pace=instant#/game", { storage });
  await page.evaluate((url) => history.replaceState(history.state, "", url), `${server.url}${LOCKED}&stones=3#/game`);
  await page.reload();
  await page.locator("[data-testid=play][data-ready]").click();
  await page.getByText("Seed “maize”, game 1").waitFor();
  expect(await rulesOn(page)).toBe(rulesOf("quick", { stones: 3 }));
});

test("help=off takes away Hint and Undo", async ({ startGame }) => {
  for (const [key, tools] of [["", 2], ["&help=off", 0]]) {
    const { page } = await startGame(FRIENDS + key);
    await play(page, { taps: 3 });
    expect((await offered(page)).length).toBeGreaterThan(0);
    await expect(page.locator("#hint, #undo")).toHaveCount(tools);
  }
});

test("throws=real asks who starts and what was thrown, and cannot be turned off", async ({ openGame }) => {
  const { page } = await openGame(`${UNSEEDED}&throws=real`);
  await page.getByTestId("play").click();
  await page.getByRole("dialog", { name: "Who starts?" }).getByRole("button", { name: "Blue" }).click();
  await page.getByText("Blue, how many holes?").waitFor();
  await press(page, "3");
  await becomes(async () => (await stored(page)).pending, 3);
  await openMenu(page);
  expect(await page.locator("input[name=real-beans]").count()).toBe(0);
});

test("throws=screen, or a seed, throws for itself though real beans were left on", async ({ startGame }) => {
  const { page, server } = await startGame(UNSEEDED);
  await toggleInMenu(page, "real-beans");
  await page.getByTestId("face").first().waitFor();
  for (const address of [`${UNSEEDED}&throws=screen`, FRIENDS]) {
    await forgetGame(page);
    await visit(page, server.url + address);
    await page.getByTestId("play").click();
    expect((await asked(page)).kind).toBe("throw");
    expect(await page.getByTestId("face").count()).toBe(0);
  }
});

test("table=1 seats two people face to face, and one person as usual", async ({ startGame }) => {
  for (const [seats, consoles] of [["human,human", 2], ["human,easy", 1]]) {
    const { page } = await startGame(`${FRIENDS.replace("human,human", seats)}&table=1`);
    await play(page, { taps: 4 });
    await expect(page.locator(".console")).toHaveCount(consoles);
  }
});
