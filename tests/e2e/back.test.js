// The Back button closes a dialog first, and never has to be pressed twice for one step.
import { becomes, choose, FRIENDS, reload, tapOn } from "./support/game.js";
import { expect, test } from "./support/test.js";

const back = (page) => page.evaluate(() => history.back());
const screenOf = (page) => () => new URL(page.url()).hash;

test("Back closes the menu, keeps what was chosen in it, and then leaves the game", async ({ startGame }) => {
  const { page } = await startGame(FRIENDS);
  for (let time = 0; time < 2; time++) {
    await page.locator("#menu").click();
    await choose(page, "pace", "Fast");
    await back(page);
    await page.getByRole("dialog").waitFor({ state: "hidden" });
    await expect(page.getByTestId("throw")).toBeVisible();
    expect(page.url()).toMatch(/^(?!.*pace=).*#\/game$/);
  }
  await back(page);
  await page.getByTestId("play").waitFor();
});

test("a dialog that was closed leaves no step behind, even after a reload or on the way to another screen", async ({ startGame }) => {
  const { page } = await startGame(FRIENDS);
  const openAndClose = async () => {
    await page.locator("#menu").click();
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "hidden" });
  };
  await openAndClose();
  await openAndClose();
  await page.locator("#home").click();
  await back(page);
  await becomes(screenOf(page), "#/game");
  await openAndClose();
  await reload(page);
  await back(page);
  await page.getByTestId("play").waitFor();
});

for (const [address, opener] of [["", "share"], ["teach.html", "new-class"]]) {
  test(`Back closes ${opener}, though its screen is the first of the site`, async ({ openGame }) => {
    const { page, server } = await openGame(address);
    await tapOn(page, opener);
    await page.getByRole("dialog").waitFor();
    await back(page);
    await page.getByRole("dialog").waitFor({ state: "hidden" });
    expect(page.url().startsWith(server.url + address)).toBe(true);
  });
}
