//! What happens next without a tap, and how long it waits so that people can follow.

use crate::{Command, Game, Phase};

/// Pauses are in milliseconds at normal pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// A person is to act, or the game is over.
    Wait,
    Do {
        command: Command,
        pause: u32,
    },
    Think {
        pause: u32,
    },
}

pub fn next_step(game: &Game) -> Next {
    let human = |seat| game.players().is_human(seat);
    match game.phase() {
        Phase::Throw { seat } if !human(seat) && !game.is_full() => {
            // The lot, and a turn with no move, take longer to read.
            let moved = game.record().turns().last().is_some_and(|(_, from)| from.is_some());
            Next::Do { command: Command::Throw, pause: if moved { 650 } else { 1900 } }
        }
        Phase::Choose { moves, .. } if moves.is_empty() => {
            Next::Do { command: Command::Move(None), pause: 300 }
        }
        Phase::Choose { seat, mut moves, .. } if moves.len() == 1 && (game.auto_move() || !human(seat)) => {
            Next::Do { command: Command::Move(moves.next()), pause: if human(seat) { 300 } else { 600 } }
        }
        Phase::Choose { seat, .. } if !human(seat) => Next::Think { pause: 600 },
        _ => Next::Wait,
    }
}
