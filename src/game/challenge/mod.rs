//! Challenges and today's game: their screen, and their parts of the result and of Your games.

mod comparison;
mod day;
mod entries;
mod invitation;
mod send;

pub use entries::{ChallengeActions, CompareButton, DaysPlayed, mark};
use leptos::prelude::*;
use patolli_flow::{Analysis, ChallengeAct, ChallengePage, Content, Input, NextTry};
use patolli_link::{Route, Terms};
use patolli_present::{art::Icon, text, words};
pub use send::SendChallenge;

use super::{
    app::{App, use_app},
    bar::Page,
};
use crate::ui::{Button, Press, lang, live, t};

/// The screen of `#/challenge` and `#/today`.
#[component]
pub fn ChallengeScreen(route: Route) -> impl IntoView {
    let app = use_app();
    let content = live(move || {
        let page = app.challenge_page.get();
        untrack(|| match page.as_deref().cloned() {
            None => ().into_any(),
            Some(ChallengePage { terms, next, content }) => match content {
                Content::Invitation(from) => view! { <invitation::Invitation terms next from /> }.into_any(),
                Content::Day(played) => view! { <day::DayResult terms next played=*played /> }.into_any(),
                Content::Comparison(both) => {
                    view! { <comparison::Compared terms next both=*both /> }.into_any()
                }
            },
        })
    });
    let title = if matches!(route, Route::Today(_)) { text::TODAY } else { text::CHALLENGE };
    view! { <Page title class="challenge">{content}</Page> }
}

fn does(app: App, act: ChallengeAct) -> Press {
    app.sends(Input::Challenge(act))
}

/// The rules and the opponents.
#[component]
fn TermsLine(terms: Terms) -> impl IntoView {
    let opponents = terms.seats.iter().filter(|kind| kind.level().is_some());
    let mut parts = vec![terms.rules.in_force(lang())];
    parts.extend(opponents.map(|kind| t(words::kind_label(*kind)).to_owned()));
    view! { <p class="note">{parts.join(" · ")}</p> }
}

#[component]
fn PlayButton(next: Option<NextTry>, class: &'static str) -> impl IntoView {
    next.map(|next| {
        let label = match next {
            NextTry::First => text::PLAY,
            NextTry::Continue => text::CONTINUE,
            NextTry::Second => text::PLAY_SECOND_TRY,
        };
        view! { <Button label=t(label) icon=Icon::Play class id="play" testid="play" press=does(use_app(), ChallengeAct::Play) /> }
    })
}

/// Says why there is no accuracy yet.
#[component]
fn AnalysisStatus() -> impl IntoView {
    let app = use_app();
    live(move || match *app.analysis.get().unwrap_or_default() {
        Analysis::Waiting => view! { <p class="note">{t(text::COMPARISON_STUDYING)}</p> }.into_any(),
        Analysis::Failed => view! {
            <p role="alert">{t(text::NOT_LOADED)}</p>
            <Button label=t(text::TRY_AGAIN) id="analyse-again" press=does(app, ChallengeAct::AnalyseAgain) />
        }
        .into_any(),
        Analysis::Done(_) => ().into_any(),
    })
}
