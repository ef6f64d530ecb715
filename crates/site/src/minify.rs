//! Minifies styles and scripts, into nothing newer than the oldest browsers of `docs/performance.md` read.

use anyhow::{Error, Result, anyhow, bail};
use lightningcss::{
    stylesheet::{ParserOptions, PrinterOptions, StyleSheet},
    targets::Browsers,
};
use oxc_allocator::Allocator;
use oxc_codegen::{Codegen, CodegenOptions};
use oxc_compat::EngineTargets;
use oxc_minifier::{CompressOptions, Minifier, MinifierOptions};
use oxc_parser::Parser;
use oxc_span::SourceType;

/// What a script is run as.
#[derive(Clone, Copy, PartialEq)]
pub enum Script {
    Module,
    Classic,
    /// The loader, which must parse in any browser.
    Es5,
}

pub fn script(name: &str, source: &str, kind: Script) -> Result<String> {
    let allocator = Allocator::default();
    let source_type = if kind == Script::Module { SourceType::mjs() } else { SourceType::script() };
    let mut parsed = Parser::new(&allocator, source, source_type).parse();
    if let Some(fault) = parsed.diagnostics.first() {
        bail!("{name}: {fault}");
    }
    let target = EngineTargets::from_target("es2020").map_err(Error::msg)?;
    let compress = CompressOptions { target, ..CompressOptions::default() };
    // Oxc compresses into nothing older than ES2015, and its tightest layout quotes with backticks.
    let (compress, layout) = match kind {
        Script::Es5 => (None, CodegenOptions { minify: false, indent_width: 0, ..CodegenOptions::minify() }),
        _ => (Some(compress), CodegenOptions::minify()),
    };
    let options = MinifierOptions { compress, ..MinifierOptions::default() };
    let minified = Minifier::new(options).minify(&allocator, &mut parsed.program);
    Ok(Codegen::new().with_options(layout).with_scoping(minified.scoping).build(&parsed.program).code)
}

/// Rules and declarations are not merged, so the fallbacks for old browsers stay as they are written.
pub fn styles(name: &str, source: &str) -> Result<String> {
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    let oldest = Browsers {
        chrome: version(108, 0),
        firefox: version(121, 0),
        ios_saf: version(16, 4),
        safari: version(16, 4),
        ..Browsers::default()
    };
    let options = ParserOptions { filename: name.to_owned(), ..ParserOptions::default() };
    let sheet = StyleSheet::parse(source, options).map_err(|fault| anyhow!("{fault}"))?;
    Ok(sheet
        .to_css(PrinterOptions { minify: true, targets: oldest.into(), ..PrinterOptions::default() })?
        .code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_syntax_error_names_its_file() {
        assert!(script("a.js", "let = = 1", Script::Module).unwrap_err().to_string().contains("a.js"));
        assert!(styles("a.css", "a..b { top: 0 }").unwrap_err().to_string().contains("a.css"));
    }

    #[test]
    fn nesting_is_undone_and_fallbacks_stay() {
        let source = "a { height: 100vh; height: 100dvh; & b { top: 0px } }";
        assert_eq!(styles("", source).unwrap(), "a{height:100vh;height:100dvh}a b{top:0}");
    }
}
