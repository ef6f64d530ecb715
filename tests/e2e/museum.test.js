// A kiosk's low button, and the game inside a museum's page.
import { becomes, play, reload, save } from "./support/game.js";
import { assertAccessible, running, SIZES } from "./support/page.js";
import { expect, test } from "./support/test.js";

/** Controls that reach above the bottom third, in the page or in the dialog over it. One that can be scrolled there is within reach. */
function outOfReach() {
  const scope = document.querySelector("dialog[open]") ?? document;
  const isHigh = (control) => control.getBoundingClientRect().top < (innerHeight * 2) / 3 - 1;
  return [...scope.querySelectorAll("button, select, summary, input, a[href]")]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }) && isHigh(control))
    .filter((control) => (control.scrollIntoView({ block: "end" }), isHigh(control)))
    .map((control) => control.id || control.textContent);
}

for (const size of ["tablet", "tabletWide", "desktop"]) {
  test(`the low button brings every control within the bottom third, at ${size} size`, async ({ openGame }) => {
    const { page } = await openGame("?kiosk=1&preset=clash&pace=instant&seed=b&table=1&lang=es", { viewport: SIZES[size] });
    const check = async (screen) => expect(await page.evaluate(outOfReach), screen).toStrictEqual([]);
    expect((await page.evaluate(outOfReach)).length).toBeGreaterThan(0);
    expect((await page.getByTestId("access").boundingBox()).y).toBeGreaterThan(SIZES[size].height * 0.85);
    await page.getByTestId("access").click();
    await page.locator("#access-text").click();
    await check("the attract screen");
    await page.locator("#about").click();
    await page.getByText("Cargando…").waitFor({ state: "detached" });
    await check("About");
    await page.locator("#home").click();
    await page.getByTestId("play").click();
    await check("the lobby");
    await page.locator("#against-human").click();
    await play(page, { taps: 20, each: () => check("the table") });
    await page.locator("#menu").click();
    await check("the menu");
    await page.keyboard.press("Escape");
    await play(page);
    await check("the result");
    await page.locator("#real-game").click();
    await page.getByTestId("real-game").locator("article").waitFor();
    await check("the card about the real game");
  });
}

for (const size of ["phone", "tablet", "tabletWide", "desktop"]) {
  test(`low and large, a question's answers are whole and within reach with no scrolling, at ${size} size`, async ({ openGame }) => {
    const { page } = await openGame("?kiosk=1&seats=human,easy,easy,easy&pace=instant&lang=es", { viewport: SIZES[size] });
    for (const id of ["#access", "#access-text", "[data-testid=play]"]) await page.locator(id).click();
    await play(page, { taps: 3 });
    for (const openers of [["#menu", "dialog button:has-text('Terminar')"], ["#start-afresh"]]) {
      for (const opener of openers) await page.locator(opener).click();
      const answers = page.locator("dialog .row button");
      await expect(answers).toHaveCount(2);
      for (const answer of await answers.all()) {
        await expect(answer).toBeInViewport({ ratio: 0.99 });
        expect((await answer.boundingBox()).y).toBeGreaterThan((SIZES[size].height * 2) / 3);
      }
      await page.keyboard.press("Escape");
    }
    for (const id of ["#start-afresh", "#really-start-afresh"]) await page.locator(id).click();
    await page.locator("html:not([data-low], [data-large]) .attract").waitFor();
  });
}

test("larger text and high contrast take effect, and go with the visitor", async ({ openGame }) => {
  const { page } = await openGame("?kiosk=1&idle=1&sound=off", { viewport: SIZES.tabletWide, clock: true });
  const look = () => page.evaluate(() => (({ fontSize, backgroundColor }) => [parseFloat(fontSize), backgroundColor])(getComputedStyle(document.documentElement)));
  const [size, ground] = await look();
  for (const id of ["access", "access-text", "access-contrast"]) await page.locator(`#${id}`).click();
  await page.locator("html[data-contrast]").waitFor();
  const [larger, black] = await look();
  expect(larger).toBeGreaterThanOrEqual(size * 1.2);
  expect(black).toBe("rgb(0, 0, 0)");
  await page.clock.runFor(23_000);
  await becomes(look, [size, ground]);
  expect(await page.locator("#access-text").count()).toBe(0);
});

test("the low button's screens pass axe", async ({ openGame }) => {
  const { page } = await openGame("?kiosk=1&sound=off&seats=human,human", { viewport: SIZES.tabletWide });
  await page.getByTestId("access").click();
  await assertAccessible(page);
  await page.locator("#access-contrast").click();
  await page.getByTestId("play").click();
  await assertAccessible(page);
});

test("an embedded game has only Play, Learn and About, no names or notices, and opens whole", async ({ openGame }) => {
  const { page, server } = await openGame("", { storage: { "patolli.game": save() } });
  await page.locator("#who-plays").click();
  await page.locator("#name-0").fill("Ximena");
  await page.goto(`${server.url}?embed=1&preset=clash&stones=99`);
  await reload(page);
  const controls = await page.locator("#app").locator("button, a, input, summary").evaluateAll((all) => all.map((control) => control.id));
  expect(controls).toStrictEqual(["language", "play", "learn", "about", "open-whole"]);
  await expect(page.locator("#open-whole")).toHaveAttribute("href", `${server.url}?preset=clash`);
  expect(await page.getByTestId("notice").count()).toBe(0);
  await page.getByTestId("play").click();
  await page.getByTestId("board").waitFor();
  expect(await page.locator("body").innerText()).not.toMatch(/Ximena/);
});

test("in an iframe the game tells its parent of ready, learn, start and finish, once each, and adds no step to Back", async ({ openGame }) => {
  const body = `<!doctype html><title>A museum</title><link rel="icon" href="data:,"><body style="margin:0">
    <script>heard = []; onmessage = (event) => heard.push(event.data)</script>
    <iframe style="border:0" width="360" height="600" src="./?embed=1&preset=quick&stones=1&seats=human,human&pace=instant&seed=b"></iframe>`;
  const instead = (path) => path === "host.html" && { headers: { "Content-Type": "text/html" }, body };
  const { page, server } = await openGame("", { server: { instead } });
  await page.goto(`${server.url}host.html`);
  const frame = page.frames()[1];
  await running(frame);
  for (const id of ["learn", "home", "play"]) await frame.locator(`#${id}`).click();
  await play({ evaluate: frame.evaluate.bind(frame), mouse: page.mouse });
  await frame.locator(".deaf").waitFor({ state: "detached" });
  await frame.locator("#undo").click();
  await play({ evaluate: frame.evaluate.bind(frame), mouse: page.mouse });
  await becomes(() => page.evaluate(() => window.heard), ["ready", "learn", "start", "finish"].map((patolli) => ({ patolli })));
  await frame.locator("#menu").click();
  await page.evaluate(() => history.back());
  await expect(page, "one Back leaves the museum's page").toHaveURL(server.url);
});
