//! What both apps are made of: their start-up and frame, the controls, and the board.

mod app_signal;
mod board;
mod button;
mod exhibit;
mod fields;
mod forecast;
mod frame;
mod hand_in;
mod language;
mod live;
mod lock_steps;
mod modal;
mod new_class;
mod prose;
mod rule_picker;
mod share;
mod showcase;
mod table;

pub use app_signal::AppSignal;
pub use board::{Beans, Board, Gesture, Pot, Seats};
pub use button::{Button, LinkButton, Press, Tool};
pub use exhibit::{Exhibit, use_exhibit};
pub use fields::{Options, Reading, TextField, Toggle};
pub use forecast::{Forecast, outlook};
pub use frame::{Frame, mount, set_title};
pub use hand_in::HandInPanel;
pub use language::{Language, LanguageSwitch, lang, t, use_language};
pub use live::{LiveText, classes, keyed, live, reading};
pub use lock_steps::LockSteps;
pub use modal::{Modal, Sheet};
pub use new_class::AskNewClass;
pub use prose::{Lines, Picture, Prose};
pub use rule_picker::RulePicker;
pub use share::SharePanel;
pub use showcase::{Showcase, invitation, showcase};
pub use table::Table;
