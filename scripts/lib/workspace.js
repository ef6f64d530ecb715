import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";

/** A workspace's `packages`, and as `sources` the text of each Rust file of their `src` folders, by its path from `root`. */
export function readWorkspace(root) {
  const { packages, workspace_root } = JSON.parse(execFileSync("cargo", ["metadata", "--no-deps", "--format-version", "1"], { cwd: root }));
  const folders = packages.map((crate) => join(dirname(crate.manifest_path), "src")).filter(existsSync);
  const files = folders.flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)));
  const sources = files.filter((file) => file.endsWith(".rs")).map((file) => [relative(workspace_root, file), readFileSync(file, "utf8")]);
  return { packages, sources: Object.fromEntries(sources) };
}
