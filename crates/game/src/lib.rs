//! A game of Patolli: who plays it, what they throw, and the [`Record`] that it leaves.
//!
//! ```
//! let record = patolli_game::Record::from_json(
//!     r#"{"version":1,"rules":"preset=quick","first":0,"turns":"3:0 0 2:3"}"#,
//! )?;
//! assert_eq!(record.position().pot(), 1);
//! # Ok::<(), patolli_game::RecordError>(())
//! ```
#![warn(missing_docs)]

mod chance;
mod choices;
mod error;
mod game;
mod json;
mod players;
mod record;
mod typed;

pub use chance::{Lot, Seed};
pub use error::RecordError;
pub use game::{Command, Game, Phase};
pub use json::read_format;
pub use players::{Colour, Kind, MAX_NAME_CHARS, Player, Players};
pub use record::{MAX_FILE_BYTES, MAX_TURNS, Record, Transcript, Turn, state_json};
pub use typed::{clip, clip_name, decode_file};
