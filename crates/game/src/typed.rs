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

/// A name as it was typed, cut to `most` characters and without spaces of any width around it.
/// It is empty if none of it could be seen.
pub fn clip_name(text: &str, most: usize) -> String {
    let is_seen = text.contains(|c| !is_blank(c));
    if is_seen { clip(text.trim(), most).trim().into() } else { String::new() }
}

/// Spaces, and the joiners, marks of direction and fillers that draw nothing.
fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || c.is_control()
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}')
        || "\u{ad}\u{34f}\u{61c}\u{115f}\u{1160}\u{180e}\u{2800}\u{3164}\u{feff}\u{ffa0}".contains(c)
}

/// A file's text: UTF-8, or UTF-16 after its byte-order mark. Any other byte becomes U+FFFD.
pub fn decode_file(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}
