import { execFileSync } from "node:child_process";
import { ROOT } from "../../tests/e2e/support/paths.js";
import { times } from "../support/table.js";

const RATIO = 1.4;
const millions = (speed) => `${(speed / 1e6).toFixed(1)} million`;

export function measure() {
  const command = ["run", "--quiet", "--locked", "--release", "--package", "patolli-lab", "--", "bench"];
  const output = execFileSync("cargo", command, { cwd: ROOT, encoding: "utf8", stdio: ["ignore", "pipe", 2] });
  const [, plain, engine] = /^plain arrays.*?(\d+)$[^]*^(\d+)$/m.exec(output) ?? [];
  if (!engine) throw new Error(`The lab's bench printed no speeds:\n${output}`);
  return [
    {
      what: "Engine, native, one core: throws a second in random Classic games",
      target: `at least ${RATIO}×`,
      measured: `${millions(engine)}, ${times(engine / plain)}`,
      baseline: `plain arrays: ${millions(plain)}`,
      holds: engine >= RATIO * plain,
    },
  ];
}
