import { asked, becomes, choose, FRIENDS, OPENING, play, PRESETS, press, reload } from "./support/game.js";
import { rulesOf, rulesOn, shows, stateOf, stored, tapOn, turnsOf, unfolded } from "./support/game.js";
import { storedSettings } from "./support/saves.js";
import { switchLanguage } from "./support/page.js";
import { expect, test } from "./support/test.js";

const SCREENS = { rules: "Rules", how: "How to play", about: "About", games: "Your games", settings: "Settings", learn: "Learn" };
const heading = (page) => page.getByRole("heading", { level: 1 }).textContent();

test("each screen has an address and a title, and Back and Forward work", async ({ openGame }) => {
  const { page, server } = await openGame();
  for (const [id, title] of Object.entries(SCREENS)) {
    await tapOn(page, id);
    await becomes(() => heading(page), title);
    expect(page.url()).toBe(`${server.url}#/${id}`);
    await expect(page).toHaveTitle(`${title} · Patolli`);
    await page.goBack();
    await page.getByTestId("play").waitFor();
    await page.goForward();
    await reload(page);
    await becomes(() => heading(page), title);
    await page.locator("#home").click();
  }
});

test("an address that leads nowhere ends on a screen that does", async ({ openGame }) => {
  const { page, server } = await openGame("#/game");
  await page.locator("#play").waitFor();
  await page.goto(`${server.url}#/review/12345`);
  await becomes(() => heading(page), "Your games");
  await shows(page.getByTestId("notice"), /no longer on this device/);
  await page.goto(`${server.url}#/nowhere`);
  await page.locator("#play").waitFor();
});

test("rule choices survive a reload, reach How to play and the game, and Reset restores Classic", async ({ openGame }) => {
  const { page } = await openGame("#/rules");
  await tapOn(page, "preset-quick");
  await choose(page, "capture", "Anywhere");
  await page.getByText("More rules").click();
  await choose(page, "board", "68");
  await reload(page);
  await expect(page.getByRole("radio", { name: "Anywhere" })).toBeChecked();
  const rules = rulesOf("quick", { capture: "anywhere", board: 68 });
  expect((await storedSettings(page)).rules).toBe(rules);

  await page.locator("#home").click();
  await tapOn(page, "how");
  await page.getByText("Land on a rival anywhere").waitFor();
  await page.goBack();
  await page.getByTestId("play").click();
  expect(await rulesOn(page)).toBe(rules);

  await page.goBack();
  await page.locator("#rules").click();
  await page.locator("#reset").click();
  await reload(page);
  await expect(page.locator("#preset-classic")).toHaveAttribute("aria-pressed", "true");
});

test("a change of rules leaves the game in progress as it was", async ({ resumeGame }) => {
  const { page } = await resumeGame({ turns: OPENING });
  const before = await stateOf(page);
  await page.locator("#home").click();
  await page.locator("#rules").click();
  await page.getByText("A change applies to the next game.").waitFor();
  await tapOn(page, "preset-bell");
  await page.goBack();
  await page.locator("#continue").click();
  expect([await rulesOn(page), await stateOf(page)]).toStrictEqual([PRESETS.quick, before]);
});

test("locked rules can be read but not changed", async ({ openGame }) => {
  const { page } = await openGame("?preset=race&lock=1");
  await shows(page.getByTestId("link-rules"), /locked/);
  expect(await page.locator("#play-short, #more:enabled, #own-rules, #keep-rules").count()).toBe(0);
  await page.locator("#rules").click();
  await reload(page);
  await page.getByText("The link has locked these rules.").waitFor();
  expect(await page.locator("main :is(input, select, [id^=preset-], #reset):enabled").count()).toBe(0);
});

test("the Rules screen forecasts a set, and warns of one that would hardly end", async ({ openGame }) => {
  const { page, server } = await openGame("?preset=quick#/rules");
  const forecast = page.getByTestId("forecast");
  await shows(forecast, /About [3-7] minutes[^]*first player wins (4[5-9]|5\d)%[^]*runs out of beads in \d+%/);
  await page.locator("#preset-race").click();
  await shows(forecast, /^Race\s+About \d+ minutes\s+The first player wins \d+%\s+From/);
  await page.goto(`${server.url}?goal=beads&beads=30&triangles=0&blank=off&prizes=none#/rules`);
  await shows(forecast, /hardly ever end/);
});

test("names, colours and opponents chosen at home sit down at the table", async ({ openGame }) => {
  const { page } = await openGame("?pace=instant");
  await tapOn(page, "more");
  await (await unfolded(page, "#name-0")).fill("Xóchitl");
  await page.locator("#colour-0").click();
  await page.getByRole("combobox", { name: "Player 3 is" }).selectOption("Hard computer");
  await reload(page);
  await page.getByTestId("play").click();
  await asked(page);
  const { seats } = await stored(page);
  expect(seats.map(({ kind, name }) => [kind, name])).toStrictEqual([["human", "Xóchitl"], ["easy", ""], ["hard", ""]]);
  expect(seats[0].colour).toBe("ochre");
  expect(new Set(seats.map(({ colour }) => colour)).size).toBe(3);
  await shows(page.getByRole("main"), /Xóchitl\s*You/);
});

test("Play asks before it replaces a game in progress, which then waits in Your games", async ({ startGame }) => {
  const { page } = await startGame(FRIENDS);
  await play(page, { taps: 6 });
  const turns = await turnsOf(page);
  await page.goBack();
  await page.getByTestId("play").click();
  await page.getByRole("dialog", { name: "Start a new game?" }).getByRole("button", { name: "Continue your game" }).click();
  await asked(page);
  expect(await turnsOf(page)).toStrictEqual(turns);

  await page.locator("#home").click();
  await page.getByTestId("play").click();
  await page.locator("#new-game").click();
  await becomes(() => turnsOf(page), []);
  await page.locator("#home").click();
  await tapOn(page, "games");
  await press(page, "Play on");
  await becomes(() => turnsOf(page), turns);
});

test("the language follows the browser, switches in mid-game and is remembered", async ({ resumeGame }) => {
  const { page } = await resumeGame({ turns: OPENING, pending: 2 }, { locale: "es-MX" });
  const language = () => page.locator("html").getAttribute("lang");
  const before = await stored(page);
  expect(await language()).toBe("es");
  await shows(page.getByRole("main"), /Rojo/);
  await switchLanguage(page);
  await shows(page.getByRole("main"), /Red throws 2/);
  expect(await page.getByRole("main").innerText()).not.toMatch(/Rojo|Azul/);
  expect(await stored(page)).toStrictEqual(before);
  await reload(page);
  expect(await language()).toBe("en");
  expect((await asked(page)).kind).toBe("move");
});
