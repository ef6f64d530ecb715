//! The table's menu, and the dialogs that open from it.

use leptos::prelude::*;
use patolli_flow::{Dialog, Input};
use patolli_link::Route;
use patolli_present::{art::Icon, text, words::Narrator};

use super::HandInButton;
use crate::{
    game::{
        app::{App, use_app},
        options::{Instructions, PlaySettings},
    },
    ui::{Button, Lines, Sheet, lang, t},
};

/// The log shows this many turns, so that a very long game opens it as fast as a short one.
const LOG_TURNS: usize = 300;

pub fn sheet(app: App, dialog: &Dialog) -> Option<Sheet> {
    app.read(|flow| {
        let (game, rules) = (flow.game()?, flow.table_state()?.rules);
        let narrator = Narrator::new(game, lang());
        Some(match dialog {
            Dialog::Log => {
                let turns = game.record().turns().len();
                let mut lines: Vec<String> = (0..turns).rev().take(LOG_TURNS).map(|turn| narrator.turn(turn)).collect();
                lines.push(if turns > LOG_TURNS { t(text::LOG_EARLIER).into() } else { narrator.lot() });
                Sheet::new(t(text::LOG), view! { <Readable><Lines lines /></Readable> })
            }
            Dialog::Position => {
                let lines = narrator.position();
                Sheet::new(t(text::READ_POSITION), view! { <Readable><Lines lines /></Readable> })
            }
            Dialog::HowToPlay => Sheet::new(t(text::HOW_TO_PLAY), view! { <Readable><p class="note">{rules.in_force(lang())}</p><Instructions rules /></Readable> }),
            Dialog::EndNow => {
                let standings = narrator.standings();
                let body = view! {
                    <Lines lines=standings.lines />
                    <p class="note">{t(standings.basis)}</p>
                    <div class="row">
                        <Button label=t(text::KEEP_PLAYING) disabled=game.is_full() press=app.sends(Input::Close) />
                        <Button label=t(text::END_GAME) class="button strong" press=app.sends(Input::EndGame) />
                    </div>
                };
                Sheet::new(standings.headline, body)
            }
            _ => {
                let policy = flow.settings().policy();
                let kept = flow.current_id().filter(|_| !policy.is_kiosk && !policy.is_embedded);
                Sheet::new(t(text::MENU), view! { <Menu is_over=game.is_over() kept /> })
            }
        })
    })
}

/// Focusable, so that it is read out on arrival and scrolls by keyboard.
#[component]
fn Readable(children: Children) -> impl IntoView {
    view! { <div class="readable" tabindex="0">{children()}</div> }
}

/// `kept` is the game's id, where it may be shared.
#[component]
fn Menu(is_over: bool, kept: Option<u32>) -> impl IntoView {
    let app = use_app();
    let policy = app.settings.read_untracked().policy();
    let is_on_result = is_over && policy.is_for_class;
    // A kiosk's visitor has five minutes, and no use for a log or settings.
    let has_time = !policy.is_kiosk;
    let replay = kept.map(|id| {
        view! { <Button label=t(text::REPLAY_AND_SHARE) icon=Icon::Share class="button wide" press=app.goes(Route::Replay(id)) /> }
    });
    view! {
        <div class="menu">
            <Button label=t(text::HOW_TO_PLAY) icon=Icon::Question press=app.opens(Dialog::HowToPlay) />
            <Button label=t(text::READ_POSITION) icon=Icon::People press=app.opens(Dialog::Position) />
            {has_time.then(|| view! { <Button label=t(text::LOG) icon=Icon::List press=app.opens(Dialog::Log) /> })}
            <Button label=t(text::END_NOW) icon=Icon::Flag disabled=is_over press=app.opens(Dialog::EndNow) />
            {replay}
            {(!is_on_result).then(|| view! { <HandInButton class="button wide" /> })}
        </div>
        {has_time.then(|| view! { <PlaySettings /> })}
    }
}
