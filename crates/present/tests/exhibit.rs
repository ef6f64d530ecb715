//! A museum's files, as curators write and save them.
mod support;

use patolli_present::{
    exhibit::{Accent, Exhibit, MOST_CARDS, MOST_FILE_KB, Wording},
    say, text,
};
use support::{en, es, languages};

const EXAMPLE: &str = include_str!("../../../public/exhibit-example/exhibit.json");

fn folder(files: &[(&str, &[u8])]) -> Exhibit {
    let file = |name: &str| files.iter().find(|(known, _)| *known == name).map(|(_, bytes)| bytes.to_vec());
    Exhibit::read(&file, languages())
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
fn no_file_and_no_fields_change_nothing() {
    let nulls = r#"{"version": 1.0, "title": null, "credit": " ", "logo": "", "cards": null, "languages": [], "later": 1}"#;
    for exhibit in [folder(&[]), read("{}"), read(nulls), read(r#"{"version": "1", "title": {"en": null}}"#)]
    {
        assert_eq!(format!("{exhibit:?}"), format!("{:?}", Exhibit::none(languages())));
    }
}

#[test]
fn each_of_notepads_encodings_reads_the_same() {
    let text = EXAMPLE.replace('\n', "\r\n");
    let marked = format!("\u{feff}{text}");
    let ansi = |c: char| if c == '’' { 0x92 } else { u8::try_from(c).unwrap() };
    let saved: [Vec<u8>; 4] = [
        marked.clone().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.chars().map(ansi).collect(),
    ];
    for bytes in saved {
        assert_eq!(format!("{:?}", folder(&[("exhibit.json", &bytes)])), format!("{:?}", read(EXAMPLE)));
    }
}

#[test]
fn a_broken_file_names_its_line_and_is_not_used() {
    for (json, line) in [
        ("{\"link\": \"lang=es\",\n\"title\": \"A\"\n\"credit\": \"B\"}", 3),
        ("{\"link\": \"lang=es\",\n\"title\": “A”}", 2),
        ("{\"link\": \"lang=es\",\n\n\"title\": 7\n}", 3),
        ("{\"cards\": [\n{\"text\": {\n\"en\": []}}\n]}", 3),
        ("{\"title\": \"A\",\n\"title\": \"B\"}", 2),
        ("", 1),
    ] {
        let exhibit = read(json);
        assert!(
            faults(&exhibit).contains(&format!("exhibit/exhibit.json has a mistake at line {line},")),
            "{json}"
        );
        assert_eq!(exhibit.link, "");
    }
}

#[test]
fn a_wrong_value_names_its_line_and_the_rest_holds() {
    for (field, advice) in [
        (r#""colours": {"accent": "teal"}"#, "#15628e"),
        (r#""logo": "../logo.png""#, "same folder"),
        (r#""logo": "C:\\Pictures\\logo.png""#, "same folder"),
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
    assert_eq!([text::PLAY, text::UNDO].map(|message| message.get(nahuatl)), ["Ximahuilti", "Undo"]);
    assert_eq!(nahuatl.for_prose(), en());

    let exhibit = with_nahuatl(r#"{"language_fallback": "es"}"#);
    let nahuatl = exhibit.languages.all()[1];
    assert_eq!([text::LANGUAGE_NAME, text::UNDO].map(|message| message.get(nahuatl)), ["nah", "Deshacer"]);
    assert_eq!(exhibit.title.get(nahuatl), Some(("es", "Rio")));
}

#[test]
fn a_faulty_language_is_named() {
    let missing = read(r#"{"languages": ["nah"]}"#);
    assert!(faults(&missing).contains("exhibit/nah.json is missing"));
    assert_eq!(codes(&missing), ["en", "es"]);
    assert!(faults(&with_nahuatl("{\n\"play\" \"x\"}")).contains("nah.json has a mistake at line 2,"));

    let exhibit = with_nahuatl("{\n\"bead_count\": \"{cuenta} x\"}");
    assert!(faults(&exhibit).contains("“bead_count” at line 2,"));
    assert_eq!(say!(exhibit.languages.all()[1], BEAD_COUNT, count = 2), say!(en(), BEAD_COUNT, count = 2));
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
            (format!("#{asked}"), Accent::read(&format!("#{short:03X}")).unwrap().to_string());
        assert!((4.5..10.0).contains(&contrast_with_white(&given)), "{asked} became {given}");
        assert!(
            given == asked || !(4.8..9.0).contains(&contrast_with_white(&asked)),
            "{asked} became {given}"
        );
    }
}
