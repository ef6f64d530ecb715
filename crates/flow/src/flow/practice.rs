//! Practice: which position comes next, and the keeping of each answer.

use patolli_link::Route;
use patolli_present::practice::Set;
use patolli_store::{Attempt, Change, Practice};

use super::Flow;
use crate::{Mode, table::TableDriver};

impl Flow {
    /// The table for a set's first untried position, or else one that was missed. `after` is the one just done,
    /// which comes last.
    pub(super) fn practice_table(&mut self, set: Set, after: Option<usize>) -> Option<TableDriver> {
        let (puzzles, attempts) = (set.puzzles(), self.attempts(set));
        let first = after.map_or(0, |index| index + 1);
        let in_turn = (first..first + puzzles.len()).map(|index| index % puzzles.len());
        let index = in_turn.min_by_key(|index| attempts[*index])?;
        TableDriver::practice(&puzzles[index], index, self.settings.players())
    }

    fn practice_place(&self) -> Option<(Set, usize)> {
        match (&self.screen.route, self.table_state()?.mode) {
            (Route::Practice(set), Mode::Practice(index)) => Some((*set, index)),
            _ => None,
        }
    }

    pub(super) fn next_position(&mut self) {
        let is_answered =
            self.table_state().and_then(|state| state.quiz.as_ref()).is_some_and(|quiz| quiz.is_answered);
        if let Some((set, index)) = self.practice_place().filter(|_| is_answered) {
            self.table = self.practice_table(set, Some(index));
            self.at_table(&|table, context| table.begin(0, context));
        }
    }

    pub(super) fn note_answer(&mut self, is_right: bool) {
        if let Some((set, index)) = self.practice_place() {
            let attempt = if is_right { Attempt::Solved } else { Attempt::Missed };
            let answered = Practice { position: set.puzzles()[index].key(), attempt };
            self.note_attempt(answered.clone());
            self.save(Change::Practice(answered));
        }
    }

    pub(super) fn note_attempt(&mut self, attempt: Practice) {
        if !self.practice.contains(&attempt) {
            self.practice.push(attempt);
        }
    }

    /// How each position of a set has gone.
    pub fn attempts(&self, set: Set) -> Vec<Attempt> {
        let best = |key: String| {
            self.practice.iter().filter(|tried| tried.position == key).map(|tried| tried.attempt).max()
        };
        set.puzzles().iter().map(|puzzle| best(puzzle.key()).unwrap_or(Attempt::Untried)).collect()
    }
}
