//! Playing: the stage that shows a game, the flow that drives it, and the controls around it.

mod acting;
mod commentary;
mod console;
mod flow;
mod panels;
mod result;
mod stage;
mod table;
mod tabs;
mod thinking;
mod touch;

pub use acting::fliers;
pub use flow::{Mode, flow};
pub use panels::Panel;
pub use stage::stage;
pub use table::Table;
pub use thinking::with_weights;
