import { mkdirSync, readFileSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inflateRawSync } from "node:zlib";
import { buildSite } from "./support/builds.js";
import { hostIs, running } from "./support/page.js";
import { DIST, scratchFolder } from "./support/paths.js";
import { expect, test } from "./support/test.js";

const ZIP = "patolli.zip";

/** Unpacks the download into a new folder, going by the header before each file. */
function unpack() {
  const [zip, folder] = [readFileSync(join(DIST, ZIP)), scratchFolder()];
  for (let at = 0; zip.toString("latin1", at, at + 4) === "PK\x03\x04"; ) {
    const [size, nameLength, extraLength] = [zip.readUInt32LE(at + 18), zip.readUInt16LE(at + 26), zip.readUInt16LE(at + 28)];
    const [path, start] = [join(folder, zip.toString("utf8", at + 30, at + 30 + nameLength)), at + 30 + nameLength + extraLength];
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, inflateRawSync(zip.subarray(start, start + size)));
    at = start + size;
  }
  return folder;
}

test("the download holds the whole site, and a how-to in each language", () => {
  const folder = unpack();
  const files = readdirSync(DIST, { recursive: true }).filter((path) => path !== ZIP && statSync(join(DIST, path)).isFile());
  expect(files.filter((path) => !readFileSync(join(folder, path)).equals(readFileSync(join(DIST, path))))).toStrictEqual([]);
  for (const lang of ["en", "es"]) expect(readFileSync(join(folder, `START-${lang}.txt`), "utf8")).toMatch(/exhibit-example.*kiosk=1/s);
});

test("uploaded as it is, it runs and is ready offline; its example takes effect once renamed", async ({ openApp }) => {
  const dist = unpack();
  const { page, server } = await openApp("", { server: { dist }, worker: true });
  await hostIs(page, "offlineReady");
  await expect(page).toHaveTitle("Patolli");
  expect(server.requests, "the download is not precached").not.toContain(ZIP);

  renameSync(join(dist, "exhibit-example"), join(dist, "exhibit"));
  await page.reload();
  await running(page);
  await page.getByRole("heading", { name: "Patolli at the river" }).waitFor();
  expect(await page.getByTestId("notice").count()).toBe(0);
});

test("the same sources give the same download", () => {
  const [first, second] = [1, 2].map(() => readFileSync(join(buildSite(() => {}), ZIP)));
  expect(first.equals(second)).toBeTruthy();
});
