//! The languages on offer, and which of them a reader asks for.

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

use super::{
    Intl, LANGUAGE_NAME, Lang, Messages,
    check::{Mistake, mistake_in},
};

/// The id under which an exhibit's language names the game's language that fills its gaps.
const FALLBACK: &str = "language_fallback";

/// A language, then perhaps a script and a region, as browsers spell it: `pt_br` gives `pt-BR`.
pub fn language_tag(written: &str) -> Option<String> {
    let tag: LanguageIdentifier = written.trim().parse().ok()?;
    // The standard would also allow a word of five to eight letters, such as "Nahuatl".
    (tag.language.as_str().len() <= 3 && !tag.language.is_empty()).then(|| tag.to_string())
}

/// The languages that a site has. There is at least one, and the first is for a reader who asks for none of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Languages {
    all: &'static [Lang],
    /// The tags of those that should be on offer, but whose files could not be read.
    unread: &'static [String],
}

impl Languages {
    /// Reads each language's code and `messages.json`; `None` if there is none, or one is not JSON.
    pub fn read(files: &[(String, String)], intl: Intl) -> Option<Languages> {
        let mut all: Vec<Lang> = Vec::new();
        for (code, json) in files {
            all.push(Lang::read(code, json, intl, all.first().copied()).ok()?);
        }
        (!all.is_empty()).then(|| Languages { all: all.leak(), unread: &[] })
    }

    /// Makes a language that the site lacks. Also gives each message that is at fault, and so left out.
    pub(crate) fn translation(
        self,
        code: &str,
        written: &Messages,
        stand_in: Lang,
    ) -> (Lang, Vec<(String, Mistake)>) {
        let (source, mut messages, mut mistakes) = (self.all[0], Messages::new(), Vec::new());
        for (id, message) in written.iter().filter(|(id, _)| *id != FALLBACK) {
            let known = id.trim().to_lowercase();
            match mistake_in(&known, message, source.find(&known).map(|(_, original)| original)) {
                Some(mistake) => mistakes.push((id.clone(), mistake)),
                None => _ = messages.insert(known, message.clone()),
            }
        }
        // A whole file also holds the other page's messages, and those of earlier releases.
        let is_whole = messages.len() > source.ids().count() / 2;
        let is_misspelt = |id: &str| {
            source.ids().any(|known| !messages.contains_key(known) && strsim::levenshtein(id, known) == 1)
        };
        let is_teachers =
            |id: &str| ["teach_", "lab_", "print_", "maker_"].iter().any(|page| id.starts_with(page));
        mistakes.retain(|(id, mistake)| {
            !matches!(mistake, Mistake::UnknownId) || (!is_teachers(id) && (!is_whole || is_misspelt(id)))
        });
        // The switch must not offer it under another language's name.
        if messages.get(LANGUAGE_NAME.0).is_none_or(|name| name.trim().is_empty()) {
            messages.insert(LANGUAGE_NAME.0.into(), code.into());
        }
        let stand_in = written.get(FALLBACK).and_then(|tag| self.find(tag)).unwrap_or(stand_in);
        (Lang::new(code, messages, source.intl(), Some(stand_in), false), mistakes)
    }

    /// These in place of its own, if there are any.
    pub(crate) fn replaced_by(self, others: Vec<Lang>) -> Languages {
        if others.is_empty() { self } else { Languages { all: others.leak(), ..self } }
    }

    /// A link may name any of these `tags` without being at fault, and gets the first language.
    pub(crate) fn with_unread(self, tags: Vec<String>) -> Languages {
        Languages { unread: tags.leak(), ..self }
    }

    /// In the order that the switch offers them.
    pub fn all(self) -> &'static [Lang] {
        self.all
    }

    /// The nearest to the language that a tag such as `es-MX` asks for.
    pub fn find(self, tag: &str) -> Option<Lang> {
        let wanted: LanguageIdentifier = tag.parse().ok()?;
        if self.unread.contains(&wanted.to_string()) {
            return Some(self.all[0]);
        }
        let offered: Vec<LanguageIdentifier> =
            self.all.iter().map(|lang| lang.code().parse().unwrap_or_default()).collect();
        let nearest = *negotiate_languages(&[wanted], &offered, None, NegotiationStrategy::Lookup).first()?;
        offered.iter().position(|tag| tag == nearest).map(|index| self.all[index])
    }

    /// The first that any of the tags asks for, or else the first of all.
    pub fn best_for(self, tags: &[String]) -> Lang {
        tags.iter().find_map(|tag| self.find(tag)).unwrap_or(self.all[0])
    }

    /// The language that the switch offers after `lang`.
    pub fn after(self, lang: Lang) -> Lang {
        self.all.iter().copied().skip_while(|other| *other != lang).nth(1).unwrap_or(self.all[0])
    }
}
