//! The part of ICU's message syntax that the game uses: `{name}`, `plural`, `select`, and quoted signs.

pub enum Part<'a> {
    Text(&'a str),
    Argument(&'a str),
    Choice { argument: &'a str, is_plural: bool, cases: Vec<(&'a str, Vec<Part<'a>>)> },
}

/// `None` unless the whole message is well formed.
pub fn parse(mut message: &str) -> Option<Vec<Part<'_>>> {
    // Each brace may take the parser a level deeper.
    if message.matches('{').count() > 200 {
        return None;
    }
    parts(&mut message, None).filter(|_| message.is_empty())
}

/// How ICU writes the signs that it would otherwise act on. Any other apostrophe is a letter, as it is in Maya.
pub const QUOTED: [(&str, &str); 4] = [("''", "'"), ("'{'", "{"), ("'}'", "}"), ("'#'", "#")];

/// Reads up to a closing brace or the end. Within a plural, `#` stands for its `counted` argument.
fn parts<'a>(rest: &mut &'a str, counted: Option<&'a str>) -> Option<Vec<Part<'a>>> {
    let mut parts = Vec::new();
    loop {
        let (text, after) = rest.split_at(rest.find(['{', '}', '#', '\'']).unwrap_or(rest.len()));
        parts.push(Part::Text(text));
        *rest = after;
        if after.is_empty() || after.starts_with('}') {
            return Some(parts);
        }
        let quoted = QUOTED.into_iter().find(|(quoted, _)| after.starts_with(quoted));
        let (written, sign) = quoted.unwrap_or((&after[..1], &after[..1]));
        *rest = &after[written.len()..];
        parts.push(match written {
            "#" => counted.map_or(Part::Text(sign), Part::Argument),
            "{" => slot(rest, counted)?,
            _ => Part::Text(sign),
        });
    }
}

fn slot<'a>(rest: &mut &'a str, counted: Option<&'a str>) -> Option<Part<'a>> {
    let (argument, after) = rest.split_at(rest.find([',', '}'])?);
    let argument = argument.trim();
    if let Some(after) = after.strip_prefix('}') {
        *rest = after;
        return Some(Part::Argument(argument));
    }
    let (kind, after) = after[1..].split_at(after[1..].find([',', '}'])?);
    if kind.trim() == "number" {
        *rest = after.split_once('}')?.1;
        return Some(Part::Argument(argument));
    }
    let is_plural = ["select", "plural"].iter().position(|known| *known == kind.trim())? == 1;
    let mut cases = Vec::new();
    *rest = after.strip_prefix(',')?;
    while !rest.trim_start().starts_with('}') {
        let (case, after) = rest.split_once('{')?;
        *rest = after;
        cases.push((case.trim(), parts(rest, if is_plural { Some(argument) } else { counted })?));
        *rest = rest.strip_prefix('}')?;
    }
    *rest = &rest.trim_start()[1..];
    cases.iter().any(|(case, _)| *case == "other").then_some(Part::Choice { argument, is_plural, cases })
}

/// Every part, those within choices too.
pub fn flatten<'a, 'b>(parts: &'b [Part<'a>]) -> Vec<&'b Part<'a>> {
    let mut all = Vec::new();
    for part in parts {
        all.push(part);
        if let Part::Choice { cases, .. } = part {
            cases.iter().for_each(|(_, parts)| all.extend(flatten(parts)));
        }
    }
    all
}

/// The names that a message uses, sorted.
pub fn arguments<'a>(parts: &[Part<'a>]) -> Vec<&'a str> {
    let name = |part: &Part<'a>| match part {
        Part::Text(_) => None,
        Part::Argument(name) | Part::Choice { argument: name, .. } => Some(*name),
    };
    let mut names: Vec<&str> = flatten(parts).into_iter().filter_map(name).collect();
    names.sort_unstable();
    names.dedup();
    names
}

/// The cases of every choice that a message makes by an argument.
pub fn cases<'a>(parts: &[Part<'a>], by: &str) -> Vec<&'a str> {
    let mut names = Vec::new();
    for part in flatten(parts) {
        if let Part::Choice { argument, cases, .. } = part
            && *argument == by
        {
            names.extend(cases.iter().map(|(case, _)| *case));
        }
    }
    names
}

/// Values are never read as markup, so braces in a player's name stay as they are.
pub fn fill(parts: &[Part<'_>], values: &[(&str, String)], category: &dyn Fn(u32) -> String) -> String {
    let value = |name: &str| values.iter().find(|(known, _)| *known == name).map_or("", |(_, value)| value);
    let wanted = |name: &str, is_plural: bool| {
        // A count may come with its digits grouped.
        match value(name).replace(|c: char| !c.is_ascii_digit(), "").parse() {
            Ok(count) if is_plural => [format!("={count}"), category(count)],
            _ => [value(name).into(), String::new()],
        }
    };
    write(parts, &|name| value(name).into(), &wanted)
}

/// `shown` gives an argument's text, and `wanted` the cases that its choice should take, the better first.
pub fn write(
    parts: &[Part<'_>],
    shown: &dyn Fn(&str) -> String,
    wanted: &dyn Fn(&str, bool) -> [String; 2],
) -> String {
    let mut written = String::new();
    for part in parts {
        match part {
            Part::Text(text) => written += text,
            Part::Argument(name) => written += &shown(name),
            Part::Choice { argument, is_plural, cases } => {
                let [best, next] = wanted(argument, *is_plural);
                let case = |wanted: &str| cases.iter().find(|(case, _)| *case == wanted);
                if let Some((_, parts)) = case(&best).or(case(&next)).or(case("other")) {
                    written += &write(parts, shown, wanted);
                }
            }
        }
    }
    written
}
