//! A museum's text, given once or in several languages.

use std::fmt;

use patolli_game::clip;
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, MapAccess, Visitor},
};

use crate::text::Lang;

/// A text under each of its languages' tags. One that is given for every language has an empty tag.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wording(Vec<(String, String)>);

impl Wording {
    /// The text for a reader, after the tag of its language. Where it has none in the reader's language, one in a
    /// language that stands in for that is next best, and then the first.
    pub fn get(&self, lang: Lang) -> Option<(&str, &str)> {
        let is_akin = |tag: &str, lang: Lang| tag.split('-').next() == lang.code().split('-').next();
        let found = |lang: Lang| {
            let exact = self.0.iter().find(|(tag, _)| tag == lang.code());
            exact.or_else(|| self.0.iter().find(|(tag, _)| is_akin(tag, lang) || tag.is_empty()))
        };
        let (tag, text) = lang.with_stand_ins().find_map(found).or(self.0.first())?;
        Some((tag, text))
    }

    /// The text that was written for a language itself.
    pub fn written_in(&self, lang: Lang) -> &str {
        self.0.iter().find(|(tag, _)| tag == lang.code()).map_or("", |(_, text)| text)
    }

    /// Gives a language its text, or takes it away if this is blank.
    pub fn set(&mut self, lang: Lang, text: &str) {
        match self.0.iter_mut().find(|(tag, _)| tag == lang.code()) {
            Some((_, old)) => *old = text.trim().into(),
            None => self.0.push((lang.code().into(), text.trim().into())),
        }
        self.0.retain(|(_, text)| !text.is_empty());
    }

    /// Whether it says nothing in any language.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn forget(&mut self, tag: &str) {
        if self.0.len() > 1 {
            self.0.retain(|(other, _)| other != tag);
        }
    }

    pub(super) fn tags_mut(&mut self) -> impl Iterator<Item = &mut String> {
        self.0.iter_mut().map(|(tag, _)| tag)
    }

    /// On one line of at most `most` characters, without the texts that are blank.
    pub(super) fn clipped(mut self, most: usize) -> Wording {
        for (_, text) in &mut self.0 {
            *text = clip(text.replace(['\n', '\t'], " ").trim(), most);
        }
        self.0.retain(|(_, text)| !text.is_empty());
        self
    }
}

impl Serialize for Wording {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(tag, text)| (tag, text)))
    }
}

// By hand, because an untagged enum would lose the line of a mistake.
impl<'de> Deserialize<'de> for Wording {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Wording, D::Error> {
        deserializer.deserialize_any(Wording::default())
    }
}

impl<'de> Visitor<'de> for Wording {
    type Value = Wording;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a text, or one for each language")
    }

    fn visit_unit<E: Error>(self) -> Result<Wording, E> {
        Ok(self)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Wording, E> {
        Ok(Wording(vec![(String::new(), text.into())]))
    }

    /// A title may be a year.
    fn visit_u64<E: Error>(self, number: u64) -> Result<Wording, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Wording, M::Error> {
        while let Some((tag, text)) = map.next_entry::<String, Wording>()? {
            self.0.extend(text.0.into_iter().map(|(_, text)| (tag.clone(), text)));
        }
        Ok(self)
    }
}
