//! The part of ICU's message syntax that the game uses: `{name}`, `plural` and `select`.

pub enum Part<'a> {
    Text(&'a str),
    Argument(&'a str),
    Choice { argument: &'a str, is_plural: bool, cases: Vec<(&'a str, Vec<Part<'a>>)> },
}

/// `None` unless the whole message is well formed.
pub fn parse(mut message: &str) -> Option<Vec<Part<'_>>> {
    parts(&mut message, None).filter(|_| message.is_empty())
}

/// Reads up to a closing brace or the end. Within a plural, `#` stands for its `counted` argument.
fn parts<'a>(rest: &mut &'a str, counted: Option<&'a str>) -> Option<Vec<Part<'a>>> {
    let mut parts = Vec::new();
    loop {
        let (text, after) = rest.split_at(rest.find(['{', '}', '#']).unwrap_or(rest.len()));
        parts.push(Part::Text(text));
        *rest = after;
        if after.is_empty() || after.starts_with('}') {
            return Some(parts);
        }
        *rest = &after[1..];
        parts.push(match after.starts_with('#') {
            true => counted.map_or(Part::Text("#"), Part::Argument),
            false => slot(rest, counted)?,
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
    let (kind, after) = after[1..].split_once(',')?;
    let is_plural = ["select", "plural"].iter().position(|known| *known == kind.trim())? == 1;
    let mut cases = Vec::new();
    *rest = after;
    while !rest.trim_start().starts_with('}') {
        let (case, after) = rest.split_once('{')?;
        *rest = after;
        cases.push((case.trim(), parts(rest, if is_plural { Some(argument) } else { counted })?));
        *rest = rest.strip_prefix('}')?;
    }
    *rest = &rest.trim_start()[1..];
    cases.iter().any(|(case, _)| *case == "other").then_some(Part::Choice { argument, is_plural, cases })
}

/// The names that a message uses, sorted.
pub fn arguments<'a>(parts: &[Part<'a>]) -> Vec<&'a str> {
    let mut names = Vec::new();
    for part in parts {
        match part {
            Part::Text(_) => {}
            Part::Argument(name) => names.push(*name),
            Part::Choice { argument, cases, .. } => {
                names.push(*argument);
                cases.iter().for_each(|(_, parts)| names.extend(arguments(parts)));
            }
        }
    }
    names.sort_unstable();
    names.dedup();
    names
}

/// Values are never read as markup, so braces in a player's name stay as they are.
pub fn fill(parts: &[Part<'_>], values: &[(&str, String)], category: &dyn Fn(u32) -> String) -> String {
    let value = |name: &str| values.iter().find(|(known, _)| *known == name).map_or("", |(_, value)| value);
    let mut filled = String::new();
    for part in parts {
        match part {
            Part::Text(text) => filled += text,
            Part::Argument(name) => filled += value(name),
            Part::Choice { argument, is_plural, cases } => {
                let value = value(argument);
                let wanted = match value.replace(',', "").parse() {
                    Ok(count) if *is_plural => [format!("={count}"), category(count)],
                    _ => [value.into(), String::new()],
                };
                let case = |wanted: &str| cases.iter().find(|(case, _)| *case == wanted);
                if let Some((_, parts)) = case(&wanted[0]).or(case(&wanted[1])).or(case("other")) {
                    filled += &fill(parts, values, category);
                }
            }
        }
    }
    filled
}
