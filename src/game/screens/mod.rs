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
use patolli_flow::Input;
use patolli_link::Route;
use patolli_present::text;

use super::{
    app::use_app,
    bar::Page,
    challenge::ChallengeScreen,
    table::{PlayScreen, TableSignals},
};
use crate::{
    platform::{clock, lazy::Lazy},
    ui::{live, loaded, use_language},
};

type Build = fn(Route, Option<TableSignals>, bool) -> AnyView;

/// Only Home and the table are in the first download.
static ANY_SCREEN: Lazy<Build> = Lazy::new();

pub fn provide_lazy_parts() {
    ANY_SCREEN.provide(screen);
}

#[component]
pub fn CurrentScreen() -> impl IntoView {
    let (app, language) = (use_app(), use_language());
    live(move || {
        language.track();
        let (route, is_kiosk) = (app.screen.get().route, app.kiosk.read_untracked().is_some());
        let screen = match route {
            Route::Home if !is_kiosk => Ok(home_screen as Build),
            Route::Game | Route::Learn => Ok(play_screen as Build),
            _ => loaded(&ANY_SCREEN),
        };
        untrack(|| match screen {
            Ok(screen) => screen(route, TableSignals::new(app), is_kiosk),
            Err(stand_in) => {
                // What the screen asked of the database meanwhile may have failed for want of the same code.
                on_cleanup(move || clock::after(0, move || app.send(Input::StorageChanged)));
                view! { <Page title=text::TITLE class="paper">{stand_in}</Page> }.into_any()
            }
        })
    })
}

fn home_screen(_: Route, _: Option<TableSignals>, _: bool) -> AnyView {
    view! { <home::Home /> }.into_any()
}

fn play_screen(_: Route, table: Option<TableSignals>, _: bool) -> AnyView {
    table.map(|table| view! { <PlayScreen table /> }).into_any()
}

/// It names every route, so that the compiler finds one that has no screen.
fn screen(route: Route, table: Option<TableSignals>, is_kiosk: bool) -> AnyView {
    match (&route, table) {
        (Route::Home, Some(table)) => view! { <kiosk::Attract table /> }.into_any(),
        (Route::Home, None) if is_kiosk => view! { <kiosk::Lobby /> }.into_any(),
        (Route::Home, None) => home_screen(route, None, is_kiosk),
        (Route::Game | Route::Learn, table) => play_screen(route, table, is_kiosk),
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
