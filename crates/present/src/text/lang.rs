//! A language, read from its `messages.json`.

use std::{collections::BTreeMap, fmt};

use super::{LANGUAGE_NAME, check::fault_in, icu};

/// The id under which a language that browsers lack declares its plural forms, as in `one=1 few=2-4`.
pub(super) const PLURALS: &str = "language_plurals";

/// The id under which an exhibit's language names the game's language that fills its gaps.
const FALLBACK: &str = "language_fallback";

/// Gives the plural category (`one`, `few`, `other`…) of a count in the language with a code.
pub type PluralRule = fn(code: &str, count: u32) -> String;

struct Language {
    code: String,
    messages: BTreeMap<String, String>,
    plural_rule: PluralRule,
    fallback: Option<Lang>,
    /// Whether the site has long texts in it.
    has_prose: bool,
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
        let language = Language {
            code: code.into(),
            messages: read_messages(json)?,
            plural_rule,
            fallback,
            has_prose: true,
        };
        Ok(Lang(Box::leak(Box::new(language))))
    }

    /// The name of its folder, such as `es`.
    pub fn code(self) -> &'static str {
        &self.0.code
    }

    /// The language in which its reader gets the long texts: itself, unless an exhibit brought it.
    #[must_use]
    pub fn for_prose(self) -> Lang {
        self.0.fallback.filter(|_| !self.0.has_prose).unwrap_or(self)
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

/// The languages that a site has. There is at least one, and the first is for a reader who asks for none of them.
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

    /// Reads a language that the site lacks. Also gives the id of each message that is at fault, and so left out.
    pub(crate) fn translation(self, code: &str, json: &str) -> serde_json::Result<(Lang, Vec<String>)> {
        let (source, mut messages) = (self.0[0], read_messages(json)?);
        let mut faulty = Vec::new();
        for (id, message) in &mut messages {
            if source.find(id).is_some_and(|(_, original)| fault_in(id, message, original).is_some()) {
                faulty.push(id.clone());
                message.clear();
            }
        }
        // The switch must not offer it under another language's name.
        if messages.get(LANGUAGE_NAME.0).is_none_or(String::is_empty) {
            messages.insert(LANGUAGE_NAME.0.into(), code.into());
        }
        let fallback = messages.get(FALLBACK).and_then(|tag| self.find(tag)).or(Some(source));
        let plural_rule = source.0.plural_rule;
        let language = Language { code: code.into(), messages, plural_rule, fallback, has_prose: false };
        Ok((Lang(Box::leak(Box::new(language))), faulty))
    }

    /// These in place of its own, if there are any.
    pub(crate) fn replaced_by(self, others: Vec<Lang>) -> Languages {
        if others.is_empty() { self } else { Languages(others.leak()) }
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
