//! The browser's services. Any of them may be missing or refuse, and the game goes on without.

pub mod address;
pub mod audio;
pub mod camera;
pub mod clock;
pub mod database;
pub mod device;
pub mod dom;
pub mod drag;
pub mod exhibit;
pub mod files;
pub mod host;
pub mod languages;
pub mod lazy;
pub mod motion;
pub mod scroll;
pub mod speech;
pub mod staff_pass;
pub mod storage;
pub mod taps;
mod voices;
