import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { DIST } from "./paths.js";

export const TARGET_BYTES = 330_000;
/** While the target is missed, the checks hold the first load to this. Lower it as the first load shrinks, and never raise it. */
export const BUDGET_BYTES = 445_000;

const wasm = readdirSync(DIST).find((name) => /^patolli-\w+\.wasm$/.test(name));
/** What the first throw needs. A browser asks for the last three straight away, though the game could do without them. */
export const FIRST_LOAD = ["index.html", wasm, "manifest.webmanifest", "icons/favicon.svg", "fonts/alegreya-bold.woff2"];

export function brotliBytes(name, folder = DIST) {
  return brotliCompressSync(readFileSync(join(folder, name))).length;
}
