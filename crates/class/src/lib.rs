//! A class's work, from a pair's tablet to the teacher's page, with no server between them.
//!
//! A game or a tally becomes a [`HandIn`], whose code travels in a link or a file. [`find()`] picks codes out of any
//! text and has the engine check them, [`Results`] keeps one of each, and the rest says what they show.

mod code;
mod find;
mod hand_in;
mod notebook;
mod plain_games;
mod plan;
mod played;
mod pool;
mod results;
mod same_throws;
mod store;
mod table;
mod wins;

pub use find::{Fault, Found, MAX_TEXT_BYTES, find, fuller};
pub use hand_in::{HandIn, Work};
pub use notebook::Notebook;
pub use plan::{Plan, Task, made_up_seed};
pub use played::{End, Played};
pub use pool::{Pair, Source, class_dice, pairs, pool, predictions};
pub use results::{MAX_HAND_INS, Receipt, Results};
pub use same_throws::{SameThrows, same_throws};
pub use store::change_results;
pub use table::table;
pub use wins::{Wins, wins};
