import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inflateRawSync } from "node:zlib";
import { scratchFolder } from "./paths.js";

/** Unpacks a zip into a new folder, going by the header before each file. */
export function unpack(file) {
  const [zip, folder] = [readFileSync(file), scratchFolder()];
  for (let at = 0; zip.toString("latin1", at, at + 4) === "PK\x03\x04"; ) {
    const [method, size, nameLength, extraLength] = [zip.readUInt16LE(at + 8), zip.readUInt32LE(at + 18), zip.readUInt16LE(at + 26), zip.readUInt16LE(at + 28)];
    const [path, start] = [join(folder, zip.toString("utf8", at + 30, at + 30 + nameLength)), at + 30 + nameLength + extraLength];
    const packed = zip.subarray(start, start + size);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, method === 0 ? packed : inflateRawSync(packed));
    at = start + size;
  }
  return folder;
}
