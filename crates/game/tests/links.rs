mod common;

use common::{any_rules, game, play, rules, seeded};
use patolli_ai::Level;
use patolli_game::{
    Kind, Kiosk, Link, Pace,
    link::{MAX_LINK_BYTES, read_replay, replay_query, split_pasted},
    text::Lang,
};
use patolli_rules::Preset;
use proptest::prelude::*;

fn read(query: &str) -> (Link, Vec<String>) {
    let (link, notices) = Link::read(query);
    (link, notices.iter().map(|notice| notice.say(Lang::En)).collect())
}

#[test]
fn links_as_people_send_them_mean_the_same() {
    for query in [
        "?Preset=Quick&STONES=3",
        "?stones=3&preset=quick",
        "?preset=quick&amp;stones=3",
        "?preset=quick&amp;amp;stones=3",
        "?preset=quick&amp%3Bstones=3",
        "?preset=quick&stones=3.",
        "?preset=quick&stones=3)",
        "?preset=quick&stones=3%29.",
        "?preset=%20quick&stones=03&",
        "?preset=quick&stones=3&fbclid=x&utm_source=y",
        "?preset=quick&stones=3?utm_source=y",
        "?preset%3Dquick%26stones%3D3",
        "?preset%3Dquick%26stones%3D3=",
        "?preset%3Dquick%26stones%3D3&fbclid=x",
        "?preset%253Dquick%2526stones%253D3",
        "?preset=quick%26stones%3D3",
        "?preset=quick&stones=3&stones=03",
    ] {
        assert_eq!(read(query), (Link::to_rules(rules("preset=quick&stones=3")), vec![]), "{query}");
    }
}

#[test]
fn synonyms_are_understood() {
    let (link, notices) =
        read("capture=center&ends=false&blank=no&stuck=0&sound=YES&lang=es-MX&lock=true&pace=Fast");
    assert_eq!(link.rules, Some(rules("capture=centre&ends=off&blank=off")));
    assert_eq!(
        (link.sound, link.lang, link.lock, link.pace),
        (Some(true), Some(Lang::Es), true, Some(Pace::Fast))
    );
    assert_eq!(notices, [""; 0]);
}

#[test]
fn a_seed_loses_all_its_closing_space_and_punctuation() {
    assert_eq!(read("seed=5º+B%09).").0.seed.unwrap(), "5º B");
}

#[test]
fn a_bad_value_is_named_and_the_rest_applies() {
    let (link, notices) = read("preset=quick&stones=99&beads=3");
    assert_eq!(link.rules, Some(rules("preset=quick&beads=3")));
    assert_eq!(notices, ["The link says stones=99, which was ignored. Allowed: 1–6."]);

    let (link, notices) = read("preset=nope&stones=3&stones=4&pace=slow");
    assert_eq!((link.rules, link.pace), (Some(rules("")), Some(Pace::Slow)));
    assert!(notices[0].contains("preset=nope") && notices[0].contains("classic, quick"));
    assert!(notices[1].contains("stones two different values") && notices[1].contains("1–6"));
}

#[test]
fn a_link_with_any_rule_never_starts_from_the_readers_own() {
    let own = rules("preset=bell");
    assert_eq!(read("stones=3").0.rules_over(own), rules("stones=3"));
    assert_eq!(read("lang=es&utm_source=x").0.rules_over(own), own);
    assert_eq!(Kiosk::rules(&read("kiosk=1").0), Preset::Quick.rules());
}

#[test]
fn seats_set_the_players_unless_the_link_does() {
    let hard = Kind::Computer(Level::Hard);
    assert_eq!(
        read("seats=human,hard,human").0.rules_over(rules("preset=bell")),
        rules("preset=bell&players=3")
    );
    assert_eq!(read("seats=hard").0.seats, [hard, Kind::Human]);
    assert_eq!(read("seats=hard&players=3").0.seats, [hard, Kind::Human, Kind::Human]);
    let (link, notices) = read("seats=hard,hard,hard&players=2");
    assert_eq!((link.seats.len(), notices.len()), (2, 1));
}

