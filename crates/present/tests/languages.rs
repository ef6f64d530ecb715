//! The languages' files, and how a message is filled in.
mod support;

use std::collections::{BTreeMap, BTreeSet};

use patolli_present::{
    say,
    text::{self, Lang},
};
use support::{ENGLISH, SPANISH, en, es, languages, one_or_other};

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

#[test]
fn both_languages_have_every_message_with_the_same_arguments() {
    let (english, spanish) = (messages(ENGLISH), messages(SPANISH));
    for (id, original) in &english {
        let translation = spanish.get(id).unwrap_or_else(|| panic!("Spanish lacks {id}"));
        assert!(!original.is_empty() && !translation.is_empty(), "{id}");
        assert_eq!(arguments(translation), arguments(original), "{id}");
    }
    assert_eq!([text::check(ENGLISH, ENGLISH), text::check(SPANISH, ENGLISH)].concat(), [""; 0]);
}

#[test]
fn a_language_may_declare_its_own_plurals_and_leave_messages_out() {
    let json = r#"{"language_plurals": "one=1 few=2-4", "undo": "",
        "bead_count": "{count, plural, =0 {nic} one {# korálek} few {# korálky} other {# korálků}}"}"#;
    let lang = Lang::read("cs", json, one_or_other, Some(en())).unwrap();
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
