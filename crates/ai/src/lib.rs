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
#![no_std]

extern crate alloc;

mod expectimax;
mod forecast;
mod level;
mod review;
mod score;
mod search;
mod weights;

pub use forecast::{Forecast, Outlook, Tally, random_throw};
pub use level::Level;
pub use review::{Mistake, Report, Review};
pub use search::Search;
pub use weights::{Weights, WeightsError};
