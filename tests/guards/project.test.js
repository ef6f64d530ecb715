// The guards, on the project itself. The files beside this one show that each can fail.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hiddenFaults, staticFaults } from "../../scripts/lib/declarations.js";
import { crateFaults, moduleFaults } from "../../scripts/lib/imports.js";
import { readWorkspace } from "../../scripts/lib/workspace.js";
import { ROOT } from "../e2e/support/paths.js";

const { packages, sources } = readWorkspace(ROOT);
const assertNone = (faults) => assert.ok(faults.length === 0, faults.join("\n"));

test("the guards read the apps and the libraries", () => assert.ok(sources["src/lib.rs"] && sources["crates/rules/src/lib.rs"]));
test("the crates depend on each other in order", () => assertNone(crateFaults(packages)));
test("imports within each crate point one way", () => assertNone(moduleFaults(sources)));
test("no item is hidden from the documentation", () => assertNone(hiddenFaults(sources)));
test("the apps have few statics, each with its reason", () => assertNone(staticFaults(sources)));
