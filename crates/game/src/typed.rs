//! Text as people type and save it.

use unicode_segmentation::UnicodeSegmentation;

/// No character that anyone writes takes more code points than this.
const LONGEST_CHARACTER: usize = 12;

/// Somebody's text without control characters, and at most `most` characters long, a cut being marked.
pub fn clip(text: &str, most: usize) -> String {
    let reorders = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let plain = text.chars().filter(|c| !c.is_control() && !reorders(*c));
    let plain: String = plain.take((most + 1) * LONGEST_CHARACTER).collect();
    let characters: Vec<&str> = plain.graphemes(true).collect();
    if characters.len() <= most { plain } else { characters[..most.saturating_sub(1)].concat() + "…" }
}

/// A file's text: UTF-8, or UTF-16 after its byte-order mark. Any other byte becomes U+FFFD.
pub fn decode_file(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}
