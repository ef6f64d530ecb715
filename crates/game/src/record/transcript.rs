//! A record as it is written down, which can be listed without being played through.

use patolli_rules::{Position, Rules, Seat};
use serde::{Deserialize, Serialize};

use super::{Record, Turn};
use crate::{Player, RecordError, clip, json};

/// The most turns that a record may have.
pub const MAX_TURNS: usize = 100_000;
pub(super) const VERSION: u32 = 1;

/// A rule set and the text of some turns, which [`Transcript::replay`] checks. With serde it is a record's JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Fields", into = "Fields")]
pub struct Transcript {
    rules: Rules,
    first: Seat,
    turns: String,
}

/// Each is read whatever the others hold, so that an error can name the one that is wrong.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Fields {
    #[serde(deserialize_with = "json::or_default")]
    version: Option<u32>,
    #[serde(deserialize_with = "json::or_default")]
    rules: Option<String>,
    #[serde(deserialize_with = "json::or_default")]
    first: Option<u32>,
    #[serde(deserialize_with = "json::or_default")]
    turns: Option<String>,
    /// Only in an exported file. Another program's use of the name is ignored.
    #[serde(deserialize_with = "json::or_default", skip_serializing_if = "Vec::is_empty")]
    pub seats: Vec<Player>,
}

impl Transcript {
    /// The turns are separated by white space or, as in a link, by commas.
    pub fn new(rules: Rules, first: Seat, turns: &str) -> Transcript {
        Transcript { rules, first, turns: turns.into() }
    }

    /// The rule set.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The seat that threw first.
    pub fn first(&self) -> Seat {
        self.first
    }

    /// Each turn's text, such as `3:0`.
    pub fn turns(&self) -> impl Iterator<Item = &str> + Clone {
        self.turns.split([' ', '\t', '\r', '\n', '\u{a0}', ',']).filter(|word| !word.is_empty())
    }

    /// The length of the turns' text.
    pub fn bytes(&self) -> usize {
        self.turns.len()
    }

    /// Plays the turns, and names the first that is not legal.
    pub fn replay(&self) -> Result<Record, RecordError> {
        let start = Position::start(&self.rules, self.first).map_err(|_| RecordError::Field("first"))?;
        if self.turns().nth(MAX_TURNS).is_some() {
            return Err(RecordError::TooLong);
        }
        let mut record = Record::starting_at(self.rules, start);
        for (index, word) in self.turns().enumerate() {
            let failure = |cause| RecordError::Turn { turn: index + 1, text: clip(word, 12), cause };
            let turn = read_turn(word).ok_or_else(|| failure(None))?;
            record.push(turn).map_err(|cause| failure(Some(cause)))?;
        }
        Ok(record)
    }
}

fn read_turn(word: &str) -> Option<Turn> {
    Some(match word.split_once(':') {
        Some((face, from)) => (face.parse().ok()?, Some(from.parse().ok()?)),
        None => (word.parse().ok()?, None),
    })
}

impl TryFrom<Fields> for Transcript {
    type Error = RecordError;

    fn try_from(fields: Fields) -> Result<Transcript, RecordError> {
        json::check_version(fields.version, VERSION)?;
        let query = fields.rules.ok_or(RecordError::Field("rules"))?;
        Ok(Transcript {
            rules: Rules::parse(query.trim_ascii().trim_start_matches('?'))?,
            first: fields.first.ok_or(RecordError::Field("first"))? as Seat,
            turns: fields.turns.ok_or(RecordError::Field("turns"))?,
        })
    }
}

impl From<Transcript> for Fields {
    fn from(Transcript { rules, first, turns }: Transcript) -> Fields {
        let (rules, first) = (Some(rules.to_string()), Some(first as u32));
        Fields { version: Some(VERSION), rules, first, turns: Some(turns), seats: Vec::new() }
    }
}
