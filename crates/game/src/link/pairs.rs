//! From a query as people send it to tidy pairs, and back.

use std::fmt::Write;

/// Names come in lower case. Values are trimmed, and otherwise as given.
pub fn split(query: &str) -> Vec<(String, String)> {
    // A tracker may add its own `?`.
    let mut query: String = query.chars().map(|c| if c == '?' { '&' } else { c }).collect();
    // Mail programs encode a query's own `=` and `&`, sometimes twice.
    for _ in 0..2 {
        query = crate::join(&mut query.split('&').map(unwrap), "&");
    }
    let pairs = query.split('&').map(|pair| {
        let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
        let name = decode(name).to_ascii_lowercase();
        // What is left of `&amp;` ends in a semicolon.
        let name = name.rsplit(';').next().unwrap_or_default().trim_ascii().to_owned();
        (name, decode(value).trim_ascii().to_owned())
    });
    pairs.collect()
}

/// Decodes a piece of a query that turns out to hold whole pairs. A seed may hold anything.
fn unwrap(piece: &str) -> String {
    let lower = piece.to_ascii_lowercase();
    let wrapped = (lower.contains("%3d") || lower.contains("%253d")) && !lower.starts_with("seed=");
    if wrapped { decode(piece.trim_end_matches('=')) } else { piece.into() }
}

/// Drops the punctuation that a sentence leaves on the end of a link.
pub fn unpunctuate(value: &str) -> &str {
    value.trim_end_matches(|c: char| c.is_ascii_whitespace() || ".,;:!?)]}>'\"*/”’»…".contains(c))
}

pub fn decode(text: &str) -> String {
    let mut bytes = Vec::with_capacity(text.len());
    let mut rest = text.as_bytes();
    let digit = |byte: u8| char::from(byte).to_digit(16);
    while let [first, after @ ..] = rest {
        rest = after;
        if let (b'%', [high, low, after @ ..]) = (first, after)
            && let (Some(high), Some(low)) = (digit(*high), digit(*low))
        {
            bytes.push((high * 16 + low) as u8);
            rest = after;
        } else {
            bytes.push(if *first == b'+' { b' ' } else { *first });
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

pub fn encode(text: &str) -> String {
    let mut encoded = String::new();
    for byte in text.bytes() {
        if byte.is_ascii_alphanumeric() || byte == b'-' {
            encoded.push(byte.into());
        } else {
            let _ = write!(encoded, "%{byte:02X}");
        }
    }
    encoded
}
