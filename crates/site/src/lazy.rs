//! The second piece of a split game, which Trunk knows nothing of.

use crate::{files, tool};
use anyhow::{Context, Result};
use std::env;

/// It keeps its name from build to build, so that the service worker can find an older tab's copy.
pub const NAME: &str = "lazy.wasm";

const OPTIMISE: &str = "-Oz --reorder-functions-by-name --zero-filled-memory --enable-bulk-memory --enable-nontrapping-float-to-int \
     --enable-reference-types --enable-multivalue --strip-producers --strip-target-features --output=- -";

/// What `crates/bindgen` has left in the target folder, optimised; `None` if this glue's wasm is whole.
pub fn piece(glue: &str) -> Result<Option<Vec<u8>>> {
    if !glue.contains("patolliHost.loadLazy") {
        return Ok(None);
    }
    let this = env::current_exe()?;
    let target = this.ancestors().nth(2).context("patolli-site is not in a target folder")?;
    let piece = files::read(&target.join("wasm-bindgen/release/split/split_lazy.wasm"))?;
    tool::shrink("wasm-opt", OPTIMISE, &piece).map(Some)
}
