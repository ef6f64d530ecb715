//! The unit of storage: one versioned JSON object.

use const_fnv1a_hash::fnv1a_hash_str_32;
use patolli_game::{RecordError, read_format};
use patolli_present::{phrase, text::Phrase};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

/// Something that the database keeps as one record. To be in a backup, its type must be listed in `backup.rs`.
pub trait Document: Serialize + DeserializeOwned + PartialEq {
    /// The first part of its key, and its name in a backup.
    const KIND: &str;
    /// The version that is written, and the newest that is read.
    const VERSION: u32 = 1;

    /// Tells it from the others of its kind. A kind with one document leaves this empty.
    fn key(&self) -> String {
        String::new()
    }

    /// Its places in the database's index, as paths such as `games/PLACE`. A list is read in the order of its places.
    fn lists(&self) -> Vec<String> {
        Vec::new()
    }

    /// Joins the stored document with a restored one of the same key. Doing so twice must change nothing.
    #[must_use]
    fn merge(self, _restored: Self) -> Self {
        self
    }
}

/// A document's JSON, with its version.
pub(crate) fn to_json<T: Document>(document: &T) -> Value {
    let mut json = serde_json::to_value(document).unwrap_or_default();
    json["version"] = T::VERSION.into();
    json
}

pub(crate) fn from_text<T: Document>(text: &str) -> Result<T, RecordError> {
    read_format(serde_json::from_str(text).unwrap_or_default(), T::VERSION)
}

pub(crate) fn digest(value: &impl Serialize) -> u32 {
    fnv1a_hash_str_32(&serde_json::to_string(value).unwrap_or_default())
}

/// A place in a list that puts later dates first, then later times, and undated things last.
pub fn newest_first(date: &str, time: u64) -> String {
    let day: u32 = date.replace('-', "").parse().unwrap_or(0);
    format!("{:08}{:014}", 99_999_999_u32.saturating_sub(day), 99_999_999_999_999_u64.saturating_sub(time))
}

/// Data that could not be read. It is kept as it was, and goes into every backup.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unreadable {
    /// The [`Document::KIND`] that it should have been.
    pub(crate) kind: String,
    /// Where it was stored.
    pub(crate) place: String,
    pub(crate) text: String,
    is_newer: bool,
}

impl Unreadable {
    /// Text of a `kind` that was found at a `place`, and gave an `error`.
    pub fn new(kind: &str, place: &str, text: &str, error: &RecordError) -> Unreadable {
        let is_newer = matches!(error, RecordError::Newer(_));
        Unreadable { kind: kind.into(), place: place.into(), text: text.into(), is_newer }
    }

    /// Tells the reader what could not be opened, and why.
    pub fn notice(&self) -> Phrase {
        let cause = if self.is_newer { "newer" } else { "damaged" };
        phrase!(STORED_SET_ASIDE, what = self.kind, cause = cause)
    }
}

impl Document for Unreadable {
    const KIND: &str = "unreadable";

    fn key(&self) -> String {
        format!("{}/{}/{}", self.kind, self.place, digest(&self.text))
    }
}
