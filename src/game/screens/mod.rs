//! One screen for each route.

mod games;
mod home;
mod kiosk;
mod navigation;
mod practice;
mod reading;
mod record;
mod replay;
mod review;
mod rules;
mod settings;
mod verdict;
mod who_plays;

use leptos::prelude::*;
use patolli_link::Route;

use super::{
    app::use_app,
    challenge::ChallengeScreen,
    table::{PlayScreen, TableSignals},
};
use crate::ui::{live, use_language};

#[component]
pub fn CurrentScreen() -> impl IntoView {
    let (app, language) = (use_app(), use_language());
    live(move || {
        language.track();
        let route = app.screen.get().route;
        untrack(|| screen(route, TableSignals::new(app), app.kiosk.read().is_some()))
    })
}

/// It names every route, so that the compiler finds one that has no screen.
fn screen(route: Route, table: Option<TableSignals>, is_kiosk: bool) -> AnyView {
    match (&route, table) {
        (Route::Home, Some(table)) => view! { <kiosk::Attract table /> }.into_any(),
        (Route::Home, None) if is_kiosk => view! { <kiosk::Lobby /> }.into_any(),
        (Route::Home, None) => view! { <home::Home /> }.into_any(),
        (Route::Game | Route::Learn, table) => table.map(|table| view! { <PlayScreen table /> }).into_any(),
        (&Route::Practice(set), table) => {
            table.map(|table| view! { <practice::Practice table set /> }).into_any()
        }
        // There is nothing to show until a stored game has been loaded.
        (Route::Replay(_) | Route::Review(_) | Route::Shared(_) | Route::SharedReview(_), table) => {
            table.map(|table| view! { <replay::Replay table route /> }).into_any()
        }
        (Route::Today(_) | Route::Challenge(_), _) => view! { <ChallengeScreen route /> }.into_any(),
        (Route::Rules, _) => view! { <rules::RulesScreen /> }.into_any(),
        (Route::HowToPlay, _) => view! { <reading::HowToPlay /> }.into_any(),
        (Route::About, _) => view! { <reading::About /> }.into_any(),
        (Route::Games, _) => view! { <games::Games /> }.into_any(),
        (Route::Settings, _) => view! { <settings::Settings /> }.into_any(),
    }
}
