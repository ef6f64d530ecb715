//! The whole site as one zip, with what a curator needs to make it their own.

use crate::files::Files;
use crate::locales::{Locales, MESSAGES};
use anyhow::{Context, Result};
use std::io::{Cursor, Write};
use time::UtcDateTime;
use zip::{CompressionMethod, DateTime, System, ZipWriter, write::SimpleFileOptions};

pub const NAME: &str = "patolli.zip";
/// Not `exhibit/`, so that it takes no effect until it is renamed, and a new release overwrites nobody's work.
const EXAMPLE: &str = "exhibit-example/";
const HOW_TO: &str = "start.txt";

pub fn pack(site: &Files, public: &Files, locales: &Locales) -> Result<Vec<u8>> {
    let mut files = site.clone();
    for (path, bytes) in public.iter().filter(|(path, _)| path.starts_with(EXAMPLE)) {
        files.add(path, bytes);
    }
    for (code, messages) in locales.each(MESSAGES) {
        files.add(format!("{EXAMPLE}to-translate/{code}.json"), messages);
    }
    for (code, how_to) in locales.each(HOW_TO) {
        // Old editors on Windows need both the mark and these line ends.
        files.add(format!("START-{code}.txt"), format!("\u{feff}{}", how_to.replace('\n', "\r\n")));
    }
    zip(&files)
}

/// Many hosts know a new file only by its date and length, and unzipping keeps both. So each build has its own date.
/// With `SOURCE_DATE_EPOCH`, the same files give the same bytes.
fn build_date() -> Result<DateTime> {
    let time = match std::env::var("SOURCE_DATE_EPOCH") {
        Ok(seconds) => UtcDateTime::from_unix_timestamp(seconds.parse().context("in SOURCE_DATE_EPOCH")?)?,
        Err(_) => UtcDateTime::now(),
    };
    let (hour, minute, second) = time.as_hms();
    DateTime::from_date_and_time(
        time.year().try_into()?,
        time.month().into(),
        time.day(),
        hour,
        minute,
        second,
    )
    .context("a zip holds dates from 1980 to 2107")
}

fn zip(files: &Files) -> Result<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(build_date()?)
        .system(System::Unix)
        .unix_permissions(0o644);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files.iter() {
        archive.start_file(path, options)?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}
