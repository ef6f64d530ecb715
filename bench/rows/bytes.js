import { readdirSync } from "node:fs";
import { brotliBytes, FIRST_LOAD, TARGET_BYTES } from "../../tests/e2e/support/first-load.js";
import { minimalApp } from "../support/stage.js";
import { sum } from "../support/statistics.js";
import { number } from "../support/table.js";

export function measure() {
  const bytes = sum(FIRST_LOAD.map((name) => brotliBytes(name)));
  const baseline = sum(readdirSync(minimalApp()).map((name) => brotliBytes(name, minimalApp())));
  return [
    {
      what: "Bytes before the first throw, with brotli",
      target: `at most ${number(TARGET_BYTES)}`,
      measured: number(bytes),
      baseline: `minimal app: ${number(baseline)}`,
      holds: bytes <= TARGET_BYTES,
    },
  ];
}
