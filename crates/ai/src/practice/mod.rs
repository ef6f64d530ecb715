//! Positions to practise on, each with one clearly best move. `patolli-lab practice` writes them.

mod idea;
mod puzzle;

pub use idea::{Faces, Idea};
pub use puzzle::Puzzle;

/// The shipped positions of one idea, the easiest first.
pub fn puzzles(idea: Idea) -> Vec<Puzzle> {
    let set = include_str!("../../practice.txt").lines().skip_while(|line| *line != idea.name());
    set.skip(1).map_while(|line| Puzzle::read(idea, line)).collect()
}
