import { execFileSync } from "node:child_process";
import { ROOT } from "../../tests/e2e/support/paths.js";

const TARGET = 20e6;
const millions = (speed) => `${(speed / 1e6).toFixed(1)} million`;

export function measure() {
  const command = ["run", "--quiet", "--locked", "--release", "--package", "patolli-lab", "--", "bench"];
  const output = execFileSync("cargo", command, { cwd: ROOT, encoding: "utf8", stdio: ["ignore", "pipe", 2] });
  const [, plain, engine] = /^plain arrays.*?(\d+)$[^]*^(\d+)$/m.exec(output) ?? [];
  if (!engine) throw new Error(`The lab's bench printed no speeds:\n${output}`);
  return [
    {
      what: "Engine, native, one core: throws a second in random Classic games",
      target: `at least ${millions(TARGET)}`,
      measured: millions(engine),
      baseline: `plain arrays: ${millions(plain)}`,
      holds: engine >= TARGET,
    },
  ];
}
