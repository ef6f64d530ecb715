//! Everything that the game says. `en/` declares each message and `es/` translates it, so a
//! missing translation does not compile.

mod template;

use std::fmt::Display;

/// Declares messages in English, each tied to its namesake in every other language.
macro_rules! english {
    ($($name:ident = $english:literal;)*) => {
        $(pub const $name: crate::text::Msg = crate::text::Msg(&[$english, crate::text::es::$name]);)*

        #[test]
        fn translations_use_the_same_arguments() {
            $(crate::text::template::assert_same_arguments($name.0);)*
        }
    };
}

macro_rules! translation {
    ($($name:ident = $text:literal;)*) => {
        $(pub const $name: &str = $text;)*
    };
}

mod en;
mod es;

pub use en::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    En,
    Es,
}

impl Lang {
    pub const ALL: [Lang; 2] = [Lang::En, Lang::Es];

    pub fn code(self) -> &'static str {
        ["en", "es"][self as usize]
    }

    /// Reads a language tag such as `es-MX`.
    pub fn from_tag(tag: &str) -> Option<Lang> {
        let code = tag.split(['-', '_']).next()?;
        Lang::ALL.into_iter().find(|lang| lang.code().eq_ignore_ascii_case(code))
    }

    /// The language that the switch offers.
    pub fn next(self) -> Lang {
        Lang::ALL[(self as usize + 1) % Lang::ALL.len()]
    }
}

/// A message in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Msg(&'static [&'static str; Lang::ALL.len()]);

impl Msg {
    pub fn get(self, lang: Lang) -> &'static str {
        self.0[lang as usize]
    }

    /// Puts arguments into `{0}`, and picks a plural in `{1|one bead|# beads}`.
    pub fn fill(self, lang: Lang, arguments: &[&dyn Display]) -> String {
        self.with(arguments).say(lang)
    }

    pub fn with(self, arguments: &[&dyn Display]) -> Phrase {
        Phrase { message: self, arguments: arguments.iter().map(ToString::to_string).collect() }
    }
}

/// A message with its arguments, which can wait for a language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    message: Msg,
    arguments: Vec<String>,
}

impl Phrase {
    pub fn say(&self, lang: Lang) -> String {
        template::fill(self.message.get(lang), &self.arguments)
    }
}

impl From<Msg> for Phrase {
    fn from(message: Msg) -> Phrase {
        message.with(&[])
    }
}

/// Adds a sentence to a paragraph.
pub fn append(paragraph: &mut String, sentence: &str) {
    if !paragraph.is_empty() && !sentence.is_empty() {
        paragraph.push(' ');
    }
    paragraph.push_str(sentence);
}

/// The start of somebody's text, without control characters, fit to quote or to use as a name.
pub fn clip(text: &str, most: usize) -> String {
    let reorders = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().filter(|c| !c.is_control() && !reorders(*c)).take(most).collect()
}
