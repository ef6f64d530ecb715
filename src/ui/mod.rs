//! Controls and helpers that every screen uses.
//!
//! Callbacks are boxed and views are `AnyView`, so that the download holds one copy of each control.

mod button;
mod fields;
mod forecast;
mod language;
mod live;
mod modal;
mod notices;
mod prose;
mod rule_picker;
mod share;

pub use button::{Button, button};
pub use fields::{Options, Reading, TextField, Toggle};
pub use forecast::forecast;
pub use language::{fill, lang, language_switch, set_lang, t};
pub use live::{keyed, live, live_text, memo};
pub use modal::Modal;
pub use notices::notice_box;
pub use prose::{Prose, lines, picture};
pub use rule_picker::RulePicker;
pub use share::SharePanel;
