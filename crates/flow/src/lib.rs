//! What Patolli does next. A tap, a timer or another tab's save becomes an [`Input`]; [`Flow::update`] answers
//! with [`Effect`]s for a runner to carry out; and screens only read. Time, chance and storage are arguments.
#![warn(missing_docs)]

pub mod class;
mod effect;
mod figures;
mod flow;
mod input;
pub mod link;
mod pace;
mod plan;
mod policy;
mod route;
pub mod store;
mod table;
mod visit;

pub use effect::{Effect, Focus, Milestone, Ticket};
pub use figures::figures_table;
pub use flow::{Clock, Device, Flow, Screen};
pub use input::{Act, Change, Dialog, Input, Switch, Way};
pub use pace::Pace;
pub use plan::{Plan, Task, made_up_seed};
pub use policy::Policy;
pub use route::Route;
pub use table::{DOUBLE_TAP_MS, LESSON_STEPS, Mode, Prompt, Stage};
pub use visit::Visit;
