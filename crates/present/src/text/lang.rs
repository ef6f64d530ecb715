//! A language, read from its `messages.json`.

use std::{collections::BTreeMap, fmt};

use super::icu;

/// The id under which a language that browsers lack declares its plural forms, as in `one=1 few=2-4`.
pub(super) const PLURALS: &str = "language_plurals";

/// Gives the plural category (`one`, `few`, `other`…) of a count in the language with a code.
pub type PluralRule = fn(code: &str, count: u32) -> String;

struct Language {
    code: String,
    messages: BTreeMap<String, String>,
    plural_rule: PluralRule,
    fallback: Option<Lang>,
}

/// A language. It is read once and lasts as long as the program, so that it can be copied freely.
#[derive(Clone, Copy)]
pub struct Lang(&'static Language);

impl Lang {
    /// Reads a `messages.json`. A message that it lacks or leaves empty is said in the `fallback`.
    pub fn read(
        code: &str,
        json: &str,
        plural_rule: PluralRule,
        fallback: Option<Lang>,
    ) -> serde_json::Result<Lang> {
        let language = Language { code: code.into(), messages: read_messages(json)?, plural_rule, fallback };
        Ok(Lang(Box::leak(Box::new(language))))
    }

    /// The name of its folder, such as `es`.
    pub fn code(self) -> &'static str {
        &self.0.code
    }

    /// A message as it is written, with the language that has it.
    pub(super) fn find(self, id: &str) -> Option<(Lang, &'static str)> {
        match self.0.messages.get(id).filter(|message| !message.is_empty()) {
            Some(message) => Some((self, message)),
            None => self.0.fallback?.find(id),
        }
    }

    /// `None` if there is no such message.
    pub(crate) fn fill(self, id: &str, values: &[(&str, String)]) -> Option<String> {
        let (lang, message) = self.find(id)?;
        Some(icu::fill(&icu::parse(message)?, values, &|count| lang.category(count)))
    }

    fn category(self, count: u32) -> String {
        let Some(declared) = self.0.messages.get(PLURALS) else {
            return (self.0.plural_rule)(self.code(), count);
        };
        let mut forms = declared.split_whitespace().filter_map(plural_form);
        forms.find(|(_, least, most)| (*least..=*most).contains(&count)).map_or("other", |form| form.0).into()
    }
}

pub(super) fn read_messages(json: &str) -> serde_json::Result<BTreeMap<String, String>> {
    // Windows editors add a byte-order mark, and ICU's tools double an apostrophe.
    serde_json::from_str(&json.trim_start_matches('\u{feff}').replace("''", "'"))
}

/// `few=2-4` as its category, least count and greatest.
pub(super) fn plural_form(form: &str) -> Option<(&str, u32, u32)> {
    let (category, counts) = form.split_once('=')?;
    let (least, most) = counts.split_once('-').unwrap_or((counts, counts));
    Some((category, least.parse().ok()?, most.parse().ok()?))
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

/// The languages that a site has. There is at least one, and the first stands in for the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Languages(&'static [Lang]);

impl Languages {
    /// Reads each language's code and `messages.json`; `None` if there is none, or one is not JSON.
    pub fn read(files: &[(String, String)], plural_rule: PluralRule) -> Option<Languages> {
        let mut all: Vec<Lang> = Vec::new();
        for (code, json) in files {
            all.push(Lang::read(code, json, plural_rule, all.first().copied()).ok()?);
        }
        (!all.is_empty()).then(|| Languages(all.leak()))
    }

    /// In the order that the switch offers them.
    pub fn all(self) -> &'static [Lang] {
        self.0
    }

    /// The language that a tag such as `es-MX` asks for: by the whole tag, or else by its first part.
    pub fn find(self, tag: &str) -> Option<Lang> {
        let tag = tag.replace('_', "-");
        let coded = |code: &str| self.0.iter().copied().find(|lang| lang.code().eq_ignore_ascii_case(code));
        coded(&tag).or_else(|| coded(tag.split('-').next()?))
    }

    /// The first that any of the tags asks for, or else the first of all.
    pub fn best_for(self, tags: &[String]) -> Lang {
        tags.iter().find_map(|tag| self.find(tag)).unwrap_or(self.0[0])
    }

    /// The language that the switch offers after `lang`.
    pub fn after(self, lang: Lang) -> Lang {
        self.0.iter().copied().skip_while(|other| *other != lang).nth(1).unwrap_or(self.0[0])
    }
}
