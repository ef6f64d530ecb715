//! A player's record, in words.

use super::Precision;
use crate::{art::Form, say, text::Lang};

/// The latest form is the mean of so many games.
const LATELY: usize = 10;

/// A date such as `2026-12-25`, as a reader writes it; `None` for anything else.
pub fn date(date: &str, lang: Lang) -> Option<String> {
    let [year, month, day] = date.split('-').collect::<Vec<_>>()[..] else { return None };
    Some(say!(
        lang,
        GAME_DATE,
        day = day.parse::<u8>().ok()?,
        month = month,
        year = year.parse::<u16>().ok()?
    ))
}

fn rounded(form: Form) -> (i32, String) {
    let points = |figure: i32| Precision::ROUGH.points(figure as f32 / 100.0);
    (points(form.accuracy), format!("{:+}", points(form.luck)))
}

/// One game's accuracy and luck.
pub fn form(form: Form, lang: Lang) -> String {
    let (percent, luck) = rounded(form);
    say!(lang, GAME_SKILL, percent = percent, luck = luck)
}

/// The same for the last few of some games, which come oldest first.
pub fn latest_form(games: &[Form], lang: Lang) -> String {
    let latest = &games[games.len().saturating_sub(LATELY)..];
    let (percent, luck) = rounded(Form::mean(latest));
    say!(lang, RECORD_TREND_IS, count = latest.len(), percent = percent, luck = luck)
}
