//! Choosing the words for what the engine and the computer report.

mod challenge;
mod coach;
mod faults;
mod howto;
mod moves;
mod names;
mod narration;
mod outlook;
mod position;
mod precision;
mod reasons;
mod record;
mod review;
mod rules;
mod tips;

pub use challenge::{Help, Performance, Rivals, day_name, invitation};
pub use coach::{fact, hint, second_thought};
pub use faults::{allowed_presets, allowed_values, fault};
pub use howto::{Section, how_to_play};
pub use moves::{caption, description};
pub use names::{colour_label, kind_label, name};
pub use narration::Narrator;
pub use outlook::{describe_outlook, known_minutes, minutes};
pub use position::{Standings, lead, pot, square};
pub use precision::Precision;
pub use reasons::Reason;
pub use record::{date, form, latest_form};
pub use review::{Figures, chances_at, costliest, luck_and_skill, tally, with_accuracy};
pub use rules::{
    MAIN_PRESETS, MAIN_RULES, NamedRules, evidence, explain, option_label, preset_name, preset_source,
    provenance_label, rule_title,
};
pub use tips::tip;
