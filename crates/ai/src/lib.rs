//! Computer players for Patolli, the review of a played game, and the forecast of a rule set.
//!
//! A browser has one thread to think and to draw on, so each job is a value whose `run` does one
//! short slice of work. Work is counted in positions, never in time, so that results repeat.
//!
//! ```
//! use patolli_ai::{Level, Search};
//! use patolli_rules::{Position, Rules};
//!
//! let rules = Rules::default();
//! let mut position = Position::start(&rules, 0)?;
//! let mut search = Search::new(&rules, &position, 3, Level::Medium, 7);
//! let from = loop {
//!     if let Some(from) = search.run(None) {
//!         break from;
//!     }
//! };
//! position.play(&rules, 3, Some(from))?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod casual;
mod deliberation;
mod expectimax;
mod forecast;
mod level;
mod net;
pub mod practice;
mod review;
mod score;
mod search;
mod tally;

pub use forecast::{Forecast, Outlook};
pub use level::Level;
pub use net::weights::{Weights, WeightsError};
pub use review::{Mistake, Report, Review};
pub use search::Search;

/// What the players are made of, for programs that train or measure them.
pub mod parts {
    pub use crate::casual::child;
    pub use crate::expectimax::{Evaluator, Values, after, best, expect};
    pub use crate::net::Chances;
    pub use crate::net::inputs::{CROWD_ROWS, DUEL_ROWS, Encoder, Inputs};
    pub use crate::net::network::{Activations, NARROW, Network, WIDE};
    pub use crate::score::Score;
    pub use crate::tally::Tally;
}
