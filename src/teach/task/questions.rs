//! Choosing, sorting and writing.

use std::sync::Arc;

use leptos::prelude::*;
use patolli_class::lesson::{Item, MAX_ANSWER_CHARS, Question, Text};
use patolli_present::{say, text};

use super::notebook::Pair;
use crate::{
    teach::lessons::Filled,
    ui::{LiveText, Options, lang, t},
};

#[component]
pub fn Questions(pair: Pair, text: Arc<Text>, index: usize) -> impl IntoView {
    let has_moved_on = untrack(|| pair.read(|notebook| notebook.furthest > index));
    let question = |question: &Question| {
        let is_fixed = question.is_prediction && has_moved_on;
        let note = question
            .is_prediction
            .then(|| t(if is_fixed { text::LAB_PREDICTION_KEPT } else { text::TEACH_PREDICT_FIRST }));
        let items = question.items.iter().map(|item| match question.options.is_empty() {
            true => written(pair, question, item.letter),
            false => chosen(pair, question, item, is_fixed),
        });
        view! {
            <div class="question" class:sorting={question.items.len() > 1}>
                {(question.items.len() > 1).then(|| view! { <h2>{question.prompt.clone()}</h2> })}
                {items.collect_view()}
                {note.map(|note| view! { <p class="note">{note}</p> })}
            </div>
        }
    };
    text.steps[index].questions.iter().map(question).collect_view()
}

fn chosen(pair: Pair, question: &Question, item: &Item, disabled: bool) -> AnyView {
    let letter = item.letter;
    view! {
        <Options
            name=format!("answer-{letter}")
            legend=if item.text.is_empty() { question.prompt.clone() } else { item.text.clone() }
            labels=question.options.clone()
            chosen=Box::new(move || pair.read(|notebook| notebook.answers.get(&letter)?.parse().ok()).unwrap_or(usize::MAX))
            choose=Box::new(move |option| pair.change(|notebook| _ = notebook.answers.insert(letter, option.to_string())))
            disabled
        />
    }
    .into_any()
}

fn written(pair: Pair, question: &Question, letter: char) -> AnyView {
    let (typed, lang) =
        (move || pair.read(|notebook| notebook.answers.get(&letter).cloned().unwrap_or_default()), lang());
    let edit = move |event| {
        let typed = event_target_value(&event).replace('\n', " ");
        pair.change(|notebook| _ = notebook.answers.insert(letter, typed));
    };
    let left = move || {
        say!(
            lang,
            TEACH_LETTERS_LEFT,
            count = MAX_ANSWER_CHARS.saturating_sub(typed().encode_utf16().count())
        )
    };
    view! {
        <label>
            <b>{question.prompt.clone()}</b>
            <textarea id=format!("answer-{letter}") rows="2" maxlength=MAX_ANSWER_CHARS.to_string() autocomplete="off" prop:value=untrack(typed) on:input=edit></textarea>
        </label>
        <LiveText class="note" text=Box::new(left) />
    }
    .into_any()
}

/// Each prediction beside what the forecast found.
#[component]
pub fn Checked(pair: Pair, text: Arc<Text>) -> impl IntoView {
    let answers = untrack(|| pair.read(|notebook| notebook.answers.clone()));
    let row = |(question, item): (&Question, &Item)| {
        let said =
            answers.get(&item.letter).and_then(|option| question.options.get(option.parse::<usize>().ok()?));
        view! {
            <li>
                <b>{item.text.clone()}</b>
                <p class="note">{said.map(|said| say!(lang(), TEACH_YOU_PREDICTED, guess = said))}</p>
                <Filled lesson=pair.lesson class="found" html=question.explanation(item) />
            </li>
        }
    };
    let predictions = text.questions().filter(|question| question.is_prediction);
    let items = predictions.flat_map(|question| question.items.iter().map(move |item| (question, item)));
    view! { <ul class="checked">{items.map(row).collect_view()}</ul> }
}
