//! A lesson's steps as slides, whose answers stay closed until the teacher opens them.

use patolli_present::text::{self, Lang};

use super::{Activity, Question, Source, Step, Text, sheets::escaped};

/// The HTML of a step's slide, counted from 0.
pub fn slide(text: &Text, index: usize, lang: Lang) -> String {
    let Some(step) = text.steps.get(index) else { return String::new() };
    let mut words = format!("<h2>{}</h2>{}", step.title, step.say);
    words.extend(step.sources.iter().map(|source| folded(&source.title, &notes(source, lang))));
    if step.activity == Some(Activity::Check) {
        words.extend(text.questions().filter(|question| question.is_prediction).map(answered));
    }
    words.extend(step.questions.iter().map(|question| match question.is_prediction {
        true => asked(question),
        false => answered(question),
    }));
    if index + 1 == text.steps.len() {
        words += &format!(r##"<p><a href="#/class">{}</a></p>"##, escaped(text::TEACH_OPEN_RESULTS, lang));
    }
    let class = if is_dense(step) { "slide dense" } else { "slide" };
    format!(r#"<div class="{class}"><div>{words}</div>{}</div>"#, picture(step, lang))
}

/// Whether it has so many lines that its type must be smaller.
fn is_dense(step: &Step) -> bool {
    let items: usize = step.questions.iter().map(|question| question.items.len()).sum();
    items + step.sources.len() + usize::from(!step.picture.is_empty()) > 1
}

fn picture(step: &Step, lang: Lang) -> String {
    let inside = match step.reveal.as_str() {
        "" => step.picture.clone(),
        reveal => format!(
            "<details><summary>{}</summary>{reveal}</details>",
            escaped(text::TEACH_SHOW_ANSWER, lang)
        ),
    };
    if inside.is_empty() { inside } else { format!(r#"<div class="slide-picture">{inside}</div>"#) }
}

/// Opening one closes the others, so that the slide still fits.
fn folded(summary: &str, inside: &str) -> String {
    format!(r#"<details name="slide"><summary>{summary}</summary>{inside}</details>"#)
}

fn asked(question: &Question) -> String {
    let items = question.items.iter().filter(|item| !item.text.is_empty());
    let items: String = items.map(|item| format!("<li>{}</li>", item.text)).collect();
    let list = if items.is_empty() { items } else { format!("<ul>{items}</ul>") };
    format!(
        r#"<p><b>{}</b></p><p class="choices">{}</p>{list}"#,
        question.prompt,
        question.options.join(" · ")
    )
}

fn answered(question: &Question) -> String {
    match &question.items[..] {
        _ if question.options.is_empty() => format!("<p>{}</p>", question.prompt),
        [only] => folded(&question.prompt, &format!("<p>{}</p>", question.explanation(only))),
        items => {
            let item =
                |item: &super::Item| folded(&item.text, &format!("<p>{}</p>", question.explanation(item)));
            let heading = format!(
                r#"<p><b>{}</b> <span class="choices">{}</span></p>"#,
                question.prompt,
                question.options.join(" · ")
            );
            let heading = if question.is_prediction { String::new() } else { heading };
            items.iter().map(item).fold(heading, |all, item| all + &item)
        }
    }
}

fn notes(source: &Source, lang: Lang) -> String {
    let terms = [text::TEACH_TELLS, text::TEACH_SILENT, text::TEACH_DISAGREES].into_iter().zip(&source.notes);
    let notes: String =
        terms.map(|(term, note)| format!("<dt>{}</dt><dd>{note}</dd>", escaped(term, lang))).collect();
    format!(r#"<p>{}</p><dl class="source-notes">{notes}</dl>"#, source.what)
}

/// A lesson's pieces of evidence in full, as HTML for a sheet or a screen, under `heading` elements.
pub fn sources(text: &Text, heading: &str, lang: Lang) -> String {
    let card = |source: &Source| {
        format!(r#"<div class="source"><{heading}>{}</{heading}>{}</div>"#, source.title, notes(source, lang))
    };
    text.steps.iter().flat_map(|step| &step.sources).map(card).collect()
}
