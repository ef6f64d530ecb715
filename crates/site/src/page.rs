//! Fills the template, and writes the Content-Security-Policy that allows exactly what it inlined.

use crate::files::sha256;
use crate::html::{escape, fill, inline};
use crate::locales::Locales;
use anyhow::{Context, Result};
use patolli_present::text;

/// Left in a page until the digest of the whole site is known.
pub const BUILD_SLOT: &str = "{{build}}";

/// Where a page may load from.
#[derive(Clone, Copy)]
pub enum Policy {
    OwnSite,
    Nowhere,
    /// Trunk rewrites its reload script as it serves it, so no hash can allow that.
    Unrestricted,
}

#[derive(Clone)]
pub struct Page {
    /// Its path in the site.
    pub name: &'static str,
    pub title: String,
    pub description: String,
    pub policy: Policy,
    /// The wasm's address; empty where it is embedded.
    pub wasm: String,
    /// What the loader checks each asset against, as JSON; empty where they are embedded.
    pub assets: String,
    pub links: String,
    /// The scripts that run before the first paint.
    pub loaders: Vec<String>,
    pub styles: String,
    pub shell: String,
    pub messages: String,
    /// HTML that goes before the modules.
    pub extras: String,
    pub modules: Vec<String>,
}

impl Page {
    pub fn render(&self, template: &str, locales: &Locales) -> Result<String> {
        let mut app = self.extras.clone();
        for module in &self.modules {
            app += &inline("script", " type=\"module\"", module)?;
        }
        let loaders: String =
            self.loaders.iter().map(|code| inline("script", "", code)).collect::<Result<_>>()?;
        let codes: Vec<&str> = locales.all().iter().map(|lang| lang.code()).collect();
        let slots = [
            ("build", BUILD_SLOT),
            ("page", self.name),
            ("title", &escape(&self.title)),
            ("description", &escape(&self.description)),
            ("policy", &self.policy_tag()),
            ("wasm", &self.wasm),
            ("assets", &escape(&self.assets)),
            ("languages", &codes.join(" ")),
            ("settling_keys", &patolli_present::shell::settling_keys()),
            ("links", &self.links),
            ("loader", &loaders),
            ("styles", &inline("style", "", &self.styles)?),
            ("needs_script", &locales.marked_up(text::HOST_NEEDS_SCRIPT, "p", "")),
            ("shell", &self.shell),
            ("not_started", &locales.marked_up(text::HOST_NOT_STARTED, "p", "")),
            ("crashed", &locales.marked_up(text::HOST_CRASHED, "p", "")),
            ("reload", &locales.marked_up(text::HOST_RELOAD, "span", " · ")),
            ("messages", &self.messages),
            ("app", &app),
        ];
        fill(template, &slots).context("in index.html")
    }

    fn policy_tag(&self) -> String {
        let sources = match self.policy {
            Policy::OwnSite => {
                "connect-src 'self'; frame-src 'self'; manifest-src 'self'; worker-src 'self'; font-src 'self'; img-src 'self' data: blob:"
            }
            Policy::Nowhere => "font-src data:; img-src data:",
            Policy::Unrestricted => return String::new(),
        };
        let hash = |text: &String| format!(" 'sha256-{}'", sha256(text.as_bytes()));
        let scripts: String = self.modules.iter().chain(&self.loaders).map(hash).collect();
        format!(
            "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; {sources}; \
             script-src 'wasm-unsafe-eval'{scripts}; style-src{}; style-src-attr 'unsafe-inline'; \
             base-uri 'none'; form-action 'none'\" />",
            hash(&self.styles)
        )
    }
}
