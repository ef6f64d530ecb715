//! Minifies styles and scripts with esbuild, into nothing newer than the oldest browsers of `docs/performance.md` read.

use crate::tool;
use anyhow::{Context, Result};

/// What a script is run as.
#[derive(Clone, Copy)]
pub enum Script {
    Module,
    Classic,
    /// The loader, which must parse in any browser.
    Es5,
}

pub fn script(name: &str, source: &str, kind: Script) -> Result<String> {
    let options = match kind {
        Script::Module => "--target=es2020 --format=esm --tree-shaking=true",
        Script::Classic => "--target=es2020",
        Script::Es5 => "--target=es5",
    };
    minify(name, source, &format!("--minify {options}"))
}

/// Only white space goes, so the fallbacks for old browsers stay as they are written.
pub fn styles(name: &str, source: &str) -> Result<String> {
    let strict = "--log-override:css-syntax-error=error";
    let oldest = "--target=chrome108,firefox121,ios16.4,safari16.4";
    minify(name, source, &format!("--loader=css --minify-whitespace {strict} {oldest}"))
}

fn minify(name: &str, source: &str, options: &str) -> Result<String> {
    let options = format!("--charset=utf8 --log-level=error {options}");
    let minified =
        tool::shrink("esbuild", &options, source.as_bytes()).with_context(|| format!("in {name}"))?;
    Ok(String::from_utf8(minified)?.trim_end().into())
}
