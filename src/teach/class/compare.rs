//! Two classes, or all of them, side by side.

use leptos::prelude::*;
use patolli_class::{
    charts,
    lesson::{Lesson, Text},
    results::{self, Roll},
};
use patolli_present::{say, text, words};

use super::{inbox::use_inbox, view::Choice};
use crate::{
    teach::lessons::use_lessons,
    ui::{Picture, lang, live, t},
};

/// A heading, and a cell for each class.
type Row = (String, Vec<String>);

#[component]
pub fn Comparison(choice: Memo<Choice>) -> impl IntoView {
    let (inbox, lessons, lang) = (use_inbox(), use_lessons(), lang());
    live(move || {
        let columns: Vec<Choice> = match (choice.get(), inbox.view.compared.get()) {
            (Choice::All, _) => inbox.results.read().classes().into_iter().map(Choice::Class).collect(),
            (shown, Some(other)) => vec![shown, other],
            (_, None) => Vec::new(),
        };
        if columns.len() < 2 {
            return ().into_any();
        }
        let rolls: Vec<Roll> =
            columns.iter().map(|column| inbox.results.read().roll(column.class())).collect();
        let tallies: Vec<_> =
            rolls.iter().map(|roll| roll.pool(0..roll.all.len(), None, roll.dice())).collect();
        let row = |heading: text::Msg, cell: &dyn Fn(usize) -> String| {
            (t(heading).to_owned(), (0..rolls.len()).map(cell).collect())
        };
        let mut rows: Vec<Row> = vec![
            row(text::TEACH_CSV_DATE, &|class| {
                rolls[class].dates().and_then(|(_, last)| words::date(last, lang)).unwrap_or_default()
            }),
            row(text::TEACH_PAIRS, &|class| rolls[class].pairs.len().to_string()),
            row(text::TEACH_CSV_THROWS, &|class| lang.number(tallies[class].throws())),
        ];
        rows.extend(games(&rolls));
        for lesson in Lesson::ALL
            .into_iter()
            .filter(|lesson| rolls.iter().any(|roll| !roll.answers(*lesson).is_empty()))
        {
            rows.extend(
                lessons.loaded(lesson, lang).into_iter().flat_map(|text| answers(&rolls, lesson, &text)),
            );
        }
        let shape = |tally| view! { <td><Picture class="shape" markup=charts::bars(tally) /><span class="unseen">{tally.counts.map(|count| count.to_string()).join("; ")}</span></td> };
        let line = |(heading, cells): Row| {
            view! { <tr><th scope="row">{heading}</th>{cells.into_iter().map(|cell| view! { <td>{cell}</td> }).collect_view()}</tr> }
        };
        view! {
            <section class="paper" id="comparison">
                <h2>{t(text::TEACH_SIDE_BY_SIDE)}</h2>
                <div class="figures compared" role="group" tabindex="0" aria-label=t(text::TEACH_SIDE_BY_SIDE)>
                    <table>
                        <tbody>
                            <tr><td></td>{columns.iter().map(|column| view! { <th scope="col"><bdi>{column.label()}</bdi></th> }).collect_view()}</tr>
                            <tr><th scope="row">{t(text::TEACH_THROWS)}</th>{tallies.iter().map(shape).collect_view()}</tr>
                            {rows.into_iter().map(line).collect_view()}
                        </tbody>
                    </table>
                </div>
            </section>
        }
        .into_any()
    })
}

/// For each rule set that any class played: its typical length, and how often the starter won.
fn games(rolls: &[Roll]) -> Vec<Row> {
    let (wins, mut rows, mut seen) =
        (rolls.iter().map(results::wins).collect::<Vec<_>>(), Vec::new(), Vec::new());
    for first in wins.iter().flatten() {
        if seen.contains(&first.rules.rules) {
            continue;
        }
        seen.push(first.rules.rules);
        let theirs =
            || wins.iter().map(|class| class.iter().find(|wins| wins.rules.rules == first.rules.rules));
        let heading = |what| format!("{} · {}", first.name(lang()), t(what));
        let lengths = theirs().map(|wins| {
            wins.and_then(|wins| wins.median_throws).map_or("–".into(), |throws| throws.to_string())
        });
        let share = |wins: &results::Wins| {
            say!(lang(), TEACH_SOME_OF, count = wins.starter_won(), all = wins.winners.len())
        };
        rows.push((heading(text::TEACH_TYPICAL), lengths.collect()));
        rows.push((
            heading(text::TEACH_CSV_STARTER_WON),
            theirs().map(|wins| wins.map_or("–".into(), share)).collect(),
        ));
    }
    rows
}

/// For each choice in a lesson: what each class chose, the commonest first.
fn answers(rolls: &[Roll], lesson: Lesson, text: &Text) -> Vec<Row> {
    let (given, mut rows) = (rolls.iter().map(|roll| roll.answers(lesson)).collect::<Vec<_>>(), Vec::new());
    for question in text.questions().filter(|question| !question.options.is_empty()) {
        for item in &question.items {
            let cell = |class: &Vec<_>| {
                let mut chosen: Vec<_> = question
                    .counts(item, class)
                    .into_iter()
                    .zip(&question.options)
                    .filter(|(count, _)| *count > 0)
                    .collect();
                chosen.sort_by_key(|(count, _)| std::cmp::Reverse(*count));
                let said = chosen
                    .iter()
                    .map(|(count, option)| say!(lang(), TEACH_PREDICTED_BY, guess = option, count = count));
                said.collect::<Vec<_>>().join("\n")
            };
            let heading = if item.text.is_empty() { &question.prompt } else { &item.text };
            rows.push((heading.clone(), given.iter().map(cell).collect()));
        }
    }
    rows
}
