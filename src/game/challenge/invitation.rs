//! The way into a challenge or a day's game. It shows nothing of how anyone else did.

use leptos::prelude::*;
use patolli_flow::NextTry;
use patolli_game::Colour;
use patolli_link::{Terms, day_of};
use patolli_present::{art, text, words};

use super::{PlayButton, TermsLine, day::TodayButton};
use crate::{
    game::app::use_app,
    ui::{Lines, Picture, lang, t},
};

/// `from` is the challenger's name, or `None` for a day's game.
#[component]
pub fn Invitation(terms: Terms, next: Option<NextTry>, from: Option<String>) -> impl IntoView {
    let (title, help) = match from {
        Some(name) => (words::invitation(&name, lang()), text::CHALLENGE_INVITATION),
        None => (words::day_name(day_of(terms.seed).unwrap_or_default(), lang()), text::TODAY_INVITATION),
    };
    let note = match next {
        Some(NextTry::First | NextTry::Continue) => text::FIRST_TRY_COUNTS,
        Some(NextTry::Second) => text::FIRST_TRY_SPENT,
        None => text::FIRST_TRY_UNFINISHED,
    };
    let leaves_game = matches!(next, Some(NextTry::First | NextTry::Second)) && use_app().can_continue.get();
    let changes =
        (!terms.rules.changes().is_empty()).then(|| view! { <Lines lines=terms.rules.summary(lang()) /> });
    let markup = art::still_life(&terms.rules.rules, &Colour::ALL);
    view! {
        <div class="with-board" data-testid="invitation">
            <Picture class="board-picture" markup />
            <section class="paper">
                <h2>{title}</h2>
                <p>{t(help)}" "{t(note)}</p>
                <TermsLine terms />
                <PlayButton next class="button strong" />
                {next.is_none().then(|| view! { <TodayButton /> })}
                {leaves_game.then(|| view! { <p class="note">{t(text::CHALLENGE_GAME_WAITS)}</p> })}
                {changes}
            </section>
        </div>
    }
}
