//! Finding hand-ins in whatever a teacher pastes, drops or scans. What is wrong is named, and the rest is kept.

mod codes;
mod parts;
mod plain_games;
mod scan;

use std::collections::BTreeSet;

use patolli_game::clip;
use patolli_present::{
    phrase, say,
    text::{self, Lang, Languages, Msg, Phrase},
};

use self::parts::Part;
pub use self::scan::{FILTERS, scan};
use crate::{HandIn, Played, hand_in::code};

/// The largest file that is searched, once it is unpacked.
pub const MAX_FILE_BYTES: usize = 20 * 1024 * 1024;
/// A code's start and id.
const TELLING_BYTES: usize = 18;
/// A document attached to a message in a zipped mailbox lies this deep.
const MAX_DEPTH: usize = 4;

/// Turns a file's bytes into text, or says why it cannot.
pub type Decode = fn(&[u8]) -> Result<String, Msg>;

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
    /// In words. `source` is what the text is called, such as a file's name.
    pub fn say(&self, source: &str, lang: Lang) -> String {
        let place =
            self.line.map_or(source.into(), |line| say!(lang, TEACH_AT_LINE, source = source, line = line));
        let names = if self.names.is_empty() { String::new() } else { format!(" ({})", self.names) };
        format!("{place}{names}: {}", self.why.say(lang))
    }
}

/// What a text or a file held.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Found {
    /// Each game among them has been played through by the engine.
    pub hand_ins: Vec<HandIn>,
    /// Never empty if the hand-ins are.
    pub faults: Vec<Fault>,
}

impl Found {
    /// Nothing, for a reason.
    pub fn nothing(why: Phrase) -> Found {
        Found { hand_ins: Vec::new(), faults: vec![Fault { line: None, names: String::new(), why }] }
    }

    /// Nothing, because the file is over [`MAX_FILE_BYTES`].
    pub fn too_big() -> Found {
        Found::nothing(phrase!(TEACH_TOO_BIG, most = MAX_FILE_BYTES >> 20))
    }
}

/// Every hand-in in a text. Pupils may also send a replay's link or an exported game, so those count too.
pub fn find(text: &str, languages: Languages, decode: Decode) -> Found {
    let mut search = Search::new(languages, decode);
    search.text(text, 0);
    search.finish()
}

/// As [`find`], in a file: text, saved mail, a document, a spreadsheet, or a zip of those.
pub fn find_in_file(bytes: &[u8], languages: Languages, decode: Decode) -> Found {
    let mut search = Search::new(languages, decode);
    search.file(bytes, 0);
    search.finish()
}

/// Of the two forms of something copied, the one to search. A link behind other words is only in the markup.
pub fn fuller(plain: String, markup: String) -> String {
    let links = |text: &str| -> BTreeSet<String> {
        let codes =
            codes::all_in(text).into_iter().map(|(_, code)| code).filter(|code| code::is_intact(code));
        codes.chain(text.contains("turns").then(String::new)).collect()
    };
    if links(&markup).is_subset(&links(&plain)) { plain } else { markup }
}

struct Search {
    languages: Languages,
    decode: Decode,
    found: Found,
    /// Codes that could not be read. They are faults unless the whole of them turns up.
    broken: Vec<(Fault, String)>,
    /// Mail and markup give each link several times over, which is no news to the teacher.
    has_parts: bool,
    unpacked_bytes: usize,
}

impl Search {
    fn new(languages: Languages, decode: Decode) -> Search {
        Search {
            languages,
            decode,
            found: Found::default(),
            broken: Vec::new(),
            has_parts: false,
            unpacked_bytes: 0,
        }
    }

    fn refuse(&mut self, why: Msg) {
        self.found.faults.extend(Found::nothing(why.into()).faults);
    }

    fn file(&mut self, bytes: &[u8], depth: usize) {
        if let Some(advice) = parts::advice_on(bytes) {
            self.refuse(advice);
        } else if parts::is_zip(bytes) {
            self.zip(bytes, depth);
        } else if !self.mail(bytes, depth) {
            match (self.decode)(bytes) {
                Ok(text) => self.text(&text, depth),
                Err(why) => self.undecoded(bytes, why),
            }
        }
    }

    /// Codes are ASCII in any encoding. An exported game's names are not, so it needs the file saved again.
    fn undecoded(&mut self, bytes: &[u8], why: Msg) {
        let text = String::from_utf8_lossy(bytes);
        match text.contains(code::START) && !text.contains("\"turns\"") {
            true => self.plain(&text, false),
            false => self.refuse(why),
        }
    }

