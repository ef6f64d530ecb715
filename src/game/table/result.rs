//! The end of a game, or of the lesson.

use leptos::prelude::*;
use patolli_flow::{Dialog, Input, Mode, Prompt};
use patolli_link::Route;
use patolli_present::{
    art::{self, Icon},
    text,
    words::{self, Narrator},
};
use patolli_rules::Seat;

use super::TableSignals;
use crate::{
    game::{
        app::{App, use_app},
        challenge::ChallengeActions,
        dialogs::HandInButton,
    },
    platform::address,
    ui::{Button, LazyView, Picture, keyed, lang, t},
};

const PETALS: usize = 28;

static TAKE_HOME: LazyView = LazyView::new();
static CHALLENGE_ACTIONS: LazyView = LazyView::new();

pub fn provide_lazy_parts() {
    TAKE_HOME.provide(|| view! { <TakeHome /> }.into_any());
    CHALLENGE_ACTIONS.provide(|| view! { <ChallengeActions /> }.into_any());
}

#[component]
pub fn Outcome() -> impl IntoView {
    let TableSignals { prompt, .. } = expect_context();
    let winner = move || if let Some(Prompt::Result(winner)) = prompt.get() { Some(winner) } else { None };
    keyed(winner, |winner| winner.map(|winner| view! { <Card winner /> }).into_any())
}

#[component]
fn Card(winner: Seat) -> impl IntoView {
    let (app, TableSignals { state, .. }) = (use_app(), expect_context());
    app.read(|flow| {
        let (game, in_lesson) = (flow.game()?, state.read_untracked().mode != Mode::Play);
        let narrator = Narrator::new(game, lang());
        let (title, why) = if in_lesson { (t(text::LESSON_DONE).into(), t(text::LESSON_DONE_MORE).into()) } else { narrator.result()? };
        let rest = match flow.current_id().filter(|_| !in_lesson) {
            Some(id) => view! { <AfterGame id fact=t(words::fact(game)) /> }.into_any(),
            None => view! { <AfterLesson /> }.into_any(),
        };
        let payments = if in_lesson { t(text::LESSON_PRIZE).into() } else { narrator.last_payments() };
        Some(view! {
            <section class=format!("result {}", game.players().get(winner).colour.name()) data-testid="result" aria-labelledby="result-title">
                <h2 id="result-title" tabindex="-1">{title}</h2>
                <p>{why}</p>
                {(!payments.is_empty()).then(|| view! { <p class="note">{payments}</p> })}
                {rest}
            </section>
            {game.players().is_human(winner).then(|| view! { <Picture class="petals" markup=petals() /> })}
        })
    })
}

#[component]
fn AfterLesson() -> impl IntoView {
    let app = use_app();
    let main_game = app.settings.read_untracked().main_game();
    let play = if app.kiosk.read_untracked().is_some() { Input::BeginVisit } else { Input::Play(main_game) };
    let is_opposed = !app.settings.read_untracked().rules_for(main_game).rules.clockwise(1);
    view! {
        {is_opposed.then(|| view! { <p>{t(text::LESSON_NEXT_OPPOSED)}</p> })}
        <div class="row"><Button label=t(text::PLAY) icon=Icon::Play class="button strong" press=app.sends(play) /></div>
    }
}

#[component]
fn AfterGame(id: u32, fact: &'static str) -> impl IntoView {
    let app = use_app();
    let policy = app.settings.read_untracked().policy();
    // A kiosk's visitor has time for one card, and not for a review.
    let onward = match policy.is_kiosk {
        true => Some(view! { <Button label=t(text::REAL_GAME) icon=Icon::Book id="real-game" press=app.opens(Dialog::RealGame) /> }.into_any()),
        false => (!policy.is_embedded).then(|| view! { <Button label=t(text::REVIEW) icon=Icon::Chart id="review" press=app.goes(Route::Review(id)) /> }.into_any()),
    };
    view! {
        <div class="row">
            <Button label=play_again_label(app) icon=Icon::Play class=if policy.is_in_lesson { "chip" } else { "button strong" } id="play-again" press=app.sends(Input::PlayAgain) />
            {onward}
            {policy.is_for_class.then(|| view! { <HandInButton /> })}
        </div>
        {CHALLENGE_ACTIONS.view_when_loaded()}
        <div class="fact">
            {(!policy.is_kiosk).then(|| view! { <p><b>{t(text::DID_YOU_KNOW)}</b>" "{fact}</p> })}
            {TAKE_HOME.view()}
        </div>
    }
}

/// It names the next game's rules when they are not those of the game that has ended.
fn play_again_label(app: App) -> String {
    app.read(|flow| {
        let next = flow.next_game().map(|length| flow.settings().rules_for(length));
        match next.filter(|next| flow.game().is_some_and(|game| *game.rules() != next.rules)) {
            Some(next) => next.play_label(lang()),
            None => t(text::PLAY_AGAIN).into(),
        }
    })
}

/// In a kiosk: a code for the same rules without kiosk mode, where there is an address that works outside.
#[component]
pub fn TakeHome() -> impl IntoView {
    let app = use_app();
    let link = move || {
        let page = Some(address::page()).filter(|page| address::is_public(page));
        app.kiosk
            .read()
            .as_ref()
            .and_then(|kiosk| kiosk.take_home(page.as_deref(), app.settings.read().rules()))
    };
    keyed(
        move || link().unwrap_or_default(),
        |link| {
            let card = art::qr(&link).filter(|_| !link.is_empty()).map(|markup| {
                view! { <div class="take-home" data-testid="take-home"><Picture class="code" markup /><p>{t(text::TAKE_HOME)}</p></div> }
            });
            card.into_any()
        },
    )
}

/// Marigold petals and green feathers, which fall once.
fn petals() -> String {
    (0..PETALS)
        .map(|index| format!(r#"<i style="left:{}%;--late:{}"></i>"#, index * 37 % 100, index * 11 % 14))
        .collect()
}
