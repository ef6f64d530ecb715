import { execFileSync } from "node:child_process";
import { scratchFolder } from "./paths.js";

/** Unpacks a zip as a person would, with its dates: into a new folder, or over what is in `folder`. */
export function unpack(file, folder = scratchFolder()) {
  execFileSync("unzip", ["-qo", file, "-d", folder]);
  return folder;
}
