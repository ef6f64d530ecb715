// The example exhibit, as a curator would serve it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./paths.js";

const example = (name) => readFileSync(join(ROOT, "public/exhibit-example", name), "utf8");
export const EXAMPLE = JSON.parse(example("exhibit.json"));
export const TITLE = EXAMPLE.title.en;

/** The example's folder with `changes` to its fields, and the options of a server that has it. `files` may be changed later. */
export function exhibit(changes = {}, more = {}) {
  const files = { "exhibit.json": JSON.stringify({ ...EXAMPLE, ...changes }), "logo.svg": example("logo.svg"), "board.svg": example("board.svg"), ...more };
  const instead = (path) => {
    const body = path.startsWith("exhibit/") && files[decodeURIComponent(path.slice("exhibit/".length))];
    const type = path.endsWith(".svg") ? "image/svg+xml" : "application/json";
    return body && { body, headers: { "Content-Type": type, "Cache-Control": "max-age=86400" } };
  };
  return { files, server: { instead } };
}
