//! Checking a language's file against the English one, and against the engine's rules and presets.

use patolli_rules::{Rule, Variant};

use super::{
    icu::{self, Part},
    lang::{Messages, PLURALS, plural_forms},
};

/// The names that the plural forms of any language go by.
pub(super) const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What can be wrong with a message.
pub(crate) enum Mistake {
    Braces,
    Argument(String),
    Case(String),
    EmptyCase(String),
    Plurals,
    UnknownId,
}

/// What is wrong with a `messages.json`, a line for each fault. `english` may be checked against itself.
pub fn check(json: &str, english: &str) -> Vec<String> {
    let read = |json: &str| serde_json::from_str::<Messages>(json.trim_start_matches('\u{feff}'));
    let (messages, english) = match (read(json), read(english)) {
        (Ok(messages), Ok(english)) => (messages, english),
        (Err(error), _) | (_, Err(error)) => return vec![error.to_string()],
    };
    let mut faults: Vec<String> = required()
        .filter(|id| !english.contains_key(id))
        .map(|id| format!("{id}: English lacks it"))
        .collect();
    for (id, message) in &messages {
        let fault = match mistake_in(id, message, english.get(id).map(String::as_str)) {
            None => continue,
            Some(Mistake::Braces) => "its braces do not match, or a plural or select has no “other”".into(),
            Some(Mistake::Argument(name)) => format!("the original has no argument “{name}”"),
            Some(Mistake::Case(case)) => format!("nothing can choose the case “{case}”"),
            Some(Mistake::EmptyCase(case)) => format!("the case “{case}” is empty"),
            Some(Mistake::Plurals) => "write it like one=1 few=2-4".into(),
            Some(Mistake::UnknownId) => "no such message".into(),
        };
        faults.push(format!("{id}: {fault}"));
    }
    faults
}

pub(super) fn mistake_in(id: &str, message: &str, original: Option<&str>) -> Option<Mistake> {
    if id == PLURALS {
        return plural_forms(message).any(|form| form.is_none()).then_some(Mistake::Plurals);
    }
    let Some(original) = original.and_then(icu::parse) else { return Some(Mistake::UnknownId) };
    let Some(parts) = icu::parse(message) else { return Some(Mistake::Braces) };
    let is_rules = id.starts_with("rule_");
    let known =
        if is_rules { Rule::ALL.iter().map(|rule| rule.name()).collect() } else { icu::arguments(&original) };
    if let Some(unknown) = icu::arguments(&parts).into_iter().find(|name| !known.contains(name)) {
        return Some(Mistake::Argument(unknown.into()));
    }
    icu::flatten(&parts).into_iter().find_map(|part| {
        let Part::Choice { argument, is_plural, cases } = part else { return None };
        // A rule's message may choose by any of the rule's values, whichever English names.
        let selected = if is_rules { Vec::new() } else { icu::cases(&original, argument) };
        // Straight after a word, a case may be an ending that the word can do without.
        let is_ending = message
            .split(&format!("{{{argument},"))
            .next()
            .is_some_and(|before| before.ends_with(char::is_alphabetic));
        let is_whole = parts.iter().filter(|part| !is_blank(part)).count() == 1 && !is_rules;
        cases.iter().find_map(|(case, parts)| {
            let needs_words = is_whole || (*is_plural && !is_ending && !case.starts_with('='));
            let can_be_chosen = match is_plural {
                true => {
                    CATEGORIES.contains(case)
                        || case.strip_prefix('=').is_some_and(|count| count.parse::<u32>().is_ok())
                }
                false => selected.is_empty() || selected.contains(case),
            };
            match (can_be_chosen, needs_words && parts.iter().all(is_blank)) {
                (false, _) => Some(Mistake::Case((*case).into())),
                (true, is_empty) => is_empty.then(|| Mistake::EmptyCase((*case).into())),
            }
        })
    })
}

fn is_blank(part: &Part<'_>) -> bool {
    matches!(part, Part::Text(text) if text.trim().is_empty())
}

/// The messages that are looked up by the name of a rule or a preset.
fn required() -> impl Iterator<Item = String> {
    let rules = Rule::ALL.iter().flat_map(|rule| {
        let has_words = rule.values().any(|value| value.to_string().parse::<u8>().is_err());
        ["", "_meaning"]
            .into_iter()
            .chain(has_words.then_some("_option"))
            .map(|part| format!("rule_{}{part}", rule.name()))
    });
    rules.chain(
        Variant::ALL
            .iter()
            .flat_map(|preset| ["", "_source"].map(|part| format!("preset_{}{part}", preset.name()))),
    )
}
