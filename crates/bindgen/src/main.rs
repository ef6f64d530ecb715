//! Runs wasm-bindgen's own library on the options that Trunk passes, having first split the game's wasm, which Trunk
//! cannot do. It also spares the real command's test runner, which is half of that one's compile time.

mod split;

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let (mut bindgen, mut input, mut out_dir) = (Bindgen::new(), None, None);
    // The real command's defaults, where the library's differ.
    bindgen.typescript(true).omit_default_module_path(false);
    for argument in env::args().skip(1) {
        match argument.split_once('=').unwrap_or((&argument, "")) {
            ("--version", "") => {
                let (library, own) = (wasm_bindgen_shared::version(), env!("CARGO_PKG_VERSION"));
                println!("wasm-bindgen {library} (patolli-bindgen {own})");
                return Ok(());
            }
            ("--target", "web") => _ = bindgen.web(true)?,
            ("--out-dir", folder) => out_dir = Some(PathBuf::from(folder)),
            ("--out-name", name) => _ = bindgen.out_name(name),
            ("--no-typescript", "") => _ = bindgen.typescript(false),
            _ if argument.starts_with('-') => {
                bail!("{argument} needs the whole command. Run: cargo install wasm-bindgen-cli")
            }
            _ => input = Some(PathBuf::from(&argument)),
        }
    }
    let (input, out_dir) = input.zip(out_dir).context("usage: wasm-bindgen --out-dir=FOLDER FILE")?;
    let Some(first) = split::split(&input, &out_dir)? else {
        return bindgen.input_path(input).generate(out_dir);
    };
    // The lazy piece calls the first through the linker's table.
    bindgen.keep_lld_exports(true).input_path(first).generate(&out_dir)?;
    let glue = out_dir.join(format!("{}.js", bindgen.stem()?));
    Ok(fs::write(&glue, split::use_page_loader(&fs::read_to_string(&glue)?)?)?)
}
