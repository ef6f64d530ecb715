//! Why a game cannot be opened, for a child or a teacher.

use patolli_game::RecordError;
use patolli_rules::{PlayError, QueryError, Rule, Variant};

use crate::{
    join, phrase,
    text::{self, Phrase},
};

/// What is wrong with a file or a link's game, and what to do.
pub fn fault(error: &RecordError) -> Phrase {
    let wrong_rule = |rule: Rule| phrase!(RECORD_RULE, key = rule.name(), allowed = allowed_values(rule));
    let damaged = |part: &str| phrase!(RECORD_PART, part = part);
    match error {
        RecordError::TooBig => text::RECORD_TOO_BIG.into(),
        RecordError::TooLong => text::RECORD_TOO_LONG.into(),
        RecordError::Empty => text::RECORD_EMPTY.into(),
        RecordError::NotJson { line, column } => phrase!(RECORD_UNREADABLE, line = line, column = column),
        RecordError::Field(field) => damaged(field),
        RecordError::Newer(_) => text::RECORD_NEWER.into(),
        RecordError::Rules(QueryError::BadPreset) => {
            phrase!(RECORD_RULE, key = "preset", allowed = allowed_presets())
        }
        RecordError::Rules(QueryError::BadValue(rule) | QueryError::Repeated(rule)) => wrong_rule(*rule),
        RecordError::Rules(_) => damaged("rules"),
        RecordError::Turn { turn, text, cause } => match cause {
            None => phrase!(RECORD_UNREADABLE_TURN, number = turn, turn = text),
            Some(PlayError::GameOver) => phrase!(RECORD_AFTER_END, number = turn, turn = text),
            Some(PlayError::NoSuchFace(_)) => phrase!(RECORD_NO_SUCH_FACE, number = turn, turn = text),
            Some(PlayError::MustMove) => phrase!(RECORD_MUST_MOVE, number = turn, turn = text),
            Some(PlayError::Illegal { .. }) => phrase!(RECORD_ILLEGAL, number = turn, turn = text),
        },
        _ => damaged(""),
    }
}

/// The values that a rule may take, as a link spells them.
pub fn allowed_values(rule: Rule) -> String {
    let values: Vec<String> = rule.values().map(|value| value.to_string()).collect();
    match &values[..] {
        [least, .., most] if rule.is_count() => format!("{least}–{most}"),
        _ => values.join(", "),
    }
}

/// The presets, as a link spells them.
pub fn allowed_presets() -> String {
    join(&mut Variant::ALL.iter().map(|preset| preset.name().into()), ", ")
}
