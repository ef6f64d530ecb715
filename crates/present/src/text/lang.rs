//! One language: its messages, and the language that stands in for those that it lacks.

use std::{
    collections::BTreeMap,
    fmt,
    sync::{Mutex, OnceLock},
};

use super::{LANGUAGE_FORMATS, check::CATEGORIES, icu};

/// The id under which a language that browsers lack declares its plural forms, as in `one=1 few=2-4`.
pub(super) const PLURALS: &str = "language_plurals";
/// More than any screen shows at once.
const MOST_BORROWED: usize = 4000;

/// A language's file: each message by its id.
pub type Messages = BTreeMap<String, String>;

/// What the browser's `Intl` knows of languages. Each function follows the first of its `tags` that it knows.
#[derive(Clone, Copy)]
pub struct Intl {
    /// The plural category of a count: `one`, `few`, `other`…
    pub plural: fn(tags: &[&str], count: u32) -> String,
    /// A number with its digits grouped.
    pub number: fn(tags: &[&str], number: u32) -> String,
    /// A day, given as in `2026-12-25`.
    pub date: fn(tags: &[&str], day: &str) -> String,
    /// A text in small letters, in any script.
    pub lowercase: fn(text: &str) -> String,
}

impl Intl {
    /// For where there is no browser.
    pub const PLAIN: Intl = Intl {
        plural: |_, count| if count == 1 { "one" } else { "other" }.into(),
        number: |_, number| number.to_string(),
        date: |_, day| day.into(),
        lowercase: str::to_lowercase,
    };
}

struct Language {
    code: String,
    messages: Messages,
    /// The messages that hold a quoted sign, as they are shown.
    unquoted: Messages,
    intl: Intl,
    stand_in: Option<Lang>,
    /// Whether the site has long texts in it.
    has_prose: bool,
    is_right_to_left: bool,
    /// The texts that other languages have lately said for it.
    borrowed: Mutex<BTreeMap<String, Lang>>,
    /// What [`Lang::complete`] has brought.
    completed: OnceLock<Lang>,
}

