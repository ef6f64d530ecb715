//! Who won, and how often the starter did, beside what many simulated games give.

use leptos::prelude::*;
use patolli_class::results::{self, Wins};
use patolli_game::Colour;
use patolli_present::{art, say, text, words};

use super::{
    Shown,
    paged::{Item, paged},
};
use crate::{
    teach::forecasts::Forecasts,
    ui::{LiveText, Picture, keyed, lang, t},
};

const RULE_SETS_A_PAGE: usize = 4;

#[component]
pub fn WhoWon(roll: Shown) -> impl IntoView {
    let all = Memo::new(move |_| results::wins(&roll.read()));
    let count = Memo::new(move |_| all.read().len());
    let item = |wins: Wins| {
        let shows = (
            wins.rules.rules.to_string(),
            wins.name(lang()),
            wins.is_other,
            wins.games,
            wins.by_lead,
            wins.median_throws,
        );
        let winners: Vec<_> =
            wins.winners.iter().map(|(colour, started)| (*colour as u8, *started)).collect();
        Item::new((shows, winners), move || view! { <UnderRules wins /> }.into_any())
    };
    let section = move || {
        view! {
            <section class="paper">
                <h2>{t(text::TEACH_WHO_WON)}</h2>
                {paged("wins", count, RULE_SETS_A_PAGE, move |most| all.get().into_iter().take(most).map(item).collect())}
                <p class="note">{t(text::TEACH_MOSTLY_LUCK)}</p>
            </section>
        }
    };
    keyed(move || count.get() > 0, move |has_games| has_games.then(section).into_any())
}

#[component]
fn UnderRules(wins: Wins) -> impl IntoView {
    let (lang, outlook) = (lang(), expect_context::<Forecasts>().of(&wins.rules.rules));
    let forecast = move || match outlook.get() {
        Some(found) => {
            say!(
                lang,
                TEACH_STARTER_FORECAST,
                games = lang.number(found.games),
                percent = found.first_wins_percent
            )
        }
        None => text::FORECAST_WORKING.get(lang).into(),
    };
    let changes =
        wins.rules.changes().into_iter().map(|change| words::explain(&wins.rules.rules, change.rule(), lang));
    let share = (100 * wins.starter_won()).checked_div(wins.winners.len()).map(|percent| {
        view! { <div class="share-bar"><div style=format!("width:{percent}%")></div></div> }
    });
    view! {
        <li>
            <h3>{wins.name(lang)}</h3>
            <p class="note">
                {wins.is_other.then(|| view! { <span class="tag">{t(text::TEACH_OTHER_RULES)}</span>" " })}
                {say!(lang, TEACH_GAME_COUNT, count = wins.games)}". "{changes.collect::<Vec<_>>().join(" ")}
            </p>
            <table class="lengths">
                <caption>{t(text::TEACH_TYPICAL)}</caption>
                <tbody>
                    <tr><th scope="col">{t(text::TEACH_OUR_CLASS)}</th><th scope="col">{t(text::TEACH_THE_FORECAST)}</th></tr>
                    <tr>
                        <td>{wins.median_throws.map_or("–".into(), |throws| lang.number(throws as u32))}</td>
                        <td prop:textContent=move || outlook.get().map_or("…".into(), |found| lang.number(found.median_throws))></td>
                    </tr>
                </tbody>
            </table>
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
