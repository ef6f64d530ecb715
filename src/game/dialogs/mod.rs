//! What can lie over a screen.

mod figures;
mod hand_in;
mod menu;
mod real_game;
mod staff;

pub use hand_in::HandInButton;
use leptos::prelude::*;
use patolli_class::Plan;
use patolli_flow::{Dialog, GameLength, Input};
use patolli_game::Kind;
use patolli_link::{Link, Route};
use patolli_present::{
    art::{self, Icon},
    say,
    text::{self, Msg},
    words,
};

use super::{
    app::{App, use_app},
    challenge::SendChallenge,
};
use crate::{
    platform::{address, lazy::Lazy},
    ui::{AskNewClass, Button, LinkButton, LiveText, Modal, SharePanel, Sheet, lang, loaded, t},
};

static SHEET: Lazy<fn(App, Dialog) -> Option<Sheet>> = Lazy::new();

pub fn provide_lazy_parts() {
    SHEET.provide(sheet);
}

#[component]
pub fn Dialogs() -> impl IntoView {
    let app = use_app();
    let content = move || {
        let dialog = app.dialog.get()?;
        match loaded(&SHEET) {
            Ok(sheet) => untrack(|| sheet(app, dialog)),
            Err(stand_in) => Some(Sheet::new(t(text::TITLE), stand_in)),
        }
    };
    view! {
        <Modal id="dialog" content=Box::new(content) dismiss=Callback::new(move |()| app.send(Input::Close)) />
    }
}

fn sheet(app: App, dialog: Dialog) -> Option<Sheet> {
    let share = |about: String, address: String| {
        Sheet::new(t(text::SHARE), view! { <p>{about}</p> <SharePanel link=address::page() + &address /> })
    };
    Some(match dialog {
        Dialog::NewGame(length) => Sheet::new(t(text::ASK_NEW_GAME), view! { <AskNewGame length /> }),
        Dialog::WhoStarts(length) => Sheet::new(t(text::WHO_STARTS), view! { <WhoStarts length /> }),
        Dialog::Opponent => {
            Sheet::new(t(text::AGAINST_WHOM), opponents(app, text::AGAINST_WHOM_HELP, Input::PlayOnShared))
        }
        Dialog::PlayFromHere => {
            Sheet::new(t(text::AGAINST_WHOM), opponents(app, text::AGAINST_WHOM_HERE, Input::PlayFromHere))
        }
        Dialog::Delete(id) => Sheet::new(t(text::DELETE_ASK), view! { <AskDelete id /> }),
        Dialog::ShareRules => {
            let rules = app.settings.read().rules();
            share(
                format!("{}. {}", rules.in_force(lang()), t(text::SHARE_RULES)),
                Link::to_rules(rules).query(),
            )
        }
        Dialog::ShareGame(query) => {
            share(t(text::SHARE_REPLAY).into(), format!("#{}", Route::Shared(query).fragment()))
        }
        Dialog::Challenge(challenge) => {
            Sheet::new(t(text::CHALLENGE_FRIEND), view! { <SendChallenge challenge=*challenge /> })
        }
        Dialog::LeaveUnsaved => Sheet::new(t(text::ASK_LEAVE), view! { <AskLeave /> }),
        Dialog::NewClass(lines) => Sheet::new(
            t(text::CLASS_ASK),
            view! { <AskNewClass lines cancel=app.sends(Input::Close) clear=app.sends(Input::NewClass) /> },
        ),
        Dialog::Menu | Dialog::Log | Dialog::Position | Dialog::HowToPlay | Dialog::EndNow => {
            menu::sheet(app, &dialog)?
        }
        Dialog::HandIn => Sheet::new(t(text::HAND_IN), view! { <hand_in::HandIn /> }),
        Dialog::RealGame => Sheet::new(t(text::REAL_GAME), view! { <real_game::RealGame /> }),
        Dialog::StartAfresh => Sheet::new(t(text::START_AFRESH), view! { <AskStartAfresh /> }),
        Dialog::Staff => Sheet::new(t(text::STAFF), view! { <staff::StaffPage /> }),
    })
}

