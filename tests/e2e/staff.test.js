// A kiosk's staff code, and the page behind it.
import { readFile } from "node:fs/promises";
import { fingersOn, middleOf } from "./support/fingers.js";
import { becomes, reload, shows } from "./support/game.js";
import { askForStaffCode, enterStaffPage, KIOSK, KIOSK_FOR_TWO, newStaffCode } from "./support/kiosk.js";
import { visit } from "./support/page.js";
import { scan } from "./support/qr.js";
import { documents } from "./support/saves.js";
import { expect, test } from "./support/test.js";
import { savedBy, workbookRows } from "./support/workbook.js";

const firstRelease = (link) => ({ "patolli.kiosk": JSON.stringify({ version: 1, kiosk: { link, public_address: "", days: [{ date: "2030-02-27", games: 12 }] } }) });
const type = (page, code) => page.locator("#staff-code").fill(code);

test("a new kiosk shows its code once, and no printed code opens it; leaving gives a new one and keeps the figures", async ({ openKiosk }) => {
  const kiosk = await openKiosk(KIOSK_FOR_TWO, { keepsCodeOnShow: true });
  const { page, server, tap, attract } = kiosk;
  await tap(attract);
  await page.getByTestId("throw").waitFor();
  await reload(page);
  await expect(page.getByTestId("new-staff-code")).toHaveCount(0);
  await askForStaffCode(kiosk);
  await type(page, "5268");
  await shows(page.getByRole("dialog"), /That is not the code/);
  await expect(page.locator("#staff-code")).toHaveValue("");
  await type(page, kiosk.code);
  await page.locator("#leave-kiosk").waitFor();

  await visit(page, `${server.url}?kiosk=0`);
  await visit(page, server.url + KIOSK);
  await enterStaffPage({ ...kiosk, code: await newStaffCode(page) });
  await shows(page.getByRole("dialog"), /2030-03\s+1\s+1\s/);
});

test("on an existing kiosk, 5268 only leads to choosing a code", async ({ openKiosk }) => {
  const kiosk = await openKiosk("", { storage: firstRelease(KIOSK), isNew: false });
  const { page } = kiosk;
  await enterStaffPage({ ...kiosk, code: "5268" });
  await expect(page.locator("#new-code")).toBeFocused();
  await expect(page.locator("#leave-kiosk, dialog table")).toHaveCount(0);
  for (const [code, answer] of [["5268", /not the old one/], ["0417", /2030-02\s+12/]]) {
    await page.locator("#new-code").fill(code);
    await page.keyboard.press("Enter");
    await shows(page.getByRole("dialog"), answer);
  }
  await reload(page);
  await enterStaffPage({ ...kiosk, code: "5268" });
  await shows(page.getByRole("dialog"), /That is not the code/);
  await type(page, "0417");
  await page.locator("#leave-kiosk").waitFor();
});

test("it opens from any screen, by finger or keyboard, with the focus in its field and at its top", async ({ openKiosk }) => {
  const kiosk = await openKiosk(KIOSK_FOR_TWO, { hasTouch: true, viewport: { width: 1024, height: 500 } });
  const { page, wait, tap, attract, code } = kiosk;
  const fingers = await fingersOn(page);
  const hold = async () => {
    await fingers.press(await middleOf(page.getByTestId("staff-corner")));
    await wait(4.1);
    await fingers.lift();
  };
  const byKeyboard = async () => {
    await page.getByTestId("access").focus();
    while (!(await page.getByTestId("staff-corner").evaluate((corner) => corner.matches(":focus")))) await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
  };
  for (const control of [page.locator("#about"), page.locator("#home"), attract]) {
    await tap(control);
    const title = await page.title();
    for (const open of [hold, byKeyboard]) {
      await open();
      await wait(0.5);
      await expect(page.locator("#staff-code")).toBeFocused();
      await expect(page.locator("#staff-code")).toHaveAttribute("inputmode", "numeric");
      await page.keyboard.type(code);
      await page.locator("#reset-figures").waitFor();
      await wait(0.1);
      expect(await page.getByRole("dialog").evaluate((dialog) => dialog.scrollTop)).toBe(0);
      await page.keyboard.press("Escape");
      await page.getByRole("dialog").waitFor({ state: "hidden" });
      expect(await page.title()).toBe(title);
    }
  }
});

