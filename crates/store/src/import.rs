//! Telling what a chosen file is.

use patolli_game::{MAX_FILE_BYTES, Players, Record, RecordError, read_format};
use patolli_present::{
    phrase,
    text::{self, Phrase},
    words,
};
use serde::de::DeserializeOwned;

use crate::{
    Backup, backup,
    migrate::{self, RecordFile},
};

const MEGABYTE: usize = 1024 * 1024;
/// The largest backup that is read, which holds about 50,000 games.
pub const MAX_BACKUP_BYTES: usize = 64 * MEGABYTE;

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Import {
    /// One exported game, with its players if the file names them.
    Game(Box<Record>, Option<Players>),
    /// A backup, or what the second release saved in its place.
    Backup(Backup),
}

/// Says how large a file may be.
pub fn too_big() -> Phrase {
    phrase!(IMPORT_TOO_BIG, game = MAX_FILE_BYTES / MEGABYTE, backup = MAX_BACKUP_BYTES / MEGABYTE)
}

impl Import {
    /// Whether a text holds a hand-in, which belongs on the teachers' page.
    pub(crate) fn is_hand_in(text: &str) -> bool {
        text.contains("patolli1-i") && !text.contains(backup::FORMAT)
    }

    /// Reads a file, or says why it cannot be.
    pub fn read(text: &str) -> Result<Import, Phrase> {
        Import::parse(text)
            .map_err(|fault| if Import::is_hand_in(text) { text::IMPORT_HAND_IN.into() } else { fault })
    }

    fn parse(text: &str) -> Result<Import, Phrase> {
        let text = text.trim_start_matches('\u{feff}');
        let names = |format: &str| text.contains(&format!("\"{format}\""));
        let error = match Record::import(text) {
            Ok((record, players)) => return Ok(Import::Game(record.into(), players)),
            Err(error) => error,
        };
        if text.len() > MAX_BACKUP_BYTES {
            Err(too_big())
        } else if names(backup::FORMAT) {
            read_whole(text, backup::VERSION).map(Import::Backup)
        } else if names(RecordFile::FORMAT) {
            read_whole(text, 1).map(|file: RecordFile| Import::Backup(file.into()))
        } else if error == RecordError::TooBig {
            Err(too_big())
        } else {
            migrate::read_set_aside(text).map(Import::Backup).ok_or_else(|| words::fault(&error))
        }
    }
}

fn read_whole<T: DeserializeOwned>(text: &str, newest: u32) -> Result<T, Phrase> {
    read_format(serde_json::from_str(text).unwrap_or_default(), newest).map_err(|error| match error {
        RecordError::Newer(_) => words::fault(&error),
        _ => text::BACKUP_DAMAGED.into(),
    })
}
