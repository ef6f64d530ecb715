//! How a hand-in is spelled: `patolli1-i1f3a-p00Ana-…-z5c01e2b7`.
//!
//! Each field is a letter and a value, and the last is a checksum. There are only letters, digits, `-` and `_`,
//! which mail programs neither encode nor take for the end of a link.

use std::fmt::Write;

use crate::link::pairs;

const NAME: &str = "patolli";
/// With the format's version.
pub const START: &str = "patolli1";
const END: &str = "-z";
const CHECK_DIGITS: usize = 8;

/// FNV-1a.
pub fn checksum(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |sum, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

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

/// The values of a tag. The last field is left out, being the checksum or else cut short.
pub fn values(code: &str, tag: char) -> impl Iterator<Item = String> {
    let fields = code.rsplit_once('-').unwrap_or_default().0.split('-').skip(1);
    let unescape = |value: &str| {
        if value.contains('_') { pairs::decode(&value.replace('_', "%")) } else { value.into() }
    };
    fields.filter_map(move |field| field.strip_prefix(tag)).map(unescape)
}

pub fn value(code: &str, tag: char) -> Option<String> {
    values(code, tag).next()
}

/// Where each code begins in a text, whatever its version, with the text from there to the next.
pub fn pieces(text: &str) -> Vec<(usize, &str)> {
    let is_code = |at: &usize| matches!(text.as_bytes()[at + NAME.len()..], [b'1'..=b'9', b'-', b'i', ..]);
    let starts: Vec<usize> =
        text.match_indices(NAME).map(|(at, _)| at).filter(is_code).chain([text.len()]).collect();
    starts.windows(2).map(|ends| (ends[0], &text[ends[0]..ends[1]])).collect()
}

pub fn is_letter(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_'
}

/// The code that a text begins with, across the line breaks and quoting that mail adds.
pub fn gather(text: &str) -> String {
    let mut code = String::new();
    for c in text.chars().filter(|c| !c.is_whitespace() && !matches!(c, '>' | '=' | '\u{ad}' | '\u{200b}')) {
        if !is_letter(c) || is_whole(&code) {
            break;
        }
        code.push(c);
    }
    code
}
