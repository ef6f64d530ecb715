//! Why a record cannot be read. These words are for programs; the game has its own in each language.

use std::fmt;

use patolli_rules::{PlayError, QueryError};

/// Why a record, or other versioned data, cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordError {
    /// More than [`MAX_FILE_BYTES`](crate::MAX_FILE_BYTES).
    TooBig,
    /// More than [`MAX_TURNS`](crate::MAX_TURNS).
    TooLong,
    /// Nothing but white space.
    Empty,
    /// The text is not JSON.
    NotJson {
        /// From 1.
        line: usize,
        /// From 1.
        column: usize,
    },
    /// The named field is missing or wrong.
    Field(&'static str),
    /// The data has this version, which is later than any known.
    Newer(u32),
    /// The rule set is wrong.
    Rules(QueryError),
    /// A turn cannot be played.
    Turn {
        /// From 1.
        turn: usize,
        /// The turn as it is written.
        text: String,
        /// `None` where the text is not a turn at all.
        cause: Option<PlayError>,
    },
    /// Data other than a record does not have its format's shape, as the text explains.
    Shape(String),
}

impl From<QueryError> for RecordError {
    fn from(error: QueryError) -> RecordError {
        RecordError::Rules(error)
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            RecordError::TooBig => f.write_str("The file is larger than 2 MB, so it was not read."),
            RecordError::TooLong => f.write_str("The game has more than 100,000 turns, which is the limit."),
            RecordError::Empty => f.write_str("The file is empty."),
            RecordError::NotJson { line, column } => {
                write!(f, "This is not a Patolli game: its JSON breaks at line {line}, column {column}.")
            }
            RecordError::Field(field) => write!(f, "The field “{field}” is missing or wrong."),
            RecordError::Newer(version) => {
                write!(f, "This comes from a newer Patolli (format {version}). Update the game to open it.")
            }
            RecordError::Rules(error) => write!(f, "The field “rules” is wrong: {error}."),
            RecordError::Turn { turn, text, cause } => {
                let fault = match cause {
                    None => "cannot be read",
                    Some(PlayError::GameOver) => "comes after the end of the game",
                    Some(PlayError::NoSuchFace(_)) => "is a throw that these dice cannot give",
                    Some(PlayError::MustMove) => "makes no move, though there was one",
                    Some(PlayError::Illegal { .. }) => "is not a legal move",
                };
                write!(f, "Turn {turn} (“{text}”) {fault}.")
            }
            RecordError::Shape(why) => write!(f, "The data is damaged: {why}."),
        }
    }
}

impl std::error::Error for RecordError {}
