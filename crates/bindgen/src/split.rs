//! Splits the game's wasm in two, at the function that `src/bin/patolli.rs` marks.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use wasm_split_cli_support::{Options, transform};

/// What a marked function imports, and so what tells that a wasm has one.
const LOAD: &str = "__wasm_split_load_lazy";
/// The splitter's own loader, which fetches an unchecked file from beside a script. The page's takes its place.
const LOADER: &str = "./loader.js";

/// Gives the first piece, if there is anything to split. The second is left as `split/split_lazy.wasm`.
pub fn split(input: &Path, out_dir: &Path) -> Result<Option<PathBuf>> {
    let wasm = fs::read(input).with_context(|| format!("cannot read {}", input.display()))?;
    if !wasm.windows(LOAD.len()).any(|bytes| bytes == LOAD.as_bytes()) {
        return Ok(None);
    }
    let folder = out_dir.join("split");
    let first = folder.join(input.file_name().unwrap_or_default());
    let mut options = Options::new(&wasm);
    (options.output_dir, options.main_out_path, options.link_name) = (&folder, &first, LOADER);
    let lazy = transform(options).map_err(|fault| anyhow!("{fault:#}"))?.split_modules;
    ensure!(lazy == [folder.join("split_lazy.wasm")], "the page can load one lazy piece, not {lazy:?}");
    Ok(Some(first))
}

/// Makes wasm-bindgen's glue, in which `wasm` is the first piece's exports, ask `public/boot.js` for the second.
pub fn use_page_loader(glue: &str) -> Result<String> {
    let import = glue.lines().find(|line| line.starts_with("import * as ") && line.contains(LOADER));
    let (line, name) = import
        .and_then(|line| Some((line, line.split(' ').nth(3)?)))
        .context("the glue imports no loader")?;
    let answer = "(loaded) => wasm.__indirect_function_table.get(callback)(data, loaded)";
    let loader = format!("(callback, data) => patolliHost.loadLazy(wasm).then({answer})");
    Ok(glue.replacen(line, &format!("const {name} = {{ {LOAD}: {loader} }};"), 1))
}
