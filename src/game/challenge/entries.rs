//! The ways to a challenge or a day's game from other screens.

use leptos::prelude::*;
use patolli_flow::ChallengeAct;
use patolli_link::{Route, day_of};
use patolli_present::{art::Icon, say, text, words};
use patolli_store::{Days, FirstTry, Save};

use super::{does, send::link_to};
use crate::{
    game::app::use_app,
    ui::{Button, keyed, lang, t},
};

/// So many of the days played are on show, and the rest are folded away.
const DAYS_UNFOLDED: usize = 6;

/// On the result: Challenge a friend, and the way to the comparison or to the day's result.
#[component]
pub fn ChallengeActions() -> impl IntoView {
    let app = use_app();
    app.read(|flow| flow.challenge_result().cloned()).map(|save| {
        let day = save.per_seat_seed().and_then(day_of).filter(|_| save.challenge.is_empty()).map(|day| {
            view! { <Button label=t(text::TODAY_SHARE) class="chip" id="day-result" press=app.goes(Route::Today(Some(day))) /> }
        });
        view! { <div class="challenge-actions">{day}<CompareButton save /><ChallengeButton /></div> }
    })
}

/// It is there only while the game on show can be a challenge.
#[component]
pub fn ChallengeButton() -> impl IntoView {
    let app = use_app();
    (app.read(|flow| flow.challenge_to_send().is_some()) && link_to(&Route::Home).is_some()).then(|| {
        view! { <Button label=t(text::CHALLENGE_FRIEND) icon=Icon::Share class="chip" id="challenge" testid="challenge" press=does(app, ChallengeAct::Send) /> }
    })
}

/// It is there only for a friend's challenge that has been played to its end.
#[component]
pub fn CompareButton(save: Save) -> impl IntoView {
    let app = use_app();
    let is_allowed = app.settings.read_untracked().policy().may_challenge();
    (is_allowed && save.standing.won && !save.challenge.is_empty()).then(|| {
        view! { <Button label=t(text::COMPARE) icon=Icon::People class="chip" testid="compare" press=does(app, ChallengeAct::Compare(save.id)) /> }
    })
}

/// What Your games says of a game whose throws others play too.
pub fn mark(save: &Save) -> Option<String> {
    let kind = if save.challenge.is_empty() { text::TODAY_MARK } else { text::CHALLENGE };
    let marks = [kind].into_iter().chain(save.second_try.then_some(text::SECOND_TRY));
    save.has_shared_throws().then(|| marks.map(t).collect::<Vec<_>>().join(" · "))
}

/// On Your games: each day whose game was played, which leads to its result.
#[component]
pub fn DaysPlayed() -> impl IntoView {
    let app = use_app();
    let days = move || app.totals.get().map(|totals| totals.days.clone()).unwrap_or_default();
    keyed(days, move |Days { count, latest }| {
        let button = |first: &FirstTry| {
            let outcome = first.outcome.as_ref().map_or("none".into(), |outcome| outcome.won.to_string());
            let label =
                say!(lang(), TODAY_PLAYED, date = words::day_name(first.day()?, lang()), won = outcome);
            Some(
                view! { <Button label class="chip" testid="day-played" press=app.goes(Route::Today(first.day())) /> },
            )
        };
        let row =
            |days: &[FirstTry]| view! { <div class="days">{days.iter().map(button).collect_view()}</div> };
        let (shown, folded) = latest.split_at(latest.len().min(DAYS_UNFOLDED));
        let section = || {
            view! {
                <section class="record" data-testid="days-played">
                    <h2>{say!(lang(), TODAY_DAYS, count = count)}</h2>
                    {row(shown)}
                    {(!folded.is_empty()).then(|| view! { <details><summary>{t(text::TODAY_EARLIER)}</summary>{row(folded)}</details> })}
                </section>
            }
        };
        (count > 0 && app.settings.read().policy().may_challenge()).then(section).into_any()
    })
}
