//! The short history of games, and importing one from a file.

use leptos::prelude::*;
use patolli::{
    platform::{device, dom, files},
    ui::{button, fill, lang, picture, t},
};
use patolli_game::{
    Game, MAX_FILE_BYTES, RecordError, SHELF_SIZE,
    art::{self, Icon},
    decode_file, join, text,
    words::{self, Narrator},
};
use web_sys::{File, HtmlInputElement};

use super::{go, page::page};
use crate::{app::app, route::Route};

pub fn games() -> AnyView {
    let (on_table, shelf) = app().store(|store| (store.game().filter(Game::in_progress), store.shelf()));
    let shelved = shelf.iter().filter(|game| Some(game.id()) != on_table.as_ref().map(Game::id));
    let entries: Vec<AnyView> = on_table.iter().chain(shelved).map(entry).collect();
    let chosen = |event| {
        let input: HtmlInputElement = event_target(&event);
        input.files().and_then(|files| files.get(0)).inspect(import);
        input.set_value("");
    };
    let choose = || dom::find("#file").map_or((), |input| input.click());
    let body = view! {
        <p class="note">{if entries.is_empty() { t(text::NO_GAMES).into() } else { fill(text::GAMES_KEPT, &[&SHELF_SIZE]) }}</p>
        <ul class="shelf">{entries}</ul>
        <div class="row">{button(t(text::IMPORT), choose).icon(Icon::Plus).id("import").view()}</div>
        <input type="file" id="file" hidden=true on:change=chosen />
    };
    page(text::GAMES, "paper narrow", body.into_any())
}

fn entry(game: &Game) -> AnyView {
    let (id, rules) = (game.id(), game.rules());
    let headline =
        Narrator { game, lang: lang() }.result().map_or(t(text::UNFINISHED).into(), |(title, _)| title);
    let names = join(&mut (0..rules.players()).map(|seat| game.players().name(seat, lang()).into()), ", ");
    let details = fill(text::GAME_LINE, &[&words::rules_name(rules, lang()), &game.record().turns().len()]);
    let badge = game
        .position()
        .winner()
        .map_or(Icon::Pause.svg(), |seat| art::token(game.players().get(seat).colour));
    view! {
        <li>
            {picture("badge", badge)}
            <p><b>{headline}</b><small>{format!("{names} · {details}")}</small></p>
            <div class="row">{play_on(game)}{go(text::REPLAY, Icon::Play, Route::Replay(id)).class("chip").view()}</div>
        </li>
    }
    .into_any()
}

pub fn play_on(game: &Game) -> Option<AnyView> {
    let game = (!game.is_over()).then(|| game.clone())?;
    Some(button(t(text::PLAY_ON), move || app().sit_down(&game)).icon(Icon::Forward).class("chip").view())
}

fn import(file: &File) {
    app().clear_notices();
    if file.size() > MAX_FILE_BYTES as f64 {
        return app().notify(RecordError::TooBig.phrase());
    }
    let read = |bytes: Option<Vec<u8>>| {
        let Some(bytes) = bytes else { return app().notify(text::FILE_UNREADABLE.into()) };
        match Game::import(&decode_file(&bytes), device::random() as u32, device::random()) {
            Ok(game) => {
                app().store(|store| store.shelve(&game));
                app().go(Route::Replay(game.id()));
            }
            Err(error) => app().notify(error.phrase()),
        }
    };
    files::read(file, Box::new(read));
}
