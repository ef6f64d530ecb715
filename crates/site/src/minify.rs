//! Drops comments and layout, and nothing else: compression does the rest.

/// Drops indentation and the comments that start a line. Line breaks stay, so no statement changes meaning.
pub fn script(source: &str) -> String {
    let mut kept = Vec::new();
    let mut in_comment = false;
    for mut line in source.lines().map(str::trim) {
        if in_comment || line.starts_with("/*") {
            let after = line.split_once("*/");
            in_comment = after.is_none();
            line = after.map_or("", |(_, code)| code.trim_start());
        }
        if !line.is_empty() && !line.starts_with("//") {
            kept.push(line);
        }
    }
    kept.join("\n")
}

/// Drops indentation, and lines that are a comment or are meant for Trunk.
pub fn template(source: &str) -> String {
    let is_kept = |line: &&str| !line.starts_with("<!--") && !line.starts_with("<link data-trunk");
    source.lines().map(str::trim).filter(is_kept).collect::<Vec<_>>().join("\n")
}

pub fn styles(source: &str) -> String {
    let mut out = String::new();
    let mut rest = source;
    let mut after_space = false;
    while let Some(first) = rest.chars().next() {
        if let Some(comment) = rest.strip_prefix("/*") {
            rest = comment.split_once("*/").map_or("", |(_, after)| after);
            continue;
        }
        let (token, after) = rest.split_at(token_length(rest, first));
        rest = after;
        if first.is_ascii_whitespace() {
            after_space = true;
            continue;
        }
        // A space before a colon or a bracket can matter: `a :hover`, `and (width > 1px)`.
        let joins =
            out.is_empty() || out.ends_with(['{', '}', ';', ':', ',', '(']) || "{};,)".contains(first);
        if after_space && !joins {
            out.push(' ');
        }
        if first == '}' && out.ends_with(';') {
            out.pop();
        }
        out.push_str(token);
        after_space = false;
    }
    out
}

/// A quoted string is one token; anything else is one character.
fn token_length(text: &str, first: char) -> usize {
    if first != '"' && first != '\'' {
        return first.len_utf8();
    }
    let mut escaped = false;
    for (index, character) in text.char_indices().skip(1) {
        if character == first && !escaped {
            return index + 1;
        }
        escaped = character == '\\' && !escaped;
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn styles_keep_the_spaces_that_matter() {
        let source =
            "/* it's a note */\na :hover,\nb > i {\n  width: calc( 1px + 2% );\n}\n@media (a: 1) and (b) { }";
        assert_eq!(styles(source), "a :hover,b > i{width:calc(1px + 2%)}@media (a:1) and (b){}");
    }

    #[test]
    fn styles_leave_strings_alone() {
        assert_eq!(styles(r#"a { content: "é ;} /* \" */ '"; }"#), r#"a{content:"é ;} /* \" */ '"}"#);
    }

    #[test]
    fn scripts_keep_code_that_follows_a_comment() {
        let source = "// a\n/**\n * b\n */\n  let a = 'http://x';\n\n  /** @type {T} */ (a).b();";
        assert_eq!(script(source), "let a = 'http://x';\n(a).b();");
    }
}
