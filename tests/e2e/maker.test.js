// The exhibit maker, as a curator uses it.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { EXAMPLE, TITLE, exhibit } from "./support/exhibit.js";
import { newStaffCode } from "./support/kiosk.js";
import { sidewaysScroll, smallControls } from "./support/layout.js";
import { SIZES, assertAccessible, hostIs, visit } from "./support/page.js";
import { ROOT, scratchFolder } from "./support/paths.js";
import { documents } from "./support/saves.js";
import { expect, test } from "./support/test.js";
import { unpack } from "./support/zip.js";

const MAKER = "teach.html#/exhibit";
const TABLET = { viewport: SIZES.tabletWide };
const MARKUP = '</script><img src=x onerror="alert(1)"> & “Río”';
const PLACE = "19.4326N 99.1332W";
const example = (name) => join(ROOT, "public/exhibit-example", name);
const typed = (name) => join(ROOT, "tests/fixtures/exhibits", name);
const report = (page) => page.getByTestId("exhibit-report");
const sizeOf = (picture) => picture.evaluate((image) => image.decode().then(() => [image.naturalWidth, image.naturalHeight]));

/** A camera's photo: 4000 × 3000 as it is stored, with a note to turn it upright and one of where it was taken. */
async function photo(page) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 });
    canvas.getContext("2d").fillRect(0, 0, 4000, 3000);
    return canvas.toDataURL("image/jpeg");
  });
  const jpeg = Buffer.from(address.split(",")[1], "base64");
  const turned = Buffer.from("4d4d002a00000008" + "0001" + "011200030000000100060000" + "00000000", "hex");
  const exif = Buffer.concat([Buffer.from("Exif\0\0"), turned, Buffer.from(PLACE)]);
  const buffer = Buffer.concat([jpeg.subarray(0, 2), Buffer.from([0xff, 0xe1, 0, exif.length + 2]), exif, jpeg.subarray(2)]);
  return { name: "IMG_0001.JPG", mimeType: "image/jpeg", buffer };
}

async function fillIn(page, title) {
  await page.getByTestId("exhibit-title").fill(title);
  await page.getByTestId("exhibit-credit").fill("River Museum");
  await page.getByTestId("exhibit-logo").setInputFiles(example("logo.svg"));
  await page.getByRole("radio", { name: "#15628e" }).check();
  for (const [index, picture] of [await photo(page), example("board.svg")].entries()) {
    await page.getByTestId("add-card").click();
    await page.getByTestId(`card-${index}-picture`).setInputFiles(picture);
    await page.getByTestId(`card-${index}-title`).fill(`Object ${index + 1}`);
    await page.getByTestId(`card-${index}-text`).fill(title);
  }
  await expect(page.locator(".picture-field img")).toHaveCount(3);
}

