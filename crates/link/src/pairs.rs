//! From an address as people send it to tidy parts.

/// Names come in lower case. Values are trimmed, and otherwise as given.
pub fn split(query: &str) -> Vec<(String, String)> {
    // A tracker may add its own `?`.
    let mut query = query.replace('?', "&");
    // Mail programs encode a query's own `=` and `&`, sometimes twice.
    for _ in 0..2 {
        query = query.split('&').map(unwrap).collect::<Vec<_>>().join("&");
    }
    let pairs = form_urlencoded::parse(query.as_bytes()).map(|(name, value)| {
        // What is left of `&amp;` ends in a semicolon.
        let name = name.rsplit(';').next().unwrap_or_default().trim_matches(is_unseen).to_ascii_lowercase();
        (name, value.trim_matches(is_unseen).to_owned())
    });
    pairs.collect()
}

/// Decodes a piece of a query that turns out to hold whole pairs. A seed, a name or a link within a link, may hold anything.
fn unwrap(piece: &str) -> String {
    let lower = piece.to_ascii_lowercase();
    let is_opaque = ["seed=", "class=", "back=", "name"].iter().any(|key| lower.starts_with(key));
    let wrapped = (lower.contains("%3d") || lower.contains("%253d")) && !is_opaque;
    if wrapped { decode(piece.trim_end_matches('=')) } else { piece.into() }
}

/// Text with no `&`, percent-decoded.
pub fn decode(text: &str) -> String {
    form_urlencoded::parse(format!("={text}").as_bytes()).map(|(_, value)| value).collect()
}

/// Text as the value of a pair.
pub fn encode(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes()).collect()
}

/// Drops what a sentence or a chat leaves on the end of a link.
pub fn unpunctuate(value: &str) -> &str {
    value.trim_end_matches(|c: char| is_unseen(c) || ".,;:!?)]}>'\"*/”’»…".contains(c))
}

fn is_unseen(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}
