//! What stands in for Home: the attract screen, then a choice of opponent.

use leptos::prelude::*;
use patolli::{
    platform::{address, device, dom},
    ui::{button, picture, t},
};
use patolli_ai::Level;
use patolli_game::{
    Game, Kind, Players, Seed,
    art::{self, Icon},
    text::{self, Lang, Msg},
};
use patolli_rules::MAX_SEATS;

use super::{staff, state, stored};
use crate::{
    app::app,
    board::{Mat, beans_off_the_mat},
    play::{Mode, flow},
    route::Route,
    screens::{go, masthead, set_title},
};

pub fn home() -> AnyView {
    set_title(t(text::TITLE));
    if state().attracting.get_untracked() { attract() } else { lobby() }
}

pub fn play_itself() {
    let players = Players::default().with_kinds(&[Kind::Computer(Level::Medium); MAX_SEATS]);
    flow().begin(Game::new(0, app().rules(), players, Seed::Drawn(device::random()), false), Mode::Attract);
}

/// Starts the link's game or, if it names no seats, asks who the opponent is.
pub fn begin_visit() {
    state().attracting.set(false);
    if app().link.read_untracked().seats.is_empty() { app().go(Route::Home) } else { app().play() }
}

fn attract() -> AnyView {
    play_itself();
    let touched = |event: web_sys::MouseEvent| {
        if !dom::within(&event, ".asides, .language, .staff-corner") {
            begin_visit();
        }
    };
    let invitation = Lang::ALL
        .map(|lang| view! { <span lang=lang.code()>{text::TOUCH_TO_PLAY.get(lang)}</span> }.into_any());
    view! {
        <main class="home attract" on:click=touched>
            {masthead()}
            <div class="hero"><Mat /></div>
            <div class="lobby">
                {beans_off_the_mat()}
                <button type="button" class="button play" data-testid="play" data-ready="">{Vec::from(invitation)}</button>
                {asides()}
            </div>
            {staff::corner()}
        </main>
    }
    .into_any()
}

fn lobby() -> AnyView {
    let against = |label: Msg, icon: Icon, opponent: Kind| {
        let play = move || {
            app().change_settings(&|settings| {
                (1..MAX_SEATS).for_each(|seat| settings.players.set_kind(seat, opponent))
            });
            app().play();
        };
        button(t(label), play)
            .class("button play")
            .icon(icon)
            .id(&format!("against-{}", opponent.name()))
            .view()
    };
    let choices = match app().link.read_untracked().seats.is_empty() {
        true => vec![
            against(text::PLAY_COMPUTER, Icon::Screen, Kind::Computer(Level::Easy)),
            against(text::PLAY_FRIEND, Icon::People, Kind::Human),
        ],
        false => vec![button(t(text::PLAY), || app().play()).class("button play").icon(Icon::Play).view()],
    };
    let resume = app()
        .has_game_in_progress()
        .then(|| go(text::CONTINUE, Icon::Forward, Route::Game).class("button strong").view());
    view! {
        <main class="home kiosk-lobby">
            {masthead()}
            {picture("hero", art::still_life(&app().rules(), &app().players().colours()))}
            <div class="lobby">{choices}{resume}{asides()}</div>
        </main>
    }
    .into_any()
}

fn asides() -> AnyView {
    view! {
        <div class="asides">
            {go(text::LEARN, Icon::Bulb, Route::Learn).id("learn").view()}
            {go(text::ABOUT, Icon::Book, Route::About).id("about").view()}
            {take_home()}
        </div>
    }
    .into_any()
}

/// A code for the same rules without kiosk mode, where there is an address that works outside.
pub fn take_home() -> Option<AnyView> {
    let link = super::is_on().then(|| stored().take_home(&address::site(), app().rules()))??;
    let code = picture("code", art::qr(&link)?);
    Some(
        view! { <div class="take-home" data-testid="take-home">{code}<p>{t(text::TAKE_HOME)}</p></div> }
            .into_any(),
    )
}
