//! Putting a game on the table, and what may happen between games.

use patolli::platform::{
    audio, clock, device,
    host::{self, Flag},
};
use patolli_game::{Game, Seed};

use super::{App, Dialog};
use crate::{kiosk, route::Route};

impl App {
    pub fn has_game_in_progress(&self) -> bool {
        self.store(|store| store.game()).is_some_and(|game| game.in_progress())
    }

    /// The Play button: it asks first if another game is in progress.
    pub fn play(&self) {
        if self.has_game_in_progress() { self.dialog.set(Some(Dialog::NewGame)) } else { self.start_game() }
    }

    /// Starts a game with the rules and seats in force.
    pub fn start_game(&self) {
        let seed = match self.link.get_untracked().seed {
            Some(text) => Seed::Shared { text, game: 1 },
            None => Seed::Drawn(device::random()),
        };
        self.sit_down(&Game::new(
            device::random() as u32,
            self.rules(),
            self.players(),
            seed,
            self.settings().real_beans,
        ));
    }

    /// Makes a game the one on the table, and goes there.
    pub fn sit_down(&self, game: &Game) {
        self.store(|store| store.replace_game(Some(game)));
        kiosk::count_game();
        if self.sound() {
            // Opening the speaker is slow: do it once the table is painted, and before the first throw.
            clock::after(120, Box::new(|| audio::play(&[])));
        }
        self.go(Route::Game);
    }

    /// An update reloads the page, so it waits for a moment when that costs nothing.
    pub(super) fn update_if_between_games(&self) {
        let at_rest = self.route.get_untracked() == Route::Home && self.dialog.read_untracked().is_none();
        if at_rest && !kiosk::is_on() && host::is(Flag::UpdateReady) && !self.has_game_in_progress() {
            host::apply_update();
        }
    }
}
