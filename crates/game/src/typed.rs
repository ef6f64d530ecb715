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

/// A file's text. Windows editors save UTF-16; other stray bytes can only be in a name.
pub fn decode_file(bytes: &[u8]) -> String {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}
