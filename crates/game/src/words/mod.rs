//! Choosing the words for what the engine and the computer report.

mod coach;
mod howto;
mod narration;
mod position;
mod rules;
mod tips;

pub use coach::{advice, fact, tally};
pub use howto::{Section, how_to_play};
pub use narration::Narrator;
pub use position::{Standings, square};
pub use rules::{
    MAIN_KEYS, Provenance, explain, explain_change, has_effect, key_title, minutes, option_label,
    preset_name, preset_source, rules_in_force, rules_name,
};
pub use tips::tip;
