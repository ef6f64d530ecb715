//! The site's own files, as downloads.

use patolli_present::{
    exhibit::{
        Files,
        package::{self, Bytes},
    },
    phrase,
    text::{self, Phrase},
};

use crate::platform::{dom, files, host};

pub const SINGLE_FILE: &str = "patolli.html";
pub const ZIP: &str = "patolli.zip";
/// The build's list of the files that make a whole site.
const LIST: &str = "files.json";

/// Saves the build's zip. That cannot hold itself, so a site that was unpacked from it packs its files afresh.
pub async fn download() -> Result<(), Phrase> {
    let bytes = match files::fetch(&host::address(ZIP)).await.filter(|bytes| bytes.starts_with(b"PK")) {
        Some(bytes) => bytes,
        None => pack(&Files::new()).await?,
    };
    files::download_bytes(ZIP, "application/zip", &bytes);
    Ok(())
}

/// A zip of the whole site, with the files of an `exhibit`.
pub async fn pack(exhibit: &Files) -> Result<Vec<u8>, Phrase> {
    let paths: Vec<String> = serde_json::from_slice(&file(LIST).await?).map_err(|_| not_fetched(LIST))?;
    let mut site = Bytes::new();
    for path in paths {
        site.insert(path.clone(), file(&path).await?);
    }
    let now = js_sys::Date::new_0();
    let time = [now.get_month() + 1, now.get_date(), now.get_hours(), now.get_minutes(), now.get_seconds()];
    let zip = package::zip(&site, exhibit, (now.get_full_year() as u16, time.map(|part| part as u8)));
    zip.map_err(|_| text::MAKER_DAMAGED.into())
}

/// One of this build's files. The offline copy lacks two of them, and by now the host may have another build's.
pub async fn file(path: &str) -> Result<Vec<u8>, Phrase> {
    let bytes = files::fetch(&host::address(path)).await.ok_or_else(|| not_fetched(path))?;
    let build = dom::find("html").and_then(|root| root.get_attribute("data-build")).unwrap_or_default();
    let is_marked = [SINGLE_FILE, "sw.js", "index.html", "teach.html"].contains(&path);
    match !is_marked || bytes.windows(build.len().max(1)).any(|part| part == build.as_bytes()) {
        true => Ok(bytes),
        false => Err(not_fetched(path)),
    }
}

pub fn not_fetched(path: &str) -> Phrase {
    phrase!(MAKER_NOT_FETCHED, file = path)
}
