//! Checking a language's file against the English one, and against the engine's rules and presets.

use patolli_rules::{Rule, Variant};

use super::{
    icu,
    lang::{PLURALS, plural_form, read_messages},
};

/// What is wrong with a `messages.json`, a line for each fault. `english` may be checked against itself.
pub fn check(json: &str, english: &str) -> Vec<String> {
    let (messages, english) = match (read_messages(json), read_messages(english)) {
        (Ok(messages), Ok(english)) => (messages, english),
        (Err(error), _) | (_, Err(error)) => return vec![error.to_string()],
    };
    let mut faults: Vec<String> = required()
        .filter(|id| !english.contains_key(id))
        .map(|id| format!("{id}: English lacks it"))
        .collect();
    for (id, message) in &messages {
        let fault = match english.get(id) {
            _ if id == PLURALS => message
                .split_whitespace()
                .find(|form| plural_form(form).is_none())
                .map(|form| format!("“{form}” is not like one=1 or few=2-4")),
            None => Some("no such message".into()),
            Some(original) => fault_in(id, message, original),
        };
        faults.extend(fault.map(|fault| format!("{id}: {fault}")));
    }
    faults
}

pub(super) fn fault_in(id: &str, message: &str, original: &str) -> Option<String> {
    let Some(parts) = icu::parse(message) else {
        return Some("its braces do not match, or a plural or select has no “other”".into());
    };
    let known = match id.starts_with("rule_") {
        true => Rule::ALL.iter().map(|rule| rule.name()).collect(),
        false => icu::arguments(&icu::parse(original).unwrap_or_default()),
    };
    let unknown = icu::arguments(&parts).into_iter().find(|name| !known.contains(name))?;
    Some(format!("it has no argument “{unknown}”, only: {}", known.join(", ")))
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
