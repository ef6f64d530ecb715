//! Patolli in a browser: two Leptos apps, `game` and `teach`, over the `platform` and the `ui` that they share.
// The flow's enums are not exhaustive, so this is what names a variant that a `match` has not met.
#![warn(clippy::match_wildcard_for_single_variants)]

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
