//! What Patolli does next. A tap, a timer or another tab's save becomes an [`Input`]; [`Flow::update`] answers
//! with [`Effect`]s for a runner to carry out; and screens only read. Time and chance are arguments, and
//! storage is an effect.
#![warn(missing_docs)]

mod effect;
mod flow;
mod input;
mod settings;
mod table;

pub use effect::{Effect, Focus, Milestone, Ticket};
pub use flow::{
    Analysis, ChallengeAct, ChallengePage, Clock, Comparison, Content, Device, Findings, Flow, NextTry,
    Played, SaveStatus, Screen, StaffAccess, StaffState,
};
pub use input::{Act, Change, Dialog, EarlyTap, GameLength, Input, StaffInput, Switch};
pub use settings::EffectiveSettings;
pub use table::{DOUBLE_TAP_MS, LESSON_STEPS, Mode, Prompt, TableState};
