//! What the site is made of.

use crate::download;
use crate::files::{self, Files, base64, checksum, short_digest};
use crate::lazy;
use crate::locales::Locales;
use crate::minify::{self, Script};
use crate::page::{BUILD_SLOT, Page, Policy};
use crate::worker::{self, Role};
use anyhow::{Result, ensure};
use patolli_present::text::{self, Msg};
use serde_json::{Value, json};
use std::path::Path;

/// A binary of the web package, and the page that runs it.
struct App {
    binary: &'static str,
    page: &'static str,
    title: Msg,
    description: Msg,
    has_shell: bool,
    /// How the names of the stylesheets and messages that it does without begin.
    unused_styles: &'static [&'static str],
    unused_messages: &'static [&'static str],
    /// Whether it fetches any language but English, and only when that is in use.
    fetches_languages: bool,
}

impl App {
    fn uses_message(&self, id: &str) -> bool {
        !self.unused_messages.iter().any(|prefix| id.starts_with(prefix))
    }
}

const GAME: App = App {
    binary: "patolli",
    page: "index.html",
    title: text::TITLE,
    description: text::HOST_DESCRIPTION,
    has_shell: true,
    unused_styles: &["classroom"],
    unused_messages: &["teach_", "lab_", "print_", "maker_"],
    fetches_languages: true,
};

const CLASSROOM: App = App {
    binary: "classroom",
    page: "teach.html",
    title: text::HOST_TEACH_TITLE,
    description: text::HOST_TEACH_DESCRIPTION,
    has_shell: false,
    unused_styles: &[],
    unused_messages: &[],
    fetches_languages: false,
};

const APPS: [App; 2] = [GAME, CLASSROOM];
const SINGLE_FILE: &str = "patolli.html";
const SITE_LIST: &str = "files.json";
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

/// What a site is made from, besides the compiled apps.
struct Sources {
    template: String,
    public: Files,
    styles: Files,
    /// Typefaces, and their licences.
    fonts: Files,
    locales: Locales,
    /// What the apps ask the loader for.
    assets: Files,
}

impl Sources {
    fn read(root: &Path) -> Result<Self> {
        let locales = Locales::new(Files::read(&root.join("locales"))?)?;
        let mut assets = locales.prose()?;
        assets.add_all("", locales.translations(&|id| GAME.uses_message(id))?);
        assets.add("weights.bin", files::read(&root.join("crates/ai/weights.bin"))?);
        let template = String::from_utf8(files::read(&root.join("index.html"))?)?;
        let is_published = |line: &&str| !line.starts_with("<!--") && !line.contains("data-trunk");
        Ok(Self {
            template: template.split_inclusive('\n').filter(is_published).collect(),
            public: Files::read(&root.join("public"))?,
            styles: Files::read(&root.join("style"))?,
            fonts: Files::read(&root.join("fonts"))?,
            locales,
            assets,
        })
    }

    fn script(&self, name: &str, kind: Script) -> Result<String> {
        minify::script(name, self.public.text(name)?, kind)
    }

    fn css(&self, app: &App) -> Result<String> {
        let is_used = |name: &&str| !app.unused_styles.iter().any(|prefix| name.starts_with(prefix));
        let mut css = String::new();
        for name in self.styles.iter().map(|(name, _)| name).filter(is_used) {
            css += &minify::styles(name, self.styles.text(name)?)?;
        }
        css += &minify::styles("failure.css", self.public.text("failure.css")?)?;
        Ok(css + &minify::styles("the shell's languages", &self.locales.shell_styles())?)
    }

    fn manifest(&self) -> Result<String> {
        let mut manifest: Value = serde_json::from_str(self.public.text(MANIFEST)?)?;
        manifest["description"] = self.locales.joined(GAME.description, " ").into();
        Ok(manifest.to_string())
    }

    fn page(&self, app: &App, glue: &str, wasm: &[u8]) -> Result<Page> {
        ensure!(
            !glue.contains("./snippets/"),
            "{} uses a JavaScript snippet, which cannot be inlined",
            app.binary
        );
        let starter = format!("{glue}\npatolliHost.start(__wbg_init);");
        let expected =
            |(path, bytes): (_, &[u8])| (path, json!({ "length": bytes.len(), "checksum": checksum(bytes) }));
        Ok(Page {
            name: app.page,
            // A chat's preview cannot know its reader's language.
            title: self.locales.joined(app.title, " · "),
            description: self.locales.joined(app.description, " "),
            policy: Policy::OwnSite,
            wasm: format!("{}-{}.wasm", app.binary, short_digest(wasm)),
            assets: self.assets.iter().map(expected).collect::<Value>().to_string(),
            // Without `use-credentials`, a browser asks for the manifest with no cookie or password.
            links: format!(
                r#"<link rel="icon" href="{FAVICON}" /><link rel="apple-touch-icon" href="icons/apple-180.png" /><link rel="manifest" href="{MANIFEST}" crossorigin="use-credentials" />"#
            ),
            loaders: vec![
                self.script("boot.js", Script::Es5)?,
                self.script("stand-ins.js", Script::Classic)?,
            ],
            styles: self.css(app)?,
            shell: if app.has_shell {
                patolli_present::shell::html(self.locales.all())
            } else {
                String::new()
            },
            messages: self.locales.message_blocks(&|id| app.uses_message(id), app.fetches_languages)?,
            extras: String::new(),
            modules: vec![minify::script(app.binary, &starter, Script::Module)?],
        })
    }