/// The teachers' page. The link goes along, so that the sheets print for its rules and the way back keeps it.
pub fn teachers_page(app: App) -> String {
    let mut plan = Plan::coming_from(app.settings.read().link());
    plan.names_index = address::page().ends_with("/index.html");
    format!("teach.html{}", plan.query())
}

#[component]
fn AskNewGame(length: GameLength) -> impl IntoView {
    let app = use_app();
    view! {
        <p>{t(if app.kiosk.read().is_some() { text::ASK_NEW_GAME_KIOSK } else { text::ASK_NEW_GAME_WHY })}</p>
        <div class="row">
            <Button label=t(text::CONTINUE) press=app.goes(Route::Game) />
            <Button label=t(text::NEW_GAME) class="button strong" id="new-game" press=app.sends(Input::Start(length)) />
        </div>
    }
}

#[component]
fn AskStartAfresh() -> impl IntoView {
    let app = use_app();
    view! {
        <p>{t(text::START_AFRESH_WHY)}</p>
        <div class="row">
            <Button label=t(text::KEEP_PLAYING) press=app.sends(Input::Close) />
            <Button label=t(text::START_AFRESH) class="button strong" id="really-start-afresh" press=app.sends(Input::StartAfresh) />
        </div>
    }
}

#[component]
fn WhoStarts(length: GameLength) -> impl IntoView {
    let app = use_app();
    let players = app.settings.read().players();
    let seated = players.first(app.settings.read().rules_for(length).rules.players());
    let pick = |seat| {
        let (label, glyph) = (words::name(seated, seat, lang()), art::token(seated[seat].colour));
        view! { <Button label glyph class="button starter" id=format!("starts-{seat}") press=app.sends(Input::StartWith(length, seat)) /> }
    };
    view! {
        <p>{t(text::HOW_LOT)}</p>
        <div class="row">{(0..seated.len()).map(pick).collect_view()}</div>
    }
}

fn opponents(app: App, help: Msg, play: fn(Option<Kind>) -> Input) -> AnyView {
    let pick = |kind: &Kind| {
        let press = app.sends(play(Some(*kind)));
        view! { <Button label=t(words::kind_label(*kind)) id=format!("against-{}", kind.name()) press /> }
    };
    view! {
        <p>{t(help)}</p>
        <div class="menu">{Kind::ALL.iter().map(pick).collect_view()}</div>
    }
    .into_any()
}

#[component]
fn AskDelete(id: u32) -> impl IntoView {
    let app = use_app();
    view! {
        <p>{t(text::DELETE_ASK_WHY)}</p>
        <div class="row">
            <Button label=t(text::CANCEL) press=app.sends(Input::Close) />
            <Button label=t(text::DELETE) class="button strong" id="delete" press=app.sends(Input::Delete(id)) />
        </div>
    }
}

#[component]
fn AskLeave() -> impl IntoView {
    let app = use_app();
    view! {
        <p>{t(text::ASK_LEAVE_WHY)}</p>
        <div class="row">
            <LinkButton label=t(text::LEAVE) icon=Icon::Forward class="button" href=teachers_page(app) />
            <Button label=t(text::STAY) class="button strong" press=app.sends(Input::Close) />
        </div>
    }
}

/// A kiosk's warning that it is about to start afresh.
#[component]
pub fn Countdown() -> impl IntoView {
    let app = use_app();
    let is_counting = Memo::new(move |_| app.countdown.read().is_some());
    let sheet = move || {
        let left =
            move || app.countdown.get().map(|left| say!(lang(), RESETS_IN, count = left)).unwrap_or_default();
        let body = view! {
            <LiveText class="countdown" text=Box::new(left) />
            <div class="row"><Button label=t(text::STILL_HERE) class="button strong" press=app.sends(Input::StillHere) /></div>
        };
        Sheet::new(t(text::ANYONE_THERE), body)
    };
    // It also closes when the kiosk starts afresh, which is no sign of anyone.
    let dismiss = move |()| _ = is_counting.get_untracked().then(|| app.send(Input::StillHere));
    view! { <Modal id="idle" content=Box::new(move || is_counting.get().then(sheet)) dismiss=Callback::new(dismiss) /> }
}
