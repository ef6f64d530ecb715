//! The record of a game: what was thrown and chosen. A `Record` is always a legal game.

mod file;
mod transcript;

use std::fmt::Write;

pub use file::{MAX_FILE_BYTES, state_json};
use patolli_rules::{Event, Face, PlayError, Position, Rules, Seat, Step};
pub use transcript::{MAX_TURNS, Transcript};

/// A face, and the step moved from if there was a move.
pub type Turn = (Face, Option<Step>);

/// What was thrown and chosen in a game, with every position that it led to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    rules: Rules,
    turns: Vec<Turn>,
    /// Before each turn and after the last, so that undo and seeking never replay.
    positions: Vec<Position>,
    /// The turns as they are written, kept up so that saving never spells them all again.
    spelled: String,
}

impl Record {
    /// No turns yet. Only a record that starts from [`Position::start`] can be written and read back.
    pub fn starting_at(rules: Rules, position: Position) -> Record {
        Record { rules, turns: Vec::new(), positions: vec![position], spelled: String::new() }
    }

    /// The rule set.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The seat that threw first.
    pub fn first(&self) -> Seat {
        self.seat_at(0)
    }

    /// Every turn, in order.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The position after the last turn.
    pub fn position(&self) -> &Position {
        self.position_at(self.turns.len())
    }

    /// The position after so many turns, or after the last.
    pub fn position_at(&self, turns: usize) -> &Position {
        &self.positions[turns.min(self.turns.len())]
    }

    /// Who threw a turn, counted from 0.
    pub fn seat_at(&self, turn: usize) -> Seat {
        self.position_at(turn).to_throw().unwrap_or_default()
    }

    /// What happened in a turn.
    pub fn events_at(&self, turn: usize) -> Vec<Event> {
        let (mut position, mut events) = (*self.position_at(turn), Vec::new());
        if let Some(&(face, from)) = self.turns.get(turn) {
            let played = position.play_observed(&self.rules, face, from, |event| events.push(event));
            debug_assert!(played.is_ok());
        }
        events
    }

    /// The same game, as it stood after so many turns.
    #[must_use]
    pub fn up_to(&self, turns: usize) -> Record {
        let mut record = self.clone();
        record.truncate(turns);
        record
    }

    /// The record as it is written down.
    pub fn transcript(&self) -> Transcript {
        Transcript::new(self.rules, self.first(), &self.spelled)
    }

    pub(crate) fn push(&mut self, turn: Turn) -> Result<(), PlayError> {
        let (mut position, (face, from)) = (*self.position(), turn);
        position.play(&self.rules, face, from)?;
        self.positions.push(position);
        self.turns.push(turn);
        let _ = write!(self.spelled, "{}{face}", if self.spelled.is_empty() { "" } else { " " });
        if let Some(from) = from {
            let _ = write!(self.spelled, ":{from}");
        }
        Ok(())
    }

    pub(crate) fn truncate(&mut self, turns: usize) {
        while self.turns.len() > turns {
            self.turns.pop();
            self.positions.pop();
            self.spelled.truncate(self.spelled.rfind(' ').unwrap_or(0));
        }
    }
}
