//! Every hand-in, newest first. A game opens as a replay.

use std::sync::Arc;

use leptos::prelude::*;
use patolli_class::{
    Work,
    results::{self, Entry, Roll},
};
use patolli_link::{Route, pairs, replay_query};
use patolli_present::{art::Icon, say, text, words};

use super::{
    Shown,
    inbox::use_inbox,
    paged::{Item, paged},
};
use crate::{
    teach::{
        app::{App, Dialog, use_app},
        lessons::with_text,
    },
    ui::{Button, lang, t},
};

/// Forty tablets' games.
const ROWS_A_PAGE: usize = 400;

#[component]
pub fn List(roll: Shown) -> impl IntoView {
    let rows = move |count: usize| {
        let (roll, lang) = (roll.get(), lang());
        let tag = |wins: &results::Wins| match wins.is_other {
            true => Some(format!("{}: {}", t(text::TEACH_OTHER_RULES), wins.name(lang))),
            false => wins.lesson_name.map(|name| t(name).to_owned()),
        };
        let tags: Vec<_> =
            results::wins(&roll).iter().filter_map(|wins| Some((wins.rules.rules, tag(wins)?))).collect();
        let item = |place: usize| {
            let (entry, shown) = (&roll.all[place], roll.clone());
            let rules = entry.played().map(|game| game.rules.rules);
            let tag = tags.iter().find(|(tagged, _)| Some(*tagged) == rules).map(|(_, tag)| tag.clone());
            // A code ends with its checksum, which is quicker to hash than all of it.
            let code = (entry.stored().time, entry.code().rsplit('-').next(), entry.class());
            Item::new((code, roll.pair_number(place), roll.hides_names, tag.clone()), move || {
                row(&shown, place, tag)
            })
        };
        (0..roll.all.len()).rev().take(count).map(item).collect()
    };
    view! {
        <section class="paper">
            <h2>{t(text::TEACH_HANDED_IN)}</h2>
            <p class="note">{t(text::TEACH_PRIVATE)}</p>
            {paged("handed", Memo::new(move |_| roll.read().all.len()), ROWS_A_PAGE, rows)}
        </section>
    }
}

fn row(roll: &Roll, place: usize, tag: Option<String>) -> AnyView {
    let (app, inbox, lang) = (use_app(), use_inbox(), lang());
    let (entry, name, hides_names) = (roll.all[place].clone(), roll.name(place, lang), roll.hides_names);
    let throws = Some(entry.tally(None).throws()).filter(|_| !matches!(entry.work(), Work::Answers { .. }));
    let about = [
        Some(roll.outcome(place, lang)),
        throws.map(|throws| say!(lang, TEACH_THROW_COUNT, count = lang.number(throws))),
        Some(entry.class().to_owned()).filter(|class| !class.is_empty()),
        words::date(entry.date(), lang),
    ];
    let (opened, moved, removed) = (entry.clone(), entry.clone(), entry.clone());
    let open = match entry.work() {
        Work::Game(_) => Some(
            view! { <Button label=t(text::REPLAY) class="chip" press=Box::new(move || open_replay(app, &opened, hides_names)) /> },
        ),
        Work::Tally { .. } | Work::Answers { .. } => None,
    };
    let (testid, remove) = (open.is_some().then_some("handed-in"), say!(lang, TEACH_REMOVE, name = name));
    view! {
        <li data-testid=testid>
            <p>
                <bdi>{name}</bdi>
                <small>{about.into_iter().flatten().collect::<Vec<_>>().join(" · ")}</small>
                {tag.map(|tag| view! { <span class="tag">{tag}</span> })}
            </p>
            {open}
            <Button label=t(text::TEACH_MOVE) class="chip" press=Box::new(move || app.dialog.set(Some(Dialog::Move(moved.clone())))) />
            <Button label=remove icon=Icon::Close class="tool" press=Box::new(move || inbox.remove(removed.clone())) />
            {their_answers(entry)}
        </li>
    }
    .into_any()
}

fn their_answers(entry: Arc<Entry>) -> Option<AnyView> {
    let Work::Answers { lesson, answers } = entry.work().clone() else { return None };
    let said = with_text(lesson, move |text| {
        let pairs = text
            .say_answers(&answers)
            .into_iter()
            .map(|(asked, given)| view! { <dt>{asked}</dt><dd dir="auto">{given}</dd> });
        view! { <dl>{pairs.collect_view()}</dl> }.into_any()
    });
    Some(view! { <details><summary>{t(text::TEACH_THEIR_ANSWERS)}</summary>{said}</details> }.into_any())
}

/// The link is made only now, since that takes playing the game through.
fn open_replay(app: App, entry: &Entry, hides_names: bool) {
    let Some(played) = entry.played() else { return };
    let Some(mut query) =
        played.game().and_then(|game| replay_query(game.record(), played.rules, game.players()))
    else {
        return app.notices.set(vec![text::TEACH_TOO_LONG.into()]);
    };
    for (seat, name) in
        entry.seat_names().iter().enumerate().filter(|(_, name)| !name.is_empty() && !hides_names)
    {
        query += &format!("&name{seat}={}", pairs::encode(name));
    }
    let page = untrack(|| app.plan().page_lang).map(|lang| format!("?lang={}", lang.code()));
    let address =
        format!("{}{}#{}", app.game_address(), page.unwrap_or_default(), Route::Shared(query).fragment());
    _ = window().location().assign(&address);
}
