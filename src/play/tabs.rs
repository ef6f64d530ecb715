//! Two tabs, one game: the tab that is behind follows the other.

use patolli_game::{
    Game, text,
    view::{Next, next_step},
};

use super::{
    Mode,
    flow::{Flow, flow},
    stage,
};
use crate::{app::app, route::Route};

/// A tab that follows another leaves the computer's turns to it for this long.
const STAND_DOWN_MS: u32 = 4000;

impl Flow {
    /// Takes up the stored game if another tab has changed it.
    pub fn follow_other_tab(&self) {
        if app().route.get_untracked() != Route::Game || !app().store(|store| store.is_stale()) {
            return;
        }
        let stored = app().store(|store| store.game());
        app().notify(text::OTHER_TAB.into());
        match stored {
            Some(mut game) if self.with_game(Game::id) == Some(game.id()) => {
                game.follow(&app().settings());
                let waits = next_step(&game) == Next::Wait;
                self.show(game, Mode::Play);
                stage().wait(if waits { 0 } else { STAND_DOWN_MS }, Box::new(|| flow().proceed(true)));
            }
            _ => app().rebuild(),
        }
    }
}
