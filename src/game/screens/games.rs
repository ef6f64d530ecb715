//! The games kept on this device, and importing one from a file.

use leptos::{html, prelude::*};
use patolli_flow::{
    Input, Route,
    store::{SHELF_SIZE, Save},
};
use patolli_game::{MAX_FILE_BYTES, RecordError};
use patolli_present::{
    art::{self, Icon},
    say, text, words,
};
use web_sys::File;

use crate::{
    game::{
        app::{App, use_app},
        bar::Page,
    },
    platform::files,
    ui::{Button, Picture, lang, live, t},
};

#[component]
pub fn Games() -> impl IntoView {
    let (app, chooser) = (use_app(), NodeRef::<html::Input>::new());
    let list = live(move || {
        let games = app.games.get();
        view! {
            <p class="note">{if games.is_empty() { t(text::NO_GAMES).into() } else { say!(lang(), GAMES_KEPT, count = SHELF_SIZE) }}</p>
            <ul class="shelf">{games.into_iter().map(|save| view! { <Entry save /> }).collect_view()}</ul>
        }
        .into_any()
    });
    let chosen = move |_| {
        let Some(chooser) = chooser.get_untracked() else { return };
        chooser.files().and_then(|files| files.get(0)).inspect(|file| import(app, file));
        chooser.set_value("");
    };
    view! {
        <Page title=text::GAMES class="paper narrow">
            {list}
            <div class="row">
                <Button label=t(text::IMPORT) icon=Icon::Plus id="import" press=Box::new(move || _ = chooser.get_untracked().map(|chooser| chooser.click())) />
            </div>
            <input type="file" id="file" hidden=true node_ref=chooser on:change=chosen />
        </Page>
    }
}

#[component]
fn Entry(save: Save) -> impl IntoView {
    let (app, id, players, standing) = (use_app(), save.id(), save.players(), save.standing());
    let name = |seat| words::name(&players, seat, lang());
    let (headline, badge) = match standing.leaders[..] {
        [winner] if standing.won => (
            say!(lang(), WINS, name = name(winner)),
            players.get(winner).map(|winner| art::token(winner.colour)),
        ),
        _ if standing.ended => (
            say!(lang(), ENDED_EARLY, lead = words::lead(&players, &standing.leaders, lang())),
            Some(Icon::Flag.svg()),
        ),
        _ => (t(text::UNFINISHED).into(), None),
    };
    let names = (0..players.len()).map(name).collect::<Vec<_>>().join(", ");
    let details = say!(lang(), GAME_LINE, rules = save.rules().name(lang()), count = standing.throws);
    let play_on = view! { <Button label=t(text::PLAY_ON) icon=Icon::Forward class="chip" press=app.sends(Input::PlayOn(id)) /> };
    view! {
        <li data-testid="kept-game">
            <Picture class="badge" markup=badge.unwrap_or_else(|| Icon::Pause.svg()) />
            <p><b>{headline}</b><small>{format!("{names} · {details}")}</small></p>
            <div class="row">
                {(!standing.won).then_some(play_on)}
                <Button label=t(text::REPLAY) icon=Icon::Play class="chip" press=app.goes(Route::Replay(id)) />
            </div>
        </li>
    }
}

fn import(app: App, file: &File) {
    if file.size() > MAX_FILE_BYTES as f64 {
        return app.send(Input::Notify(words::fault(&RecordError::TooBig)));
    }
    files::read(file, move |bytes| {
        app.send(bytes.map_or(Input::Notify(text::FILE_UNREADABLE.into()), Input::Import))
    });
}
