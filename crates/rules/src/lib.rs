//! The rules of Patolli. Chance is an argument, and nothing here allocates or speaks to a user.
//!
//! ```
//! use patolli_rules::{Position, Rules};
//!
//! let rules = Rules::parse("preset=quick&stones=3")?;
//! let mut position = Position::start(&rules, 0)?;
//! assert!(position.moves(&rules, 3).contains(0));
//! position.play(&rules, 3, Some(0))?;
//! assert_eq!(position.stones(&rules, 0).collect::<Vec<_>>(), [0, 0, 3]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![no_std]
#![warn(missing_docs)]

mod board;
mod dice;
mod error;
mod event;
mod moves;
mod perft;
mod position;
mod query;
mod rule;
mod rules;
mod steps;
mod turn;
mod variant;

pub use board::{Board, Marking};
pub use error::{PlayError, Refusal, SetupError};
pub use event::{Event, Payee, Reason, Victory};
pub use perft::perft;
pub use position::{Position, Setup};
pub use query::QueryError;
pub use rule::{
    Provenance, Rule, RuleValue, Topic,
    declared::{Capture, Dice, Entry, Goal, Start, Stuck},
};
pub use rules::Rules;
pub use steps::Steps;
pub use variant::Variant;

/// A player's place in the playing order, from 0.
pub type Seat = usize;
/// How far a stone has come: 0 is waiting, 1 the start square, [`Rules::home`] the last.
pub type Step = u8;
/// A square of the board, numbered clockwise from a centre square.
pub type Square = u8;
/// What a throw shows: holes on the beans, or pips on the die.
pub type Face = u8;

/// The most players in a game.
pub const MAX_SEATS: usize = 4;
/// Throws allowed in one turn under [`Start::Tries`].
pub const MAX_TRIES: u8 = 5;
