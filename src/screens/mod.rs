//! One screen for each route.

mod about;
mod games;
mod home;
mod how_to_play;
mod page;
mod replay;
mod review;
mod rules;
mod settings;
mod who_plays;

pub use home::{go, masthead};
pub use how_to_play::instructions;
use leptos::prelude::*;
pub use page::{Bar, set_title};
use patolli::{platform::clock, ui::t};
use patolli_game::text;
pub use settings::play_settings;

use crate::{
    app::app,
    kiosk,
    play::{Mode, Table, flow, with_weights},
    route::Route,
};

pub fn screen(route: Route) -> AnyView {
    match route {
        Route::Home if kiosk::is_on() => kiosk::home(),
        Route::Home => home::home(),
        Route::Game => game(),
        Route::Learn => lesson(),
        Route::Rules => rules::rules(),
        Route::HowToPlay => how_to_play::how_to_play(),
        Route::About => about::about(),
        Route::Games => games::games(),
        Route::Settings => settings::settings(),
        Route::Replay(id) => replay::kept(id, false),
        Route::Review(id) => replay::kept(id, true),
        Route::Shared(query) => replay::shared(&query),
    }
}

/// On arrival at a screen, the lesson and a replay start from the beginning.
pub fn forget_place() {
    flow().mode.set(Mode::Play);
    replay::rewind();
}

/// For an address that leads nowhere. It waits, since a screen is being built just now.
fn leave_for(route: Route) -> AnyView {
    clock::after_render(Box::new(|| app().redirect(route)));
    ().into_any()
}

fn game() -> AnyView {
    let Some(mut game) = app().store(|store| store.game()) else { return leave_for(Route::Home) };
    game.follow(&app().settings());
    if game.needs_weights() {
        with_weights(Box::new(|_| {}));
    }
    flow().begin(game, Mode::Play);
    view! { <Table title=t(text::TITLE) /> }.into_any()
}

fn lesson() -> AnyView {
    // A change of language rebuilds the screen, and the lesson keeps its place.
    flow().begin_exercise(if let Mode::Lesson(index) = flow().mode.get_untracked() { index } else { 0 });
    view! { <Table title=t(text::LEARN) /> }.into_any()
}
