//! Every hand-in, newest first. A game opens as a replay.

use std::sync::Arc;

use leptos::prelude::*;
use patolli_class as class;
use patolli_class::Played;
use patolli_link::{Route, replay_query};
use patolli_present::{art::Icon, classroom::grouped, say, text};
use patolli_rules::Rules;

use super::{inbox::use_inbox, more::paged, roll::Roll};
use crate::{
    teach::app::{App, use_app},
    ui::{Button, lang, t},
};

/// Forty tablets' games.
const ROWS_A_PAGE: usize = 400;

#[component]
pub fn List(roll: Arc<Roll>) -> impl IntoView {
    let (count, usual) = (roll.all.len(), class::wins(&roll.all).first().map(|wins| wins.rules.rules));
    paged("handed", count, ROWS_A_PAGE, move |index| row(roll.clone(), count - 1 - index, usual))
}

fn row(roll: Arc<Roll>, place: usize, usual: Option<Rules>) -> AnyView {
    let (app, inbox, lang) = (use_app(), use_inbox(), lang());
    let (hand_in, name) = (&roll.all[place], roll.name(place).to_owned());
    let throws = say!(lang, TEACH_THROW_COUNT, count = grouped(hand_in.tally().throws()));
    let about = format!("{} · {throws}", hand_in.outcome(lang));
    let other_rules = hand_in.played().filter(|game| Some(game.rules.rules) != usual).map(|game| {
        view! { <span class="tag ours">{format!("{}: {}", t(text::TEACH_OTHER_RULES), game.rules.name(lang))}</span> }
    });
    let replay = hand_in.played().map(|_| {
        let roll = roll.clone();
        let open = move || roll.all[place].played().into_iter().for_each(|game| open_replay(app, game));
        view! { <Button label=t(text::REPLAY) class="chip" press=Box::new(open) /> }
    });
    let (testid, remove) = (replay.is_some().then_some("handed-in"), say!(lang, TEACH_REMOVE, name = name));
    view! {
        <li data-testid=testid>
            <p><bdi>{name}</bdi><small>{about}</small>{other_rules}</p>
            {replay}
            <Button label=remove icon=Icon::Close class="tool" press=Box::new(move || inbox.remove(&roll.all[place])) />
        </li>
    }
    .into_any()
}

/// The link is made only now, since that takes playing the game through.
fn open_replay(app: App, played: &Played) {
    let query = played.game().and_then(|game| replay_query(game.record(), played.rules, game.players()));
    match query {
        Some(query) => {
            let page = untrack(|| app.plan().page_lang).map(|lang| format!("?lang={}", lang.code()));
            let address = format!(
                "{}{}#{}",
                app.game_address(),
                page.unwrap_or_default(),
                Route::Shared(query).fragment()
            );
            let _ = window().location().assign(&address);
        }
        None => app.notices.set(vec![text::TEACH_TOO_LONG.into()]),
    }
}
