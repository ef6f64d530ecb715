//! A lesson on paper: the plan, any sources, a worksheet at two levels, and the answers. Numbers are those of the steps.

use patolli_present::{
    art, say,
    text::{self, Lang, Msg},
};

use super::{Activity, COMPARED_GAMES, Lesson, Question, Step, Text, sources};

const LINE: &str = r#"<div class="rule-line"></div>"#;
const BOX: &str = r#"<span class="box"></span>"#;

/// The HTML of every page. `link` opens the lesson on a tablet.
pub fn sheets(lesson: Lesson, text: &Text, link: &str, lang: Lang) -> String {
    let (title, sources) = (escaped(lesson.title(), lang), sources(text, "h3", lang));
    let leaf = |class: &str, heading: &str, aside: &str, body: &str| {
        format!(
            r#"<div class="leaf {class}"><div class="leaf-head"><h2>{heading}</h2><p>{aside}</p></div>{body}</div>"#
        )
    };
    let mut leaves = leaf("lesson-plan", &title, &escaped(text::PRINT_AGES, lang), &plan(text, link, lang));
    if !sources.is_empty() {
        leaves += &leaf("reading", &title, &escaped(text::PRINT_SOURCES, lang), &sources);
    }
    let name = format!(r#"{} <span class="blank"></span>"#, escaped(text::PRINT_NAME, lang));
    for (level, is_harder) in [("●", false), ("●●", true)] {
        let steps = (1..).zip(&text.steps).map(|(number, step)| work(number, step, is_harder, lang));
        let heading = format!(r#"{title} <span class="level">{level}</span>"#);
        leaves += &leaf("worksheet", &heading, &name, &steps.collect::<String>());
    }
    leaves + &leaf("answer-key", &escaped(text::PRINT_ANSWERS, lang), &title, &answers(text, lang))
}

/// A message as HTML. A museum's own language file may hold anything.
pub(super) fn escaped(message: Msg, lang: Lang) -> String {
    escape(message.get(lang))
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

fn plan(text: &Text, link: &str, lang: Lang) -> String {
    let row = |(number, step): (u32, &Step)| {
        let minutes = escape(&say!(lang, PRINT_MINUTES, count = step.minutes));
        format!(
            r#"<tr><th scope="row">{minutes}</th><td><b>{number}. {}</b> {}</td></tr>"#,
            stopped(&step.title),
            step.teacher
        )
    };
    let (code, opens) = (art::qr(link).unwrap_or_default(), escaped(text::PRINT_OPENS_LESSON, lang));
    let care = if text.care.is_empty() {
        String::new()
    } else {
        format!(r#"<div class="boxed">{}</div>"#, text.care)
    };
    format!(
        r#"<div class="beside"><div>{}</div><div class="scan">{code}<p class="note">{opens}</p></div></div><p>{}</p><table class="listed">{}</table>{care}"#,
        text.about,
        escaped(text::PRINT_NUMBERS, lang),
        (1..).zip(&text.steps).map(row).collect::<String>()
    )
}

/// A title that words can follow on the same line.
fn stopped(title: &str) -> String {
    if title.ends_with(char::is_alphanumeric) { format!("{title}.") } else { title.into() }
}

/// A step's part of a worksheet.
fn work(number: u32, step: &Step, is_harder: bool, lang: Lang) -> String {
    let said = step.say.replacen("<p>", "", 1);
    let said = if said.is_empty() { "</p>" } else { &said };
    let mut work = format!("<p><b>{number}. {}</b> {said}", stopped(&step.title));
    let blanks = |count: usize| vec![String::new(); count];
    match step.activity {
        Some(Activity::Tally(_)) => {
            let headings = (0..=5).map(|holes: u8| holes.to_string());
            let rows =
                [text::PRINT_TALLY_MARKS, text::PRINT_TOTAL].map(|name| (escaped(name, lang), blanks(6)));
            work += &table("tally", &escaped(text::LAB_HOLES, lang), &headings.collect::<Vec<_>>(), &rows);
        }
        Some(Activity::Copy) => {
            let rows = [text::TEACH_OUR_CLASS, text::TEACH_THE_FORECAST]
                .map(|name| (escaped(name, lang), blanks(2)));
            let headings = COMPARED_GAMES.map(|game| escaped(game, lang));
            work += &table("claims", &escaped(text::TEACH_TYPICAL, lang), &headings, &rows);
        }
        Some(Activity::Play(_) | Activity::Simulate | Activity::Check) | None => {}
    }
    work.extend(step.questions.iter().map(|question| asked(question, is_harder)));
    work
}

fn asked(question: &Question, is_harder: bool) -> String {
    let (prompt, options) = (format!("<p>{}</p>", question.prompt), &question.options);
    let mut asked = match &question.items[..] {
        _ if options.is_empty() => prompt + &LINE.repeat(if is_harder { 1 } else { 2 }),
        [_] => {
            let ticks: String =
                options.iter().map(|option| format!("<span>{BOX} {option}</span> ")).collect();
            format!(r#"{prompt}<p class="ticks">{ticks}</p>"#)
        }
        items => {
            let rows: Vec<_> =
                items.iter().map(|item| (item.text.clone(), vec![BOX.to_owned(); options.len()])).collect();
            table("claims", &question.prompt, options, &rows)
        }
    };
    if is_harder && !question.harder.is_empty() {
        asked += &format!("<p>{}</p>{LINE}", question.harder);
    }
    asked
}

fn table(class: &str, corner: &str, headings: &[String], rows: &[(String, Vec<String>)]) -> String {
    let headings: String =
        headings.iter().map(|heading| format!(r#"<th scope="col">{heading}</th>"#)).collect();
    let row = |(name, cells): &(String, Vec<String>)| {
        format!(r#"<tr><th scope="row">{name}</th><td>{}</td></tr>"#, cells.join("</td><td>"))
    };
    let rows: String = rows.iter().map(row).collect();
    format!(r#"<table class="ruled {class}"><tr><th scope="col">{corner}</th>{headings}</tr>{rows}</table>"#)
}

fn answers(text: &Text, lang: Lang) -> String {
    let mut answers = String::new();
    for (number, step) in (1..).zip(&text.steps) {
        answers += &step.reveal;
        for question in &step.questions {
            answers += &format!("<p><b>{number}. {}</b></p>", question.prompt);
            let row = |item: &super::Item| {
                format!("<tr><td>{}</td><td>{}</td></tr>", item.text, question.explanation(item))
            };
            answers += &match &question.items[..] {
                [only] => format!("<p>{}</p>", question.explanation(only)),
                items => {
                    format!(r#"<table class="listed">{}</table>"#, items.iter().map(row).collect::<String>())
                }
            };
        }
    }
    format!("{answers}<h3>{}</h3>{}", escaped(text::PRINT_MORE_TIME, lang), text.more)
}
