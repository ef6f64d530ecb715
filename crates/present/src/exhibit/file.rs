//! `exhibit.json` as it is written, before its values are checked.

use serde::Deserialize;
use serde_json::Value;

use super::Wording;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Written {
    pub version: Value,
    pub title: Wording,
    pub credit: Wording,
    pub logo: Option<String>,
    pub cards: Option<Vec<WrittenCard>>,
    #[serde(alias = "colors")]
    pub colours: Option<Colours>,
    pub link: Option<String>,
    pub languages: Option<Vec<String>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct WrittenCard {
    pub title: Wording,
    pub text: Wording,
    pub picture: Option<String>,
    pub alt: Wording,
}

#[derive(Deserialize)]
pub(super) struct Colours {
    pub accent: Option<String>,
}

/// What Windows-1252 has where Latin-1 has control codes.
const WINDOWS_SIGNS: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

/// A file's text, in any of Notepad's encodings. "ANSI" is taken as the one for English and Spanish.
pub(super) fn decode(bytes: &[u8]) -> String {
    let text = patolli_game::decode_file(bytes);
    if !text.contains(char::REPLACEMENT_CHARACTER)
        || text.starts_with('\u{feff}')
        || str::from_utf8(bytes).is_ok()
    {
        return text.trim_start_matches('\u{feff}').into();
    }
    let sign = |byte: u8| WINDOWS_SIGNS.chars().nth(byte.checked_sub(0x80)?.into());
    bytes.iter().map(|byte| sign(*byte).unwrap_or(char::from(*byte))).collect()
}
