//! What the flow's table shows, split into signals so that a change patches only its own part.

use leptos::prelude::*;
use patolli_flow::{Prompt, TableState};
use patolli_present::scene::Scene;
use patolli_rules::{Position, Seat};

use crate::game::app::App;

#[derive(Clone, Copy)]
pub struct TableSignals {
    pub state: Memo<TableState>,
    pub scene: Memo<Scene>,
    pub settled: Memo<Position>,
    pub tumble: Memo<u32>,
    pub prompt: Memo<Option<Prompt>>,
    /// Whose turn is on show, or who has won.
    pub active: Memo<Seat>,
}

impl TableSignals {
    /// `None` on a screen that has no table.
    pub fn new(app: App) -> Option<TableSignals> {
        // The flow clears its table a moment before the screen goes.
        let first = app.table.get_untracked()?;
        let state = Memo::new(move |last: Option<&TableState>| {
            app.table.get().unwrap_or_else(|| last.unwrap_or(&first).clone())
        });
        Some(TableSignals {
            state,
            scene: Memo::new(move |_| state.read().scene.clone()),
            settled: Memo::new(move |_| state.read().settled),
            tumble: Memo::new(move |_| state.read().tumble),
            prompt: Memo::new(move |_| state.read().prompt),
            active: Memo::new(move |_| state.read().active_seat()),
        })
    }

    /// The class that gives a seat's colour.
    pub fn side(self, seat: Seat) -> &'static str {
        self.scene.read_untracked().players.get(seat).colour.name()
    }
}
