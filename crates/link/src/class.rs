//! A class's name, which a teacher types and a link carries.

use patolli_game::clip_name;

use crate::pairs;

/// The longest name for a class, in characters.
pub const MAX_CLASS_CHARS: usize = 32;
/// What a name may end with, as `5 "A"` and `Year 5 (blue)` do, after what opens it.
const PAIRED_MARKS: [(char, char); 5] = [('(', ')'), ('[', ']'), ('"', '"'), ('“', '”'), ('«', '»')];

/// A name without stray spaces, or the punctuation that a sentence leaves on the end of a link.
pub fn class_name(given: &str) -> String {
    let given = given.split_whitespace().collect::<Vec<_>>().join(" ");
    let bare = pairs::unpunctuate(&given);
    let is_open = |(open, close): &(char, char)| match open == close {
        true => bare.matches(*open).count() % 2 == 1,
        false => bare.matches(*open).count() > bare.matches(*close).count(),
    };
    let closing = PAIRED_MARKS.into_iter().filter(is_open).map(|(_, close)| close);
    let closing: String = closing.filter(|close| given[bare.len()..].contains(*close)).collect();
    clip_name(&format!("{bare}{closing}"), MAX_CLASS_CHARS)
}
