//! `exhibit.json` as it is written, before its values are checked. The aliases are what curators write from memory.

use serde::Deserialize;
use serde_json::Value;

use super::Wording;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Written {
    #[serde(alias = "Version")]
    pub version: Value,
    #[serde(alias = "Title")]
    pub title: Wording,
    #[serde(alias = "Credit", alias = "credits")]
    pub credit: Wording,
    #[serde(alias = "Logo")]
    pub logo: Option<String>,
    #[serde(alias = "Cards")]
    pub cards: Option<Vec<WrittenCard>>,
    /// A colour, or `{"accent": colour}`.
    #[serde(alias = "Colours", alias = "colors", alias = "colour", alias = "color", alias = "accent")]
    pub colours: Value,
    #[serde(alias = "Link")]
    pub link: Option<String>,
    /// A list of tags, or one text that holds them all.
    #[serde(alias = "Languages", alias = "language")]
    pub languages: Value,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct WrittenCard {
    #[serde(alias = "Title")]
    pub title: Wording,
    #[serde(alias = "Text", alias = "description", alias = "caption")]
    pub text: Wording,
    #[serde(alias = "Picture", alias = "image", alias = "photo")]
    pub picture: Option<String>,
    #[serde(alias = "Alt")]
    pub alt: Wording,
}

impl Written {
    /// The entries of `languages`, as they are spelt.
    pub fn languages(&self) -> Vec<String> {
        match &self.languages {
            Value::Null => Vec::new(),
            Value::Array(tags) => tags.iter().map(text_of).collect(),
            tags => text_of(tags).split([',', ' ']).filter(|tag| !tag.is_empty()).map(Into::into).collect(),
        }
    }
}

/// A string's own text, or any other value as JSON.
pub(super) fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), |text| text.trim().into())
}
