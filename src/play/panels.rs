//! The dialogs that open from a game's menu.

use leptos::prelude::*;
use patolli::ui::{button, lang, lines, t};
use patolli_game::{
    Game,
    art::Icon,
    text::{self, Msg},
    words::Narrator,
};

use super::flow;
use crate::{
    app::{Dialog, app},
    kiosk,
    route::Route,
    screens,
};

/// The log shows this many turns, so that a very long game opens it as fast as a short one.
const LOG_TURNS: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Menu,
    Log,
    Position,
    HowToPlay,
    EndNow,
}

impl Panel {
    /// The title and the body.
    pub fn content(self) -> Option<(String, AnyView)> {
        flow().with_game(|game| {
            let narrator = Narrator { game, lang: lang() };
            let (title, body) = match self {
                Panel::Menu => (text::MENU, menu(game)),
                Panel::Log => (text::LOG, log(narrator)),
                Panel::Position => (text::READ_POSITION, readable(lines(narrator.position()))),
                Panel::HowToPlay => (text::HOW_TO_PLAY, readable(screens::instructions(game.rules()))),
                Panel::EndNow => return end_now(narrator),
            };
            (t(title).into(), body)
        })
    }
}

/// Focusable, so that it is read out on arrival and scrolls by keyboard.
fn readable(content: AnyView) -> AnyView {
    view! { <div class="readable" tabindex="0">{content}</div> }.into_any()
}

fn menu(game: &Game) -> AnyView {
    let open = |label: Msg, icon: Icon, panel: Panel| {
        button(t(label), move || app().dialog.set(Some(Dialog::Table(panel)))).icon(icon)
    };
    view! {
        <div class="menu">
            {open(text::READ_POSITION, Icon::People, Panel::Position).view()}
            {open(text::LOG, Icon::List, Panel::Log).view()}
            {open(text::HOW_TO_PLAY, Icon::Question, Panel::HowToPlay).view()}
            {open(text::END_NOW, Icon::Flag, Panel::EndNow).enabled(!game.is_over()).view()}
            {(!kiosk::is_on()).then(|| screens::go(text::REPLAY_AND_SHARE, Icon::Share, Route::Replay(game.id())).class("button wide").view())}
        </div>
        {screens::play_settings()}
    }
    .into_any()
}

/// Newest first.
fn log(narrator: Narrator<'_>) -> AnyView {
    let turns = narrator.game.record().turns().len();
    let mut entries: Vec<String> = (0..turns).rev().take(LOG_TURNS).map(|turn| narrator.turn(turn)).collect();
    entries.push(if turns > LOG_TURNS { t(text::LOG_EARLIER).into() } else { narrator.lot() });
    readable(lines(entries))
}

fn end_now(narrator: Narrator<'_>) -> (String, AnyView) {
    let standings = narrator.standings();
    let end = || {
        app().store(|store| store.replace_game(None));
        app().go(Route::Home);
    };
    let body = view! {
        {lines(standings.lines)}
        <p class="note">{t(standings.basis)}</p>
        <div class="row">
            {button(t(text::KEEP_PLAYING), || app().dialog.set(None)).view()}
            {button(t(text::END_GAME), end).class("button strong").view()}
        </div>
    };
    (standings.headline, body.into_any())
}
