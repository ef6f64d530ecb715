//! Which positions of Practice have been solved.

use patolli_ai::practice::Puzzle;
use serde::{Deserialize, Serialize};

/// How a position of Practice has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Attempt {
    /// It has not been answered.
    Untried,
    /// Only wrongly.
    Missed,
    /// Rightly, at some time.
    Solved,
}

/// Positions go by their keys, so that a release with other positions misreads nothing.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Progress {
    version: u32,
    solved: Vec<String>,
    missed: Vec<String>,
}

impl Default for Progress {
    fn default() -> Progress {
        Progress { version: 1, solved: Vec::new(), missed: Vec::new() }
    }
}

impl Progress {
    pub fn attempt(&self, puzzle: &Puzzle) -> Attempt {
        match puzzle.key() {
            key if self.solved.contains(&key) => Attempt::Solved,
            key if self.missed.contains(&key) => Attempt::Missed,
            _ => Attempt::Untried,
        }
    }

    pub fn note(&mut self, key: &String, is_right: bool) {
        if !self.solved.contains(key) {
            self.missed.retain(|missed| missed != key);
            if is_right { &mut self.solved } else { &mut self.missed }.push(key.clone());
        }
    }

    pub fn merge(&mut self, other: &Progress) {
        other.solved.iter().for_each(|key| self.note(key, true));
        other.missed.iter().for_each(|key| self.note(key, false));
    }
}
