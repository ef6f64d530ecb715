//! The turns and positions that the engine refuses. The messages are for developers; the game words its own.

use core::{error::Error, fmt};

use crate::{Face, Seat, Step};

/// Why a stone cannot move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The throw shows no holes.
    Blank,
    /// The player has no stone on that step.
    NoStone,
    /// Only a 1 brings a stone in.
    NeedsOne,
    /// The stone would go beyond home.
    Overshoots {
        /// The distance to home.
        needs: u8,
    },
    /// The player's own stone is on the landing square.
    OwnStone,
    /// Another player's stone is on the landing square, and cannot be captured there.
    Blocked {
        /// Its owner.
        by: Seat,
    },
}

/// Why a turn cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayError {
    /// The game is won.
    GameOver,
    /// The dice have no such face.
    NoSuchFace(Face),
    /// No move was given, though there is one.
    MustMove,
    /// The move is not legal.
    Illegal {
        /// The step that it would leave.
        from: Step,
        /// What forbids it.
        why: Refusal,
    },
}

/// Why a position cannot be set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    /// The seat to throw is not in the game.
    NoSuchSeat,
    /// A seat has the wrong number of stones, one beyond home, or all of them home.
    Stones,
    /// Two stones are on one square.
    SharedSquare,
    /// The beads are too many, or are not given for each seat, or a seat has none in a match for beads.
    Beads,
    /// No try would be left.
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
