//! A lesson's game, which is the game's own page in a frame. That page posts each game that ends.

use leptos::{ev, html::Iframe, prelude::*};
use patolli_class::{
    End, HandIn,
    lesson::{self, COMPARED_GAMES},
};
use patolli_present::{say, text};
use wasm_bindgen::JsValue;

use super::notebook::Pair;
use crate::{
    platform::dom::member,
    teach::{app::use_app, forecasts::Forecasts},
    ui::{LiveText, lang, t},
};

fn played(pair: Pair, game: usize) -> Option<(usize, End)> {
    let hand_in = pair.read(|notebook| HandIn::read(notebook.games.get(&game)?))?;
    hand_in.played().map(|played| (played.throws(), played.end))
}

#[component]
pub fn Game(pair: Pair, game: usize) -> impl IntoView {
    let (app, lang, frame) = (use_app(), lang(), NodeRef::<Iframe>::new());
    let link =
        untrack(|| pair.read(|notebook| lesson::game_link(pair.lesson, notebook, game, &app.link(), lang)));
    let listener = window_event_listener(ev::message, move |event| {
        let own = frame.get_untracked().and_then(|frame| frame.content_window()).map(JsValue::from);
        let code =
            member(&event.data(), "code").as_string().filter(|_| Some(member(&event, "source")) == own);
        // A game that was stopped does not take the place of one that was played to its end.
        let is_won = |code: &String| {
            HandIn::read(code).is_some_and(|game| game.played().is_some_and(|game| game.end == End::Won))
        };
        let kept = untrack(|| pair.read(|notebook| notebook.games.get(&game).cloned()));
        if let Some(code) =
            code.filter(|code| kept.is_none_or(|kept| kept != *code && (is_won(code) || !is_won(&kept))))
        {
            pair.change(|notebook| _ = notebook.games.insert(game, code));
        }
    });
    on_cleanup(move || listener.remove());
    let done = move || {
        played(pair, game).map(|(count, _)| say!(lang, TEACH_GAME_KEPT, count = count)).unwrap_or_default()
    };
    // The page is named, since some hosts have none for a folder.
    view! {
        <LiveText class="game-kept" role="status" text=Box::new(done) />
        <iframe node_ref=frame title=t(text::TITLE) src=format!("index.html{}#/game", link.query())></iframe>
    }
}

/// The pair's own games beside the forecast's typical ones.
#[component]
pub fn Lengths(pair: Pair) -> impl IntoView {
    let (games, forecasts) = (pair.lesson.games(), expect_context::<Forecasts>());
    let own = |game| {
        untrack(|| played(pair, game))
            .filter(|(_, end)| *end == End::Won)
            .map_or("–".into(), |(throws, _)| throws.to_string())
    };
    let typical = games.iter().map(|game| {
        let outlook = forecasts.of(&game.rules);
        view! { <td prop:textContent=move || outlook.get().map_or("…".into(), |found| found.median_throws.to_string())></td> }
    });
    view! {
        <table class="lengths">
            <tbody>
                <tr><th scope="col">{t(text::TEACH_CSV_THROWS)}</th>{Vec::from(COMPARED_GAMES.map(|name| view! { <th scope="col">{t(name)}</th> }))}</tr>
                <tr><th scope="row">{t(text::TEACH_YOUR_GAME)}</th>{(0..games.len()).map(|game| view! { <td>{own(game)}</td> }).collect_view()}</tr>
                <tr><th scope="row">{t(text::TEACH_THE_FORECAST)}</th>{typical.collect_view()}</tr>
            </tbody>
        </table>
    }
}
