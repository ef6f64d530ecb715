//! The record of a game: what was thrown and chosen. A `Record` is always a legal game.

mod error;
mod format;

pub use error::RecordError;
pub(crate) use format::RecordJson;
pub use format::{MAX_FILE_BYTES, MAX_TURNS, decode_file, state_json};
use patolli_rules::{Event, Face, PlayError, Position, Rules, Seat, Step};

/// A face, and the step moved from if there was a move.
pub type Turn = (Face, Option<Step>);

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
    pub(crate) fn starting_at(rules: Rules, position: Position) -> Record {
        Record { rules, turns: Vec::new(), positions: vec![position], spelled: String::new() }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn first(&self) -> Seat {
        self.seat_at(0)
    }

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
        let played = self
            .turns
            .get(turn)
            .and_then(|played| outcome(&self.rules, self.position_at(turn), *played).ok());
        played.map(|(_, events)| events).unwrap_or_default()
    }

    pub(crate) fn push(&mut self, turn: Turn) -> Result<(), PlayError> {
        let (position, _) = outcome(&self.rules, self.position(), turn)?;
        self.positions.push(position);
        self.turns.push(turn);
        format::spell_turn(&mut self.spelled, turn);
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

/// Where a turn would lead, and what would happen on the way.
pub(crate) fn outcome(
    rules: &Rules,
    before: &Position,
    (face, from): Turn,
) -> Result<(Position, Vec<Event>), PlayError> {
    let (mut after, mut events) = (*before, Vec::new());
    after.play_observed(rules, face, from, |event| events.push(event))?;
    Ok((after, events))
}
