//! Turns Trunk's output into the finished site: pages, service worker, single file and download.

mod download;
mod files;
mod html;
mod lazy;
mod locales;
mod minify;
mod page;
mod site;
mod story;
mod tool;
mod worker;

use anyhow::{Context, Result, bail};
use files::Files;
use site::Mode;
use std::{env, fs, io, io::Write, path::Path};

const USAGE: &str = "usage: patolli-site assemble SOURCE COMPILED OUT | icon [maskable] | trunk-hook";

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["assemble", source, compiled, out] => {
            site::assemble(Path::new(source), &Files::read(Path::new(compiled))?, &Mode::Release)?
                .write(Path::new(out))
        }
        ["icon"] => print_icon(false),
        ["icon", "maskable"] => print_icon(true),
        ["trunk-hook"] => trunk_hook(),
        _ => bail!(USAGE),
    }
}

fn print_icon(maskable: bool) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", patolli_present::art::icon(maskable))?)
}

/// Replaces what Trunk has staged with the site. The staged files are kept in `target/compiled`,
/// from which `assemble` can make another site without compiling.
fn trunk_hook() -> Result<()> {
    let variable =
        |name| env::var(name).with_context(|| format!("{name} is not set: Trunk runs this command"));
    let (source, staging) = (variable("TRUNK_SOURCE_DIR")?, variable("TRUNK_STAGING_DIR")?);
    let (source, staging) = (Path::new(&source), Path::new(&staging));

    let mut compiled = Files::read(staging)?;
    if let Some(piece) = lazy::piece(compiled.text("patolli.js")?)? {
        compiled.add(lazy::NAME, piece);
    }
    let site = site::assemble(source, &compiled, &Mode::of(compiled.text("index.html")?))?;
    let kept = source.join("target/compiled");
    // An earlier build's lazy piece must not stay beside this one's game.
    _ = fs::remove_dir_all(&kept);
    compiled.write(&kept)?;
    fs::remove_dir_all(staging)?;
    site.write(staging)
}
