//! What stands in for Home at a kiosk: the attract screen, then a choice of opponent.

use leptos::{html, prelude::*};
use patolli_ai::Level;
use patolli_flow::{GameLength, Input};
use patolli_game::Kind;
use patolli_link::Route;
use patolli_present::{
    art::{self, Icon},
    text::{self, Msg},
};
use web_sys::MouseEvent;

use super::home::Continue;
use crate::{
    game::{
        app::use_app,
        bar::{OtherLanguage, choose_language},
        table::{LiveBoard, TableSignals, TakeHome},
    },
    platform::{clock, dom},
    ui::{
        Button, Picture, Tool, every_language, invitation, lang, live, set_title, showcase, t, use_language,
    },
};

/// Long enough to walk over to a picture that has caught the eye.
const TURN_MS: u32 = 15_000;
/// A card that was left open closes after so many turns.
const TURNS_OPEN: u32 = 4;

#[component]
pub fn Attract(table: TableSignals) -> impl IntoView {
    let (app, turns) = (use_app(), RwSignal::new(0));
    let touched = move |event: MouseEvent| {
        if !dom::within(&event, ".asides, .every-language, .look-closer, .enlarged") {
            app.send(Input::BeginVisit);
        }
    };
    // The other languages take turns, so that eight need no more room than two.
    let others: Vec<_> = use_language().all.all().iter().copied().filter(|other| *other != lang()).collect();
    let words = live(move || invitation(lang(), others.get(turns.get() % others.len().max(1)).copied()));
    let play = view! {
        <button type="button" class="button play" data-testid="play" data-ready="">
            <span class="glyph" inner_html=art::hand()></span>
            {words}
        </button>
    };
    view! {
        <main class="kiosk attract" on:click=touched>
            {screen(view! { <LiveBoard table has_own_mat=true /> }.into_any(), play.into_any(), turns)}
        </main>
    }
}

#[component]
pub fn Lobby() -> impl IntoView {
    let app = use_app();
    let against = |label: Msg, icon: Icon, kind: Kind| {
        view! { <Button label=t(label) icon class="button play" id=format!("against-{}", kind.name()) press=app.sends(Input::PlayAgainst(kind)) /> }
    };
    let choices = match app.settings.read_untracked().policy().may_change_seat(1) {
        true => vec![
            against(text::PLAY_COMPUTER, Icon::Screen, Kind::Computer(Level::Easy)),
            against(text::PLAY_FRIEND, Icon::People, Kind::Human),
        ]
        .into_any(),
        false => view! { <Button label=t(text::PLAY) icon=Icon::Play class="button play" press=app.sends(Input::Play(GameLength::Full)) /> }.into_any(),
    };
    let settings = app.settings.read_untracked();
    let board = view! { <Picture class="still" markup=art::still_life(&settings.rules().rules, &settings.players().colours()) /> };
    let choices = view! { {choices}<Continue /> }.into_any();
    view! { <main class="kiosk kiosk-lobby">{screen(board.into_any(), choices, RwSignal::new(0))}</main> }
}

/// `turns` counts the cards that have been turned.
fn screen(board: AnyView, choices: AnyView, turns: RwSignal<usize>) -> AnyView {
    set_title(t(text::TITLE));
    let enlarged = NodeRef::<html::Dialog>::new();
    turn_later(turns, enlarged, 0);
    let open = move || {
        let copy = dom::find(".turning article").and_then(|top| top.clone_node_with_deep(true).ok());
        if let (Some(dialog), Some(frame), Some(copy)) =
            (enlarged.get_untracked(), dom::find(".enlarged .story"), copy)
        {
            frame.set_inner_html("");
            let _ = frame.append_child(&copy).and(dialog.show_modal());
        }
    };
    let close = move || enlarged.get_untracked().iter().for_each(|dialog| dialog.close());
    let card = view! {
        {showcase(|exhibit| exhibit.cards())}
        <Button label=t(text::ENLARGE_CARD) class="tool look-closer" id="look-closer" press=Box::new(open) />
    };
    let controls = view! { <div class="ways">{choices}</div><Asides /> };
    view! {
        {showcase(|exhibit| exhibit.screen("h1", board, card.into_any(), controls.into_any()))}
        <dialog class="enlarged" node_ref=enlarged aria-label=t(text::ENLARGE_CARD) on:click=move |_| close()>
            <Tool label=t(text::CLOSE) icon=Icon::Close press=Box::new(close) />
            <div class="story" tabindex="0"></div>
        </dialog>
    }
    .into_any()
}

/// The cards lie in a pile, and the top one goes to the bottom. This ends when `turns` is disposed of with its screen.
fn turn_later(turns: RwSignal<usize>, enlarged: NodeRef<html::Dialog>, turns_open: u32) {
    clock::after(TURN_MS, move || {
        if turns.is_disposed() {
            return;
        }
        match enlarged.get_untracked().filter(|dialog| dialog.open()) {
            Some(_) if turns_open < TURNS_OPEN => return turn_later(turns, enlarged, turns_open + 1),
            Some(dialog) => dialog.close(),
            None => {}
        }
        if let Some((pile, top)) = dom::find(".turning .story").zip(dom::find(".turning article")) {
            let _ = pile.append_child(&top);
        }
        turns.update(|turns| *turns += 1);
        turn_later(turns, enlarged, 0);
    });
}

#[component]
fn Asides() -> impl IntoView {
    let app = use_app();
    view! {
        <div class="asides">
            <Button label=t(text::LEARN) icon=Icon::Question id="learn" press=app.goes(Route::Learn) />
            <Button label=t(text::ABOUT) icon=Icon::Book id="about" press=app.goes(Route::About) />
            <OtherLanguage />
            <TakeHome />
        </div>
        {every_language(use_language().all, lang(), move |lang| choose_language(app, lang))}
    }
}
