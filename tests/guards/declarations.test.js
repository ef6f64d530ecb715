import assert from "node:assert/strict";
import { test } from "node:test";
import { hiddenFaults, staticFaults } from "../../scripts/lib/declarations.js";

test("a hidden item is a fault, and a mention of one is not", () => {
  for (const text of ["#[doc(hidden)] pub fn f() {}", "#![doc(inline, hidden)]", "#[cfg_attr(unix, doc(hidden))] mod a;"]) {
    assert.deepEqual(hiddenFaults({ "a.rs": text }), ["a.rs hides an item from the documentation"]);
  }
  assert.deepEqual(hiddenFaults({ "a.rs": "/// Never #[doc(hidden)].\npub fn f() {}" }), []);
});

for (const text of [
  "/// Why.\npub static A: u8 = 0;",
  "// Why.\nthread_local! {\n  static A: u8 = 0;\n}",
  "thread_local! {\n  /// Why.\n  #[allow(unused)]\n  static A: u8 = 0;\n}",
  'fn f<T>(a: &\'static str) where &\'static T: Copy { "static A: u8"; } // static B: u8',
]) {
  test(`there is no fault in: ${JSON.stringify(text)}`, () => assert.deepEqual(staticFaults({ "src/a.rs": text }), []));
}

for (const [text, line] of [
  ["static mut A: u8 = 0;", 1],
  ["//! The file's job.\nthread_local!(static A: u8 = 0);", 2],
  ["thread_local! {\n  /// Why.\n  static B: u8 = 0;\n  static A: u8 = 0;\n}", 4],
  ['const B: &str = "\n";\n/// Of the function.\nfn f() {\n  static A: u8 = 0;\n}', 5],
]) {
  test(`a static without its reason is found in: ${JSON.stringify(text)}`, () => {
    assert.deepEqual(staticFaults({ "src/a.rs": text }), [`A (src/a.rs:${line}) needs a comment that says why it is static`]);
  });
}

test("a fifth static is a fault in src/ alone", () => {
  const one = "/// Why.\nstatic A: u8 = 0;\n";
  assert.deepEqual(staticFaults({ "src/a.rs": one.repeat(4), "crates/lab/src/b.rs": one }), []);
  assert.match(staticFaults({ "src/a.rs": one.repeat(4), "src/ui/b.rs": one }).join(), /may have 4 statics, and has 5: .*src\/ui\/b\.rs:2/);
});
