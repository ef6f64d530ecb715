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
