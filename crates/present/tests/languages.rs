//! The languages' files, and how a message is filled in.
mod support;

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use patolli_present::{
    say,
    text::{self, Lang},
};
use patolli_rules::{Rule, Variant};
use support::{ENGLISH, INTL, SPANISH, en, es, languages};

fn messages(json: &str) -> BTreeMap<String, String> {
    serde_json::from_str(json).unwrap()
}

/// The words that follow an opening brace and could name an argument.
fn arguments(message: &str) -> BTreeSet<&str> {
    let slots = message.match_indices('{').filter(|(at, _)| !opens_a_case(&message[..*at]));
    slots.filter_map(|(at, _)| message[at + 1..].split([',', '}']).next()).collect()
}

/// Whether a brace after this text is at an odd depth, where ICU has a case's text and not an argument.
fn opens_a_case(before: &str) -> bool {
    (before.matches('{').count() - before.matches('}').count()) % 2 == 1
}

fn shipped_sources(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| shipped_sources(&entry.unwrap().path())).collect();
    }
    let is_source =
        path.extension().is_some_and(|ending| ["rs", "js", "html"].iter().any(|known| ending == *known));
    if is_source { fs::read_to_string(path).unwrap() } else { String::new() }
}

#[test]
fn both_languages_have_every_message_with_the_same_arguments() {
    let (english, spanish) = (messages(ENGLISH), messages(SPANISH));
    let lacking: Vec<_> = english.keys().filter(|id| !spanish.contains_key(*id)).collect();
    assert!(lacking.is_empty(), "Spanish lacks {lacking:?}");
    for (id, original) in &english {
        let translation = &spanish[id];
        assert!(!original.is_empty() && !translation.is_empty(), "{id}");
        assert_eq!(arguments(translation), arguments(original), "{id}");
    }
    assert_eq!([text::check(ENGLISH, ENGLISH), text::check(SPANISH, ENGLISH)].concat(), [""; 0]);
}

#[test]
fn every_message_is_used() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let crates =
        ["class", "flow", "link", "present", "site", "store"].map(|name| format!("crates/{name}/src"));
    let places = ["src", "public", "index.html"].into_iter().chain(crates.iter().map(String::as_str));
    let sources: String = places.map(|place| shipped_sources(&root.join(place))).collect();
    let words: BTreeSet<&str> = sources.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').collect();
    let parts = |kind: &str, name: &str, parts: &[&str]| {
        parts.iter().map(|part| format!("{kind}_{name}{part}")).collect::<Vec<_>>()
    };
    let of_rules = Rule::ALL
        .iter()
        .flat_map(|rule| parts("rule", rule.name(), &["", "_option", "_meaning", "_idle", "_evidence"]));
    let of_presets = Variant::ALL.iter().flat_map(|preset| parts("preset", preset.name(), &["", "_source"]));
    let looked_up: BTreeSet<String> = of_rules.chain(of_presets).collect();
    // The page around the game names its messages by their ids, and Rust by their constants.
    let is_named = |id: &str| {
        words.contains(id.to_uppercase().as_str()) || (id.starts_with("host_") && words.contains(id))
    };
    let unused: Vec<String> =
        messages(ENGLISH).into_keys().filter(|id| !looked_up.contains(id) && !is_named(id)).collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn a_language_may_declare_its_own_plurals_and_leave_messages_out() {
    let json = r#"{"language_plurals": "one=1 few=2-4", "undo": "",
        "bead_count": "{count, plural, =0 {nic} one {# korálek} few {# korálky} other {# korálků}}"}"#;
    let lang = Lang::read("cs", json, INTL, Some(en())).unwrap();
    assert_eq!(
        [0, 1, 3, 5].map(|count| say!(lang, BEAD_COUNT, count = count)),
        ["nic", "1 korálek", "3 korálky", "5 korálků"]
    );
    assert_eq!([text::UNDO.get(lang), text::HINT.get(lang)], ["Undo", "Hint"]);
    assert_eq!(text::check(json, ENGLISH), [""; 0]);
}

#[test]
fn a_browsers_tags_pick_the_first_language_that_the_site_has() {
    let best =
        |tags: &[&str]| languages().best_for(&tags.iter().map(|tag| tag.to_string()).collect::<Vec<_>>());
    assert_eq!([best(&["fr", "ES_mx", "en"]), best(&["fr"]), best(&[])], [es(), en(), en()]);
    assert_eq!([languages().after(en()), languages().after(es())], [es(), en()]);
}
