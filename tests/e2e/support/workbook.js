// Reading what the exporter saves.
import { execFileSync } from "node:child_process";

/** Taps a button, and gives the path of the file that it saves. */
export async function savedBy(page, selector) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator(selector).click()]);
  return download.path();
}

/** The rows of the workbook that a button saves, without their empty cells. `unzip` checks the archive as it reads. */
export async function workbookRows(page, selector) {
  const sheet = execFileSync("unzip", ["-p", await savedBy(page, selector), "xl/worksheets/sheet1.xml"], { encoding: "utf8" });
  return page.evaluate((sheet) => {
    const rows = new DOMParser().parseFromString(sheet, "application/xml").querySelectorAll("row");
    return [...rows].map((row) => [...row.children].map((cell) => (cell.hasAttribute("t") ? cell.textContent : Number(cell.textContent))));
  }, sheet);
}
