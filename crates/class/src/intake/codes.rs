//! Picking codes out of text that mail programs, filters and chats have had their way with.

use crate::hand_in::code::{CHECK_DIGITS, END, NAME, ROUTE};

/// How filters that wrap a link in their own spell the two marks in a code. None of these occurs in a code.
const ESCAPES: [(&str, &str); 8] = [
    ("%252D", "-"),
    ("%255F", "_"),
    ("%2D", "-"),
    ("%2d", "-"),
    ("%5F", "_"),
    ("%5f", "_"),
    ("-5F", "_"),
    ("-2D", "-"),
];

/// Every code in a text, whole or not and whatever its version, with the line on which it begins, from 1.
/// A link that was cut before its code began gives an empty one.
pub fn all_in(text: &str) -> Vec<(usize, String)> {
    // Mail may break a line anywhere and quote the next, and Markdown puts a backslash before a mark.
    let is_added = |c: &char| c.is_whitespace() || matches!(c, '>' | '=' | '\\' | '\u{ad}' | '\u{200b}');
    let (mut joined, mut line_starts) = (String::new(), Vec::new());
    for line in text.replace("<wbr>", "").lines() {
        line_starts.push(joined.len());
        joined.extend(line.chars().filter(|c| !is_added(c)));
    }
    let is_start = |at: usize| {
        let after_version =
            joined[at..].strip_prefix(NAME).and_then(|rest| rest.strip_prefix(char::is_numeric));
        after_version.is_some_and(|rest| {
            let dashes = ESCAPES.iter().filter(|(_, mark)| *mark == "-").map(|(escape, _)| *escape);
            dashes.chain(["-"]).any(|dash| rest.strip_prefix(dash).is_some_and(|rest| rest.starts_with('i')))
        })
    };
    let starts = joined.match_indices(NAME).map(|(at, _)| at).filter(|at| is_start(*at));
    let stumps = joined.match_indices(ROUTE).map(|(at, _)| at + ROUTE.len()).filter(|at| !is_start(*at));
    let mut starts: Vec<usize> = starts.chain(stumps).chain([joined.len()]).collect();
    starts.sort_unstable();
    let code = |ends: &[usize]| {
        let code = if is_start(ends[0]) { leading_code(&joined[ends[0]..ends[1]]) } else { String::new() };
        (line_starts.partition_point(|start| *start <= ends[0]), code)
    };
    starts.windows(2).map(code).collect()
}

fn leading_code(text: &str) -> String {
    let run = |text: &str, marks: &str| {
        text.split(|c: char| !c.is_ascii_alphanumeric() && !marks.contains(c))
            .next()
            .unwrap_or_default()
            .to_owned()
    };
    let mut code = run(text, "-_%");
    if code.contains('%') || code.contains("-2D") {
        code = run(&ESCAPES.iter().fold(code, |code, (escape, mark)| code.replace(escape, mark)), "-_");
    }
    code.truncate(code.find(END).map_or(code.len(), |at| at + END.len() + CHECK_DIGITS));
    code
}
