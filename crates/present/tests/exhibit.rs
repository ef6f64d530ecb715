//! A museum's files, as curators write and save them.
mod support;

use patolli_present::{
    exhibit::{Accent, Content, Exhibit, MOST_CARDS, MOST_FILE_KB, Wording, fault_of, language_files},
    say,
    text::{self, Lang},
};
use support::{SPANISH, en, es, languages};

const EXAMPLE: &str = include_str!("../../../public/exhibit-example/exhibit.json");

fn folder(files: &[(&str, &[u8])]) -> Exhibit {
    let decode = |bytes: &[u8]| String::from_utf8(bytes.into()).map_err(|_| text::FILE_NOT_UNICODE);
    Exhibit::read(
        &|name| files.iter().find(|(known, _)| *known == name).map(|(_, bytes)| decode(bytes)),
        languages(),
    )
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../tests/fixtures/exhibits/{name}.json", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

fn last(exhibit: &Exhibit) -> Lang {
    *exhibit.languages.all().last().unwrap()
}

fn read(json: &str) -> Exhibit {
    folder(&[("exhibit.json", json.as_bytes())])
}

fn with_nahuatl(messages: &str) -> Exhibit {
    let main = br#"{"title": {"en": "River", "es": "Rio"}, "languages": ["es", "nah"]}"#;
    folder(&[("exhibit.json", main), ("nah.json", messages.as_bytes())])
}

fn faults(exhibit: &Exhibit) -> String {
    exhibit.faults.iter().map(|fault| fault.say(en())).collect()
}

fn spanish(wording: &Wording) -> &str {
    wording.get(es()).map_or("", |(_, text)| text)
}

fn codes(exhibit: &Exhibit) -> Vec<&str> {
    exhibit.languages.all().iter().map(|lang| lang.code()).collect()
}

#[test]
fn the_example_reads_without_a_fault() {
    let exhibit = read(EXAMPLE);
    assert_eq!(faults(&exhibit), "");
    assert_eq!(exhibit.title.get(es()), Some(("es", "Patolli junto al río")));
    assert_eq!(exhibit.pictures().collect::<Vec<_>>(), ["logo.svg", "board.svg"]);
    assert_eq!(exhibit.accent.unwrap().to_string(), "#15628e");
    assert_eq!((exhibit.link.as_str(), exhibit.cards.len()), ("preset=clash", 2));
}

#[test]
fn the_first_version_of_the_format_still_reads() {
    let exhibit = folder(&[
        ("exhibit.json", include_bytes!("../../../tests/fixtures/v2/exhibit.json")),
        ("nah.json", b"{}"),
    ]);
    assert_eq!((codes(&exhibit), faults(&exhibit)), (vec!["es", "en", "nah"], String::new()));
    let card = &exhibit.cards[0];
    assert_eq!(
        [&exhibit.credit, &card.title, &card.text, &card.alt].map(spanish),
        ["River Museum", "Game board", "Stucco, AD 600–900", "A grid cut into plaster"]
    );
}

#[test]
fn a_whole_language_of_the_second_release_still_reads_without_a_fault() {
    assert_eq!(faults(&with_nahuatl(include_str!("../../../tests/fixtures/v2/language.json"))), "");
}

#[test]
fn no_file_and_no_fields_change_nothing() {
    let nulls =
        r#"{"version": 1.0, "title": null, "credit": " ", "logo": "", "cards": null, "languages": []}"#;
    for exhibit in [folder(&[]), read("{}"), read(nulls), read(r#"{"version": "1", "title": {"en": null}}"#)]
    {
        assert_eq!((faults(&exhibit), exhibit.languages), (String::new(), languages()));
        assert_eq!(exhibit.content, Content::default());
    }
}

#[test]
fn a_file_whose_meaning_is_plain_is_read() {
    let typed = |name: &str| {
        let exhibit = folder(&[("exhibit.json", &fixture(&format!("exhibit-{name}")))]);
        assert_eq!(faults(&exhibit), "", "{name}");
        exhibit.content
    };
    let example = read(EXAMPLE).content;
    for name in ["Title", "color", "curly", "image", "trailing"] {
        assert_eq!(typed(name), example, "{name}");
    }
    assert_eq!(typed("winpath").logo.unwrap(), "logo.png");
    assert_eq!(spanish(&typed("yearTitle").cards[0].title), "1521");
    assert_eq!(spanish(&typed("langKeys").title), "Río");
    let commented = format!("\u{feff}// Ours\r\n{}", EXAMPLE.replace('\n', " /* and */\r\n"));
    assert_eq!(read(&commented).content, example);
    assert_eq!(read(&format!("```json\n{EXAMPLE}```")).content, example);
    assert_eq!(spanish(&read(r#"{"title": "The “river”"}"#).title), "The “river”");
    assert_eq!(codes(&read(r#"{"languages": "Spanish, en"}"#)), ["es", "en"]);
    for (written, meant) in [
        (r"photos\board.jpg", "photos/board.jpg"),
        (r"d:\users\new.png", "new.png"),
        (r"r\u00edo.png", "río.png"),
    ] {
        assert_eq!(read(&format!(r#"{{"logo": "{written}"}}"#)).content.logo.unwrap(), meant);
    }
}

#[test]
fn a_file_that_is_not_unicode_is_not_guessed_at() {
    let exhibit = folder(&[("exhibit.json", &fixture("exhibit-macroman"))]);
    assert!(faults(&exhibit).ends_with("Save it as UTF-8.") && exhibit.title.is_empty());
}

#[test]
fn a_broken_file_names_its_line_and_its_cause_and_is_not_used() {
    for (json, line, cause) in [
        ("{\"link\": \"lang=es\",\n\"title\": \"A\"\n\"credit\": \"B\"}", 3, "A comma"),
        ("{\"link\": \"lang=es\",\n\"title\": “The “river” game”}", 2, "curly"),
        ("{\"link\": \"lang=es\",\n\"title\": \"A,\n\"credit\": \"B\"}", 2, "not closed"),
        ("{\"link\": \"lang=es\",\n\"title\" \"A\"}", 2, "colon"),
        ("{\"link\": \"lang=es\",\n\"title\": River}", 2, "quotation marks around"),
        ("{\"cards\": [\n{\"text\": {\n\"en\": []}}\n]}", 3, "wrong kind"),
        ("{\"title\": \"A\",\n\"title\": \"B\"}", 2, "twice"),
        ("{\"link\": \"lang=es\"}\n}", 2, "more after"),
        ("{\\rtf1\\ansi", 1, "rich text"),
        ("", 1, "ends too soon"),
    ] {
        let (exhibit, place) = (read(json), format!("exhibit/exhibit.json has a mistake at line {line},"));
        let said = faults(&exhibit);
        assert!(said.contains(&place) && said.contains(cause) && exhibit.link.is_empty(), "{json}: {said}");
        assert_eq!(fault_of("exhibit.json", Ok(json.into())).as_ref(), exhibit.faults.first());
    }
    assert!(fault_of("exhibit.json", Ok(format!("{{\"colours\": {}", "[".repeat(100_000)))).is_some());
}

#[test]
fn a_wrong_value_names_its_line_and_the_rest_holds() {
    for (field, advice) in [
        (r#""colours": {"accent": "teal"}"#, "#15628e"),
        (r#""logo": "../logo.png""#, "same folder"),
        (r#""crdit": "Us""#, "No field"),
        (r#""cards": [{"titel": "A"}]"#, "No field"),
        (r##""colours": {"main": "#123"}"##, "No field"),
        (r#""credit": {"French": "Nous"}"#, "code"),
        (r#""cards": [{"picture": "https://example.org/a.png"}]"#, "same folder"),
        (r#""languages": ["es", "Nahuatl"]"#, "code"),
        (r#""languages": ["en-abc"]"#, "code"),
        (r#""version": 2"#, "version 1"),
    ] {
        let exhibit = read(&format!("{{\n\"title\": \"Río\",\n{field}\n}}"));
        let said = faults(&exhibit);
        assert!(said.contains("at line 3,") && said.contains(advice), "{said}");
        assert_eq!((spanish(&exhibit.title), exhibit.pictures().count()), ("Río", 0));
    }
}

#[test]
fn limits_are_kept_and_named() {
    let cards = read(&format!(r#"{{"cards": [{}]}}"#, [r#"{"title": "A"}"#; MOST_CARDS + 1].join(",")));
    assert_eq!(cards.cards.len(), MOST_CARDS);
    assert!(faults(&cards).contains("more than 12 “cards”"));
    assert!(faults(&read(&format!("{{}}{}", " ".repeat(MOST_FILE_KB * 1024)))).contains("over 128 KB"));
    let long = read(&format!(r#"{{"title": "a\nb{}"}}"#, "é".repeat(200)));
    assert_eq!(spanish(&long.title), format!("a b{}…", "é".repeat(76)));
}

#[test]
fn a_further_language_is_offered_in_the_exhibits_order_and_its_gaps_are_filled() {
    let exhibit = with_nahuatl(r#"{"language_name": "Náhuatl", "play": "Ximahuilti"}"#);
    let nahuatl = exhibit.languages.all()[1];
    assert_eq!((codes(&exhibit), faults(&exhibit)), (vec!["es", "nah"], String::new()));
    assert_eq!([text::PLAY, text::UNDO].map(|message| message.get(nahuatl)), ["Ximahuilti", "Deshacer"]);
    assert_eq!(nahuatl.for_prose(), es());
    assert_eq!(exhibit.title.get(nahuatl), Some(("es", "Rio")));

    let exhibit = with_nahuatl(r#"{"language_fallback": "en"}"#);
    let nahuatl = exhibit.languages.all()[1];
    assert_eq!([text::LANGUAGE_NAME, text::UNDO].map(|message| message.get(nahuatl)), ["nah", "Undo"]);
    assert_eq!(exhibit.title.get(nahuatl), Some(("en", "River")));
}

#[test]
fn a_faulty_language_is_named() {
    let missing = read(r#"{"languages": ["nah"]}"#);
    assert!(faults(&missing).contains("exhibit/nah.json is missing"));
    assert_eq!(codes(&missing), ["en", "es"]);
    assert_eq!(missing.languages.find("nah"), Some(en()), "a link that names it is not to blame");
    assert!(faults(&with_nahuatl("{\n\"play\" \"x\"}")).contains("nah.json has a mistake at line 2,"));

    let exhibit = with_nahuatl(&String::from_utf8(fixture("nah-misspelt-keys")).unwrap());
    assert!(faults(&exhibit).contains("“lern”"), "{}", faults(&exhibit));
}

#[test]
fn a_message_that_would_say_the_wrong_thing_is_named_and_the_stand_in_says_it() {
    for (id, message, named) in [
        ("bead_count", "{cuenta} x", "“cuenta”"),
        ("bead_count", "{count, plural, one {} other {# x}}", "no words for “one”"),
        ("bead_count", "{count, plural, eins {x} other {# x}}", "“eins”"),
        ("bead_count", "{count, plural, one {x}", "braces"),
        ("pays", "{reason, select, peaje {x} other {y}} {name}", "“peaje”"),
        ("language_plurals", "uno=1", "one=1"),
    ] {
        let exhibit = with_nahuatl(&format!("{{\n\"{id}\": \"{message}\"}}"));
        let said = faults(&exhibit);
        assert!(said.contains(&format!("“{id}” at line 2")) && said.contains(named), "{said}");
        assert_eq!(say!(last(&exhibit), BEAD_COUNT, count = 1), say!(es(), BEAD_COUNT, count = 1));
    }
}

#[test]
fn a_language_is_read_as_translators_and_their_tools_write_it() {
    let exhibit = with_nahuatl(
        r#"{"language_plurals": "one=1, few=2-4", "Undo": "'{'k'a''x'}'", "round": "{number, number} k'{number}",
        "bead_count": "{count, plural, one {a} few {# b '#'} other {cs}}", "pot": "bead{count, plural, one {} other {s}}",}"#,
    );
    let lang = last(&exhibit);
    assert_eq!((faults(&exhibit), text::UNDO.get(lang)), (String::new(), "{k'a'x}"));
    assert_eq!([1, 3, 9].map(|count| say!(lang, BEAD_COUNT, count = count)), ["a", "3 b #", "cs"]);
    assert_eq!(say!(lang, ROUND, number = 2), "2 k'2");
    assert_eq!(
        text::LEARN.get(last(&with_nahuatl(&String::from_utf8(fixture("nah-trailing-comma")).unwrap()))),
        "Aprender aquí"
    );
    let whole = SPANISH.replacen('{', r#"{"a_message_of_an_earlier_release": "x","#, 1);
    assert_eq!(faults(&with_nahuatl(&whole)), "");
}

#[test]
fn a_tag_is_matched_however_it_is_spelt() {
    for (listed, file) in [("pt_BR", "pt_BR.json"), ("pt-BR", "pt_BR.json"), ("pt_br", "pt-BR.json")] {
        let main = format!(r#"{{"languages": ["en", "{listed}"]}}"#);
        assert!(language_files(Ok(main.clone()), languages()).contains(&file.into()));
        let exhibit = folder(&[("exhibit.json", main.as_bytes()), (file, b"{}")]);
        for tag in ["pt-PT", "pt", "PT_br"] {
            assert_eq!(exhibit.languages.best_for(&["de".into(), tag.into()]).code(), "pt-BR");
        }
    }
}

#[test]
fn what_a_stand_in_says_is_told_apart_sentence_by_sentence() {
    let lang = last(&with_nahuatl(r#"{"wins": "Otlatlan {name}!"}"#));
    let (own, borrowed) = (say!(lang, WINS, name = text::RED.get(lang)), text::ANYONE_THERE.get(lang));
    let said = format!("{own} {borrowed} {own}");
    let runs: Vec<_> = lang.runs(&said).into_iter().map(|(lang, run)| (lang.code(), run.trim())).collect();
    assert_eq!(runs, [("nah", "Otlatlan Rojo!"), ("es", borrowed), ("nah", "Otlatlan Rojo!")]);
    assert_eq!(lang.runs("Rojo"), [(es(), "Rojo")]);
}

#[test]
fn a_language_runs_the_way_that_its_letters_do() {
    assert_eq!(last(&with_nahuatl(r#"{"play": "العب"}"#)).direction(), "rtl");
    assert_eq!(last(&with_nahuatl(r#"{"play": "Ximahuilti"}"#)).direction(), "ltr");
}

/// WCAG's own formula.
fn contrast_with_white(colour: &str) -> f64 {
    let part = |at: usize| match f64::from(u8::from_str_radix(&colour[at..at + 2], 16).unwrap()) / 255.0 {
        dark if dark <= 0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    };
    1.05 / (0.2126 * part(1) + 0.7152 * part(3) + 0.0722 * part(5) + 0.05)
}

#[test]
fn every_accent_carries_white_and_a_good_one_is_untouched() {
    for short in 0..0x1000 {
        let asked: String = format!("{short:03x}").chars().flat_map(|digit| [digit; 2]).collect();
        let (asked, given) =
            (format!("#{asked}"), Accent::read(&format!("#{short:03X}")).unwrap().legible().to_string());
        assert!((4.5..10.0).contains(&contrast_with_white(&given)), "{asked} became {given}");
        assert!(
            given == asked || !(4.8..9.0).contains(&contrast_with_white(&asked)),
            "{asked} became {given}"
        );
    }
}