    /// The same page with everything inside it, for `file://`.
    fn embed(&self, page: Page, wasm: &[u8]) -> Result<Page> {
        let block = |(name, bytes)| {
            format!(r#"<script type="text/plain" id="file:{name}">{}</script>"#, base64(bytes))
        };
        let styles = self.fonts.iter().fold(page.styles, |css, (name, bytes)| {
            css.replace(
                &format!("url(fonts/{name})"),
                &format!("url(data:font/woff2;base64,{})", base64(bytes)),
            )
        });
        Ok(Page {
            name: SINGLE_FILE,
            styles,
            policy: Policy::Nowhere,
            wasm: String::new(),
            assets: String::new(),
            links: format!(
                r#"<link rel="icon" href="data:image/svg+xml;base64,{}" />"#,
                base64(self.public.bytes(FAVICON)?)
            ),
            extras: self.assets.iter().chain([("app.wasm", wasm)]).map(block).collect(),
            ..page
        })
    }

    fn render(&self, page: &Page) -> Result<String> {
        page.render(&self.template, &self.locales)
    }
}

pub fn assemble(root: &Path, compiled: &Files, mode: &Mode) -> Result<Files> {
    let mut sources = Sources::read(root)?;
    if let Ok(piece) = compiled.bytes(lazy::NAME) {
        sources.assets.add(lazy::NAME, piece);
    }
    let mut site = sources.assets.clone();
    site.add_all("icons/", Files::read(&root.join("public/icons"))?);
    site.add_all("fonts/", sources.fonts.clone());
    site.add(MANIFEST, sources.manifest()?);
    let mut single_file = String::new();

    for app in APPS {
        let wasm = compiled.bytes(&format!("{}_bg.wasm", app.binary))?;
        let mut page = sources.page(&app, compiled.text(&format!("{}.js", app.binary))?, wasm)?;
        if app.page == GAME.page {
            single_file = sources.render(&sources.embed(page.clone(), wasm)?)?;
        }
        page.loaders.push(sources.script("exhibit.js", Script::Classic)?);
        match mode {
            Mode::Release => page.modules.insert(0, sources.script("install.js", Script::Module)?),
            Mode::Live { reload_script } => {
                (page.policy, page.extras) = (Policy::Unrestricted, reload_script.clone())
            }
        }
        site.add(&page.wasm, wasm);
        site.add(app.page, sources.render(&page)?);
    }

    // The exhibit maker packs a site from this list, since a host need not have the zip.
    let paths: Vec<&str> =
        site.iter().map(|(path, _)| path).chain([SITE_LIST, "sw.js", SINGLE_FILE]).collect();
    site.add(SITE_LIST, serde_json::to_string(&paths)?);
    let build = seal(&mut site, &sources.script("sw.js", Script::Classic)?)?;
    if let Mode::Live { .. } = mode {
        site.add("sw.js", sources.public.bytes("sw-dev.js")?);
    }
    site.add(SINGLE_FILE, single_file.replacen(BUILD_SLOT, &build, 1));
    site.add(download::NAME, download::pack(&site, &sources.public, &sources.locales)?);
    Ok(site)
}

/// Marks the pages with a digest of the whole site, and adds the service worker that precaches it.
fn seal(site: &mut Files, worker: &str) -> Result<String> {
    let build = short_digest((site.digest() + worker).as_bytes());
    for app in APPS {
        site.add(app.page, site.text(app.page)?.replacen(BUILD_SLOT, &build, 1));
    }
    site.add("sw.js", worker::script(worker, &build, site, role_of)?);
    Ok(build)
}

fn role_of(path: &str) -> Role {
    match path {
        _ if APPS.iter().any(|app| app.page == path) => Role::Page,
        _ if [MANIFEST, SITE_LIST].contains(&path)
            || path.starts_with("icons/")
            || path.starts_with("fonts/") =>
        {
            Role::Optional
        }
        _ => Role::Needed,
    }
}