/// A language. It is read once and lasts as long as the program, so that it can be copied freely.
#[derive(Clone, Copy)]
pub struct Lang(&'static Language);

impl Lang {
    /// Reads a `messages.json`. A message that it lacks or leaves empty is said in the `stand_in`.
    pub fn read(code: &str, json: &str, intl: Intl, stand_in: Option<Lang>) -> serde_json::Result<Lang> {
        Ok(Lang::new(code, serde_json::from_str(json)?, intl, stand_in, true))
    }

    pub(super) fn new(
        code: &str,
        mut messages: Messages,
        intl: Intl,
        stand_in: Option<Lang>,
        has_prose: bool,
    ) -> Lang {
        messages.retain(|_, message| !message.trim().is_empty());
        let unquoted = |(id, message): (&String, &String)| {
            Some((id.clone(), icu::fill(&icu::parse(message)?, &[], &|_| String::new())))
        };
        // Going by its letters serves languages that no browser knows.
        let runs_leftwards =
            |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{1e800}'..='\u{1efff}');
        Lang(Box::leak(Box::new(Language {
            code: code.into(),
            unquoted: messages
                .iter()
                .filter(|(_, message)| message.contains('\''))
                .filter_map(unquoted)
                .collect(),
            is_right_to_left: messages.values().any(|message| message.starts_with(runs_leftwards)),
            messages,
            intl,
            stand_in,
            has_prose,
            borrowed: Mutex::default(),
            completed: OnceLock::new(),
        })))
    }

    /// Gives all of its messages to a language that was first read with only its name.
    pub fn complete(self, json: &str) -> serde_json::Result<()> {
        let whole = Lang::read(self.code(), json, self.0.intl, self.0.stand_in)?;
        self.0.completed.get_or_init(|| whole);
        Ok(())
    }

    fn whole(self) -> &'static Language {
        self.0.completed.get().map_or(self.0, |whole| whole.0)
    }

    /// Its tag, such as `es`.
    pub fn code(self) -> &'static str {
        &self.0.code
    }

    /// `ltr` or `rtl`, as HTML's `dir` takes it.
    pub fn direction(self) -> &'static str {
        if self.whole().is_right_to_left { "rtl" } else { "ltr" }
    }

    /// Itself, and then each language that stands in for the one before.
    pub fn with_stand_ins(self) -> impl Iterator<Item = Lang> {
        std::iter::successors(Some(self), |lang| lang.0.stand_in)
    }

    /// The language in which its reader gets the long texts: itself, unless an exhibit brought it.
    #[must_use]
    pub fn for_prose(self) -> Lang {
        self.with_stand_ins().find(|lang| lang.0.has_prose).unwrap_or(self)
    }

    /// Whether it has its own words for a message.
    pub fn has(self, id: &str) -> bool {
        self.whole().messages.contains_key(id)
    }

    /// Whether another language has to say anything for it.
    pub fn has_gaps(self) -> bool {
        self.with_stand_ins().skip(1).any(|other| other.ids().any(|id| !self.has(id)))
    }

    /// A number with its digits grouped, such as `12,345`.
    pub fn number(self, number: u32) -> String {
        (self.0.intl.number)(&self.format_tags(), number)
    }

    /// A day that is given as in `2026-12-25`.
    pub fn date(self, day: &str) -> String {
        (self.0.intl.date)(&self.format_tags(), day)
    }

    /// A text in small letters. The browser knows them, which spares the game Unicode's tables.
    pub fn lowercase(self, text: &str) -> String {
        (self.0.intl.lowercase)(text)
    }

    /// The game's languages name a region, since Mexico and Spain write numbers differently.
    fn format_tags(self) -> Vec<&'static str> {
        let region = |lang: Lang| lang.whole().messages.get(LANGUAGE_FORMATS.0).filter(|_| lang.0.has_prose);
        self.with_stand_ins().map(|lang| region(lang).map_or(lang.code(), String::as_str)).collect()
    }

    /// Splits a text that was made of its messages by the language that each stretch is really in.
    pub fn runs(self, text: &str) -> Vec<(Lang, &str)> {
        let Ok(borrowed) = self.0.borrowed.lock() else { return vec![(self, text)] };
        if let Some(lang) = borrowed.get(text.trim()) {
            return vec![(*lang, text)];
        }
        // Only whole sentences are split off, so a borrowed name stays in the sentence that holds it.
        let mut runs: Vec<(Lang, std::ops::Range<usize>)> = Vec::new();
        let mut start = 0;
        while start < text.len() {
            let rest = &text[start..];
            let mut sentences =
                rest.rmatch_indices(['.', '!', '?', '…']).map(|(at, sign)| &rest[..at + sign.len()]);
            let found = sentences
                .find_map(|sentences| Some((*borrowed.get(sentences.trim_start())?, sentences.len())));
            let word = rest.split_inclusive(' ').next().map_or(rest.len(), str::len);
            let (lang, length) = found.unwrap_or((self, word));
            match runs.last_mut() {
                Some((last, run)) if *last == lang => run.end += length,
                _ => runs.push((lang, start..start + length)),
            }
            start += length;
        }
        runs.into_iter().map(|(lang, run)| (lang, &text[run])).collect()
    }

    pub(super) fn intl(self) -> Intl {
        self.0.intl
    }

    pub(super) fn ids(self) -> impl Iterator<Item = &'static String> {
        self.whole().messages.keys()
    }

    /// A message as it is written, with the language that has it.
    pub(super) fn find(self, id: &str) -> Option<(Lang, &'static str)> {
        self.with_stand_ins().find_map(|lang| Some((lang, lang.whole().messages.get(id)?.as_str())))
    }

    /// A message that takes no arguments.
    pub(super) fn plain(self, id: &str) -> Option<&'static str> {
        let (lang, message) = self.find(id)?;
        let text = lang.whole().unquoted.get(id).map_or(message, String::as_str);
        self.note_lender(lang, text);
        Some(text)
    }

    /// `None` if there is no such message.
    pub(crate) fn fill(self, id: &str, values: &[(&str, String)]) -> Option<String> {
        let (lang, message) = self.find(id)?;
        let text = icu::fill(&icu::parse(message)?, values, &|count| lang.category(count));
        self.note_lender(lang, &text);
        Some(text)
    }

    fn note_lender(self, lender: Lang, text: &str) {
        if lender != self
            && let Ok(mut borrowed) = self.0.borrowed.lock()
        {
            if borrowed.len() >= MOST_BORROWED {
                borrowed.clear();
            }
            borrowed.insert(text.into(), lender);
        }
    }

    pub(super) fn category(self, count: u32) -> String {
        let Some(declared) = self.whole().messages.get(PLURALS) else {
            return (self.0.intl.plural)(&[self.code(), "en"], count);
        };
        let mut forms = plural_forms(declared).flatten();
        forms.find(|(_, least, most)| (*least..=*most).contains(&count)).map_or("other", |form| form.0).into()
    }
}

/// Each form of `one=1, few=2-4` as its category, least count and greatest; `None` for one that is miswritten.
pub(super) fn plural_forms(declared: &str) -> impl Iterator<Item = Option<(&str, u32, u32)>> {
    declared.split([' ', ',', ';']).filter(|form| !form.is_empty()).map(|form| {
        let (category, counts) =
            form.split_once('=').filter(|(category, _)| CATEGORIES.contains(category))?;
        let (least, most) = counts.split_once(['-', '–']).unwrap_or((counts, counts));
        Some((category, least.parse().ok()?, most.parse().ok()?))
    })
}

impl PartialEq for Lang {
    fn eq(&self, other: &Lang) -> bool {
        self.code() == other.code()
    }
}

impl Eq for Lang {}

impl fmt::Debug for Lang {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}
