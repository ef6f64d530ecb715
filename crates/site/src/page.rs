//! Fills the template, and writes the Content-Security-Policy that allows exactly what it inlined.

use crate::files::sha256;
use anyhow::{Context, Result, ensure};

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
    pub title: &'static str,
    pub description: &'static str,
    pub policy: Policy,
    /// The wasm's address; empty where it is embedded.
    pub wasm: String,
    pub links: String,
    pub loader: String,
    pub styles: String,
    pub shell: String,
    /// HTML that goes before the modules.
    pub extras: String,
    pub modules: Vec<String>,
}

impl Page {
    pub fn render(&self, template: &str) -> Result<String> {
        let mut app = self.extras.clone();
        for module in &self.modules {
            app += &inline("script", " type=\"module\"", module)?;
        }
        let slots = [
            ("build", BUILD_SLOT),
            ("title", self.title),
            ("description", self.description),
            ("policy", &self.policy_tag()),
            ("wasm", &self.wasm),
            ("links", &self.links),
            ("loader", &inline("script", "", &self.loader)?),
            ("styles", &inline("style", "", &self.styles)?),
            ("shell", &self.shell),
            ("app", &app),
        ];
        fill(template, &slots)
    }

    fn policy_tag(&self) -> String {
        let sources = match self.policy {
            Policy::OwnSite => {
                "connect-src 'self'; manifest-src 'self'; worker-src 'self'; img-src 'self' data:"
            }
            Policy::Nowhere => "img-src data:",
            Policy::Unrestricted => return String::new(),
        };
        let hash = |text: &String| format!(" 'sha256-{}'", sha256(text.as_bytes()));
        let scripts: String = self.modules.iter().chain([&self.loader]).map(hash).collect();
        format!(
            "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; {sources}; \
             script-src 'wasm-unsafe-eval'{scripts}; style-src{}; style-src-attr 'unsafe-inline'; \
             base-uri 'none'; form-action 'none'\" />",
            hash(&self.styles)
        )
    }
}

fn inline(tag: &str, attributes: &str, text: &str) -> Result<String> {
    ensure!(!text.to_lowercase().contains(&format!("</{tag}")), "an inlined {tag} holds its own closing tag");
    Ok(format!("<{tag}{attributes}>{text}</{tag}>"))
}

/// One pass, so that braces in what is filled in stay as they are.
fn fill(template: &str, slots: &[(&str, &str)]) -> Result<String> {
    let mut parts = template.split("{{");
    let mut page = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (name, after) = part.split_once("}}").context("index.html has a slot that is not closed")?;
        let slot = slots.iter().find(|(slot, _)| *slot == name);
        page += slot.with_context(|| format!("index.html has an unknown slot: {name}"))?.1;
        page += after;
    }
    Ok(page)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn filled_text_is_not_filled_again() {
        assert_eq!(fill("<{{a}}|{{b}}>", &[("a", "{{b}}"), ("b", "2")]).unwrap(), "<{{b}}|2>");
    }

    #[test]
    fn an_unknown_slot_is_named() {
        assert!(fill("{{nope}}", &[]).unwrap_err().to_string().contains("nope"));
    }

    #[test]
    fn text_that_would_end_its_element_is_refused() {
        assert!(inline("script", "", "'</SCRIPT>'").is_err());
    }
}
