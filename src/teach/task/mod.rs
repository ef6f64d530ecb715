//! A lesson on a pair's tablet, one step at a time. It has no way to the teacher's screens.

mod game;
mod notebook;
mod questions;
mod step;

use std::sync::Arc;

use leptos::prelude::*;
pub use notebook::OpenNotebook;
use patolli_class::lesson::{Lesson, Text};
use patolli_present::{art::Icon, say, text};

use self::notebook::Pair;
use super::{app::use_app, lessons::with_text};
use crate::platform::dom;
use crate::ui::{Button, LanguageSwitch, keyed, lang, t};

/// The margin under a step's last question.
const UNNOTICED_PX: i32 = 48;

#[component]
pub fn Task(lesson: Lesson) -> impl IntoView {
    let pair = Pair::open(lesson);
    with_text(lesson, move |text| {
        let last = text.steps.len() - 1;
        let step = move |place: Option<(u32, usize)>| match place {
            Some((_, index)) => view! { <Screen pair text=text.clone() index /> }.into_any(),
            None => view! { <main class="task"></main> }.into_any(),
        };
        keyed(move || pair.place().map(|(id, step)| (id, step.min(last))), step)
    })
}

#[component]
fn Screen(pair: Pair, text: Arc<Text>, index: usize) -> impl IntoView {
    let (app, count, step) = (use_app(), text.steps.len(), &text.steps[index]);
    let predictions = step.questions.iter().filter(|question| question.is_prediction);
    let needed: Vec<char> =
        predictions.flat_map(|question| &question.items).map(|item| item.letter).collect();
    let has_predicted =
        move || pair.read(|notebook| needed.iter().all(|letter| notebook.answers.contains_key(letter)));
    let letters: Vec<char> =
        step.questions.iter().flat_map(|question| &question.items).map(|item| item.letter).collect();
    let letters = StoredValue::new(letters);
    let go_on = move || {
        let is_answered = |letter| untrack(|| pair.read(|notebook| notebook.answers.contains_key(&letter)));
        if letters.get_value().into_iter().all(is_answered) || !scroll_to_end() {
            pair.go_to(index + 1);
        }
    };
    let next = move |has_predicted: bool| {
        let next = view! { <Button label=t(text::TEACH_NEXT) icon=Icon::Forward class="button strong" id="next" disabled=!has_predicted press=Box::new(go_on) /> };
        (index + 1 < count).then_some(next).into_any()
    };
    let back = (index > 0).then(|| view! { <Button label=t(text::TEACH_PREVIOUS) icon=Icon::Back id="previous" press=Box::new(move || pair.go_to(index - 1)) /> });
    view! {
        <main class=format!("task at-step-{}", index + 1)>
            <header class="task-place">
                <p class="step-number" data-testid="step">{index + 1}</p>
                <div>
                    <p>{say!(lang(), TEACH_STEP_OF, number = index + 1, count = count)}</p>
                    <p><b>{t(pair.lesson.title())}</b></p>
                    <p><bdi>{untrack(|| app.link().class)}</bdi></p>
                </div>
                <LanguageSwitch choose=Box::new(move |lang| app.set_lang(lang)) />
            </header>
            <step::Body pair text=text.clone() index />
            <nav class="task-turn" aria-label=t(pair.lesson.title())>{back}{keyed(has_predicted, next)}</nav>
        </main>
    }
}

/// Shows the foot of the step, where a question may lie unseen, and says whether there was any more to show.
fn scroll_to_end() -> bool {
    dom::find(".task-body").is_some_and(|body| {
        let before = body.scroll_top();
        body.set_scroll_top(body.scroll_height());
        body.scroll_top() > before + UNNOTICED_PX
    })
}
