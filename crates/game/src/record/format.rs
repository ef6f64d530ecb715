//! A record as JSON, and the limits on what is read.

use std::fmt::Write;

use patolli_rules::{Position, Rules, Seat};
use serde::Serialize;

use super::{Record, RecordError, Turn};
use crate::{
    json::{self, Value},
    players::PlayerJson,
    text::clip,
};

pub const MAX_FILE_BYTES: usize = 2 * 1024 * 1024;
pub const MAX_TURNS: usize = 100_000;

#[derive(Serialize)]
pub(crate) struct RecordJson<'a> {
    version: u32,
    rules: String,
    first: u32,
    turns: &'a str,
    /// Only in an exported file.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub seats: Vec<PlayerJson<'a>>,
}

impl Record {
    pub fn from_json(text: &str) -> Result<Record, RecordError> {
        Record::from_value(&Record::parse_file(text)?)
    }

    pub fn to_json(&self) -> String {
        json::write(&self.as_json())
    }

    /// The position after the last turn, as the test vectors write it.
    pub fn state_json(&self) -> String {
        state_json(&self.rules, self.position())
    }

    pub(crate) fn parse_file(text: &str) -> Result<Value, RecordError> {
        if text.len() > MAX_FILE_BYTES { Err(RecordError::TooBig) } else { json::parse(text) }
    }

    pub(crate) fn as_json(&self) -> RecordJson<'_> {
        let (rules, first) = (self.rules.to_string(), self.first() as u32);
        RecordJson { version: json::VERSION, rules, first, turns: &self.spelled, seats: Vec::new() }
    }

    pub(crate) fn spelled(&self) -> &str {
        &self.spelled
    }

    pub(crate) fn from_value(object: &Value) -> Result<Record, RecordError> {
        json::check_version(object)?;
        let query = json::string(object, "rules")?.trim_ascii().trim_start_matches('?');
        let rules = query.parse().map_err(RecordError::Rules)?;
        Record::replay(rules, json::number(object, "first")? as Seat, json::string(object, "turns")?)
    }

    /// Plays turns that are separated by white space or, as in a link, by commas.
    pub(crate) fn replay(rules: Rules, first: Seat, turns: &str) -> Result<Record, RecordError> {
        let start = Position::start(&rules, first).map_err(|_| RecordError::Field("first"))?;
        let words = turns.split([' ', '\t', '\r', '\n', '\u{a0}', ',']).filter(|word| !word.is_empty());
        if words.clone().nth(MAX_TURNS).is_some() {
            return Err(RecordError::TooLong);
        }
        let mut record = Record::starting_at(rules, start);
        for (index, word) in words.enumerate() {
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

pub(super) fn spell_turn(spelled: &mut String, (face, from): Turn) {
    let _ = write!(spelled, "{}{face}", if spelled.is_empty() { "" } else { " " });
    if let Some(from) = from {
        let _ = write!(spelled, ":{from}");
    }
}

/// A file's text. Windows editors save UTF-16; other stray bytes can only be in a name.
pub fn decode_file(bytes: &[u8]) -> String {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// A position as the test vectors write it.
pub fn state_json(rules: &Rules, position: &Position) -> String {
    let seat = |seat: Option<Seat>| seat.map_or("null".into(), |seat| seat.to_string());
    let each_seat = |value: &dyn Fn(Seat) -> String| crate::join(&mut (0..rules.players()).map(value), ",");
    let steps = |seat| crate::join(&mut position.stones(rules, seat).map(|step| step.to_string()), ",");
    format!(
        r#"{{"stones":[{}],"beads":[{}],"pot":{},"round":{},"to_throw":{},"winner":{}}}"#,
        each_seat(&|seat| format!("[{}]", steps(seat))),
        each_seat(&|seat| position.beads(seat).to_string()),
        position.pot(),
        position.round(),
        seat(position.to_throw()),
        seat(position.winner()),
    )
}
