import { cpus } from "node:os";

export const number = (value) => Math.round(value).toLocaleString("en-US");
export const ms = (value) => `${value < 10 ? value.toFixed(1) : number(value)} ms`;
export const percent = (share) => `${(share * 100).toFixed(1)}%`;
export const times = (ratio) => `${ratio.toFixed(2)}×`;

/** A row whose target is `limit` times a baseline, `{ name, value }`, from the same run. Times differ between machines. */
export function ratioRow(what, value, limit, baseline, format = ms) {
  return {
    what,
    target: `at most ${limit}×`,
    measured: `${format(value)}, ${times(value / baseline.value)}`,
    baseline: `${baseline.name}: ${format(baseline.value)}`,
    holds: value <= limit * baseline.value,
  };
}

/** A row with no target is only for information. */
const verdict = ({ holds }) => ({ true: "yes", false: "**no**" })[holds];

/** Markdown for rows of `{ what, target, measured, baseline, holds }`. */
export function table(rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  return [
    line(["What", "Target", "Measured", "Baseline", "Holds"]),
    "|---|---|---|---|---|",
    ...rows.map((row) => line([row.what, row.target, row.measured, row.baseline, verdict(row)])),
  ].join("\n");
}

export function machine(chromiumVersion, { runs }) {
  return `${cpus().length} cores of ${cpus()[0].model.trim()}; headless Chromium ${chromiumVersion} without a GPU; \`--runs ${runs}\`.`;
}
