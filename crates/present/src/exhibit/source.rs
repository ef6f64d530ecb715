//! A file that a person has typed: reading it where its meaning is plain, and pointing into it where it is not.
//!
//! The `json5` crate would add 26 KB to the first load, and would drop the backslashes of a Windows path.

use patolli_game::clip;
use serde::de::DeserializeOwned;
use serde_json::error::Category;

use super::{FILE, MOST_FILE_KB, MOST_LANGUAGE_KB};
use crate::{
    phrase,
    text::{Msg, Phrase},
};

const MOST_QUOTED_CHARS: usize = 40;
const CURLY: [char; 3] = ['“', '”', '„'];

pub(super) struct Source {
    path: String,
    text: String,
}

impl Source {
    pub fn new(name: &str, text: Result<String, Msg>) -> Result<Source, Phrase> {
        let (path, most) = (in_folder(name), if name == FILE { MOST_FILE_KB } else { MOST_LANGUAGE_KB });
        match text {
            Err(_) => Err(phrase!(EXHIBIT_NOT_UNICODE, file = path)),
            Ok(text) if text.len() > most * 1024 => Err(phrase!(EXHIBIT_TOO_BIG, file = path, most = most)),
            Ok(text) => Ok(Source { path, text: text.trim_start_matches('\u{feff}').into() }),
        }
    }

    /// What it says, and the names of the fields that `T` has no use for.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<(T, Vec<String>), Phrase> {
        // What a word processor or a chat adds may be part of a text, so it goes only if the file is unreadable with it.
        let plainer = || {
            self.text.replace(CURLY, "\"").replace('\u{a0}', " ").replace("```json", "").replace("```", "")
        };
        parse(&self.text).or_else(|error| parse(&plainer()).map_err(|_| self.broken(&error)))
    }

    fn broken(&self, error: &serde_json::Error) -> Phrase {
        let line = self.text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
        let said = error.to_string();
        let cause = match error.classify() {
            _ if self.text.trim_start().starts_with("{\\rtf") => "rich",
            Category::Eof => "cut",
            Category::Data if said.starts_with("duplicate") => "twice",
            Category::Data => "kind",
            _ if line.get(error.column().saturating_sub(1)..).is_some_and(|rest| rest.starts_with(CURLY)) => {
                "curly"
            }
            _ if said.starts_with("control character") => "open",
            _ if said.starts_with("expected `,`") => "comma",
            _ if said.starts_with("expected `:`") => "colon",
            _ if said.starts_with("trailing") => "extra",
            _ => "quotes",
        };
        // A line break within a text is reported at the start of the next line.
        let line = (error.line() - usize::from(cause == "open" && error.column() == 0)).max(1);
        phrase!(EXHIBIT_MISTAKE, file = self.path, line = line, cause = cause)
    }

    /// That a string of the file is not a `kind` of thing.
    pub fn ignored(&self, value: &str, kind: &str) -> Phrase {
        phrase!(
            EXHIBIT_WRONG_FIELD,
            file = self.path,
            line = self.line_of(value),
            value = quoted(value),
            kind = kind
        )
    }

    /// That a language's message was left out, because of a `kind` of mistake at a `word`.
    pub fn passed_over(&self, id: &str, kind: &str, word: &str) -> Phrase {
        let line = self.line_of(id);
        phrase!(
            EXHIBIT_MESSAGE,
            file = self.path,
            line = line,
            id = quoted(id),
            kind = kind,
            word = quoted(word)
        )
    }

    fn line_of(&self, value: &str) -> usize {
        let spelt = serde_json::to_string(value).unwrap_or_default();
        let at = self.text.find(&spelt).or(self.text.find(value)).unwrap_or(0);
        self.text[..at].split('\n').count()
    }
}

pub(super) fn in_folder(name: &str) -> String {
    format!("exhibit/{name}")
}

fn quoted(value: &str) -> String {
    clip(value, MOST_QUOTED_CHARS)
}

fn parse<T: DeserializeOwned>(text: &str) -> serde_json::Result<(T, Vec<String>)> {
    let (mut json, mut unknown) = (with_backslashes_escaped(text), Vec::new());
    // This also blanks trailing commas. What it cannot make out, the parser names.
    let _ = json_strip_comments::strip(&mut json);
    let mut parser = serde_json::Deserializer::from_str(&json);
    let value = serde_ignored::deserialize(&mut parser, |path| {
        if let serde_ignored::Path::Map { key, .. } = path {
            unknown.push(key);
        }
    })?;
    parser.end().map(|()| (value, unknown))
}

/// A backslash that begins none of JSON's escapes was meant as itself.
fn with_backslashes_escaped(text: &str) -> String {
    let (mut json, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once('\\') {
        let is_code = after.starts_with('u')
            && after.get(1..5).is_some_and(|code| code.bytes().all(|byte| byte.is_ascii_hexdigit()));
        let escape = usize::from(is_code || after.starts_with(['"', '\\', '/', 'b', 'f', 'n', 'r', 't']));
        json.extend([before, "\\", if escape == 0 { "\\" } else { &after[..1] }]);
        rest = &after[escape..];
    }
    json + rest
}
