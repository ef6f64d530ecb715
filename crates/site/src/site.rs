//! What the site is made of.

use crate::files::{self, Files, base64, sha256, short_digest};
use crate::minify;
use crate::page::{BUILD_SLOT, Page, Policy};
use anyhow::{Result, ensure};
use std::{collections::BTreeMap, path::Path};

/// A binary of the web package, and the page that runs it.
pub struct App {
    pub binary: &'static str,
    page: &'static str,
    /// A chat's preview cannot know its reader's language, so these carry both.
    title: &'static str,
    description: &'static str,
}

const GAME: App = App {
    binary: "patolli",
    page: "index.html",
    title: "Patolli",
    description: "Throw the beans and race your stones round the mat in the Aztec board game. \
                  Lanza los frijoles y lleva tus piedras a la meta en el juego de mesa mexica.",
};

const CLASSROOM: App = App {
    binary: "classroom",
    page: "teach.html",
    title: "Patolli for teachers · para docentes",
    description: "Links for a class or a museum, a bean lab and sheets to print. \
                  Enlaces para una clase o un museo, un laboratorio de frijoles y hojas para imprimir.",
};

pub const APPS: [App; 2] = [GAME, CLASSROOM];

/// Stylesheets whose names start so are only for the teachers' page.
const CLASSROOM_STYLES: &str = "classroom";
const MANIFEST: &str = "manifest.webmanifest";
const FAVICON: &str = "icons/favicon.svg";

pub enum Mode {
    Release,
    /// Under `trunk serve`: its reload script is kept, and nothing is cached.
    Live {
        reload_script: String,
    },
}

impl Mode {
    pub fn of(trunk_page: &str) -> Self {
        let mut scripts = trunk_page.split("<script").filter_map(|rest| rest.split_once("</script>"));
        match scripts.find(|(script, _)| script.contains("__TRUNK_ADDRESS__")) {
            Some((script, _)) => Self::Live { reload_script: format!("<script{script}</script>") },
            None => Self::Release,
        }
    }
}

pub fn assemble(source: &Path, compiled: &Files, mode: &Mode) -> Result<Files> {
    let template = minify::template(&String::from_utf8(files::read(&source.join("index.html"))?)?);
    let public = Files::read(&source.join("public"))?;
    let styles = Files::read(&source.join("style"))?;
    let assets = assets(source)?;

    let mut site = assets.clone();
    site.add_all("icons/", Files::read(&source.join("public/icons"))?);
    site.add(MANIFEST, public.bytes(MANIFEST)?);
    let mut single_file = String::new();

    for app in APPS {
        let wasm = compiled.bytes(&format!("{}_bg.wasm", app.binary))?;
        let glue = compiled.text(&format!("{}.js", app.binary))?;
        let mut page = page(&app, glue, &public, &styles)?;
        if app.page == GAME.page {
            single_file = embed(page.clone(), wasm, &assets, &public)?.render(&template)?;
        }
        page.wasm = format!("{}-{}.wasm", app.binary, short_digest(wasm));
        match mode {
            Mode::Release => page.modules.insert(0, minify::script(public.text("install.js")?)),
            Mode::Live { reload_script } => {
                (page.policy, page.extras) = (Policy::Unrestricted, reload_script.clone())
            }
        }
        site.add(&page.wasm, wasm);
        site.add(app.page, page.render(&template)?);
    }

    let build = seal(&mut site, public.text("sw.js")?)?;
    if let Mode::Live { .. } = mode {
        site.add("sw.js", public.bytes("sw-dev.js")?);
    }
    site.add("patolli.html", single_file.replacen(BUILD_SLOT, &build, 1));
    Ok(site)
}

/// What the apps ask the loader for.
fn assets(source: &Path) -> Result<Files> {
    let mut assets = Files::default();
    let (weights, content) = (source.join("crates/ai/weights.bin"), source.join("content"));
    if weights.exists() {
        assets.add("weights.bin", files::read(&weights)?);
    }
    if content.exists() {
        assets.add_all("content/", Files::read(&content)?);
    }
    Ok(assets)
}

fn page(app: &App, glue: &str, public: &Files, styles: &Files) -> Result<Page> {
    ensure!(
        !glue.contains("./snippets/"),
        "{} uses a JavaScript snippet, which cannot be inlined",
        app.binary
    );
    let is_game = app.page == GAME.page;
    let mut css = String::new();
    for (name, _) in styles.iter().filter(|(name, _)| !is_game || !name.starts_with(CLASSROOM_STYLES)) {
        css += styles.text(name)?;
    }
    css += public.text("failure.css")?;

    Ok(Page {
        title: app.title,
        description: app.description,
        policy: Policy::OwnSite,
        wasm: String::new(),
        links: format!(
            r#"<link rel="icon" href="{FAVICON}" /><link rel="apple-touch-icon" href="icons/apple-180.png" /><link rel="manifest" href="{MANIFEST}" />"#
        ),
        loader: minify::script(public.text("boot.js")?),
        styles: minify::styles(&css),
        shell: if is_game { patolli_game::shell::html() } else { String::new() },
        extras: String::new(),
        modules: vec![minify::script(glue) + "\npatolliHost.start(__wbg_init);"],
    })
}

/// The same page with everything inside it, for `file://`.
fn embed(page: Page, wasm: &[u8], assets: &Files, public: &Files) -> Result<Page> {
    let block =
        |(name, bytes)| format!(r#"<script type="text/plain" id="file:{name}">{}</script>"#, base64(bytes));
    Ok(Page {
        policy: Policy::Nowhere,
        links: format!(
            r#"<link rel="icon" href="data:image/svg+xml;base64,{}" />"#,
            base64(public.bytes(FAVICON)?)
        ),
        extras: assets.iter().chain([("app.wasm", wasm)]).map(block).collect(),
        ..page
    })
}

/// Marks the pages with a digest of the whole site, and adds the service worker that precaches it.
fn seal(site: &mut Files, worker: &str) -> Result<String> {
    let worker = minify::script(worker);
    let build = short_digest((site.digest() + &worker).as_bytes());
    for app in APPS {
        site.add(app.page, site.text(app.page)?.replacen(BUILD_SLOT, &build, 1));
    }
    let hashes: BTreeMap<_, _> = site.iter().map(|(name, bytes)| (name, sha256(bytes))).collect();
    let hashes = serde_json::to_string(&hashes)?;
    site.add("sw.js", format!("const BUILD = \"{build}\";\nconst FILES = {hashes};\n{worker}"));
    Ok(build)
}
