//! Messages by their ids. The compiler checks each id, and the names of its arguments.

use std::fmt::Display;

use super::Lang;

/// A message that takes no arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Msg(pub(super) &'static str);

impl Msg {
    /// Its id in `messages.json`.
    pub const fn id(self) -> &'static str {
        self.0
    }

    /// Its text in a language.
    pub fn get(self, lang: Lang) -> &'static str {
        lang.plain(self.0).unwrap_or(self.0)
    }
}

/// A message that takes arguments, which [`phrase!`](crate::phrase) and [`say!`](crate::say) give it.
#[derive(Clone, Copy, Debug)]
pub struct Template {
    pub(super) id: &'static str,
    pub(super) arguments: &'static [&'static str],
}

impl Template {
    /// Its id in `messages.json`.
    pub const fn id(self) -> &'static str {
        self.id
    }

    /// Whether its arguments are exactly these, in any order.
    pub const fn takes(self, names: &[&str]) -> bool {
        let (mut pair, mut found) = (0, 0);
        while pair < names.len() * self.arguments.len() {
            let (given, taken) = (names[pair % names.len()], self.arguments[pair / names.len()]);
            found += given.as_bytes().eq_ignore_ascii_case(taken.as_bytes()) as usize;
            pair += 1;
        }
        found == names.len() && found == self.arguments.len()
    }
}

/// A message with its arguments, which can wait for a language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    id: &'static str,
    values: Vec<(&'static str, String)>,
}

impl Phrase {
    /// Unchecked, unlike [`phrase!`](crate::phrase), which calls it.
    pub fn new(id: &'static str, values: &[(&'static str, &dyn Display)]) -> Phrase {
        Phrase { id, values: values.iter().map(|(name, value)| (*name, value.to_string())).collect() }
    }

    /// Its text in a language.
    pub fn say(&self, lang: Lang) -> String {
        lang.fill(self.id, &self.values).unwrap_or_else(|| self.id.into())
    }
}

impl From<Msg> for Phrase {
    fn from(message: Msg) -> Phrase {
        Phrase::new(message.0, &[])
    }
}

/// A [`Phrase`](crate::text::Phrase), as in `phrase!(ADVANCES, name = "Red", count = 3)`.
#[macro_export]
macro_rules! phrase {
    ($message:ident, $($name:ident = $value:expr),+ $(,)?) => {{
        const ID: &str = {
            assert!($crate::text::$message.takes(&[$(stringify!($name)),+]), "these are not the message's arguments");
            $crate::text::$message.id()
        };
        $crate::text::Phrase::new(ID, &[$((stringify!($name), &$value)),+])
    }};
}

/// A message's text in a language, as in `say!(lang, ADVANCES, name = "Red", count = 3)`.
#[macro_export]
macro_rules! say {
    ($lang:expr, $($phrase:tt)+) => {
        $crate::phrase!($($phrase)+).say($lang)
    };
}
