//! The board, the beans and the seats. They are handed what to show, and know nothing else.

mod mat;
mod seats;

pub use mat::{Beans, Board};
pub use seats::{Seats, Side};
