import assert from "node:assert/strict";
import { test } from "node:test";
import { crateFaults, moduleFaults } from "../../scripts/lib/imports.js";

test("a crate may depend only on those before it", () => {
  const crate = (name, ...used) => ({ name, dependencies: used.map((name) => ({ name })) });
  const packages = [
    crate("patolli-rules", "serde", "patolli-ai"),
    crate("patolli-ai", "patolli-rules"),
    crate("patolli-present"),
    crate("patolli-flow", "patolli-present"),
    crate("patolli-lab", "patolli-present"),
    crate("patolli-site", "patolli-present", "patolli-flow"),
    crate("patolli-new"),
  ];
  assert.deepEqual(crateFaults(packages), [
    "patolli-rules may not depend on patolli-ai",
    "patolli-lab may not depend on patolli-present",
    "patolli-site may not depend on patolli-flow",
    "patolli-new has no place in the order of crates: give it one in scripts/lib/imports.js",
  ]);
});

/** The faults of a crate in which the file `rules` imports the folder `art`, whose `board.rs` has this text. */
function withBoard(text) {
  return moduleFaults({
    "a/src/lib.rs": "mod art; mod rules; pub use rules::{Rules, Seat as Place}; pub struct Own;",
    "a/src/rules.rs": "use crate::art::Board;",
    "a/src/art/mod.rs": "mod board; pub use board::Board; use crate::Own; struct Brush;",
    "a/src/art/board.rs": text,
  });
}

for (const text of [
  "use crate::rules::Rules;",
  "use crate::{Own, rules::{self, Rules}};",
  "use super::super::rules;",
  "use crate::Rules;",
  "pub(crate) use crate::Place as Spot;",
  "fn f() { view! { <p>{crate::rules::name('\"')}</p> } }",
  'fn f<\'a>(a: &\'a str) { "//"; r#"" /*"#; crate::rules::f() }',
  "mod tests { use super::super::super::rules::*; }",
]) {
  test(`a folder's circle is found through: ${text}`, () => {
    assert.deepEqual(withBoard(text), ["a/src/art is in a circle: a/src/art/board.rs imports a/src/rules; a/src/rules.rs imports a/src/art"]);
  });
}

for (const text of [
  "use crate::Own; use super::Brush;",
  "use other::rules::Rules;",
  '/// [`crate::rules`]\nconst A: &str = "crate::rules";',
  "mod tests { use super::super::rules; }",
]) {
  test(`there is no fault in: ${text}`, () => assert.deepEqual(withBoard(text), []));
}

test("a longer circle is found within a folder, and one of files alone is allowed", () => {
  const sources = { "a/src/lib.rs": "", "a/src/x/mod.rs": "", "a/src/x/b.rs": "use super::c;", "a/src/x/c.rs": "use super::d;" };
  assert.deepEqual(moduleFaults({ ...sources, "a/src/x/d.rs": "use super::b;" }), []);
  assert.match(moduleFaults({ ...sources, "a/src/x/d/mod.rs": "use super::b;" }).join(), /^a\/src\/x\/d is in a circle/);
});

test("the folders of src/ keep their order, and the two apps stay apart", () => {
  const empty = { "src/lib.rs": "", "src/platform/mod.rs": "", "src/ui/mod.rs": "", "src/game/mod.rs": "", "src/teach/mod.rs": "" };
  const faults = (file, text) => moduleFaults({ ...empty, [file]: text });
  assert.deepEqual(faults("src/teach/lab.rs", "use crate::{platform, ui};"), []);
  assert.deepEqual(faults("src/bin/patolli.rs", "fn main() { patolli::game::start() }"), []);
  assert.deepEqual(faults("src/bin/patolli.rs", "use patolli::ui;"), ["src/bin/patolli.rs may not import src/ui"]);
  assert.deepEqual(faults("src/teach/lab.rs", "use crate::game;"), ["src/teach/lab.rs may not import src/game"]);
  assert.deepEqual(faults("src/platform/dom.rs", "use crate::ui::Button;"), ["src/platform/dom.rs may not import src/ui"]);
  assert.match(faults("src/misc/mod.rs", "").join(), /src\/misc has no place/);
});
