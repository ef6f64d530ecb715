// Runs the benchmarks named, or all. Each file of rows/ exports `measure(options)`, which gives rows of the table.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { DIST, ROOT } from "../tests/e2e/support/paths.js";
import { readOptions } from "./support/options.js";
import { closeBench, openBench } from "./support/stage.js";
import { machine, table } from "./support/table.js";

const options = readOptions();
if (!process.env.PATOLLI_DIST) execFileSync(join(ROOT, "scripts/build"), { stdio: ["ignore", 2, 2] });
if (!existsSync(join(DIST, "patolli.html"))) {
  console.error(`${DIST} is not a build of Patolli. Run scripts/build, or leave PATOLLI_DIST unset.`);
  process.exit(2);
}

const browser = await openBench();
const rows = [];
for (const name of options.names) {
  const start = Date.now();
  try {
    const { measure } = await import(`./rows/${name}.js`);
    rows.push(...(await measure(options)));
  } catch (error) {
    console.error(error);
    rows.push({ what: name, measured: "could not be measured", holds: false });
  }
  await Promise.all(browser.contexts().map((context) => context.close()));
  console.error(`${name}: ${Math.round((Date.now() - start) / 1000)} s`);
}
console.log(`${table(rows)}\n\n${machine(browser.version(), options)}`);
await closeBench();
process.exitCode = rows.some((row) => row.holds === false) ? 1 : 0;
