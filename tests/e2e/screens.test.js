import assert from "node:assert/strict";
import { test } from "node:test";
import { asked, becomes, choose, FRIENDS, OPENING, openGame, play, PRESETS, press, reload, resumeGame } from "./support/game.js";
import { rulesOf, rulesOn, shows, startGame, stateOf, stored, tapOn, turnsOf, unfolded } from "./support/game.js";

const SCREENS = { rules: "Rules", how: "How to play", about: "About", games: "Your games", settings: "Settings", learn: "Learn" };
const heading = (page) => page.getByRole("heading", { level: 1 }).textContent();

test("each screen has an address and a title, and Back and Forward work", async (t) => {
  const { page, server } = await openGame(t);
  for (const [id, title] of Object.entries(SCREENS)) {
    await tapOn(page, id);
    await becomes(() => heading(page), title);
    assert.equal(page.url(), `${server.url}#/${id}`);
    assert.equal(await page.title(), `${title} · Patolli`);
    await page.goBack();
    await page.getByTestId("play").waitFor();
    await page.goForward();
    await reload(page);
    await becomes(() => heading(page), title);
    await page.locator("#home").click();
  }
});

test("an address that leads nowhere ends on a screen that does", async (t) => {
  const { page, server } = await openGame(t, "#/game");
  await page.locator("#play").waitFor();
  await page.goto(`${server.url}#/review/12345`);
  await becomes(() => heading(page), "Your games");
  await shows(page.getByTestId("notice"), /no longer on this device/);
  await page.goto(`${server.url}#/nowhere`);
  await page.locator("#play").waitFor();
});

test("Classic is the default, and Quick is on the Rules screen", async (t) => {
  const { page } = await openGame(t);
  await page.getByText("Rules: Classic").waitFor();
  await page.locator("#rules").click();
  await page.locator("#preset-quick").click();
  await page.locator("#home").click();
  await page.getByTestId("play").click();
  assert.equal(await rulesOn(page), PRESETS.quick);
});

test("rule choices survive a reload, reach How to play and the game, and Reset restores Classic", async (t) => {
  const { page } = await openGame(t, "#/rules");
  await page.locator("#preset-quick").click();
  await choose(page, "capture", "Anywhere");
  await page.getByText("More", { exact: true }).click();
  await choose(page, "board", "68");
  await reload(page);
  assert.ok(await page.getByRole("radio", { name: "Anywhere" }).isChecked());
  const rules = rulesOf("quick", { capture: "anywhere", board: 68 });
  assert.deepEqual(await stored(page, "rules"), { version: 1, rules });

  await page.locator("#home").click();
  await tapOn(page, "how");
  await page.getByText("Land on a rival anywhere").waitFor();
  await page.goBack();
  await page.getByTestId("play").click();
  assert.equal(await rulesOn(page), rules);

  await page.goBack();
  await page.locator("#rules").click();
  await page.locator("#reset").click();
  await reload(page);
  assert.equal(await page.locator("#preset-classic").getAttribute("aria-pressed"), "true");
});

test("a change of rules leaves the game in progress as it was", async (t) => {
  const { page } = await resumeGame(t, { turns: OPENING });
  const before = await stateOf(page);
  await page.locator("#home").click();
  await page.locator("#rules").click();
  await page.getByText("A change applies to the next game.").waitFor();
  await page.locator("#preset-bell").click();
  await page.goBack();
  await page.locator("#continue").click();
  assert.deepEqual([await rulesOn(page), await stateOf(page)], [PRESETS.quick, before]);
});

test("locked rules can be read but not changed", async (t) => {
  const { page } = await openGame(t, "?preset=race&lock=1");
  await shows(page.getByTestId("link-rules"), /locked/);
  assert.equal(await page.locator("#play-short, #more:enabled, #own-rules, #keep-rules").count(), 0);
  await page.locator("#rules").click();
  await reload(page);
  await page.getByText("The link has locked these rules.").waitFor();
  assert.equal(await page.locator("main :is(input, select, [id^=preset-], #reset):enabled").count(), 0);
});

test("the Rules screen forecasts a set, and warns of one that would hardly end", async (t) => {
  const { page, server } = await openGame(t, "?preset=quick#/rules");
  const forecast = page.getByTestId("forecast");
  await shows(forecast, /About [3-7] minutes[^]*first player wins (4[5-9]|5\d)%[^]*runs out of beads in \d+%/);
  await page.locator("#preset-race").click();
  await shows(forecast, /^Race\s+About \d+ minutes\s+The first player wins \d+%\s+From/);
  await page.goto(`${server.url}?goal=beads&beads=30&triangles=0&blank=off&prizes=none#/rules`);
  await shows(forecast, /hardly ever end/);
});

test("names, colours and opponents chosen at home sit down at the table", async (t) => {
  const { page } = await openGame(t, "?pace=instant");
  await tapOn(page, "more");
  await (await unfolded(page, "#name-0")).fill("Xóchitl");
  await page.locator("#colour-0").click();
  await page.getByRole("combobox", { name: "Player 3 is" }).selectOption("Hard computer");
  await reload(page);
  await page.getByTestId("play").click();
  await asked(page);
  const { seats } = await stored(page);
  assert.deepEqual(seats.map(({ kind, name }) => [kind, name]), [["human", "Xóchitl"], ["easy", ""], ["hard", ""]]);
  assert.equal(seats[0].colour, "ochre");
  assert.equal(new Set(seats.map(({ colour }) => colour)).size, 3);
  await shows(page.getByRole("main"), /Xóchitl\s*You/);
});

test("Play asks before it replaces a game in progress, which then waits in Your games", async (t) => {
  const { page } = await startGame(t, FRIENDS);
  await play(page, { taps: 6 });
  const turns = await turnsOf(page);
  await page.goBack();
  await page.getByTestId("play").click();
  await page.getByRole("dialog", { name: "Start a new game?" }).getByRole("button", { name: "Continue your game" }).click();
  await asked(page);
  assert.deepEqual(await turnsOf(page), turns);

  await page.locator("#home").click();
  await page.getByTestId("play").click();
  await page.locator("#new-game").click();
  await becomes(() => turnsOf(page), []);
  await page.locator("#home").click();
  await tapOn(page, "games");
  await press(page, "Play on");
  await becomes(() => turnsOf(page), turns);
});

test("the language follows the browser, switches in mid-game and is remembered", async (t) => {
  const { page } = await resumeGame(t, { turns: OPENING, pending: 2 }, { locale: "es-MX" });
  const language = () => page.locator("html").getAttribute("lang");
  const before = await stored(page);
  assert.equal(await language(), "es");
  await shows(page.getByRole("main"), /Rojo/);
  await page.locator("#language").click();
  await shows(page.getByRole("main"), /Red throws 2/);
  assert.doesNotMatch(await page.getByRole("main").innerText(), /Rojo|Azul/);
  assert.deepEqual(await stored(page), before);
  await reload(page);
  assert.equal(await language(), "en");
  assert.equal((await asked(page)).kind, "move");
});
