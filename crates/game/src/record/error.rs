//! Why a record, a save or other stored data cannot be read.

use std::fmt;

use patolli_rules::{PlayError, RulesError};

use crate::{
    link,
    text::{self, Lang, Phrase},
};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordError {
    TooBig,
    TooLong,
    Empty,
    NotJson {
        line: usize,
        column: usize,
    },
    Field(&'static str),
    Newer(u32),
    Rules(RulesError),
    /// `turn` counts from 1, and `cause` is `None` where the turn's text is not a turn at all.
    Turn {
        turn: usize,
        text: String,
        cause: Option<PlayError>,
    },
}

impl RecordError {
    #[doc(hidden)]
    pub fn phrase(&self) -> Phrase {
        match self {
            RecordError::TooBig => text::RECORD_TOO_BIG.into(),
            RecordError::TooLong => text::RECORD_TOO_LONG.into(),
            RecordError::Empty => text::RECORD_EMPTY.into(),
            RecordError::NotJson { line, column } => text::RECORD_NOT_JSON.with(&[line, column]),
            RecordError::Field(field) => text::RECORD_FIELD.with(&[field]),
            RecordError::Newer(version) => text::RECORD_NEWER.with(&[version]),
            RecordError::Rules(RulesError::UnknownKey) => text::RECORD_FIELD.with(&[&"rules"]),
            RecordError::Rules(RulesError::BadPreset) => {
                text::RECORD_RULE.with(&[&"preset", &link::allowed("preset")])
            }
            RecordError::Rules(RulesError::BadValue(key) | RulesError::Repeated(key)) => {
                text::RECORD_RULE.with(&[&key.name(), &link::allowed(key.name())])
            }
            RecordError::Turn { turn, text, cause } => match cause {
                None => text::RECORD_UNREADABLE_TURN,
                Some(PlayError::GameOver) => text::RECORD_AFTER_END,
                Some(PlayError::NoSuchFace(_)) => text::RECORD_NO_SUCH_FACE,
                Some(PlayError::MustMove) => text::RECORD_MUST_MOVE,
                Some(PlayError::Illegal { .. }) => text::RECORD_ILLEGAL,
            }
            .with(&[turn, text]),
        }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.phrase().say(Lang::En))
    }
}

impl std::error::Error for RecordError {}
