//! The games kept on this device, under the record that they make; and their way in and out as files.

use leptos::{html, prelude::*};
use patolli_flow::{Dialog, Input};
use patolli_game::RecordError;
use patolli_link::Route;
use patolli_present::{
    art::{self, Icon},
    say,
    text::{self, Msg},
    words,
};
use patolli_store::{Entry, GAMES_KEPT, MAX_RECORD_BYTES, Score};
use web_sys::File;

use super::record::Record;
use crate::{
    game::{
        app::{App, use_app},
        bar::Page,
    },
    platform::files,
    ui::{Button, LiveText, Picture, lang, live, t},
};

#[component]
pub fn Games() -> impl IntoView {
    let (app, chooser) = (use_app(), NodeRef::<html::Input>::new());
    let list = live(move || {
        let games = app.games.get();
        view! {
            <p class="note">{if games.is_empty() { t(text::NO_GAMES).into() } else { say!(lang(), GAMES_KEPT, count = GAMES_KEPT) }}</p>
            <ul class="shelf">{games.iter().map(|entry| row(app, entry)).collect_view()}</ul>
        }
        .into_any()
    });
    let chosen = move |_| {
        let Some(chooser) = chooser.get_untracked() else { return };
        chooser.files().and_then(|files| files.get(0)).inspect(|file| import(app, file));
        chooser.set_value("");
    };
    // The file itself says whether it is a game or a record.
    let open = move |label: Msg, icon: Icon, id: &'static str| {
        view! { <Button label=t(label) icon class="chip" id press=Box::new(move || _ = chooser.get_untracked().map(|chooser| chooser.click())) /> }
    };
    view! {
        <Page title=text::GAMES class="paper narrow">
            <Record />
            <div class="row actions">
                <Button label=t(text::PRACTICE) icon=Icon::Bulb class="chip" id="practice" press=app.goes(Route::Practice(Default::default())) />
                {open(text::IMPORT, Icon::Plus, "import")}
                <Button label=t(text::RECORD_SAVE) icon=Icon::Save class="chip" id="save-record" press=app.sends(Input::SaveRecord) />
                {open(text::RECORD_RESTORE, Icon::Undo, "restore-record")}
            </div>
            {list}
            <input type="file" id="file" hidden=true node_ref=chooser on:change=chosen />
        </Page>
    }
}

fn row(app: App, entry: &Entry) -> AnyView {
    let (id, standing) = (entry.id(), entry.standing());
    let badge = match (standing.won, standing.leaders.first()) {
        (true, Some(winner)) => entry.players().get(*winner).map(|winner| art::token(winner.colour)),
        _ => standing.ended.then(|| Icon::Flag.svg()),
    };
    let rules = entry.rules().rules;
    let form = move || {
        let form = app.scores.read().iter().rfind(|score| score.id == id).and_then(Score::form);
        form.map(|form| words::form(form, &rules, lang())).unwrap_or_default()
    };
    let play_on = view! { <Button label=t(text::PLAY_ON) icon=Icon::Forward class="chip" press=app.sends(Input::PlayOn(id)) /> };
    view! {
        <li data-testid="kept-game">
            <Picture class="badge" markup=badge.unwrap_or_else(|| Icon::Pause.svg()) />
            <div class="told">
                <p><b>{headline(entry)}</b><small>{details(entry)}</small></p>
                <LiveText class="form" text=Box::new(form) />
            </div>
            <div class="row">
                {(!standing.won).then_some(play_on)}
                <Button label=t(text::REPLAY) icon=Icon::Play class="chip" press=app.goes(Route::Replay(id)) />
                <Button label=t(text::DELETE) icon=Icon::Close class="tool" id=format!("delete-{id}") testid="delete" press=app.opens(Dialog::Delete(id)) />
            </div>
        </li>
    }
    .into_any()
}

fn headline(entry: &Entry) -> String {
    let (players, standing) = (entry.players(), entry.standing());
    match standing.leaders[..] {
        [winner] if standing.won => say!(lang(), WINS, name = words::name(&players, winner, lang())),
        _ if standing.ended => {
            say!(lang(), ENDED_EARLY, lead = words::lead(&players, &standing.leaders, lang()))
        }
        _ => t(text::UNFINISHED).into(),
    }
}

/// The result against the computer, who played, the rules, the date, and whatever sets the game apart.
fn details(entry: &Entry) -> String {
    let (players, standing) = (entry.players(), entry.standing());
    let names: Vec<String> = (0..players.len()).map(|seat| words::name(&players, seat, lang())).collect();
    let against = entry.contest().map(|(person, rival)| match players[rival].kind {
        // The person in an imported game may be anyone.
        kind if !standing.won || entry.is_imported() => t(words::kind_label(kind)).into(),
        kind if standing.leaders == [person] => say!(lang(), GAME_WON, level = kind.name()),
        kind => say!(lang(), GAME_LOST, level = kind.name()),
    });
    let mut parts: Vec<String> = against.into_iter().collect();
    parts.push(names.join(", "));
    parts.push(say!(lang(), GAME_LINE, rules = entry.rules().name(lang()), count = standing.throws));
    parts.extend(words::date(entry.date(), lang()));
    for (holds, mark) in [
        (entry.was_helped(), text::GAME_HELPED),
        (entry.is_second_try(), text::GAME_SECOND_TRY),
        (entry.is_imported(), text::GAME_IMPORTED),
    ] {
        parts.extend(holds.then(|| t(mark).to_owned()));
    }
    parts.join(" · ")
}

fn import(app: App, file: &File) {
    if file.size() > MAX_RECORD_BYTES as f64 {
        return app.send(Input::Notify(words::fault(&RecordError::TooBig)));
    }
    files::read_text(file, move |text| {
        app.send(text.map_or_else(|fault| Input::Notify(fault.into()), Input::Import))
    });
}
