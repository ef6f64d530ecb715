//! A player's record, in words.

use patolli_rules::Rules;

use super::Precision;
use crate::{art::Form, say, text::Lang};

/// The latest form is the mean of so many games.
const LATELY: usize = 10;

/// A date such as `2026-12-25`, as a reader writes it; `None` for anything else.
pub fn date(date: &str, lang: Lang) -> Option<String> {
    Some(lang.date(date)).filter(|written| !written.is_empty())
}

/// One game's accuracy and luck, as its review gives them.
pub fn form(form: Form, rules: &Rules, lang: Lang) -> String {
    let luck = Precision::under(rules).points(form.luck as f32 / 100.0);
    say!(lang, GAME_SKILL, percent = form.accuracy, luck = format!("{luck:+}"))
}

/// The mean accuracy of the last few of some games, which come oldest first.
pub fn latest_form(games: &[Form], lang: Lang) -> String {
    let latest = &games[games.len().saturating_sub(LATELY)..];
    say!(lang, RECORD_TREND_LATELY, count = latest.len(), percent = Form::mean(latest).accuracy)
}
