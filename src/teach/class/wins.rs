//! Who won, and how often the starter did, beside what many simulated games give.

use std::sync::Arc;

use leptos::prelude::*;
use patolli_class as class;
use patolli_class::Wins;
use patolli_game::Colour;
use patolli_present::{art, classroom::grouped, say, text, words};

use super::{more::paged, roll::Roll};
use crate::{
    teach::forecasts::Forecasts,
    ui::{LiveText, Picture, lang, t},
};

const RULE_SETS_A_PAGE: usize = 4;

#[component]
pub fn WhoWon(roll: Arc<Roll>) -> impl IntoView {
    let all = Arc::new(class::wins(&roll.all));
    let count = all.len();
    let item =
        move |index: usize| view! { <UnderRules wins=all[index].clone() is_other={index > 0} /> }.into_any();
    (count > 0).then(|| {
        view! {
            <section class="paper">
                <h2>{t(text::TEACH_WHO_WON)}</h2>
                {paged("wins", count, RULE_SETS_A_PAGE, item)}
                <p class="note">{t(text::TEACH_MOSTLY_LUCK)}</p>
            </section>
        }
    })
}

#[component]
fn UnderRules(wins: Wins, is_other: bool) -> impl IntoView {
    let (lang, outlook) = (lang(), expect_context::<Forecasts>().of(&wins.rules.rules));
    let forecast = move || match outlook.get() {
        Some(found) => say!(
            lang,
            TEACH_FORECAST,
            games = grouped(found.games),
            percent = found.first_wins_percent,
            throws = grouped(found.median_throws)
        ),
        None => text::FORECAST_WORKING.get(lang).into(),
    };
    let changes =
        wins.rules.changes().into_iter().map(|change| words::explain(&wins.rules.rules, change.rule(), lang));
    let share = (100 * wins.starter_won()).checked_div(wins.winners.len()).map(|percent| {
        view! { <div class="share-bar"><div style=format!("width:{percent}%")></div></div> }
    });
    view! {
        <li>
            <h3>{wins.rules.name(lang)}</h3>
            <p class="note">
                {is_other.then(|| view! { <span class="tag ours">{t(text::TEACH_OTHER_RULES)}</span>" " })}
                {say!(lang, TEACH_GAME_COUNT, count = wins.games)}". "{changes.collect::<Vec<_>>().join(" ")}
            </p>
            <p class="headline">{wins.headline(lang)}</p>
            {share}
            {by_colour(&wins.winners.iter().map(|(colour, _)| *colour).collect::<Vec<_>>())}
            <p>{wins.details(lang)}</p>
            <LiveText class="note" text=Box::new(forecast) />
        </li>
    }
}

/// How many of some games each colour won.
pub fn by_colour(winners: &[Colour]) -> AnyView {
    let colour = |colour: Colour| {
        let count = winners.iter().filter(|winner| **winner == colour).count();
        (count > 0).then(|| view! { <span><Picture class="badge" markup=art::token(colour) />{say!(lang(), TEACH_COLOUR_WON, colour = t(words::colour_label(colour)), count = count)}</span> })
    };
    view! { <div class="colours">{Vec::from(Colour::ALL.map(colour))}</div> }.into_any()
}
