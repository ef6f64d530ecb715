//! A museum's text, given once or in several languages.

use std::fmt;

use patolli_game::clip;
use serde::{
    Deserialize, Deserializer,
    de::{Error, MapAccess, Visitor},
};

use crate::text::Lang;

/// A text under each of its languages' tags. One that is given for every language has an empty tag.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wording(Vec<(String, String)>);

impl Wording {
    /// The text for a reader, after the tag of its language. Where it has none in the reader's language, the one
    /// that stands in for that is next best, and then the first.
    pub fn get(&self, lang: Lang) -> Option<(&str, &str)> {
        let is_in = |tag: &str, lang: Lang| {
            tag.eq_ignore_ascii_case(lang.code()) || tag.split('-').next() == Some(lang.code())
        };
        let found = |lang| self.0.iter().find(|(tag, _)| is_in(tag, lang));
        let (tag, text) = found(lang).or(found(lang.for_prose())).or(self.0.first())?;
        Some((tag, text))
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

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Wording, M::Error> {
        while let Some((tag, text)) = map.next_entry::<String, Option<String>>()? {
            self.0.push((tag, text.unwrap_or_default()));
        }
        Ok(self)
    }
}
