import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, scratchFolder } from "./paths.js";

export const EDITION_ASSET = "content/edition.txt";

/**
 * A whole site, assembled by crates/site from what was last compiled. Its page, its wasm and one
 * asset all carry `edition`, a single letter, so a test can tell which build each came from.
 */
export function buildEdition(edition) {
  const [source, compiled, out] = [scratchFolder(), scratchFolder(), scratchFolder()];
  for (const path of ["index.html", "public", "style", "crates/ai/weights.bin"]) {
    cpSync(join(ROOT, path), join(source, path), { recursive: true });
  }
  if (existsSync(join(ROOT, "content"))) cpSync(join(ROOT, "content"), join(source, "content"), { recursive: true });
  else mkdirSync(join(source, "content"));
  writeFileSync(join(source, EDITION_ASSET), edition);
  writeFileSync(join(source, "style/edition.css"), `html { --edition: ${edition}; }`);

  cpSync(join(ROOT, "target/compiled"), compiled, { recursive: true });
  const emptyCustomSection = Buffer.from([0, 2, 1, edition.charCodeAt(0)]);
  appendFileSync(join(compiled, "patolli_bg.wasm"), emptyCustomSection);

  execFileSync("cargo", ["run", "--quiet", "--package", "patolli-site", "--", "assemble", source, compiled, out], { cwd: ROOT });
  return out;
}

/** The editions of the page that a tab runs and of the asset that it is given, such as "AA". */
export function editionsIn(page) {
  return page.evaluate(async (path) => {
    const ofPage = getComputedStyle(document.documentElement).getPropertyValue("--edition");
    return ofPage + new TextDecoder().decode(await window.patolliHost.asset(path));
  }, EDITION_ASSET);
}