#[test]
fn a_link_past_the_limit_is_refused_whole() {
    let (link, notices) = read(&format!("preset=quick&x={}", "y".repeat(MAX_LINK_BYTES)));
    assert_eq!(link, Link::default());
    assert!(notices[0].contains("64 KB"));
}

#[test]
fn share_writes_a_preset_and_its_differences() {
    for (given, written) in [
        ("", "?preset=classic"),
        ("stones=2&beads=5", "?preset=quick"),
        ("preset=bead&dice=die", "?preset=bead&dice=die"),
        ("stones=3&beads=5", "?preset=quick&stones=3"),
    ] {
        assert_eq!(Link::to_rules(rules(given)).query(), written);
    }
}

#[test]
fn presets_keep_their_released_meanings() {
    let spelled: Vec<String> =
        Preset::ALL.iter().map(|preset| format!("{} {}", preset.name(), preset.rules())).collect();
    assert_eq!(spelled, include_str!("../../../tests/fixtures/presets.txt").lines().collect::<Vec<_>>());
}

#[test]
fn pasted_text_gives_its_query_and_fragment() {
    assert_eq!(split_pasted(" Play: https://a.example/p/?preset=quick#/rules\n"), ("preset=quick", "/rules"));
    assert_eq!(split_pasted("preset=quick"), ("preset=quick", ""));
}

#[test]
fn a_broken_replay_names_its_turn_or_its_rule() {
    let problem = |query| read_replay(query).unwrap_err().say(Lang::En);
    assert_eq!(problem("?preset=quick&first=0&turns=3:0,2:9"), "Turn 2 (“2:9”) is not a legal move.");
    assert!(problem("?preset=quick&stones=9&first=0&turns=").contains("stones=9"));
    assert!(problem("?preset=quick&turns=3:0").contains("first"));
}

#[test]
fn the_take_home_link_needs_an_address_that_works_outside() {
    let (mut kiosk, quick) = (Kiosk::default(), Preset::Quick.rules());
    for local in [
        "http://localhost:80/",
        "http://192.168.1.4/p/",
        "http://museum.local/",
        "http://[::1]/",
        "file:///p.html",
        "http://kiosk/",
    ] {
        assert_eq!(kiosk.take_home(local, quick), None, "{local}");
    }
    assert_eq!(
        kiosk.take_home("https://museum.example/p/", quick).unwrap(),
        "https://museum.example/p/?preset=quick"
    );
    assert!(!kiosk.set_public_address("javascript:alert(1)"));
    assert!(kiosk.set_public_address("https://museum.example/?kiosk=1"));
    assert_eq!(kiosk.take_home("http://localhost/", quick).unwrap(), "https://museum.example/?preset=quick");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn whatever_is_read_is_written_and_read_back_the_same(
        pairs in prop::collection::vec((
            "preset|stones|players|seats|seed|idle|kiosk|lang|ends|amp;beads|\\PC{0,5}",
            "quick|3|0|on|es|hard,easy|human,human,easy|%[0-9a-f]{2}|\\PC{0,8}",
        ), 0..8)
    ) {
        let query: Vec<String> = pairs.iter().map(|(name, value)| format!("{name}={value}")).collect();
        let (link, _) = Link::read(&query.join("&"));
        prop_assert_eq!(Link::read(&link.query()), (link, vec![]));
    }

    #[test]
    fn a_shared_link_brings_its_rules(rules in any_rules()) {
        prop_assert_eq!(Link::read(&Link::to_rules(rules).query()), (Link::to_rules(rules), vec![]));
    }

    #[test]
    fn a_replay_link_brings_its_game(rules in any_rules(), seed: u64, steps in 0..200usize) {
        let game = play(game(&rules.to_string(), seed), steps);
        prop_assert_eq!(&read_replay(&replay_query(game.record()).unwrap()).unwrap(), game.record());
    }
}
