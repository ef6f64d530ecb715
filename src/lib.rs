//! Patolli in a browser: two Leptos apps, `game` and `teach`, over the `platform` and the `ui` that they share.

mod game;
mod platform;
mod teach;
mod ui;

use platform::lazy::{self, Loader};

/// Runs the game. `loader` must call [`provide_lazy_parts`], and is called when one of them is first wanted.
pub fn game(loader: Loader) {
    lazy::set_loader(loader);
    ui::mount(game::Game);
}

/// Hands over the code that a first game does without. Nothing else may name that code, or it is not lazy.
pub fn provide_lazy_parts() {
    provide_shared_parts();
    game::provide_lazy_parts();
}

/// Runs the page for teachers and curators, which is one piece.
pub fn teach() {
    provide_shared_parts();
    ui::mount(teach::Teach);
}

fn provide_shared_parts() {
    platform::storage::provide_lazy_parts();
    ui::provide_lazy_parts();
}
