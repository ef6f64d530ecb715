//! Reading an exhibit's files, and saying what is wrong with them.

use patolli_game::clip;

use super::{
    Accent, Card, Exhibit,
    file::{Written, decode},
};
use crate::{
    phrase,
    text::{Lang, Languages, Phrase},
};

/// The file that describes an exhibit.
pub const FILE: &str = "exhibit.json";
/// The size of the largest [`FILE`] that is read.
pub const MOST_FILE_KB: usize = 128;
/// The same for a language's file.
pub const MOST_LANGUAGE_KB: usize = 512;
/// Further cards are left out.
pub const MOST_CARDS: usize = 12;
/// Further languages are left out. `public/exhibit.js` fetches no more.
pub const MOST_LANGUAGES: usize = 8;

const MOST_TITLE_CHARS: usize = 80;
const MOST_CREDIT_CHARS: usize = 160;
const MOST_TEXT_CHARS: usize = 400;
const MOST_QUOTED_CHARS: usize = 40;

impl Exhibit {
    /// `folder` gives a file's bytes by its name, if it is there. `own` are the game's languages, English first.
    pub fn read(folder: &dyn Fn(&str) -> Option<Vec<u8>>, own: Languages) -> Exhibit {
        let mut exhibit = Exhibit::none(own);
        let read = |bytes: Vec<u8>| exhibit.fill(&Source::new(FILE, &bytes, MOST_FILE_KB)?, folder);
        if let Some(Err(fault)) = folder(FILE).map(read) {
            exhibit.faults.push(fault);
        }
        exhibit
    }

    fn fill(&mut self, source: &Source, folder: &dyn Fn(&str) -> Option<Vec<u8>>) -> Result<(), Phrase> {
        let written: Written = serde_json::from_str(&source.text).map_err(|error| source.broken(&error))?;
        if !written.version.is_null() && written.version != 1.0 && written.version != "1" {
            self.faults.push(source.ignored("version", "version"));
        }
        self.title = written.title.clipped(MOST_TITLE_CHARS);
        self.credit = written.credit.clipped(MOST_CREDIT_CHARS);
        self.logo = self.picture(source, written.logo);
        self.link = written.link.unwrap_or_default().trim().into();
        if let Some(colour) =
            written.colours.and_then(|colours| colours.accent).filter(|colour| !colour.is_empty())
        {
            self.accent = Accent::read(&colour);
            self.faults.extend(self.accent.is_none().then(|| source.ignored(&colour, "colour")));
        }

        let cards = written.cards.unwrap_or_default();
        self.count("cards", cards.len(), MOST_CARDS);
        for card in cards.into_iter().take(MOST_CARDS) {
            let picture = self.picture(source, card.picture);
            self.cards.push(Card {
                title: card.title.clipped(MOST_TITLE_CHARS),
                text: card.text.clipped(MOST_TEXT_CHARS),
                picture,
                alt: card.alt.clipped(MOST_TEXT_CHARS),
            });
        }

        let (codes, mut offered) = (written.languages.unwrap_or_default(), Vec::new());
        self.count("languages", codes.len(), MOST_LANGUAGES);
        for code in codes.iter().take(MOST_LANGUAGES) {
            match self.language(source, code.trim(), folder) {
                Ok(lang) => offered.extend((!offered.contains(&lang)).then_some(lang)),
                Err(fault) => self.faults.push(fault),
            }
        }
        self.languages = self.languages.replaced_by(offered);
        Ok(())
    }

    fn count(&mut self, field: &str, count: usize, most: usize) {
        self.faults.extend((count > most).then(|| phrase!(EXHIBIT_TOO_MANY, field = field, most = most)));
    }

    /// A path that stays within the folder.
    fn picture(&mut self, source: &Source, written: Option<String>) -> Option<String> {
        let written = written.filter(|path| !path.trim().is_empty())?;
        let path = written.trim().trim_start_matches("./");
        if path.contains([':', '\\']) || path.split('/').any(|part| matches!(part, "" | "." | "..")) {
            self.faults.push(source.ignored(&written, "picture"));
            return None;
        }
        Some(path.into())
    }

    fn language(
        &mut self,
        list: &Source,
        code: &str,
        folder: &dyn Fn(&str) -> Option<Vec<u8>>,
    ) -> Result<Lang, Phrase> {
        if !is_language_tag(code) {
            return Err(list.ignored(code, "language"));
        }
        let name = format!("{code}.json");
        let Some(bytes) = folder(&name) else {
            return self
                .languages
                .find(code)
                .ok_or_else(|| phrase!(EXHIBIT_MISSING, file = in_folder(&name)));
        };
        let source = Source::new(&name, &bytes, MOST_LANGUAGE_KB)?;
        let (lang, faulty) =
            self.languages.translation(code, &source.text).map_err(|error| source.broken(&error))?;
        // One at a time, since a careless replacement can spoil hundreds.
        self.faults.extend(faulty.first().map(|id| source.ignored(id, "message")));
        Ok(lang)
    }
}

/// A file's text, for pointing into.
struct Source {
    path: String,
    text: String,
}

impl Source {
    fn new(name: &str, bytes: &[u8], most_kb: usize) -> Result<Source, Phrase> {
        if bytes.len() > most_kb * 1024 {
            return Err(phrase!(EXHIBIT_TOO_BIG, file = in_folder(name), most = most_kb));
        }
        Ok(Source { path: in_folder(name), text: decode(bytes) })
    }

    fn broken(&self, error: &serde_json::Error) -> Phrase {
        phrase!(EXHIBIT_BROKEN, file = self.path, line = error.line(), column = error.column().max(1))
    }

    /// That a string of the file is not a `kind` of thing.
    fn ignored(&self, value: &str, kind: &str) -> Phrase {
        let spelt = serde_json::to_string(value).unwrap_or_default();
        let at = self.text.find(&spelt).or(self.text.find(value)).unwrap_or(0);
        let (line, value) = (self.text[..at].split('\n').count(), clip(value, MOST_QUOTED_CHARS));
        phrase!(EXHIBIT_VALUE, file = self.path, line = line, value = value, kind = kind)
    }
}

fn in_folder(name: &str) -> String {
    format!("exhibit/{name}")
}

/// A language, then perhaps a script and a region. A browser's `Intl` throws on much else.
fn is_language_tag(code: &str) -> bool {
    let shape = |c: char| match c {
        'a'..='z' | 'A'..='Z' => 'a',
        '0'..='9' => '0',
        other => other,
    };
    let shape: String = code.chars().map(shape).collect();
    let rest = shape.strip_prefix("aaa").or(shape.strip_prefix("aa"));
    rest.is_some_and(|rest| matches!(rest.strip_prefix("-aaaa").unwrap_or(rest), "" | "-aa" | "-000"))
}
