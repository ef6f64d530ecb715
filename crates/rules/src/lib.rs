//! The rules of Patolli. Chance is an argument, and nothing here allocates or speaks to a user.
//!
//! ```
//! use patolli_rules::{Position, Rules};
//!
//! let rules: Rules = "preset=quick&stones=3".parse()?;
//! let mut position = Position::start(&rules, 0)?;
//! assert!(position.moves(&rules, 3).contains(0));
//! position.play(&rules, 3, Some(0))?;
//! assert_eq!(position.stones(&rules, 0).collect::<Vec<_>>(), [0, 0, 3]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![no_std]

mod board;
mod error;
mod event;
mod key;
mod moves;
mod perft;
mod position;
mod preset;
mod query;
mod rules;
mod steps;
mod turn;

pub use board::{Board, Marking};
pub use error::{PlayError, Refusal, RulesError, SetupError};
pub use event::{Event, Payee, Reason, Victory};
pub use key::{Key, Setting};
pub use perft::perft;
pub use position::{Position, Setup};
pub use preset::Preset;
pub use rules::{Capture, Dice, Entry, Goal, Rules, Start, Stuck};
pub use steps::Steps;

/// A player's place in the playing order, from 0.
pub type Seat = usize;
/// How far a stone has come: 0 is waiting, 1 the start square, [`Rules::home`] the last.
pub type Step = u8;
/// A square of the board, numbered clockwise from a centre square.
pub type Square = u8;
/// What a throw shows: holes on the beans, or pips on the die.
pub type Face = u8;

pub const MAX_SEATS: usize = 4;
/// Throws allowed in one turn under [`Start::Tries`].
pub const MAX_TRIES: u8 = 5;
