// What a teacher's or a curator's link decides.
import assert from "node:assert/strict";
import { test } from "node:test";
import { asked, becomes, FRIENDS, offered, openGame, play, PRESETS, press, rulesOf, rulesOn, save, shows } from "./support/game.js";
import { finishedQuickGame, startGame, stored, toggleInMenu, unfolded } from "./support/game.js";
import { running, visit } from "./support/page.js";

const LOCKED = `${FRIENDS}&lock=1`;
const UNSEEDED = FRIENDS.replace("&seed=maize", "");

async function openMenu(page) {
  await page.locator("#menu").click();
  await page.getByRole("dialog").waitFor();
}

test("a locked link leaves no control for its seats, its throws or another link", async (t) => {
  const { page } = await openGame(t, LOCKED);
  await unfolded(page, "#name-0");
  assert.deepEqual(await page.getByRole("combobox").evaluateAll((seats) => seats.map((seat) => seat.matches(":disabled"))), [true, true]);
  await (await unfolded(page, "#settings")).click();
  await page.locator("input[name=auto-move]").waitFor({ state: "attached" });
  assert.equal(await page.locator("#pasted, input[name=real-beans]").count(), 0);
  await page.locator("#home").click();
  await page.getByTestId("play").click();
  await play(page, { taps: 1 });
  await openMenu(page);
  assert.equal(await page.locator("input[name=real-beans]").count(), 0);
});

test("a locked link that names no seats lets pupils choose an opponent, but not a stand-in", async (t) => {
  const { page } = await openGame(t, "?preset=quick&lock=1");
  await unfolded(page, "#name-0");
  assert.deepEqual(await page.getByRole("combobox").evaluateAll((seats) => seats.map((seat) => seat.matches(":disabled"))), [true, false]);
});

test("after yesterday's game, Play again follows the locked link", async (t) => {
  const storage = { "patolli.game": save({ ...finishedQuickGame(), drawn: true }) };
  const { page, server } = await openGame(t, "?pace=instant#/game", { storage });
  await page.evaluate((url) => history.replaceState(history.state, "", url), `${server.url}${LOCKED}&stones=3#/game`);
  await page.reload();
  await page.locator("#play-again").click();
  await page.getByText("Seed “maize”, game 1").waitFor();
  assert.equal(await rulesOn(page), rulesOf("quick", { stones: 3 }));
});

test("a locked link survives the teachers' page and New class", async (t) => {
  const { page } = await openGame(t, LOCKED);
  await (await unfolded(page, "a[href^='teach.html']")).click();
  for (const id of ["#new-class", "#clear", ".to-game"]) await page.locator(id).click();
  await shows(page.getByTestId("link-rules"), /locked/);
  await running(page);
  await page.getByTestId("play").click();
  await page.getByText("Seed “maize”, game 1").waitFor();
  assert.deepEqual([await rulesOn(page), (await stored(page)).seats.map(({ kind }) => kind)], [PRESETS.quick, ["human", "human"]]);
});

test("help=off takes away Hint and Undo", async (t) => {
  for (const [key, tools] of [["", 2], ["&help=off", 0]]) {
    const { page } = await startGame(t, FRIENDS + key);
    await play(page, { taps: 3 });
    assert.ok((await offered(page)).length > 0);
    assert.equal(await page.locator("#hint, #undo").count(), tools);
  }
});

test("throws=real asks who starts and what was thrown, and cannot be turned off", async (t) => {
  const { page } = await openGame(t, `${UNSEEDED}&throws=real`);
  await page.getByTestId("play").click();
  await page.getByRole("dialog", { name: "Who starts?" }).getByRole("button", { name: "Blue" }).click();
  await page.getByText("Blue, how many holes?").waitFor();
  await press(page, "3");
  await becomes(async () => (await stored(page)).pending, 3);
  await openMenu(page);
  assert.equal(await page.locator("input[name=real-beans]").count(), 0);
});

test("throws=screen, or a seed, throws for itself though real beans were left on", async (t) => {
  const { page, server } = await startGame(t, UNSEEDED);
  await toggleInMenu(page, "real-beans");
  await page.getByTestId("face").first().waitFor();
  for (const address of [`${UNSEEDED}&throws=screen`, FRIENDS]) {
    await page.evaluate(() => localStorage.removeItem("patolli.game"));
    await visit(page, server.url + address);
    await page.getByTestId("play").click();
    assert.equal((await asked(page)).kind, "throw");
    assert.equal(await page.getByTestId("face").count(), 0);
  }
});

test("table=1 seats two people face to face, and one person as usual", async (t) => {
  for (const [seats, consoles] of [["human,human", 2], ["human,easy", 1]]) {
    const { page } = await startGame(t, `${FRIENDS.replace("human,human", seats)}&table=1`);
    await play(page, { taps: 4 });
    assert.equal(await page.locator(".console").count(), consoles);
  }
});
