//! An exhibit while it is being made, and the files that it becomes.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{
    Card, Content, FILE, Files, Folder, MOST_LANGUAGES, Wording,
    read::{Reader, offered},
};
use crate::text::{LANGUAGE_NAME, Lang, Languages, Messages, Phrase, language_tag};

/// All of an exhibit but its pictures, which it names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    /// Its words, colour and link.
    pub content: Content,
    /// The tags of the languages on offer, in order.
    pub languages: Vec<String>,
    /// The messages of each language that the game lacks, by its tag.
    pub translations: BTreeMap<String, Messages>,
}

#[derive(Serialize)]
struct Saved<'a> {
    version: u32,
    title: &'a Wording,
    credit: &'a Wording,
    logo: &'a Option<String>,
    colours: BTreeMap<&'static str, String>,
    link: &'a str,
    languages: &'a [String],
    cards: Vec<SavedCard<'a>>,
}

#[derive(Serialize)]
struct SavedCard<'a> {
    title: &'a Wording,
    text: &'a Wording,
    picture: &'a Option<String>,
    alt: &'a Wording,
}

impl Draft {
    /// The short game, in the game's languages, the curator's first.
    pub fn new(own: Languages, first: Lang) -> Draft {
        let mut languages: Vec<String> =
            own.all().iter().take(MOST_LANGUAGES).map(|lang| lang.code().into()).collect();
        languages.sort_by_key(|tag| tag != first.code());
        let link = format!("preset=clash&lang={}", languages[0]);
        Draft { content: Content { link, ..Content::default() }, languages, ..Draft::default() }
    }

    /// Reads an exhibit, and says what is wrong with its files. A message at fault is kept, to be mended.
    pub fn read(folder: Folder<'_>, own: Languages) -> (Draft, Vec<Phrase>) {
        let mut reader = Reader::default();
        let (mut content, listed) = reader.folder(folder, own);
        let offered = reader.languages(&listed, own);
        // The maker has a field for each language, so a text for all becomes the first one's, which stands in for the rest.
        for tag in wordings(&mut content).flat_map(Wording::tags_mut) {
            if let Some(lang) =
                offered.find(tag).or(offered.all().first().copied().filter(|_| tag.is_empty()))
            {
                *tag = lang.code().into();
            }
        }
        let languages = offered.all().iter().map(|lang| lang.code().into()).collect();
        let lower = |messages: Messages| {
            messages.into_iter().map(|(id, text)| (id.trim().to_lowercase(), text)).collect()
        };
        let translations =
            listed.into_iter().filter_map(|listed| Some((listed.tag, lower(listed.file?.1)))).collect();
        (Draft { content, languages, translations }, reader.faults)
    }

    /// The languages on offer. Each call keeps its result for the life of the program.
    pub fn offered(&self, own: Languages) -> Languages {
        offered(self.listed(), own).0
    }

    fn listed(&self) -> Vec<(&str, Option<&Messages>)> {
        self.languages.iter().map(|tag| (tag.as_str(), self.translations.get(tag))).collect()
    }

    /// Adds a language that the game lacks, and gives its tag; `None` if `code` is not a tag, or is taken.
    /// With no code, it gets one of those that the standard leaves for private use.
    pub fn add_language(&mut self, name: &str, code: &str, own: Languages) -> Option<String> {
        let is_free =
            |tag: &String| !self.languages.contains(tag) && own.all().iter().all(|lang| lang.code() != tag);
        let tag = match code.trim() {
            "" => ('a'..='z').map(|letter| format!("qa{letter}")).find(is_free),
            code => language_tag(code).filter(is_free),
        }?;
        let name = name.trim().replace(['{', '}'], "");
        self.translations.insert(tag.clone(), Messages::from([(LANGUAGE_NAME.id().into(), name)]));
        self.languages.push(tag.clone());
        Some(tag)
    }

    /// Its words go with it, wherever there are others to take their place.
    pub fn remove_language(&mut self, tag: &str) {
        self.languages.retain(|other| other != tag);
        self.translations.remove(tag);
        wordings(&mut self.content).for_each(|wording| wording.forget(tag));
        let link = &mut self.content.link;
        let first = self.languages.first().map_or("", String::as_str);
        let pair = |pair: &str| {
            if pair.strip_prefix("lang=") == Some(tag) { format!("lang={first}") } else { pair.into() }
        };
        *link = link.split('&').map(pair).collect::<Vec<_>>().join("&");
    }

    /// As the public should get it: without empty cards, or messages that are half translated.
    #[must_use]
    pub fn finished(&self, own: Languages) -> Draft {
        let mut finished = self.clone();
        finished.content.cards.retain(|card| *card != Card::default());
        for (tag, mistakes) in self.languages.iter().zip(offered(self.listed(), own).1) {
            let Some(messages) = finished.translations.get_mut(tag) else { continue };
            mistakes.iter().for_each(|(id, _)| _ = messages.remove(id));
        }
        finished
    }

    /// `exhibit.json`, and a file for each language that the game lacks.
    pub fn texts(&self) -> Files {
        let Content { title, credit, logo, cards, accent, link } = &self.content;
        let saved = Saved {
            version: 1,
            title,
            credit,
            logo,
            colours: accent.iter().map(|accent| ("accent", accent.to_string())).collect(),
            link,
            languages: &self.languages,
            cards: cards
                .iter()
                .map(|Card { title, text, picture, alt }| SavedCard { title, text, picture, alt })
                .collect(),
        };
        let languages =
            self.translations.iter().map(|(tag, messages)| (format!("{tag}.json"), json(messages)));
        languages.chain([(FILE.into(), json(&saved))]).collect()
    }
}

fn wordings(content: &mut Content) -> impl Iterator<Item = &mut Wording> {
    let on_cards = content.cards.iter_mut().flat_map(|card| [&mut card.title, &mut card.text, &mut card.alt]);
    [&mut content.title, &mut content.credit].into_iter().chain(on_cards)
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).unwrap_or_default() + "\n"
}
