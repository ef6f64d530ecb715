import { reload, shows, stateOf } from "./support/game.js";
import { downloaded, handInLink, paste, transfer } from "./support/hand-ins.js";
import { sidewaysScroll, smallControls } from "./support/layout.js";
import { answer, finishLesson, playInFrame, stepIs } from "./support/lesson.js";
import { SIZES, assertAccessible, visit } from "./support/page.js";
import { scan } from "./support/qr.js";
import { blockStorage, everythingStored } from "./support/saves.js";
import { expect, test } from "./support/test.js";

const QUICKLY = "pace=instant&sound=off";
const classes = (page) => page.getByTestId("class-picker").locator("option");

async function copyLink(page, title) {
  await page.getByRole("listitem").filter({ hasText: title }).getByRole("button", { name: "Copy link" }).click();
  await page.getByRole("listitem").filter({ hasText: title }).getByText("Copied.").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("one lesson runs with two classes on the same three tablets, and both are shown the next day", async ({ openApp, newVisitor }) => {
  const { page: teacher, context, server } = await openApp("teach.html", { permissions: ["clipboard-read", "clipboard-write"] });
  const tablets = await Promise.all([0, 1, 2].map(async () => (await newVisitor({ server })).page));
  for (const [name, option] of [["5A", 0], ["5B", 1]]) {
    await teacher.fill("#class", name);
    const [link, handedIn] = [await copyLink(teacher, "Are the beans fair?"), []];
    expect(link).toBe(`${server.url}teach.html?class=${name}#/task/beans`);
    for (const [number, tablet] of tablets.entries()) {
      await visit(tablet, link);
      await stepIs(tablet, 1);
      expect(await tablet.locator("a, :checked, #carry-on, #next:enabled").count()).toBe(0);
      handedIn.push(await finishLesson(tablet, { team: `Team ${number}`, option, words: `<b>${name}` }));
    }
    await teacher.getByRole("link", { name: "Results" }).click();
    await teacher.getByText("Nothing has been handed in yet").waitFor();
    await paste(teacher, handedIn.join("\n"));
    await shows(teacher.locator(".receipt"), "3 added.");
    await teacher.goBack();
  }
  await teacher.close();

  const nextDay = await context.newPage();
  await visit(nextDay, `${server.url}teach.html#/class`);
  await expect(classes(nextDay)).toHaveText(["5A", "5B", "All classes"]);
  for (const [name, commonest] of [["5B", 3], ["5A", 2]]) {
    await nextDay.getByTestId("class-picker").selectOption(name);
    await shows(nextDay.locator(".finding"), new RegExp(`^96 throws. Most often so far: ${commonest}`));
    await expect(nextDay.locator("blockquote")).toHaveText(Array(3).fill(`<b>${name}`));
    await expect(nextDay.getByTestId("answers")).not.toContainText("Team");
  }
  await nextDay.getByTestId("compare").selectOption("5B");
  await nextDay.check("[name=hide-names]");
  await reload(nextDay);
  await shows(nextDay.locator("#comparison"), /5A\s+5B[^]*0 \(3 pairs\)\s+1 \(3 pairs\)/);
  await expect(nextDay.locator("main")).not.toContainText("Team");
  await assertAccessible(nextDay);

  await visit(tablets[0], `${server.url}teach.html?class=5A#/task/beans`);
  await tablets[0].click("#carry-on");
  await expect(tablets[0].locator("#team")).toHaveValue("Team 0");
  await visit(tablets[0], `${server.url}teach.html`);
  await tablets[0].press("#new-class", "Enter");
  await tablets[0].getByText("2 pairs’ work in a lesson").waitFor();
  await tablets[0].press("#clear", "Enter");
  await expect(tablets[0].locator("#cleared")).not.toBeEmpty();
  expect(await everythingStored(tablets[0])).not.toMatch(/Team/);
});

test("Back does not lead to an earlier pair's work, and their language and slips stay theirs", async ({ openApp }) => {
  const { page, server } = await openApp("teach.html?class=5A#/task/beans");
  await stepIs(page, 1);
  await answer(page, 2);
  await page.press("#next", "Enter");
  await page.fill("#count-0", "110");
  await shows(page.locator("#count-problems"), /110 throws, and this step asks for 32/);
  await finishLesson(page, { team: "Jaguares" });
  await page.press("#language", "Enter");
  await page.getByText("Paso 5 de 5").waitFor();
  await visit(page, `${server.url}teach.html?class=5B#/task/beans`);
  await page.getByText("Step 1 of 5").waitFor();
  await finishLesson(page, { team: "Coyotes" });
  await page.evaluate(() => {
    window.isOld = true;
    history.back();
  });
  await expect(async () => expect(await page.evaluate(() => [window.isOld, document.querySelector("#team")?.value])).toEqual([undefined, "Coyotes"])).toPass();
});

test("a lesson's games are played inside it, survive a reload, and come back under the sheet's names", async ({ openGame }) => {
  const { page } = await openGame(`teach.html?class=6C&${QUICKLY}#/task/rules`, { viewport: SIZES.tabletWide, deviceScaleFactor: 2 });
  await stepIs(page, 1);
  await answer(page, 2);
  await page.press("#next", "Enter");
  const before = await stateOf(await playInFrame(page, 8));
  await reload(page);
  await stepIs(page, 2);
  expect(await stateOf(await playInFrame(page, 0))).toStrictEqual(before);
  await page.press("#previous", "Enter");
  await expect(page.locator("fieldset:disabled :checked")).toHaveCount(4);
  await page.press("#next", "Enter");
  await stepIs(page, 2);
  const link = await finishLesson(page, { team: "Peña", words: "Él no comió. ".repeat(10) });
  expect(await scan(page.getByTestId("qr"))).toBe(link);
  await expect(page.locator(".unfinished button")).toHaveCount(0);

  await page.click("#next-pair");
  await stepIs(page, 1);
  await expect(page.locator(":checked")).toHaveCount(0);
  await visit(page, link);
  await shows(page.locator(".receipt"), "One added.");
  await expect(page.locator(".wins h3")).toHaveText(["A: Clash", "B: two beads"]);
  await expect(page.locator(".wins .lengths td")).toHaveText(Array(4).fill(/^\d+$/), { timeout: 60_000 });
  expect(await downloaded(page, "#export")).toContain("Two beads each, not seven → Longer");
  await expect(classes(page)).toHaveText(["6C"]);
});

test("every step of the history lesson fits a phone and is accessible, in Spanish", async ({ openGame }) => {
  const { page } = await openGame(`teach.html?lang=es&${QUICKLY}#/task/evidence`);
  const each = async (step) => {
    if (step === 3) await expect(page.locator(".source")).toHaveCount(5);
    for (const check of [smallControls, sidewaysScroll]) expect(await page.evaluate(check)).toStrictEqual([]);
    if (step !== 2) await assertAccessible(page);
  };
  expect(await finishLesson(page, { words: "Durán", each })).toMatch(/-qevidence-aa0-.*-aiDur.*-rquick/);
});

test("with no storage a lesson says so, and can still be handed in", async ({ openGame }) => {
  const { page } = await openGame("teach.html#/task/beans", { prepare: ({ context }) => context.addInitScript(blockStorage) });
  await stepIs(page, 1);
  await answer(page, 2);
  await shows(page.getByTestId("notice"), /cannot keep your place/);
  await page.press("#language", "Enter");
  await finishLesson(page, { team: "Sol" });
  await visit(page, await handInLink(page));
  await shows(page.locator(".faults"), /not kept|no se guardaron/);
  await shows(page.locator(".receipt"), "");
  await expect(page.locator(".handed li")).toHaveCount(2);
});

test("a class is named, saved, opened elsewhere and erased alone, and a removal can be undone", async ({ openApp }) => {
  const { page, server } = await openApp("teach.html#/class");
  await page.setInputFiles("#file", ["four-links.txt", "answers.docx"].map((name) => `tests/fixtures/hand-ins/${name}`));
  await shows(page.locator(".receipt"), "5 added.");
  await page.click("#rename");
  await page.fill("#class-name", "5 “A”");
  await page.keyboard.press("Enter");
  await expect(classes(page)).toHaveText(["5 “A”"]);
  await page.getByRole("button", { name: "Remove T2" }).click();
  await expect(page.getByTestId("handed-in")).toHaveCount(4);
  await page.press("#undo-remove", "Enter");
  await page.getByTestId("handed-in").filter({ hasText: "T2" }).getByRole("button", { name: "Move", exact: true }).press("Enter");
  await page.fill("#class-name", "5B");
  await page.press("#confirm", "Enter");
  await expect(classes(page)).toHaveText(["5 “A”", "5B", "All classes"]);
  const file = await downloaded(page, "[data-testid=save-class]");

  const { page: other } = await openApp("teach.html#/class", { server });
  for (const receipt of ["4 added.", "4 were here already."]) {
    await transfer(other, "drop", {}, { "class.txt": file });
    await shows(other.locator(".receipt"), receipt);
  }
  await expect(classes(other)).toHaveText(["5 “A”"]);

  await page.press("#erase", "Enter");
  await shows(page.locator("dialog .lines"), "5 “A”: 4 hand-ins from 4 pairs.");
  await page.press("#clear", "Enter");
  await expect(classes(page)).toHaveText(["5B"]);
  expect((await everythingStored(page)).match(/-l(T\d|Colibr)/g)).toStrictEqual(["-lT2"]);
});

test("each lesson and the game has a code to project and a link to Google Classroom", async ({ openApp }) => {
  const { page, server } = await openApp("teach.html?lang=es", { viewport: { width: 1280, height: 720 } });
  await page.fill("#class", "5 B");
  const links = ["evidence", "beans", "rules"].map((name) => `teach.html?lang=es&class=5+B#/task/${name}`).concat("?preset=clash&lock=1&class=5+B");
  for (const [index, link] of links.entries()) {
    const offer = page.locator(".handouts li").nth(index);
    await offer.getByRole("button", { name: "QR" }).press("Enter");
    expect(await scan(page.locator(".large-code"))).toBe(server.url + link);
    await page.keyboard.press("Escape");
    const shared = new URL(await offer.getByRole("link", { name: "Google Classroom" }).getAttribute("href"));
    expect([shared.origin + shared.pathname, shared.searchParams.get("url")]).toStrictEqual(["https://classroom.google.com/share", server.url + link]);
  }
  await page.getByRole("link", { name: "Crear un enlace" }).press("Enter");
  await expect(page.locator(".builder > :first-child :is(select, input, summary, button):visible")).toHaveCount(4);
});

for (const lang of ["en", "es"]) {
  test(`every slide fits a projector with any answer open (${lang})`, async ({ openApp }) => {
    const { page } = await openApp(`teach.html?lang=${lang}`);
    for (const lesson of ["", "/beans", "/rules"]) {
      await page.evaluate((lesson) => (location.hash = `/slides${lesson}`), lesson);
      for (let slide = 1; slide <= 5; slide++) {
        await expect(page.locator(".slides > .row .note")).toHaveText(new RegExp(`^${slide} `));
        await page.locator(".slide").waitFor({ timeout: 60_000 });
        for (const size of [SIZES.tabletWide, { width: 1280, height: 720 }]) {
          await page.setViewportSize(size);
          const overflows = await page.evaluate(() => [{}, ...document.querySelectorAll(".slide details")].map((details) => {
            details.open = true;
            return document.documentElement.scrollHeight - innerHeight;
          }));
          expect.soft(Math.max(...overflows), `${lesson} ${slide} at ${size.width}`).toBe(0);
        }
        await page.keyboard.press("ArrowRight");
      }
    }
  });
}
