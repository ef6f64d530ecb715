import { accessSync, constants, mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const DIST = resolve(process.env.PATOLLI_DIST ?? join(ROOT, "dist"));

/** The files of the site that the apps fetch through `patolliHost.asset`. */
export function assetPaths() {
  return ["weights.bin", ...readdirSync(DIST, { recursive: true }).filter((path) => /^locales\/.*\.\w+$/.test(path))];
}

/** Where a test leaves a picture for people to look at. */
export function screenshotPath(name) {
  mkdirSync(join(ROOT, "screenshots"), { recursive: true });
  return join(ROOT, "screenshots", `${name}.png`);
}

const scratchFolders = [];
process.once("exit", () => scratchFolders.forEach((folder) => rmSync(folder, { recursive: true, force: true, maxRetries: 3 })));

/** A new folder that goes when the process does. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "patolli-"));
  scratchFolders.push(folder);
  return folder;
}

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The program that an environment variable names, else the first of `names` on PATH. */
export function findProgram(variable, names) {
  const folders = process.env.PATH.split(delimiter);
  const found = process.env[variable] ?? names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram);
  if (!found) throw new Error(`${names[0]} is not on PATH. Install it, or set ${variable} to its path.`);
  return found;
}
