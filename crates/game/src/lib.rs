//! Patolli without a browser: the flow of a turn, records, links, storage, pictures and words.
//!
//! [`Record`] and [`RecordError`] are for other programs. The rest serves this
//! workspace's own front ends, is hidden from the documentation, and may change.
//!
//! ```
//! let record = patolli_game::Record::from_json(
//!     r#"{"version":1,"rules":"preset=quick","first":0,"turns":"3:0 0 2:3"}"#,
//! )?;
//! assert_eq!(record.position().pot(), 1);
//! # Ok::<(), patolli_game::RecordError>(())
//! ```

#[doc(hidden)]
pub mod art;
mod chance;
#[doc(hidden)]
pub mod classroom;
mod game;
mod json;
#[doc(hidden)]
pub mod kiosk;
#[doc(hidden)]
pub mod lesson;
#[doc(hidden)]
pub mod link;
mod players;
mod record;
mod settings;
#[doc(hidden)]
pub mod shell;
mod store;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod view;
#[doc(hidden)]
pub mod words;

pub use record::{MAX_FILE_BYTES, MAX_TURNS, Record, RecordError, Turn};
#[doc(hidden)]
pub use {
    chance::{Lot, Seed},
    game::{Command, Game, Phase},
    kiosk::Kiosk,
    link::Link,
    players::{Colour, Kind, MAX_NAME_CHARS, Player, Players},
    record::{decode_file, state_json},
    settings::{Pace, Settings},
    store::{SHELF_SIZE, Storage, Store},
};

/// Takes a trait object so that the download holds one copy of it.
#[doc(hidden)]
pub fn join(items: &mut dyn Iterator<Item = String>, separator: &str) -> String {
    let first = items.next().unwrap_or_default();
    items.fold(first, |joined, item| joined + separator + &item)
}
