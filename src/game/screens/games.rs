//! The games kept on this device, under the record that they make; and their way in and out as files.

use leptos::{html, prelude::*};
use patolli_flow::{Dialog, Input};
use patolli_link::Route;
use patolli_present::{
    art::{self, Icon},
    say, text, words,
};
use patolli_store::{Import, MAX_BACKUP_BYTES, Save, Score, too_big};
use web_sys::File;

use super::record::Record;
use crate::{
    game::{
        app::{App, use_app},
        bar::Page,
        challenge::{self, CompareButton, DaysPlayed},
    },
    platform::files,
    ui::{Button, LiveText, Picture, keyed, lang, live, t},
};

#[component]
pub fn Games() -> impl IntoView {
    let (app, chooser) = (use_app(), NodeRef::<html::Input>::new());
    // Working out a game's accuracy changes one line of its row, which must not be rebuilt under a finger.
    let listed = move || {
        let page = app.games.get().unwrap_or_default();
        let without_skill = |save: &Save| {
            let mut save = save.clone();
            save.skill = None;
            save
        };
        (page.games.iter().map(without_skill).collect(), page.next.is_some())
    };
    let list = keyed(listed, move |(games, has_more): (Vec<Save>, bool)| {
        view! {
            <ul class="game-list">{games.iter().map(|save| row(app, save)).collect_view()}</ul>
            {has_more.then(|| view! { <Button label=t(text::MORE_GAMES) id="more-games" testid="more-games" press=app.sends(Input::MoreGames) /> })}
        }
        .into_any()
    });
    let count = live(move || {
        let note = |count: u32| {
            let sentence =
                if count == 0 { t(text::NO_GAMES).into() } else { say!(lang(), GAME_COUNT, count = count) };
            view! { <p class="note" data-testid="game-count" data-count=count.to_string()>{sentence}</p> }
        };
        app.totals.get().map(|totals| note(totals.games)).into_any()
    });
    let chosen = move |_| {
        let Some(chooser) = chooser.get_untracked() else { return };
        chooser.files().and_then(|files| files.get(0)).inspect(|file| import(app, file));
        chooser.set_value("");
    };
    let choose = move || _ = chooser.get_untracked().map(|chooser| chooser.click());
    view! {
        <Page title=text::GAMES class="paper narrow">
            <div class="row actions">
                <Button label=t(text::PRACTICE) icon=Icon::Bulb class="chip" id="practice" press=app.goes(Route::Practice(Default::default())) />
                <Button label=t(text::BACKUP) icon=Icon::Save class="chip" id="save-record" press=app.sends(Input::BackUp) />
                <Button label=t(text::IMPORT) icon=Icon::Plus class="chip" id="import" press=Box::new(choose) />
            </div>
            <p class="note">{t(text::BACKUP_HELP)}</p>
            <Record />
            <DaysPlayed />
            {count}
            {list}
            <input type="file" id="file" hidden=true node_ref=chooser on:change=chosen />
        </Page>
    }
}

fn row(app: App, save: &Save) -> AnyView {
    let (id, standing) = (save.id, &save.standing);
    let badge = match (standing.won, standing.leaders.first()) {
        (true, Some(winner)) => save.players().get(*winner).map(|winner| art::token(winner.colour)),
        _ => standing.ended.then(|| Icon::Flag.svg()),
    };
    let rules = save.rules().rules;
    let form = move || {
        let page = app.games.get().unwrap_or_default();
        let form = page.games.iter().find(|save| save.id == id).and_then(|save| Score::of(save)?.form());
        form.map(|form| words::form(form, &rules, lang())).unwrap_or_default()
    };
    let play_on = view! { <Button label=t(text::PLAY_ON) icon=Icon::Forward class="chip" press=app.sends(Input::PlayOn(id)) /> };
    view! {
        <li data-testid="kept-game">
            <Picture class="badge" markup=badge.unwrap_or_else(|| Icon::Pause.svg()) />
            <div class="told">
                <p><b>{headline(save)}</b><small>{details(save)}</small></p>
                <LiveText class="form" text=Box::new(form) />
            </div>
            <div class="row">
                {(!standing.won).then_some(play_on)}
                <CompareButton save=save.clone() />
                <Button label=t(text::REPLAY) icon=Icon::Play class="chip" press=app.goes(Route::Replay(id)) />
                <Button label=t(text::DELETE) icon=Icon::Close class="tool" id=format!("delete-{id}") testid="delete" press=app.opens(Dialog::Delete(id)) />
            </div>
        </li>
    }
    .into_any()
}

fn headline(save: &Save) -> String {
    let (players, standing) = (save.players(), &save.standing);
    match standing.leaders[..] {
        [winner] if standing.won => say!(lang(), WINS, name = words::name(&players, winner, lang())),
        _ if standing.ended => {
            say!(lang(), ENDED_EARLY, lead = words::lead(&players, &standing.leaders, lang()))
        }
        _ => t(text::UNFINISHED).into(),
    }
}

/// The result against the computer, who played, the rules, the date, and whatever sets the game apart.
fn details(save: &Save) -> String {
    let (players, standing) = (save.players(), &save.standing);
    let names: Vec<String> = (0..players.len()).map(|seat| words::name(&players, seat, lang())).collect();
    let against = save.contest().map(|(person, rival)| match players[rival].kind {
        // The person in an imported game may be anyone.
        kind if !standing.won || save.imported || save.had_stand_in => t(words::kind_label(kind)).into(),
        kind if standing.leaders == [person] => say!(lang(), GAME_WON, level = kind.name()),
        kind => say!(lang(), GAME_LOST, level = kind.name()),
    });
    let mut parts: Vec<String> = against.into_iter().collect();
    parts.push(names.join(", "));
    parts.push(say!(lang(), GAME_LINE, rules = save.rules().name(lang()), count = standing.throws));
    parts.extend(words::date(&save.date, lang()));
    parts.extend(challenge::mark(save));
    for (holds, mark) in [
        (save.had_stand_in, text::GAME_STAND_IN),
        (save.helped, text::GAME_HELPED),
        (save.is_borrowed() && !save.imported && !save.has_shared_throws(), text::GAME_SECOND_TRY),
        (save.imported, text::GAME_IMPORTED),
    ] {
        parts.extend(holds.then(|| t(mark).to_owned()));
    }
    parts.join(" · ")
}

fn import(app: App, file: &File) {
    if file.size() > MAX_BACKUP_BYTES as f64 {
        return app.send(Input::Notify(too_big()));
    }
    files::read_text(file, move |text| {
        app.send(text.map_or_else(
            |fault| Input::Notify(fault.into()),
            |text| Input::Import(Import::read(&text).into()),
        ))
    });
}
