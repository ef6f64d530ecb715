//! Counting move sequences, to compare one engine with another.

use crate::{Position, Rules};

/// The sequences of `depth` throws. Each face counts once, a throw with no move is one
/// branch, and a finished game is one leaf.
pub fn perft(rules: &Rules, position: &Position, depth: u32) -> u64 {
    if depth == 0 || position.winner().is_some() {
        return 1;
    }
    let mut sequences = 0;
    for (face, _) in rules.dice().faces() {
        let moves = position.moves(rules, face);
        if depth == 1 {
            sequences += moves.len().max(1) as u64;
            continue;
        }
        for from in moves.map(Some).chain(moves.is_empty().then_some(None)) {
            let mut next = *position;
            if next.play(rules, face, from).is_ok() {
                sequences += perft(rules, &next, depth - 1);
            }
        }
    }
    sequences
}
