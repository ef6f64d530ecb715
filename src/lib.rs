//! Patolli in a browser: two Leptos apps, `game` and `teach`, over the `platform` and the `ui` that they share.

mod game;
mod platform;
mod teach;
mod ui;

/// Runs the game.
pub fn game() {
    ui::mount(game::Game);
}

/// Runs the page for teachers and curators.
pub fn teach() {
    ui::mount(teach::Teach);
}
