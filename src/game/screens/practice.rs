//! Practice: a position to solve, the way through its set, and the other sets.

use leptos::prelude::*;
use patolli_flow::Mode;
use patolli_link::Route;
use patolli_present::{practice::Set, say, text};
use patolli_store::Attempt;

use super::verdict::Question;
use crate::{
    game::{
        app::use_app,
        bar::Bar,
        table::{TableSignals, Tabletop},
    },
    ui::{Button, Picture, keyed, lang, t},
};

#[component]
pub fn Practice(table: TableSignals, set: Set) -> impl IntoView {
    let (app, TableSignals { state, .. }) = (use_app(), table);
    let place = move || {
        let index = if let Mode::Practice(index) = state.read().mode { index } else { 0 };
        (index, app.read(|flow| flow.attempts(set)))
    };
    let choose = |other: Set| {
        view! { <Button label=t(other.label()) class="chip" id=format!("set-{}", other.name()) pressed={other == set} press=app.goes(Route::Practice(other)) /> }
    };
    view! {
        <main class="table practice reviewing advising">
            <Bar title=text::PRACTICE />
            <Tabletop table />
            <Question table />
            <div class="review paper">
                <h2>{t(set.label())}</h2>
                {keyed(place, |(index, attempts)| progress(index, &attempts))}
                <div class="row sets" role="group" aria-label=t(text::PRACTICE_SETS)>{Set::all().into_iter().map(choose).collect_view()}</div>
                <p class="note">{t(text::PRACTICE_EXACTLY)}</p>
            </div>
        </main>
    }
}

fn progress(index: usize, attempts: &[Attempt]) -> AnyView {
    let (count, solved) =
        (attempts.len(), attempts.iter().filter(|attempt| **attempt == Attempt::Solved).count());
    let pip = |(number, attempt): (usize, &Attempt)| {
        let state = match attempt {
            Attempt::Solved => "solved",
            Attempt::Missed => "missed",
            _ => "",
        };
        format!(r#"<i class="{state}{}"></i>"#, if number == index { " here" } else { "" })
    };
    let score = if solved == count {
        t(text::PRACTICE_DONE).into()
    } else {
        say!(lang(), PRACTICE_SOLVED, solved = solved, count = count)
    };
    view! {
        <p data-testid="progress">{say!(lang(), PRACTICE_PLACE, number = index + 1, count = count) + " · " + &score}</p>
        <Picture class="pips" markup={attempts.iter().enumerate().map(pip).collect::<String>()} />
    }
    .into_any()
}
