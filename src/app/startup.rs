//! From the address and storage to the first screen.

use leptos::prelude::*;
use patolli::{
    platform::{
        address, dom,
        host::{self, Flag},
        storage,
    },
    ui,
};
use patolli_game::Link;

use super::{app, frame::Frame};
use crate::{kiosk, play, route::Route};

pub fn start() -> impl IntoView {
    let app = app();
    let (link, notices) = Link::read(&address::query());
    notices.into_iter().for_each(|notice| app.notify(notice));
    if !kiosk::start(&link) {
        app.link.set(link);
        app.use_store(storage::open());
        app.set_route(first_route());
        dom::listen(&["popstate"], |_| super::app().follow_address());
        dom::listen(&["storage"], |_| follow_other_tab());
    }
    ui::set_lang(app.lang());
    dom::listen(&[host::CHANGED], |_| {
        super::app().host_changed.notify();
        super::app().update_if_between_games();
    });
    if host::is(Flag::EarlyTap) && app.route.get_untracked() == Route::Home && !kiosk::is_on() {
        app.play();
    }
    view! { <Frame /> }
}

/// A bare address after a killed tab or a flat battery returns to the game that was on screen.
fn first_route() -> Route {
    let app = app();
    let bare = address::fragment().is_empty() && app.link.get_untracked() == Link::default();
    if bare && app.settings().at_table && app.has_game_in_progress() {
        address::push(&address::query(), &Route::Game.fragment());
    }
    Route::read(&address::fragment())
}

fn follow_other_tab() {
    app().read_preferences();
    play::flow().follow_other_tab();
}
