//! Everything that the game says. The texts are in `locales/`; here is a constant for each English one.

mod check;
mod icu;
mod lang;
mod message;

pub use check::check;
pub use lang::{Lang, Languages, PluralRule};
pub use message::{Msg, Phrase, Template};

include!(concat!(env!("OUT_DIR"), "/ids.rs"));

/// Adds a sentence to a paragraph.
pub fn append(paragraph: &mut String, sentence: &str) {
    if !paragraph.is_empty() && !sentence.is_empty() {
        paragraph.push(' ');
    }
    paragraph.push_str(sentence);
}
