//! What the class predicted and answered in a lesson. No names are shown here, so that it can be projected.

use leptos::prelude::*;
use patolli_class::lesson::{Item, Lesson, Question, Text};
use patolli_present::{say, text};

use super::Shown;
use crate::{
    teach::lessons::with_text,
    ui::{keyed, lang, t},
};

/// More written answers than a class has would only slow the page.
const MOST_WRITTEN: usize = 60;

type Given = Vec<Vec<(char, String)>>;

#[component]
pub fn Answers(roll: Shown) -> impl IntoView {
    let section = move |lesson: Lesson| {
        keyed(
            move || roll.read().answers(lesson),
            move |given| {
                (!given.is_empty())
                    .then(|| with_text(lesson, move |text| answers(lesson, &text, &given)))
                    .into_any()
            },
        )
    };
    Vec::from(Lesson::ALL.map(section))
}

fn answers(lesson: Lesson, text: &Text, given: &Given) -> AnyView {
    let question = |question: &Question| {
        let kind =
            question.is_prediction.then(|| view! { <span class="tag">{t(text::TEACH_PREDICTION)}</span>" " });
        let items = question.items.iter().map(|item| match question.options.is_empty() {
            true => written(item, given),
            false => chosen(question, item, given),
        });
        let is_wide = question.items.len() > 1 || question.options.is_empty();
        view! { <div class="asked" class:wide=is_wide><h3>{kind}{question.prompt.clone()}</h3><div class="items">{items.collect_view()}</div></div> }
    };
    view! {
        <section class="paper" data-testid="answers">
            <h2>{say!(lang(), TEACH_ANSWERS_TO, lesson = t(lesson.title()))}</h2>
            <div class="class-answers">{text.questions().map(question).collect_view()}</div>
        </section>
    }
    .into_any()
}

fn chosen(question: &Question, item: &Item, given: &Given) -> AnyView {
    let bar = |(option, count): (&String, usize)| {
        let width = format!("width:{}%", 100 * count / given.len());
        view! { <tr><th scope="row">{option.clone()}</th><td><div class="votes" style=width></div></td><td>{count}</td></tr> }
    };
    let caption = (!item.text.is_empty()).then(|| view! { <caption>{item.text.clone()}</caption> });
    let bars = question.options.iter().zip(question.counts(item, given)).map(bar).collect_view();
    view! { <table class="vote">{caption}<tbody>{bars}</tbody></table> }.into_any()
}

/// In alphabetical order, since the order of arrival would tell who wrote what.
fn written(item: &Item, given: &Given) -> AnyView {
    let mut answers: Vec<String> = given
        .iter()
        .rev()
        .filter_map(|pair| item.given_in(pair))
        .take(MOST_WRITTEN)
        .map(String::from)
        .collect();
    answers.sort();
    answers
        .into_iter()
        .map(|answer| view! { <blockquote dir="auto">{answer}</blockquote> })
        .collect_view()
        .into_any()
}
