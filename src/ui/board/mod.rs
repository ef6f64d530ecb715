//! The board, the beans and the seats. They are handed what to show, and know nothing else.
//!
//! Each is built once for a game. Play patches its attributes and its text.

mod beans;
mod mat;
mod seats;

pub use beans::Beans;
pub use mat::{Board, Gesture};
pub use seats::{Pot, Seats};
