//! Everything that the game says. The texts are in `locales/`; here is a constant for each English one.

mod check;
mod icu;
mod lang;
mod languages;
mod message;
mod phrasebook;

pub(crate) use check::Mistake;
pub use check::check;
pub use lang::{Intl, Lang, Messages};
pub use languages::{Languages, language_tag};
pub use message::{Msg, Phrase, Template};
pub use phrasebook::{Line, Translatable};

include!(concat!(env!("OUT_DIR"), "/ids.rs"));

/// Adds a sentence to a paragraph.
pub fn append(paragraph: &mut String, sentence: &str) {
    if !paragraph.is_empty() && !sentence.is_empty() {
        paragraph.push(' ');
    }
    paragraph.push_str(sentence);
}
