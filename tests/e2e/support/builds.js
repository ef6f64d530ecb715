import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, scratchFolder } from "./paths.js";

export const EDITION_ASSET = "locales/en/edition.txt";

/**
 * A whole site, assembled by crates/site from what was last compiled. `change` is first given
 * copies of the sources and of the compiled apps, as the paths of two folders.
 */
export function buildSite(change, environment = {}) {
  const [source, compiled, out] = [scratchFolder(), scratchFolder(), scratchFolder()];
  for (const path of ["fonts", "index.html", "locales", "public", "style", "crates/ai/weights.bin"]) {
    cpSync(join(ROOT, path), join(source, path), { recursive: true });
  }
  cpSync(join(ROOT, "target/compiled"), compiled, { recursive: true });
  change(source, compiled);
  const command = ["run", "--quiet", "--package", "patolli-site", "--", "assemble", source, compiled, out];
  execFileSync("cargo", command, { cwd: ROOT, stdio: "pipe", env: { ...process.env, ...environment } });
  return out;
}

/** A site whose page, wasm and one asset all carry `edition`, a single letter, so a test can tell which build each came from. */
export function buildEdition(edition, environment) {
  return buildSite((source, compiled) => {
    writeFileSync(join(source, "locales/en/edition.html"), edition);
    writeFileSync(join(source, "style/edition.css"), `html { --edition: ${edition}; }`);
    const emptyCustomSection = Buffer.from([0, 2, 1, edition.charCodeAt(0)]);
    appendFileSync(join(compiled, "patolli_bg.wasm"), emptyCustomSection);
  }, environment);
}

export function editionOf(page) {
  return page.evaluate(() => getComputedStyle(document.documentElement).getPropertyValue("--edition"));
}

/** The editions of the page that a tab runs and of the asset that it is given, such as "AA". */
export async function editionsIn(page) {
  const ofAsset = await page.evaluate(async (path) => new TextDecoder().decode(await window.patolliHost.asset(path)), EDITION_ASSET);
  return (await editionOf(page)) + ofAsset;
}
