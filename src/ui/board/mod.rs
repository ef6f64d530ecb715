//! The board, the beans and the seats. They are handed what to show, and know nothing else.

mod mat;
mod seats;

pub use mat::{Board, OffTheMat};
pub use seats::Seats;
