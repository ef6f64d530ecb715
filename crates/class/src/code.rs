//! How a hand-in is spelled: `patolli1-i1f3a-p00Ana-…-z5c01e2b7`.
//!
//! Each field is a letter and a value, and the last is a checksum. There are only letters, digits, `-` and `_`,
//! which mail programs neither encode nor take for the end of a link.

use std::fmt::Write;

pub use const_fnv1a_hash::fnv1a_hash_str_32 as checksum;
use patolli_link::pairs;

const NAME: &str = "patolli";
/// With the format's version.
pub const START: &str = "patolli1";
/// What comes before a code in its link.
pub const ROUTE: &str = "#/class?";
const END: &str = "-z";
const CHECK_DIGITS: usize = 8;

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

/// Every code in a text, whole or not and whatever its version, with the line on which it begins, from 1.
/// A link that was cut before its code began gives an empty one.
pub fn all_in(text: &str) -> Vec<(usize, String)> {
    // Mail may break a line anywhere, and quote the next.
    let (mut joined, mut line_starts) = (String::new(), Vec::new());
    for line in text.lines() {
        line_starts.push(joined.len());
        joined.extend(
            line.chars().filter(|c| !c.is_whitespace() && !matches!(c, '>' | '=' | '\u{ad}' | '\u{200b}')),
        );
    }
    let is_start = |at: usize| {
        joined[at..]
            .strip_prefix(NAME)
            .is_some_and(|rest| matches!(rest.as_bytes(), [b'1'..=b'9', b'-', b'i', ..]))
    };
    let starts = joined.match_indices(NAME).map(|(at, _)| at).filter(|at| is_start(*at));
    let stumps = joined.match_indices(ROUTE).map(|(at, _)| at + ROUTE.len()).filter(|at| !is_start(*at));
    let mut starts: Vec<usize> = starts.chain(stumps).chain([joined.len()]).collect();
    starts.sort_unstable();
    let code = |ends: &[usize]| {
        let code = if is_start(ends[0]) { leading_code(&joined[ends[0]..ends[1]]) } else { "" };
        (line_starts.partition_point(|start| *start <= ends[0]), code.into())
    };
    starts.windows(2).map(code).collect()
}

fn leading_code(text: &str) -> &str {
    let run =
        text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_').next().unwrap_or_default();
    &run[..run.find(END).map_or(run.len(), |at| run.len().min(at + END.len() + CHECK_DIGITS))]
}
