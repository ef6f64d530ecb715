import { readFileSync, readdirSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { buildSite } from "./support/builds.js";
import { hostIs, running } from "./support/page.js";
import { DIST } from "./support/paths.js";
import { expect, test } from "./support/test.js";
import { unpack } from "./support/zip.js";

const ZIP = "patolli.zip";

test("the download holds the whole site, and a how-to in each language", () => {
  const folder = unpack(join(DIST, ZIP));
  const files = readdirSync(DIST, { recursive: true }).filter((path) => path !== ZIP && statSync(join(DIST, path)).isFile());
  expect(files.filter((path) => !readFileSync(join(folder, path)).equals(readFileSync(join(DIST, path))))).toStrictEqual([]);
  for (const lang of ["en", "es"]) expect(readFileSync(join(folder, `START-${lang}.txt`), "utf8")).toMatch(/exhibit-example.*kiosk=1/s);
});

test("uploaded as it is, it runs and is ready offline; its example takes effect once renamed", async ({ openApp }) => {
  const dist = unpack(join(DIST, ZIP));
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

test("a site that was unpacked from the download offers a whole site in its turn", async ({ openApp }) => {
  const { page } = await openApp("teach.html", { server: { dist: unpack(join(DIST, ZIP)) }, allow: [/patolli\.zip/] });
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(`a[download='${ZIP}']`)]);
  const folder = unpack(await download.path());
  for (const path of ["index.html", "teach.html", "weights.bin"]) expect(readFileSync(join(folder, path)).equals(readFileSync(join(DIST, path))), path).toBeTruthy();
});

test("the same sources and date give the same download", () => {
  const [first, second] = [1, 2].map(() => readFileSync(join(buildSite(() => {}, { SOURCE_DATE_EPOCH: "946684800" }), ZIP)));
  expect(first.equals(second)).toBeTruthy();
});
