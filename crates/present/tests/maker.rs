//! An exhibit in the maker: its phrases as a speaker sees them, and the files that it is saved as.
mod support;

use std::collections::BTreeSet;

use patolli_present::{
    exhibit::{
        Card, Draft, Files, PHRASES,
        package::{self, Bytes, MOST_PACKAGE_MB},
    },
    say,
    text::{self, Lang, Translatable},
};
use proptest::{prelude::*, test_runner::RngSeed};
use support::{en, es, languages};

/// A draft with a language of its own that says these messages, and that language.
fn speaking(messages: &[(&str, &str)]) -> (Draft, Lang) {
    let mut draft = Draft::new(languages(), es());
    let tag = draft.add_language("Náhuatl", "", languages()).unwrap();
    draft
        .translations
        .get_mut(&tag)
        .unwrap()
        .extend(messages.iter().map(|(id, text)| ((*id).into(), (*text).into())));
    let lang = draft.offered(languages()).all()[2];
    (draft, lang)
}

fn reopened(files: &Bytes) -> Draft {
    let (draft, faults) =
        Draft::read(&|name| Some(Ok(String::from_utf8(files.get(name)?.clone()).unwrap())), languages());
    assert_eq!(faults, []);
    draft
}

fn ids() -> Vec<&'static str> {
    PHRASES.iter().flat_map(|group| group.ids()).collect()
}

#[test]
fn every_phrase_is_a_plain_line_and_can_be_written_back() {
    assert!((90..130).contains(&ids().len()) && BTreeSet::from_iter(ids()).len() == ids().len());
    let target = speaking(&[]).1;
    let unknown: Vec<_> =
        ids().into_iter().filter(|id| Translatable::new(id, en(), target).is_none()).collect();
    assert_eq!(unknown, [""; 0], "these messages are gone: take them out of exhibit/phrases.rs");
    for (id, source) in ids().into_iter().flat_map(|id| [(id, en()), (id, es())]) {
        let phrase = Translatable::new(id, source, target).unwrap();
        let lines: Vec<String> = phrase.lines().into_iter().map(|line| line.original.trim().into()).collect();
        assert!(lines.iter().all(|line| !line.is_empty() && !line.contains(['{', '}', '#'])), "{lines:?}");
        let message = phrase.message(&lines);
        assert!(phrase.typed(&message) == lines && speaking(&[(id, &message)]).1.has(id), "{message}");
    }
}

#[test]
fn a_count_has_a_line_for_each_form_of_the_language_and_needs_them_all() {
    let plurals = ("language_plurals", "one=1 few=2-4");
    let phrase = Translatable::new("bead_count", en(), speaking(&[plurals]).1).unwrap();
    let shown: Vec<_> = phrase.lines().into_iter().map(|line| (line.original, line.counts[0])).collect();
    assert_eq!(
        shown,
        [("one bead".into(), 1), ("[number] beads".into(), 2), ("[number] beads".to_owned(), 5)]
    );

    let written =
        |lines: [&str; 3]| speaking(&[plurals, ("bead_count", &phrase.message(&lines.map(String::from)))]);
    let lang = written(["ce", "[number] {a}", "[number] k'#"]).1;
    assert_eq!([1, 3, 7].map(|count| say!(lang, BEAD_COUNT, count = count)), ["ce", "3 {a}", "7 k'#"]);

    let (draft, lang) = written(["ce", "", ""]);
    assert_eq!(say!(lang, BEAD_COUNT, count = 1), say!(es(), BEAD_COUNT, count = 1));
    assert!(!draft.finished(languages()).translations["qaa"].contains_key("bead_count"));
}

#[test]
fn a_language_needs_a_code_of_its_own_and_leaves_nothing_behind() {
    let (mut draft, lang) = speaking(&[]);
    assert_eq!(
        ["en", "qaa", "Nahuatl", "../x"].map(|code| draft.add_language("X", code, languages())),
        [const { None }; 4]
    );
    draft.content.title.set(lang, "Atoyac");
    draft.content.title.set(en(), "River");
    draft.remove_language("qaa");
    draft.remove_language("es");
    assert_eq!(
        (draft.content.title.get(es()), draft.content.link.as_str()),
        (Some(("en", "River")), "preset=clash&lang=en")
    );
    assert_eq!(draft.texts().into_keys().collect::<Vec<_>>(), ["exhibit.json"]);
}

#[test]
fn rewriting_a_text_in_one_language_leaves_the_others_theirs() {
    let json = br#"{"credit": "River Museum", "title": {"es-MX": "Rio"}}"#;
    let mut content = reopened(&Bytes::from([("exhibit.json".into(), json.into())])).content;
    ["", "Museo"].iter().for_each(|typed| content.credit.set(es(), typed));
    assert_eq!([content.credit.written_in(en()), content.title.written_in(es())], ["River Museum", "Rio"]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_words_come_back_whole_from_a_page_and_a_zip(words in r#"(</script>|<!--|[<>&"'“\\/{}#,ñب]|\[number\]|a b){1,8}"#) {
        let phrase = Translatable::new("undo", en(), speaking(&[]).1).unwrap();
        let (mut draft, lang) = speaking(&[("undo", &phrase.message(std::slice::from_ref(&words)))]);
        prop_assert_eq!(text::UNDO.get(lang), &words);
        draft.content.title.set(lang, &words);
        draft.content.cards.push(Card { text: draft.content.title.clone(), picture: Some("a.jpg".into()), ..Card::default() });
        let mut files = draft.texts();
        files.insert("a.jpg".into(), package::data_address("image/jpeg", &[0xff, 0xd8, 0]));

        let earlier = package::page("<body></body>", &Files::new()).unwrap();
        let page = package::page(&earlier, &files).unwrap();
        prop_assert_eq!(page.matches('<').count(), 4);
        let site = Bytes::from([("exhibit-example/exhibit.json".into(), b"{}".into())]);
        let zip = package::zip(&site, &files, (2026, [12, 25, 9, 30, 0])).unwrap();
        for opened in [package::from_page(&page).unwrap(), package::from_zip(&zip).unwrap()] {
            prop_assert_eq!(&reopened(&opened), &draft);
            prop_assert_eq!(&opened["a.jpg"], &[0xff, 0xd8, 0]);
        }
    }
}

#[test]
fn a_package_that_cannot_be_used_says_why() {
    let zip = |path: &str| {
        package::zip(&Bytes::from([(path.into(), b"{}".into())]), &Files::new(), (2026, [1, 1, 0, 0, 0]))
            .unwrap()
    };
    let refusal = |zip: &[u8]| package::from_zip(zip).unwrap_err().say(en());
    assert!(refusal(&zip("my-exhibit.json")).contains("no exhibit"));
    assert!(refusal(&zip("exhibit.json")[..40]).contains("damaged"));
    assert!(package::from_page("<body></body>").unwrap_err().say(en()).contains("no exhibit"));

    // The directory's entry claims two gigabytes, and is refused before anything is unpacked.
    let mut huge = zip("exhibit.json");
    let entry = huge.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    huge[entry + 27] = 0x7f;
    assert!(refusal(&huge).contains(&format!("over {MOST_PACKAGE_MB} MB")));
}
