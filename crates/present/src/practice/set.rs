//! The sets of positions, by name and label.

use patolli_ai::practice::{Idea, Puzzle, puzzles};

use crate::text::{self, Msg};

/// The positions of one idea or, by default, of all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Set(Option<Idea>);

impl Set {
    /// Every set, the mixed one first.
    pub fn all() -> Vec<Set> {
        [None].into_iter().chain(Idea::ALL.iter().copied().map(Some)).map(Set).collect()
    }

    /// As in `#/practice?set=NAME`.
    pub fn name(self) -> &'static str {
        self.0.map_or("all", Idea::name)
    }

    /// The set that a link calls `name`.
    pub fn named(name: &str) -> Option<Set> {
        Set::all().into_iter().find(|set| set.name().eq_ignore_ascii_case(name))
    }

    /// What a reader calls it.
    pub fn label(self) -> Msg {
        match self.0 {
            Some(Idea::Reach) => text::PRACTICE_REACH,
            Some(Idea::Ambush) => text::PRACTICE_AMBUSH,
            Some(Idea::Triangle) => text::PRACTICE_TRIANGLE,
            Some(Idea::Again) => text::PRACTICE_AGAIN,
            Some(Idea::Exact) => text::PRACTICE_EXACT,
            _ => text::PRACTICE_MIXED,
        }
    }

    /// Its positions, the easiest first. The mixed set takes one from each idea in turn.
    pub fn puzzles(self) -> Vec<Puzzle> {
        let ideas = Idea::ALL.iter().filter(|idea| self.0.is_none_or(|own| own == **idea));
        let sets: Vec<Vec<Puzzle>> = ideas.map(|idea| puzzles(*idea)).collect();
        let longest = sets.iter().map(Vec::len).max().unwrap_or(0);
        (0..longest).flat_map(|rank| sets.iter().filter_map(move |set| set.get(rank).copied())).collect()
    }
}
