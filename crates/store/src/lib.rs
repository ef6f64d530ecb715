//! What is kept on a device: its types, their versions, the migration of earlier releases' data, and merging.
//!
//! This crate does no I/O. Its functions read and write through a [`Transaction`], which the browser backs with
//! IndexedDB and tests with [`Memory`].
#![warn(missing_docs)]

mod backup;
mod class_games;
mod document;
mod erase;
mod exhibit;
mod figures;
mod figures_table;
mod first_try;
mod games;
mod hand_in;
mod import;
mod kiosk;
mod memory;
mod migrate;
mod practice;
mod request;
mod save;
mod settings;
mod sync;
mod totals;
mod transaction;
mod visits;

pub use backup::{Backup, Restored};
pub use document::{Document, Unreadable, newest_first};
pub use erase::Erasable;
pub use exhibit::{Slot, StoredExhibit};
pub use figures::{Period, Usage, by_month};
pub use figures_table::figures_table;
pub use first_try::{Days, FirstTry, Outcome, Tries};
pub use games::{Page, PageRequest};
pub use hand_in::{Notebook, StoredHandIn, TypedTally};
pub use import::{Import, MAX_BACKUP_BYTES, too_big};
pub use kiosk::Kiosk;
pub use memory::Memory;
pub use migrate::{Originals, OriginalsOf};
pub use practice::{Attempt, Practice};
pub use request::{Answer, Reply, Request};
pub use save::{Save, Standing};
pub use settings::{ClassNames, Settings};
pub use sync::{Change, Epoch, Snapshot, Stored, SyncRequest, Unsaved, Watched};
pub use totals::{Score, Skill, Totals};
pub use transaction::{ALL, Failure, Pending, Row, Rows, Select, Transaction};
pub use visits::{Figures, Visit};
