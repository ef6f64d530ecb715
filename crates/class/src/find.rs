//! Picking hand-ins out of an email, a chat or a file. What is wrong is named, and the rest is kept.

use std::collections::BTreeSet;

use patolli_game::clip;
use patolli_present::{
    say,
    text::{self, Lang, Languages, Phrase},
};

use super::{HandIn, Played, code, plain_games};

/// The largest file that is searched.
pub const MAX_TEXT_BYTES: usize = 20 * 1024 * 1024;
/// A code's start and id.
const TELLING_BYTES: usize = 18;

/// Something that could not be counted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Its line, from 1, in a text of several.
    pub line: Option<usize>,
    /// As many of its names as can still be read.
    pub names: String,
    /// What is wrong.
    pub why: Phrase,
}

impl Fault {
    /// A fault of a whole text.
    pub fn new(why: Phrase) -> Fault {
        Fault { line: None, names: String::new(), why }
    }

    /// In words. `source` is what the text is called, such as a file's name.
    pub fn say(&self, source: &str, lang: Lang) -> String {
        let place =
            self.line.map_or(source.into(), |line| say!(lang, TEACH_AT_LINE, source = source, line = line));
        let names = if self.names.is_empty() { String::new() } else { format!(" ({})", self.names) };
        format!("{place}{names}: {}", self.why.say(lang))
    }
}

/// What a text held.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Found {
    /// Each game among them has been played through by the engine.
    pub hand_ins: Vec<HandIn>,
    /// Never empty if the hand-ins are.
    pub faults: Vec<Fault>,
}

/// Every hand-in in a text. Pupils may also send a replay's link or an exported game, so those count too.
pub fn find(text: &str, languages: Languages) -> Found {
    let mut found = Found::default();
    let has_lines = text.trim().contains('\n');
    let mut broken = Vec::new();
    for (line, code) in code::all_in(text) {
        match check(&code) {
            Ok(hand_in) => found.hand_ins.push(hand_in),
            Err(why) => {
                broken.push((Fault { line: has_lines.then_some(line), names: names_in(&code), why }, code))
            }
        }
    }
    // Mail often shows the start of a link beside the whole of it.
    for (fault, code) in broken {
        if code.len() < TELLING_BYTES || !found.hand_ins.iter().any(|whole| whole.code().starts_with(&code)) {
            found.faults.push(fault);
        }
    }
    for (line, game) in plain_games::all_in(text, languages) {
        match game {
            Ok(hand_in) => found.hand_ins.push(hand_in),
            Err(why) => found.faults.push(Fault { line: has_lines.then_some(line), ..Fault::new(why) }),
        }
    }
    if found == Found::default() {
        found.faults.push(Fault::new(text::TEACH_NONE_FOUND.into()));
    }
    found
}

/// Of the two forms of something copied, the one to search. A link behind other words is only in the markup.
pub fn fuller(plain: String, markup: String) -> String {
    let codes = |text: &str| -> BTreeSet<String> {
        code::all_in(text).into_iter().map(|(_, code)| code).filter(|code| code::is_intact(code)).collect()
    };
    if codes(&markup).is_subset(&codes(&plain)) { plain } else { markup }
}

fn check(code: &str) -> Result<HandIn, Phrase> {
    let why = match (code.is_empty() || code.starts_with(code::START), code::is_whole(code)) {
        (false, _) => text::RECORD_NEWER,
        (true, false) => text::TEACH_CUT,
        (true, true) => text::TEACH_DAMAGED,
    };
    HandIn::read(code).filter(|hand_in| hand_in.played().is_none_or(Played::is_true)).ok_or(why.into())
}

fn names_in(code: &str) -> String {
    let players = code::values(code, 'p').map(|player| player.chars().skip(2).collect());
    let names: Vec<String> = code::values(code, 'l').chain(players).filter(|name| !name.is_empty()).collect();
    clip(&names.join(", "), 2 * HandIn::MAX_LABEL_CHARS)
}
