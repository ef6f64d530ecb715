// The semver stage, in a scratch repository and with stand-ins for cargo and micromamba, so that nothing is compiled or installed.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { ROOT, scratchFolder } from "../e2e/support/paths.js";

const RELEASE = "git init -q; git -c user.name=a -c user.email=a commit -qm a --allow-empty; LAST_RELEASE=$(git rev-parse HEAD)";

function compare({ released = true, installed = true, verdict = 0 }) {
  const script = `set -euo pipefail
    . "$0/scripts/lib/tools.sh"
    . "$0/scripts/lib/releases.sh"
    skip() { echo "Skipped: $*"; }
    has() { [ "$1" = micromamba ] || ${installed}; }
    micromamba() { false; }
    cargo() { echo "cargo $*"; return ${verdict}; }
    ${released ? RELEASE : ""}
    compare_with_last_release`;
  const cwd = scratchFolder();
  return spawnSync("bash", ["-c", script, ROOT], { cwd, env: { PATH: process.env.PATH, HOME: cwd }, encoding: "utf8" });
}

test("the tool's verdict is the stage's", () => {
  for (const verdict of [0, 1]) {
    const { status, stdout } = compare({ verdict });
    assert.equal(status, verdict);
    assert.match(stdout, /^cargo semver-checks --baseline-rev \w{40} .*--package=patolli-game/);
  }
});

test("without the tool or the history the stage passes, and says what it lacks", () => {
  for (const [lack, reason] of [[{ installed: false }, /^Skipped: .*not installed/], [{ released: false }, /^Skipped: .*history/]]) {
    const { status, stdout } = compare({ ...lack, verdict: 1 });
    assert.equal(status, 0);
    assert.match(stdout, reason);
  }
});
