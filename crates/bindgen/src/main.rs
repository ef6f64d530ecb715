//! Runs wasm-bindgen's own library on the options that Trunk passes, having first split the game's wasm, which Trunk
//! cannot do. It also spares the real command's test runner, which is half of that one's compile time.

mod split;

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result, bail};
use wasm_bindgen_cli_support::{Bindgen, Output};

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
    let mut output = bindgen.keep_lld_exports(true).input_path(first).generate_output()?;
    let glue = split::use_page_loader(&shorten_imports(&mut output))?;
    output.emit(&out_dir)?;
    Ok(fs::write(out_dir.join(format!("{}.js", bindgen.stem()?)), glue)?)
}

/// Numbers the wasm's imports, and gives the glue to match. Their names end in hashes, which do not compress.
fn shorten_imports(output: &mut Output) -> String {
    let mut glue = output.js().to_owned();
    let imports = output.wasm_mut().imports.iter_mut().filter(|import| import.name.starts_with("__wbg_"));
    for (number, import) in imports.enumerate() {
        let name = format!("_{number}");
        glue = glue.replace(&import.name, &name);
        import.name = name;
    }
    glue
}
