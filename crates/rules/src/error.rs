//! The turns and positions that the engine refuses. The messages are for developers; the game words its own.

use core::{error::Error, fmt};

use crate::{Face, Seat, Step};

/// Why a stone cannot move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Blank,
    NoStone,
    NeedsOne,
    Overshoots { needs: u8 },
    OwnStone,
    Blocked { by: Seat },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayError {
    GameOver,
    NoSuchFace(Face),
    MustMove,
    Illegal { from: Step, why: Refusal },
}

/// Why a position cannot be set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    NoSuchSeat,
    Stones,
    SharedSquare,
    Beads,
    Tries,
}

impl fmt::Display for PlayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            PlayError::GameOver => f.write_str("the game is over"),
            PlayError::NoSuchFace(face) => write!(f, "these dice have no face {face}"),
            PlayError::MustMove => f.write_str("there is a legal move, so one must be made"),
            PlayError::Illegal { from, why } => write!(f, "no move from step {from}: {why:?}"),
        }
    }
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            SetupError::NoSuchSeat => "no such seat",
            SetupError::Stones => "each seat needs its stones, on real steps and not all home",
            SetupError::SharedSquare => "two stones share a square",
            SetupError::Beads => "each seat needs its beads, and the rest fill the pot",
            SetupError::Tries => "the tries are used up",
        })
    }
}

impl Error for PlayError {}
impl Error for SetupError {}
