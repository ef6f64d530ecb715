//! Under the board: a question's moves, and then the verdict with what each move was worth.

use leptos::prelude::*;
use patolli_flow::Input;
use patolli_present::{
    art::Icon,
    practice::{Answer, Quiz},
    text, words,
};

use crate::{
    game::{
        app::use_app,
        table::{Console, TableSignals},
    },
    ui::{Button, Picture, keyed, lang, t},
};

/// Shows nothing while there is no question.
#[component]
pub fn Question(table: TableSignals) -> impl IntoView {
    provide_context(table);
    let build = move |quiz: Option<Quiz>| match quiz {
        Some(quiz) if quiz.is_answered => view! { <Verdict table quiz /> }.into_any(),
        Some(_) => view! { <Console class="console" /> }.into_any(),
        None => ().into_any(),
    };
    keyed(move || table.state.read().quiz.clone(), build)
}

#[component]
fn Verdict(table: TableSignals, quiz: Quiz) -> impl IntoView {
    let scene = table.scene.get_untracked();
    let line = |(answer, choice): (Answer, _)| {
        view! {
            <li class=if answer.is_best { "best" } else { "" }>
                <b class="move-letter" translate="no">{answer.letter.to_string()}</b>
                <p>
                    <span><b>{answer.chance}</b>{format!(" · {}", answer.standing)}</span>
                    <small>{if answer.odds.is_empty() { words::caption(choice, lang(), false).join(" · ") } else { answer.odds }}</small>
                </p>
                <Picture class="throws" markup=answer.beans />
            </li>
        }
    };
    let class = match quiz.chosen {
        Some(_) if quiz.is_right() => "judged paper right",
        Some(_) => "judged paper wrong",
        None => "judged paper",
    };
    let next = view! { <Button label=t(text::PRACTICE_NEXT) icon=Icon::Forward class="button strong" id="next" press=use_app().sends(Input::NextPosition) /> };
    view! {
        <section class=class data-testid="verdict" aria-labelledby="verdict">
            <p class="sentence" id="verdict" tabindex="-1">{quiz.sentence(&scene, lang())}</p>
            <ul>{quiz.answers(&scene, lang()).into_iter().zip(&scene.choices).map(line).collect_view()}</ul>
            {quiz.idea.map(|_| next)}
        </section>
    }
}
