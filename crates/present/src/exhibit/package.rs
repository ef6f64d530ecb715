//! An exhibit as one file to carry away: a page that plays by itself, or a zip of the whole site.

use std::{
    collections::BTreeMap,
    io::{Cursor, Read, Write},
};

use base64::prelude::{BASE64_STANDARD, Engine};
use zip::{CompressionMethod, DateTime, ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::{FILE, Files, MOST_PICTURE_MB};
use crate::{
    phrase,
    text::{self, Phrase},
};

/// The size of the largest page or zip that is opened, packed or unpacked.
pub const MOST_PACKAGE_MB: usize = 150;

const BLOCK_START: &str = r#"<script type="application/json" id="exhibit">"#;
const BLOCK_END: &str = "</script>";

/// Files by their paths.
pub type Bytes = BTreeMap<String, Vec<u8>>;

/// A picture as it is held in [`Files`].
pub fn data_address(media_type: &str, bytes: &[u8]) -> String {
    format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes))
}

fn bytes_of(content: &str) -> Vec<u8> {
    let picture = content.strip_prefix("data:").and_then(|rest| rest.split_once(";base64,"));
    picture.and_then(|(_, base64)| BASE64_STANDARD.decode(base64).ok()).unwrap_or_else(|| content.into())
}

/// The game's single file, with this exhibit in place of any that it had; `None` if it is not a whole page.
pub fn page(single_file: &str, files: &Files) -> Option<String> {
    let (before, after) = match single_file.split_once(BLOCK_START) {
        Some((before, block)) => (before, block.split_once(BLOCK_END)?.1),
        None => single_file.split_at(single_file.rfind("</body>")?),
    };
    // With no angle bracket left in it, no text can end the block.
    let json = serde_json::to_string(files).ok()?.replace('<', r"\u003c");
    Some([before, BLOCK_START, &json, BLOCK_END, after].concat())
}

/// The files of the exhibit in a saved page.
pub fn from_page(page: &str) -> Result<Bytes, Phrase> {
    let (_, block) = page.split_once(BLOCK_START).ok_or(text::MAKER_NO_EXHIBIT)?;
    let files = block.split_once(BLOCK_END).and_then(|(json, _)| serde_json::from_str::<Files>(json).ok());
    Ok(files
        .ok_or(text::MAKER_DAMAGED)?
        .into_iter()
        .map(|(name, content)| (name, bytes_of(&content)))
        .collect())
}

/// The `site` with the exhibit in its folder. It is dated `now`, from the year down to the second, so that a host
/// that goes by dates serves it in place of an earlier one.
pub fn zip(site: &Bytes, files: &Files, now: (u16, [u8; 5])) -> zip::result::ZipResult<Vec<u8>> {
    let (year, [month, day, hour, minute, second]) = now;
    let date = DateTime::from_date_and_time(year, month, day, hour, minute, second).unwrap_or_default();
    let options = SimpleFileOptions::default().last_modified_time(date).unix_permissions(0o644);
    let exhibit: Bytes =
        files.iter().map(|(name, content)| (format!("exhibit/{name}"), bytes_of(content))).collect();
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in site.iter().chain(&exhibit) {
        let is_packed = path.ends_with(".jpg") || path.ends_with(".png");
        let method = if is_packed { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        archive.start_file(path, options.compression_method(method))?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

/// The files of the exhibit in a zip, wherever its folder lies. A file that is too large is cut just past its limit.
pub fn from_zip(zip: &[u8]) -> Result<Bytes, Phrase> {
    let mut archive = ZipArchive::new(Cursor::new(zip)).map_err(|_| text::MAKER_DAMAGED)?;
    let paths: Vec<String> = archive.file_names().flatten().map(|path| path.replace('\\', "/")).collect();
    let folders = paths.iter().filter_map(|path| path.strip_suffix(FILE));
    let folders = folders.filter(|folder| folder.is_empty() || folder.ends_with('/'));
    let folder = folders
        .min_by_key(|folder| (folder.contains("example"), folder.len()))
        .ok_or(text::MAKER_NO_EXHIBIT)?;
    let (mut files, mut total) = (Bytes::new(), 0);
    for (index, path) in paths.iter().enumerate() {
        let Some(name) = path.strip_prefix(folder) else { continue };
        let (entry, mut bytes) = (archive.by_index(index).map_err(|_| text::MAKER_DAMAGED)?, Vec::new());
        let is_too_big = total as u64 + entry.size() > (MOST_PACKAGE_MB as u64) << 20;
        if !is_too_big {
            total += entry
                .take(((MOST_PICTURE_MB as u64) << 20) + 1)
                .read_to_end(&mut bytes)
                .map_err(|_| text::MAKER_DAMAGED)?;
        }
        if is_too_big || total > MOST_PACKAGE_MB << 20 {
            return Err(phrase!(MAKER_TOO_BIG, most = MOST_PACKAGE_MB));
        }
        files.insert(name.into(), bytes);
    }
    Ok(files)
}
