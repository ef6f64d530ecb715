//! How a hand-in is spelled: `patolli1-i1f3a-p00Ana-…-z5c01e2b7`.
//!
//! Each field is a letter and a value, and the last is a checksum. There are only letters, digits, `-` and `_`,
//! which mail programs neither encode nor take for the end of a link.

use std::fmt::Write;

pub use const_fnv1a_hash::fnv1a_hash_str_32 as checksum;
use patolli_link::pairs;

pub const NAME: &str = "patolli";
/// With the format's version.
pub const START: &str = "patolli1";
/// What comes before a code in its link.
pub const ROUTE: &str = "#/class?";
pub const END: &str = "-z";
pub const CHECK_DIGITS: usize = 8;

pub fn push(code: &mut String, tag: char, value: &str) {
    code.extend(['-', tag]);
    for byte in value.bytes() {
        match byte.is_ascii_alphanumeric() {
            true => code.push(byte.into()),
            false => _ = write!(code, "_{byte:02x}"),
        }
    }
}

pub fn seal(code: String) -> String {
    format!("{code}{END}{:08x}", checksum(&code))
}

/// Whether it reaches the end of its checksum.
pub fn is_whole(code: &str) -> bool {
    code.len().checked_sub(END.len() + CHECK_DIGITS).is_some_and(|at| code[at..].starts_with(END))
}

pub fn is_intact(code: &str) -> bool {
    code.rsplit_once(END).is_some_and(|(body, sum)| u32::from_str_radix(sum, 16) == Ok(checksum(body)))
}

/// A code's fields. The last is left out, being the checksum or else cut short.
pub struct Fields<'a>(Vec<&'a str>);

impl Fields<'_> {
    pub fn of(code: &str) -> Fields<'_> {
        Fields(code.rsplit_once('-').unwrap_or_default().0.split('-').skip(1).collect())
    }

    pub fn all(&self, tag: char) -> impl Iterator<Item = String> {
        let unescape = |value: &str| {
            if value.contains('_') { pairs::decode(&value.replace('_', "%")) } else { value.into() }
        };
        self.0.iter().filter_map(move |field| field.strip_prefix(tag)).map(unescape)
    }

    pub fn text(&self, tag: char) -> Option<String> {
        self.all(tag).next()
    }

    pub fn number(&self, tag: char, radix: u32) -> Option<u32> {
        u32::from_str_radix(&self.text(tag)?, radix).ok()
    }
}