test("it says whether the game is ready offline, and closes only after a countdown", async ({ openKiosk }) => {
  const kiosk = await openKiosk(KIOSK_FOR_TWO);
  const { page, wait, countdown } = kiosk;
  const dialog = page.getByRole("dialog", { name: "Staff" });
  await enterStaffPage(kiosk);
  await shows(dialog, /Not ready offline/);
  await page.evaluate(() => window.patolliHost.set("offlineReady", true));
  await shows(dialog, /Ready offline/);
  await wait(35);
  await countdown.waitFor();
  await expect(page.locator("#leave-kiosk")).toHaveCount(1);
  await wait(17);
  await page.locator("#leave-kiosk").waitFor({ state: "detached" });
});

test("the take-home address is read as people type it, and loses its query and password", async ({ openKiosk }) => {
  const kiosk = await openKiosk(KIOSK);
  const { page, tap } = kiosk;
  await enterStaffPage(kiosk);
  for (const [typed, kept] of [
    ["Https://Museum.example", "https://museum.example/"],
    [" museum.example/patolli/?kiosk=1#/about ", "https://museum.example/patolli/"],
    ["https://ana:secret@museum.example:8443/sala 2/", "https://museum.example:8443/sala%202/"],
    ["https://museo-mérida.example/", "https://xn--museo-mrida-hbb.example/"],
    ["", ""],
    ["https://my museum"],
    ["museum"],
    ["javascript:alert(1)"],
    [`https://museum.example/${"a".repeat(200)}`],
  ]) {
    await page.locator("#public-address").fill(typed);
    await tap(page.locator("#save-address"));
    await shows(page.getByRole("dialog"), kept === undefined ? /Give a web address/ : /Saved\./);
    expect((await documents(page, "kiosk"))[0].public_address, typed).toBe(kept ?? "");
  }
});

test("the figures come by month and day, as a code, a workbook and a CSV of days, and can be erased", async ({ openKiosk }) => {
  const kiosk = await openKiosk("?kiosk=1&idle=30&pace=instant", { storage: firstRelease(""), locale: "de-DE" });
  const { page, wait, tap } = kiosk;
  for (const id of ["#language", "#about"]) await tap(page.locator(id));
  await wait(19);
  for (const id of ["#home", "[data-testid=play]", "#against-human"]) await tap(page.locator(id));
  await wait(55);
  await enterStaffPage(kiosk);
  const rows = () => page.locator("dialog tr").evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent).join()));
  const months = ["Date,Visits,Games started,Games finished,Median stay (seconds),Learn,About,Español", "2030-03,1,1,0,20,0,1,1", "2030-02,,12,,,,,"];
  await becomes(rows, months);
  expect(await scan(page.getByTestId("figures-code"))).toBe(months.join("\n"));
  await page.locator("select[name=period]").selectOption({ label: "2030-03, by day" });
  await becomes(rows, [months[0], "2030-03-04,1,1,0,20,0,1,1"]);

  const csv = await readFile(await savedBy(page, "#save-figures"), "utf8");
  expect(csv.replaceAll('"', "").trim().split("\r\n").slice(1)).toStrictEqual(["2030-03-04;1;1;0;20;0;1;1", "2030-02-27;;12;;;;;"]);
  await wait(1);
  expect(await workbookRows(page, "#save-figures-xlsx")).toStrictEqual([months[0].split(","), ["2030-03-04", 1, 1, 0, 20, 0, 1, 1], ["2030-02-27", 12]]);

  await wait(1);
  await tap(page.locator("#reset-figures"));
  expect(await rows(), "one tap erases nothing").toHaveLength(2);
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    window.mend = () => (IDBDatabase.prototype.transaction = transaction);
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException("The connection is closing", "InvalidStateError");
    };
  });
  await tap(page.locator("#erase-figures"));
  await shows(page.getByRole("dialog"), /The figures were not erased/);
  await page.evaluate(() => window.mend());
  await page.keyboard.press("Escape");
  await enterStaffPage(kiosk);
  await shows(page.getByRole("dialog"), /2030-02\s+12[^]*The figures were not erased/);
  for (const id of ["#reset-figures", "#erase-figures"]) await tap(page.locator(id));
  await page.getByText("None yet.").waitFor();
  expect([await documents(page, "day"), await documents(page, "visits")]).toStrictEqual([[], []]);
});
