//! What the game and the teachers' page share: the browser's services, and common controls.
//! It serves this package's two binaries, and is not an interface for anything else.
#![doc(hidden)]

pub mod platform;
pub mod ui;
