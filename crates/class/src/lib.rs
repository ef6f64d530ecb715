//! A class's work, from a pair's tablet to the teacher's page, with no server between them.
//!
//! A game, a tally or a lesson's answers becomes a [`HandIn`], whose code travels in a link or a file. [`intake`] finds
//! codes in whatever a teacher brings, and [`results`] keeps one of each and says what they show. The game itself uses
//! only [`HandIn`].

#![warn(missing_docs)]

pub mod charts;
mod hand_in;
pub mod intake;
pub mod lab;
pub mod lesson;
mod plan;
pub mod results;

pub use hand_in::{End, HandIn, Played, Sender, Source, Work};
pub use plan::{Plan, Task, classroom_link, made_up_seed};
