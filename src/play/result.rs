//! The end of a game, or of the lesson.

use leptos::prelude::*;
use patolli::{
    platform::device,
    ui::{button, lang, picture, t},
};
use patolli_game::{
    Game, Phase,
    art::{self, Icon},
    text,
    words::{self, Narrator},
};

use super::{Mode, flow};
use crate::{app::app, kiosk, route::Route};

const PETALS: usize = 28;

pub fn result() -> AnyView {
    let Some(Phase::Over { winner }) = flow().prompt.get() else { return ().into_any() };
    let in_lesson = flow().mode.get_untracked() != Mode::Play;
    let card = flow().with_game(|game| {
        let (title, why) = match in_lesson {
            true => (t(text::LESSON_DONE).into(), t(text::LESSON_DONE_MORE).into()),
            false => Narrator { game, lang: lang() }.result()?,
        };
        let colour = game.players().get(winner).colour;
        let rest = if in_lesson { after_lesson() } else { untrack(|| after_game(game)) };
        let card = view! {
            <section class=format!("result {}", colour.name()) data-testid="result" aria-labelledby="result-title">
                {picture("trophy", art::token(colour))}
                <h2 id="result-title" tabindex="-1">{title}</h2>
                <p>{why}</p>
                {rest}
            </section>
            {game.players().is_human(winner).then(|| picture("petals", petals()))}
        };
        Some(card.into_any())
    });
    card.flatten().into_any()
}

fn after_lesson() -> AnyView {
    let play = || if kiosk::is_on() { kiosk::begin_visit() } else { app().play() };
    view! { <div class="row">{button(t(text::PLAY), play).class("button strong").icon(Icon::Play).view()}</div> }.into_any()
}

fn after_game(game: &Game) -> AnyView {
    let id = game.id();
    let again = || {
        if let Some(next) = flow().with_game(|game| game.again(device::random() as u32, device::random())) {
            app().sit_down(&next);
        }
    };
    view! {
        <div class="row">
            {button(t(text::PLAY_AGAIN), again).class("button strong").icon(Icon::Again).id("play-again").view()}
            {button(t(text::REVIEW), move || app().go(Route::Review(id))).icon(Icon::Chart).id("review").view()}
        </div>
        <div class="fact">
            <p><b>{t(text::DID_YOU_KNOW)}</b>" "{t(words::fact(game))}</p>
            {kiosk::take_home()}
        </div>
    }
    .into_any()
}

/// Marigold petals and beads, which fall once.
fn petals() -> String {
    (0..PETALS)
        .map(|index| format!(r#"<i style="left:{}%;--late:{}"></i>"#, index * 37 % 100, index * 11 % 14))
        .collect()
}
