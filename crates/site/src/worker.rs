//! Tells the service worker what the build holds.

use crate::files::{Files, sha256};
use anyhow::Result;
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// Known by its mark, since a host may add to it.
    Page,
    Needed,
    /// Play can do without it, and some hosts refuse its kind.
    Optional,
}

/// An entry of `FILES` in `public/host.d.ts`.
#[derive(Serialize)]
struct Expected {
    length: usize,
    sha256: String,
    role: Role,
}

pub fn script(code: &str, build: &str, site: &Files, role_of: impl Fn(&str) -> Role) -> Result<String> {
    let expected = |(path, bytes): (_, &[u8])| {
        (path, Expected { length: bytes.len(), sha256: sha256(bytes), role: role_of(path) })
    };
    let files = serde_json::to_string(&site.iter().map(expected).collect::<BTreeMap<_, _>>())?;
    Ok(format!("const BUILD = \"{build}\";\nconst FILES = {files};\n{code}"))
}