    fn zip(&mut self, bytes: &[u8], depth: usize) {
        let room = MAX_FILE_BYTES.saturating_sub(self.unpacked_bytes);
        let Some(parts) = parts::of_zip(bytes, room) else { return self.refuse(text::FILE_UNREADABLE) };
        let size = |part: &Part| if let Part::File(bytes) = part { bytes.len() } else { 0 };
        self.unpacked_bytes += parts.iter().map(size).sum::<usize>();
        self.parts(parts, depth);
    }

    fn mail(&mut self, bytes: &[u8], depth: usize) -> bool {
        let Some(parts) = parts::of_mail(bytes) else { return false };
        self.parts(parts, depth);
        // A second message that was pasted after the first lies outside all of its parts.
        let codes = codes::all_in(&String::from_utf8_lossy(bytes));
        self.found.hand_ins.extend(codes.iter().filter_map(|(_, code)| check(code).ok()));
        true
    }

    fn parts(&mut self, parts: Vec<Part>, depth: usize) {
        self.has_parts = true;
        for part in parts {
            match part {
                _ if self.unpacked_bytes >= MAX_FILE_BYTES => return,
                _ if depth >= MAX_DEPTH => return self.refuse(text::FILE_UNREADABLE),
                Part::Text(text) => self.text(&text, depth + 1),
                Part::File(bytes) => self.file(&bytes, depth + 1),
            }
        }
    }

    fn text(&mut self, text: &str, depth: usize) {
        let text = text.trim_start_matches('\u{feff}');
        if parts::is_markup(text) {
            self.has_parts = true;
            self.plain(&parts::of_markup(text), false);
        } else if !self.mail(text.as_bytes(), depth) {
            self.plain(text, depth == 0 && text.trim().contains('\n'));
        }
    }

    fn plain(&mut self, text: &str, has_lines: bool) {
        let fault = |line, names, why| Fault { line: has_lines.then_some(line), names, why };
        for (line, code) in codes::all_in(text) {
            match check(&code) {
                Ok(hand_in) => self.found.hand_ins.push(hand_in),
                Err(why) => self.broken.push((fault(line, names_in(&code), why.into()), code)),
            }
        }
        for (line, game) in plain_games::all_in(text, self.languages) {
            match game {
                Ok(hand_in) => self.found.hand_ins.push(hand_in),
                Err(why) => self.found.faults.push(fault(line, String::new(), why)),
            }
        }
    }

    fn finish(self) -> Found {
        let Search { mut found, broken, has_parts, unpacked_bytes, .. } = self;
        if unpacked_bytes >= MAX_FILE_BYTES {
            return Found::too_big();
        }
        let whole: BTreeSet<&str> = found.hand_ins.iter().map(HandIn::code).collect();
        // Mail often shows the start of a link beside the whole of it.
        let is_start_of_whole = |code: &str| {
            (has_parts || code.len() >= TELLING_BYTES)
                && whole.range(code..).next().is_some_and(|whole| whole.starts_with(code))
        };
        let broken = broken.into_iter().filter(|(_, code)| !is_start_of_whole(code)).map(|(fault, _)| fault);
        found.faults.splice(0..0, broken);
        if has_parts {
            let mut seen = BTreeSet::new();
            found.hand_ins.retain(|hand_in| seen.insert(hand_in.code().to_owned()));
            found.faults.dedup();
        }
        if found == Found::default() { Found::nothing(text::TEACH_NONE_FOUND.into()) } else { found }
    }
}

fn check(code: &str) -> Result<HandIn, Msg> {
    let why = match (code.is_empty() || code.starts_with(code::START), code::is_whole(code)) {
        (false, _) => text::RECORD_NEWER,
        (true, false) => text::TEACH_CUT,
        (true, true) => text::TEACH_DAMAGED,
    };
    HandIn::read(code).filter(|hand_in| hand_in.played().is_none_or(Played::is_true)).ok_or(why)
}

fn names_in(code: &str) -> String {
    let fields = code::Fields::of(code);
    let players = fields.all('p').map(|player| player.chars().skip(2).collect());
    let names: Vec<String> = fields.all('l').chain(players).filter(|name| !name.is_empty()).collect();
    clip(&names.join(", "), 2 * HandIn::MAX_NAME_CHARS)
}
