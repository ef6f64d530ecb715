//! A record as a file, with its players or without.

use patolli_rules::{Position, Rules, Seat, Step};
use serde::Serialize;

use super::{
    Record, Transcript,
    transcript::{Fields, VERSION},
};
use crate::{Players, RecordError, json};

/// The largest file that is read.
pub const MAX_FILE_BYTES: usize = 2 * 1024 * 1024;

impl Record {
    /// Reads a record, and ignores fields that it does not know.
    pub fn from_json(text: &str) -> Result<Record, RecordError> {
        Ok(Record::import(text)?.0)
    }

    /// One line of JSON.
    pub fn to_json(&self) -> String {
        serde_json::to_string(&self.transcript()).unwrap_or_default()
    }

    /// As [`Record::from_json`], with the players if the file names them.
    pub fn import(text: &str) -> Result<(Record, Option<Players>), RecordError> {
        if text.len() > MAX_FILE_BYTES {
            return Err(RecordError::TooBig);
        }
        let fields: Fields = json::read_format(json::parse(text)?, VERSION)?;
        let players = (!fields.seats.is_empty()).then(|| Players::seated(&fields.seats));
        Ok((Transcript::try_from(fields)?.replay()?, players))
    }

    /// A file with the record and its players. It has no seed, which would give away the coming throws.
    pub fn export(&self, players: &Players) -> String {
        let mut fields = Fields::from(self.transcript());
        fields.seats = players.first(self.rules.players()).to_vec();
        serde_json::to_string(&fields).unwrap_or_default() + "\n"
    }

    /// The position after the last turn, as the test vectors write it.
    pub fn state_json(&self) -> String {
        state_json(&self.rules, self.position())
    }
}

#[derive(Serialize)]
struct State {
    stones: Vec<Vec<Step>>,
    beads: Vec<u8>,
    pot: u8,
    round: u32,
    to_throw: Option<Seat>,
    winner: Option<Seat>,
}

/// A position as the test vectors write it.
pub fn state_json(rules: &Rules, position: &Position) -> String {
    let state = State {
        stones: (0..rules.players()).map(|seat| position.stones(rules, seat).collect()).collect(),
        beads: (0..rules.players()).map(|seat| position.beads(seat)).collect(),
        pot: position.pot(),
        round: position.round(),
        to_throw: position.to_throw(),
        winner: position.winner(),
    };
    serde_json::to_string(&state).unwrap_or_default()
}
