//! Runs wasm-bindgen's own library on the options that Trunk passes. The scripts install this where the real command
//! is missing, because half of that one's compile time goes to a test runner with a web server and client.

use std::env;

use anyhow::{Context, Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let (mut bindgen, mut out_dir) = (Bindgen::new(), None);
    // The real command's defaults, where the library's differ.
    bindgen.typescript(true).omit_default_module_path(false);
    for argument in env::args().skip(1) {
        match argument.split_once('=').unwrap_or((&argument, "")) {
            ("--version", "") => {
                println!("wasm-bindgen {}", wasm_bindgen_shared::version());
                return Ok(());
            }
            ("--target", "web") => _ = bindgen.web(true)?,
            ("--out-dir", folder) => out_dir = Some(folder.to_owned()),
            ("--out-name", name) => _ = bindgen.out_name(name),
            ("--no-typescript", "") => _ = bindgen.typescript(false),
            _ if argument.starts_with('-') => {
                bail!("{argument} needs the whole command. Run: cargo install wasm-bindgen-cli")
            }
            _ => _ = bindgen.input_path(&argument),
        }
    }
    bindgen.generate(out_dir.context("--out-dir=FOLDER is missing")?)
}
