//! Takes out of a release app what wasm-bindgen leaves in: the stream classes that one of Leptos's
//! dependencies exports and nothing calls, and long names whose hashes do not compress.

use crate::files::{self, Files};
use anyhow::{Result, ensure};
use std::{collections::BTreeMap, fs, io::ErrorKind, path::Path, process::Command};
use wasm_encoder::{ExportSection, ImportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

/// Shrinks one binary's wasm and glue together. `scratch` is a folder for wasm-opt to work in.
pub fn app(compiled: &mut Files, binary: &str, scratch: &Path) -> Result<()> {
    let (wasm_name, glue_name) = (format!("{binary}_bg.wasm"), format!("{binary}.js"));
    let glue = without_stream_classes(compiled.text(&glue_name)?);
    let wasm = rewrite(compiled.bytes(&wasm_name)?, |name| mentions(&glue, name).then(|| name.to_owned()))?;
    let wasm = optimise(wasm, &scratch.join(&wasm_name))?;

    let mut names = BTreeMap::new();
    let wasm = rewrite(&wasm, |name| {
        let next = format!("${}", names.len());
        Some(if is_generated(name) {
            names.entry(name.to_owned()).or_insert(next).clone()
        } else {
            name.to_owned()
        })
    })?;
    let glue = without_imports(&glue, |name| !names.contains_key(name));
    compiled.add(wasm_name, wasm);
    compiled.add(glue_name, renamed(&glue, &names));
    Ok(())
}

fn is_generated(name: &str) -> bool {
    name.starts_with("__w") || name.starts_with("wasm_bindgen_")
}

/// Identifiers, and each character between them.
fn tokens(script: &str) -> impl Iterator<Item = &str> {
    let ends_word = |character: char| !(character.is_alphanumeric() || "_$".contains(character));
    script.split_inclusive(ends_word).flat_map(move |piece| {
        let word = piece.trim_end_matches(ends_word);
        [word, &piece[word.len()..]]
    })
}

fn mentions(script: &str, name: &str) -> bool {
    tokens(script).any(|token| token == name)
}

fn renamed(script: &str, names: &BTreeMap<String, String>) -> String {
    tokens(script).map(|token| names.get(token).map_or(token, String::as_str)).collect()
}

/// Drops each run of lines whose first line `last_line_of` knows, as far as the line that it gives.
fn without_blocks(script: &str, last_line_of: impl Fn(&str) -> Option<&'static str>) -> String {
    let mut kept = String::new();
    let mut lines = script.lines();
    while let Some(line) = lines.next() {
        match last_line_of(line) {
            Some(last) => _ = lines.find(|line| line.starts_with(last)),
            None => kept.extend([line, "\n"]),
        }
    }
    kept
}

fn without_stream_classes(glue: &str) -> String {
    let trimmed = without_blocks(glue, |line| match line {
        _ if line.starts_with("export class IntoUnderlying") => Some("if (Symbol.dispose) IntoUnderlying"),
        _ if line.starts_with("const IntoUnderlying") => Some("    : new FinalizationRegistry"),
        _ => None,
    });
    // If the app has come to use them, or the glue's layout has changed, they stay.
    let is_clean = !trimmed.contains("IntoUnderlying") && trimmed.contains("function __wbg_get_imports");
    if is_clean { trimmed } else { glue.to_owned() }
}

fn without_imports(glue: &str, is_unused: impl Fn(&str) -> bool) -> String {
    without_blocks(glue, |line| {
        let (name, definition) = line.strip_prefix("        ")?.split_once(": function(")?;
        let last =
            if definition.starts_with(") { return ") { "        }, arguments); }," } else { "        }," };
        (is_generated(name) && is_unused(name)).then_some(last)
    })
}

/// Renames imports and exports. Given no name, an export goes and an import stays as it is.
fn rewrite(wasm: &[u8], mut rename: impl FnMut(&str) -> Option<String>) -> Result<Vec<u8>> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                let mut section = ImportSection::new();
                for import in imports.into_imports() {
                    let import = import?;
                    let name = rename(import.name).unwrap_or_else(|| import.name.to_owned());
                    section.import(import.module, &name, wasm_encoder::EntityType::try_from(import.ty)?);
                }
                module.section(&section);
            }
            Payload::ExportSection(exports) => {
                let mut section = ExportSection::new();
                for export in exports {
                    let export = export?;
                    if let Some(name) = rename(export.name) {
                        section.export(&name, export.kind.into(), export.index);
                    }
                }
                module.section(&section);
            }
            other => {
                if let Some((id, range)) = other.as_section() {
                    module.section(&RawSection { id, data: &wasm[range.start as usize..range.end as usize] });
                }
            }
        }
    }
    Ok(module.finish())
}

/// Drops the code that lost its exports. Where Trunk downloaded its own wasm-opt, that code stays.
fn optimise(wasm: Vec<u8>, path: &Path) -> Result<Vec<u8>> {
    fs::write(path, &wasm)?;
    let features = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int"];
    // Merging similar functions makes the file smaller, but its compressed form larger.
    let passes = [
        "--skip-pass=merge-similar-functions",
        "--zero-filled-memory",
        "--flatten",
        "--rereloop",
        "-Oz",
        "-Oz",
        "--strip-producers",
        "--strip-target-features",
    ];
    match Command::new("wasm-opt").args(features).args(passes).arg(path).arg("-o").arg(path).status() {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(wasm),
        status => {
            ensure!(status?.success(), "wasm-opt failed on {}", path.display());
            files::read(path)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_names_are_renamed() {
        let names = BTreeMap::from([("__w_a".to_owned(), "$0".to_owned())]);
        assert_eq!(renamed("wasm.__w_a(__w_ab, é) + __w_a", &names), "wasm.$0(__w_ab, é) + $0");
    }

    #[test]
    fn unused_imports_go_whole() {
        let plain = |name| {
            format!("        {name}: function(a) {{\n            f({{\n            }},\n        }},\n")
        };
        let guarded =
            "        __w_c: function() { return handleError(function () {\n        }, arguments); },\n";
        let glue = plain("__w_a") + guarded + &plain("__w_b");
        assert_eq!(without_imports(&glue, |name| name != "__w_b"), plain("__w_b"));
    }

    #[test]
    fn stream_classes_stay_if_anything_else_needs_them() {
        let class = "export class IntoUnderlyingSink {\n}\nif (Symbol.dispose) IntoUnderlyingSink.a = 1;\n";
        let imports = "function __wbg_get_imports() {}\n";
        assert_eq!(without_stream_classes(&format!("{class}{imports}")), imports);
        let used = format!("{class}{imports}IntoUnderlyingSink.__wrap(1);\n");
        assert_eq!(without_stream_classes(&used), used);
    }
}
