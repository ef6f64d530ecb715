//! Names and colours.

use patolli_game::{Colour, MAX_NAME_CHARS, Players};

fn kept(name: &str) -> String {
    let mut players = Players::default();
    players.set_name(0, name);
    players.get(0).name.clone()
}

#[test]
fn a_long_name_is_cut_between_whole_characters_and_the_cut_is_marked() {
    for character in ["a", "🇲🇽", "e\u{301}", "👩‍👩‍👧"] {
        let longest = character.repeat(MAX_NAME_CHARS);
        assert_eq!(kept(&longest), longest);
        assert_eq!(kept(&(longest + character)), character.repeat(MAX_NAME_CHARS - 1) + "…");
    }
}

#[test]
fn a_name_loses_what_would_disturb_the_text_around_it() {
    assert_eq!(kept(" An\u{202e}a\u{7}\n"), "Ana");
}

#[test]
fn a_name_that_cannot_be_seen_is_no_name() {
    for blank in ["\u{3000}", "\u{a0}", "\u{202f} \u{2003}", "\u{200b}", "\u{feff}", "\u{3164}", "\u{2800}\t"]
    {
        assert_eq!([kept(blank), kept(&blank.repeat(40))], ["", ""], "{blank:?}");
    }
    assert_eq!(kept("\u{3000}Ana\u{a0}Paz\u{a0}"), "Ana\u{a0}Paz");
}

#[test]
fn one_character_cannot_be_piled_without_limit() {
    assert!(kept(&format!("a{}", "\u{301}".repeat(100_000))).len() < 1000);
}

#[test]
fn no_two_seats_share_a_colour() {
    let mut players = Players::default();
    players.set_colour(0, Colour::Jade);
    assert_eq!(players.colours(), [Colour::Jade, Colour::Blue, Colour::Red, Colour::Ochre]);
    let twins = [players.get(0).clone(), players.get(0).clone()];
    let colours = Players::seated(&twins).colours();
    assert!(Colour::ALL.iter().all(|colour| colours.contains(colour)));
}
