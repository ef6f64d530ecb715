// A class's hand-ins, from the stored fixture.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./paths.js";

/** Twelve games, of which the first eight share a seed and the next two have other rules; then four tallies. */
export const STORED = readFileSync(join(ROOT, "tests/fixtures/v2/results.json"), "utf8");
export const CODES = JSON.parse(STORED).codes;

const hex = (number) => (number >>> 0).toString(16).padStart(8, "0");
const checksum = (text) => [...Buffer.from(text)].reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);

/** One of the seeded games, as another pair would have handed it in. The label is in the code's own spelling. */
export function another(id, label) {
  const body = CODES[id % 8].replace(/-i\w+-l\w+/, `-i${hex(id)}-l${label}`).replace(/-z\w{8}$/, "");
  return `${body}-z${hex(checksum(body))}`;
}

export const linkTo = (site, code) => `${site}teach.html#/class?${code}`;
export const handInLink = (page) => page.getByTestId("hand-in-link").textContent();

/** A paste or a drop, of text by its type and of files by their names. */
export function transfer(page, kind, texts, files = {}) {
  return page.evaluate(([kind, texts, files]) => {
    const data = new DataTransfer();
    for (const [type, text] of Object.entries(texts)) data.setData(type, text);
    for (const [name, text] of Object.entries(files)) data.items.add(new File([text], name));
    const options = { bubbles: true, clipboardData: data, dataTransfer: data };
    document.body.dispatchEvent(kind === "paste" ? new ClipboardEvent(kind, options) : new DragEvent(kind, options));
  }, [kind, texts, files]);
}

export const paste = (page, text) => transfer(page, "paste", { "text/plain": text });

export async function downloaded(page, selector) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.press(selector, "Enter")]);
  return readFileSync(await download.path(), "utf8");
}
