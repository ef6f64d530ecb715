//! Practice: which position comes next, and the keeping of each answer.

use patolli_link::Route;
use patolli_present::practice::Set;
use patolli_store::Attempt;

use super::Flow;
use crate::{Mode, table::Table};

impl Flow {
    /// The table for a set's first untried position, or else one that was missed. `after` is the one just done,
    /// which comes last.
    pub(super) fn practice_table(&mut self, set: Set, after: Option<usize>) -> Option<Table> {
        if !self.may_practise() {
            return None;
        }
        let puzzles = set.puzzles();
        self.attempts = self.store.attempts(&puzzles);
        let first = after.map_or(0, |index| index + 1);
        let in_turn = (first..first + puzzles.len()).map(|index| index % puzzles.len());
        let index = in_turn.min_by_key(|index| self.attempts[*index])?;
        Table::practice(&puzzles[index], index, self.settings.players())
    }

    /// A kiosk and an embedded game have no Practice.
    pub fn may_practise(&self) -> bool {
        !self.settings.is_kiosk && !self.settings.policy().is_embedded
    }

    fn practice_place(&self) -> Option<(Set, usize)> {
        match (&self.screen.route, self.stage()?.mode) {
            (Route::Practice(set), Mode::Practice(index)) => Some((*set, index)),
            _ => None,
        }
    }

    pub(super) fn next_position(&mut self) {
        let is_answered =
            self.stage().and_then(|stage| stage.quiz.as_ref()).is_some_and(|quiz| quiz.is_answered);
        if let Some((set, index)) = self.practice_place().filter(|_| is_answered) {
            self.table = self.practice_table(set, Some(index));
            self.at_table(&|table, around| table.begin(0, around));
        }
    }

    pub(super) fn note_answer(&mut self, is_right: bool) {
        if let Some((set, index)) = self.practice_place() {
            let puzzles = set.puzzles();
            self.store.note_attempt(&puzzles[index], is_right);
            self.attempts = self.store.attempts(&puzzles);
        }
    }

    /// In Practice: how each position of the set has gone.
    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }
}