async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByTestId(button).click()]);
  const path = join(scratchFolder(), download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

async function expectKiosk(page, title, firstCard = "Object 1") {
  await expect(page.locator(".attract h1")).toHaveText(title);
  await expect(page.locator(".credit")).toHaveText("River Museum");
  await expect(page.locator(".turning h2:visible")).toHaveText(firstCard);
  expect(await sizeOf(page.locator(".turning img:visible"))).toEqual([1200, 1600]);
  await expect(page.getByTestId("play")).toHaveCSS("background-color", "rgb(21, 98, 142)");
  await expect(page.getByTestId("notice")).toHaveCount(0);
}

test("from the teachers' page to a kiosk that survives a power cut offline, and whose card is changed the next day", async ({ newKillable }) => {
  const device = await newKillable({ ...TABLET, worker: true, allow: [/Failed to load resource/, /fetching the script/] });
  let { page } = device;
  await visit(page, `${device.server.url}teach.html`);
  await page.getByRole("link", { name: /Make an exhibit/ }).click();
  await fillIn(page, "The river");
  await expect(page.getByTestId("exhibit-preview")).toContainText(/The river.*River Museum.*Object 2.*Touch to play/);
  await page.getByTestId("start-kiosk").click();
  await expectKiosk(page, "The river");
  const code = await newStaffCode(page);
  await hostIs(page, "offlineReady");
  await page.getByTestId("play").click();
  await page.locator("#against-human").click();
  await expect(page.locator("[data-rules]")).toHaveAttribute("data-rules", /direction=opposed/);
  await expect.poll(() => documents(page, "day")).toHaveLength(1);

  device.server.down = true;
  page = await device.restart();
  await visit(page, device.server.url);
  await expectKiosk(page, "The river");
  const figures = await documents(page, "day");

  await page.getByTestId("staff-corner").hover();
  await page.mouse.down();
  await page.locator("#staff-code").waitFor();
  await page.mouse.up();
  await page.locator("#staff-code").fill(code);
  await page.locator("#change-exhibit").click();
  await page.getByTestId("card-0-title").fill("A new find");
  await page.getByTestId("start-kiosk").click();
  await expectKiosk(page, "The river", "A new find");
  expect(await documents(page, "day")).toEqual(figures);

  // The way to the maker has closed behind the staff.
  await page.goto(device.server.url + MAKER);
  await expectKiosk(page, "The river", "A new find");
  await visit(page, `${device.server.url}?kiosk=0`);
  await expect(page.locator("main h1")).toHaveText("Patolli");
});

test("a saved page and a zip show the exhibit as text, hold no photo's place, and open again", async ({ openGame }) => {
  const { page, context } = await openGame(MAKER, TABLET);
  await fillIn(page, MARKUP);
  await expect(page.getByLabel("The page opens as a kiosk")).toBeChecked();
  const [single, zip] = [await saved(page, "save-page"), await saved(page, "save-zip")];

  const dist = unpack(zip);
  const files = readdirSync(join(dist, "exhibit"));
  expect(files).toHaveLength(4);
  expect(files.filter((name) => readFileSync(join(dist, "exhibit", name), "latin1").includes(PLACE))).toEqual([]);
  const hosted = await openGame("?kiosk=1", { ...TABLET, server: { dist }, worker: true });
  await expectKiosk(hosted.page, MARKUP);
  await hostIs(hosted.page, "offlineReady");

  const stick = await context.newPage();
  await stick.goto(pathToFileURL(single).href);
  await expectKiosk(stick, MARKUP);
  const code = await newStaffCode(stick);
  await stick.getByTestId("staff-corner").press("Enter");
  await stick.locator("#staff-code").fill(code);
  await expect(stick.locator(".staff")).toContainText(/Ready offline.*open this file/);

  await page.getByLabel("The page opens as a kiosk").uncheck();
  await stick.goto(pathToFileURL(await saved(page, "save-page")).href);
  await expect(stick.locator("main.home h1")).toHaveText(MARKUP);

  // The maker of the site that came from the zip starts from that site's exhibit, and can pack it again.
  const other = (await openGame(MAKER, { ...TABLET, server: { dist } })).page;
  await expect(other.getByTestId("exhibit-title")).toHaveValue(MARKUP);
  for (const file of [single, zip]) {
    await other.locator("#exhibit-afresh").click();
    await expect(other.getByTestId("exhibit-title")).toHaveValue("");
    await other.getByTestId("exhibit-open").setInputFiles(file);
    await expect(other.getByTestId("card-1-text")).toHaveValue(MARKUP);
    const again = join(unpack(await saved(other, "save-zip")), "exhibit");
    expect(files.filter((name) => !readFileSync(join(again, name)).equals(readFileSync(join(dist, "exhibit", name))))).toEqual([]);
  }
});

test("a draft survives a reload and a change of language, and a removal can be undone", async ({ openGame }) => {
  const { page } = await openGame(MAKER, TABLET);
  await fillIn(page, "The river");
  await page.getByRole("radio", { name: "Español" }).first().check();
  await expect(page.getByTestId("exhibit-title")).toHaveAttribute("placeholder", "The river");
  await page.getByTestId("exhibit-title").fill("El río");
  await page.locator("#card-0-remove").click();
  await page.locator("#exhibit-undo").click();
  await page.locator("#card-1-up").click();
  await page.locator("#language").click();
  await expect(page.getByTestId("card-0-title")).toHaveValue("Object 2");
  expect(await documents(page, "picture")).toHaveLength(3);

  await page.reload();
  await expect(page.getByTestId("card-1-title")).toHaveValue("Object 1");
  await expect(page.locator(".picture-field img")).toHaveCount(3);
  await page.getByRole("radio", { name: "Español" }).first().check();
  await expect(page.getByTestId("exhibit-preview")).toContainText(/El río.*Toca para jugar/);
  await assertAccessible(page);
  await page.setViewportSize({ width: 320, height: 568 });
  expect([...(await page.evaluate(sidewaysScroll)), ...(await page.evaluate(smallControls))]).toEqual([]);
  await page.locator("#card-0-remove").click();
  await expect.poll(() => documents(page, "picture")).toHaveLength(2);
});

test("a speaker translates plain lines, and visitors get them", async ({ openGame }) => {
  const { page } = await openGame("teach.html?lang=es#/exhibit", TABLET);
  await page.getByText("Agregar un idioma propio").click();
  await page.locator("#language-name").fill("Náhuatl");
  await page.locator("#add-language").click();
  await expect(page.locator(".phrases details input").first()).toBeFocused();
  expect(await page.getByTestId("phrases").textContent()).not.toMatch(/[{}#]|plural|other/);
  await page.getByLabel("Toca para jugar", { exact: true }).fill("Xiquitta {nican}");
  await page.getByText("Pagar y ganar cuentas").click();
  await page.locator("#phrase-bead_count-0").fill("ce");
  await expect(page.getByText("Llena cada una")).toBeVisible();
  await page.locator("#phrase-bead_count-1").fill("chalchihuitl ");
  await page.locator(".row:has(#phrase-bead_count-1)").getByRole("button", { name: "[número]" }).click();
  await page.locator("#first-qaa").click();
  await expect(page.getByTestId("exhibit-preview")).toContainText("Xiquitta {nican}");

  await page.getByTestId("start-kiosk").click();
  await expect(page.locator(".invitation [lang=qaa]")).toHaveText("Xiquitta {nican}");
  await expect(page.locator("#learn [lang=es]")).toHaveText("Aprender");
  await expect(page.locator(".every-language button:visible")).toHaveText(["Náhuatl", "Español", "English"]);
  await page.getByTestId("play").click();
  await page.locator("#against-human").click();
  await expect(page.getByLabel(/chalchihuitl \d/).first()).toBeAttached();
});

test("a hand-written exhibit opens, and whatever cannot be used is named while the draft stays", async ({ openGame }) => {
  const { page } = await openGame(MAKER, TABLET);
  const [open, logo] = [page.getByTestId("exhibit-open"), page.getByTestId("exhibit-logo")];
  const file = (name, buffer, mimeType = "application/octet-stream") => ({ name, mimeType, buffer: Buffer.from(buffer) });
  await open.setInputFiles([file("exhibit (1).json", readFileSync(typed("exhibit-curly.json"))), file("Logo.SVG", readFileSync(example("logo.svg")))]);
  await expect(report(page)).toContainText("board.svg did not come with");

  for (const [input, chosen, message] of [
    [open, typed("exhibit-macroman.json"), "Save it as UTF-8"],
    [open, file("exhibit.json", '{"title": "A"\n"credit": "B"}'), "line 2"],
    [open, typed("nah-trailing-comma.json"), "no exhibit in that"],
    [open, file("site.zip", "PK\x03\x04 cut short"), "damaged"],
    [logo, file("IMG_7.HEIC", "\0\0\0\x18ftypheic", "image/heic"), /IMG_7\.HEIC.*Save it as JPEG/],
    [logo, file("scan.png", Buffer.alloc(26 << 20), "image/png"), "over 25 MB"],
  ]) {
    await input.setInputFiles(chosen);
    await expect(report(page)).toContainText(message);
  }
  await expect(page.getByTestId("exhibit-title")).toHaveValue(TITLE);
  await expect(page.getByTestId("card-1-title")).toHaveValue(EXAMPLE.cards[1].title.en);
  await expect(page.locator(".picture-field img")).toHaveCount(1);
});

test("Make a link starts from the exhibit's rules", async ({ openGame }) => {
  const { page } = await openGame("teach.html#/link", exhibit({ link: "preset=race" }));
  await expect(page.locator(".share input")).toHaveValue(/preset=race/);
});
