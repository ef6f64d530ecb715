//! Links as people send them, and as the game writes them.
mod support;

use patolli_ai::Level;
use patolli_game::{Colour, Kind, MAX_TURNS, Players};
use patolli_link::{Address, Link, MAX_LINK_BYTES, Pace, Route, read_replay, replay_query};
use patolli_present::words::NamedRules;
use patolli_rules::Variant;
use proptest::prelude::*;
use support::{Tab, any_rules, en, es, game, languages, named, play, recorded, seeded};

fn read(query: &str) -> (Link, Vec<String>) {
    let (link, notices) = Link::read(query, languages());
    (link, notices.iter().map(|notice| notice.say(en())).collect())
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
        assert_eq!(read(query), (Link::to_rules(named("preset=quick&stones=3")), vec![]), "{query}");
    }
}

#[test]
fn synonyms_are_understood() {
    let (link, notices) =
        read("capture=center&ends=false&blank=no&stuck=0&sound=YES&lang=es-MX&lock=true&pace=Fast");
    assert_eq!(link.rules, Some(named("capture=centre&ends=off&blank=off")));
    assert_eq!(
        (link.sound, link.lang, link.lock, link.pace),
        (Some(true), Some(es()), Some(true), Some(Pace::Fast))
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
    assert_eq!(link.rules, Some(named("preset=quick&beads=3")));
    assert_eq!(notices, ["The link says stones=99, which was ignored. Allowed: 1–6."]);

    let (link, notices) = read("preset=nope&stones=3&stones=4&pace=slow");
    assert_eq!((link.rules, link.pace), (Some(named("")), Some(Pace::Slow)));
    assert!(notices[0].contains("preset=nope") && notices[0].contains("classic, quick"));
    assert!(notices[1].contains("stones two different values") && notices[1].contains("1–6"));
}

#[test]
fn a_link_with_any_rule_never_starts_from_the_readers_own() {
    let own = named("preset=bell");
    assert_eq!(read("stones=3").0.rules_over(own), named("stones=3"));
    assert_eq!(read("lang=es&utm_source=x").0.rules_over(own), own);
    assert_eq!(Tab::open("?kiosk=1").flow.settings().rules(), named("preset=quick"));
}

#[test]
fn seats_set_the_players_unless_the_link_does() {
    let hard = Kind::Computer(Level::Hard);
    assert_eq!(
        read("seats=human,hard,human").0.rules_over(named("preset=bell")),
        named("preset=bell&players=3")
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
        ("stones=2&beads=7&direction=opposed&zone=12", "?preset=clash"),
        ("preset=clash&zone=4", "?preset=clash&zone=4"),
        ("direction=opposed", "?preset=classic&direction=opposed"),
    ] {
        assert_eq!(Link::to_rules(named(given)).query(), written);
    }
}

#[test]
fn presets_keep_their_released_meanings() {
    let spelled: Vec<String> =
        Variant::ALL.iter().map(|preset| format!("{} {}", preset.name(), preset.rules())).collect();
    assert_eq!(spelled, include_str!("../../../tests/fixtures/presets.txt").lines().collect::<Vec<_>>());
}

#[test]
fn a_broken_replay_names_its_turn_or_its_rule() {
    let problem = |query| read_replay(query, languages()).unwrap_err().say(en());
    assert_eq!(problem("?preset=quick&first=0&turns=3:0,2:9"), "Turn 2 (“2:9”) is not a legal move.");
    assert!(problem("?preset=quick&stones=9&first=0&turns=").contains("stones=9"));
    assert!(problem("?preset=quick&turns=3:0").contains("who started"));
}

#[test]
fn the_later_keys_are_read_like_the_others() {
    assert_eq!(
        read("preset=Clash&DIRECTION=Clockwise&zone=04.").0.rules.unwrap().name(en()),
        "Clash, with 2 changes"
    );
    let (link, notices) = read("zone=5&direction=left&speak=yes&lock=0");
    assert_eq!((link.rules, link.speak, link.lock), (Some(named("")), Some(true), Some(false)));
    assert!(notices[0].contains("clockwise, opposed") && notices[1].contains("4, 12"), "{notices:?}");
}

#[test]
fn a_seed_keeps_its_case_and_its_length() {
    for seed in ["Nopal-482", "nopal-482", "a-seed-of-twenty-nine-letters"] {
        assert_eq!(read(&format!("SEED={seed}")).0.seed.unwrap(), seed);
    }
}

#[test]
fn a_mangled_fragment_opens_as_the_clean_link_does() {
    for address in [
        "?preset=quick&stones=3#/learn",
        "?preset=quick&stones=3%23/learn",
        "?preset=quick&stones=3%23%2Flearn",
        "?preset%3Dquick%26stones%3D3%23%2Flearn",
        "?preset=quick&stones=3#%2Flearn",
        "?preset=quick&stones=3#/learn.",
        "?preset=quick&stones=3#/Learn/",
        "?preset=quick&stones=3#/learn?fbclid=x",
        "?preset=quick&stones=3#/learn&fbclid=x",
        "?preset=quick&stones=3#/learn%C2%A0",
        "?preset=quick&stones=3%E2%80%8B#/learn%E2%80%8E",
    ] {
        let tab = Tab::open(address);
        assert_eq!(
            (tab.address.to_string().as_str(), tab.notices().as_str()),
            ("?preset=quick&stones=3#/learn", ""),
            "{address}"
        );
    }
}

#[test]
fn a_seed_may_hold_what_looks_like_a_fragment() {
    for seed in ["#1", "#/learn", "a&b=c", "50%", "a?b"] {
        let link = Link { seed: Some(seed.into()), ..Link::default() };
        assert_eq!(Tab::open(&link.query()).flow.settings().link(), &link);
    }
}

#[test]
fn every_screen_has_an_address_that_leads_back_to_it() {
    use Route::*;
    let game = || "preset=quick&first=0&turns=3:0".to_owned();
    let plain = [Home, Game, Learn, Rules, HowToPlay, About, Games, Settings];
    for route in plain.into_iter().chain([Replay(7), Review(u32::MAX), Shared(game()), SharedReview(game())])
    {
        assert_eq!(Route::read(&Address::read(&format!("#{}", route.fragment()))), route);
    }
    assert_eq!(Route::read(&Address::read("#/nowhere")), Home);
}

#[test]
fn a_link_is_found_in_the_text_around_it() {
    for text in [
        " Play: https://a.example/p/?preset=quick#/rules\n",
        "Try #1 https://a.example/?preset=quick#/rules Have fun",
        "Ready? (<https://a.example/?preset=quick#/rules>).",
        "[Patolli](https://a.example/?preset=quick#/rules)",
        "“https://a.example/?preset=quick#/rules”",
        "Watch https://b.example/v?start=30 and then https://a.example/?preset=quick#/rules",
        "preset=quick#/rules",
    ] {
        let mut tab = Tab::open("");
        tab.paste(text);
        assert_eq!(
            (tab.address.to_string().as_str(), tab.notices().as_str()),
            ("?preset=quick#/rules", ""),
            "{text}"
        );
    }
    assert!(Tab::open("").paste("Hello there").notices().contains("no Patolli rules"));
}

#[test]
fn a_replay_link_that_is_cut_short_says_so() {
    let game = play(game("preset=quick", 1), 40);
    let query = replay_query(game.record(), named("preset=quick"), game.players()).unwrap();
    for kept in 0..query.len() {
        let problem = read_replay(&query[..kept], languages()).unwrap_err().say(en());
        assert!(kept < query.find("&turns").unwrap() || problem.contains("cut short"), "{problem}");
    }
}

#[test]
fn a_replay_link_opens_however_it_was_wrapped() {
    for fragment in [
        "/replay?preset=quick&first=0&turns=3:0,0,2:3",
        "/replay?preset=quick&first=0&length=9&turns=3%3A0%2C0%2C2%3A3).",
        "/replay?preset=quick&amp;first=0&amp;length=9&amp;turns=3:0,0,2:3?fbclid=x",
        "%2Freplay%3Fpreset%3Dquick%26first%3D0%26length%3D9%26turns%3D3%3A0%2C0%2C2%3A3",
    ] {
        assert_eq!(
            Tab::open(&format!("#{fragment}")).turns(),
            [(3, Some(0)), (0, None), (2, Some(3))],
            "{fragment}"
        );
    }
}

#[test]
fn a_replay_link_keeps_the_colours_and_has_no_names() {
    let mut players = Players::default().with_kinds(&[Kind::Human, Kind::Computer(Level::Hard)]);
    players.set_colour(0, Colour::Blue);
    players.set_name(0, "Ana");
    let query = replay_query(recorded("", "3:0").record(), named(""), &players).unwrap();
    assert_eq!(query, "preset=classic&first=0&colours=blue,red&length=3&turns=3:0");
    assert_eq!(read_replay(&query, languages()).unwrap().2.colours(), players.colours());
}

#[test]
fn a_game_too_long_for_a_link_gets_none() {
    let game = recorded("beads=0", &"0 ".repeat(MAX_TURNS));
    assert_eq!(replay_query(game.record(), named("beads=0"), game.players()), None);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn whatever_is_read_is_written_and_read_back_the_same(
        pairs in prop::collection::vec((
            "preset|stones|players|seats|seed|idle|kiosk|lang|ends|zone|direction|speak|lock|amp;beads|\\PC{0,5}",
            "quick|clash|12|opposed|3|0|on|es|hard,easy|human,human,easy|%[0-9a-f]{2}|\\PC{0,8}",
        ), 0..8)
    ) {
        let query: Vec<String> = pairs.iter().map(|(name, value)| format!("{name}={value}")).collect();
        let (link, _) = read(&query.join("&"));
        prop_assert_eq!(read(&link.query()), (link, vec![]));
    }

    #[test]
    fn a_shared_link_brings_its_rules(rules in any_rules(), preset in prop::sample::select(Variant::ALL)) {
        let link = Link::to_rules(NamedRules::new(rules, Some(preset)));
        prop_assert_eq!(read(&link.query()), (link, vec![]));
    }

    #[test]
    fn a_replay_link_brings_its_game(rules in any_rules(), seed: u64, steps in 0..200usize) {
        let game = play(game(&rules.to_string(), seed), steps);
        let query = replay_query(game.record(), NamedRules::new(rules, None), game.players()).unwrap();
        prop_assert_eq!(&read_replay(&query, languages()).unwrap().0, game.record());
    }
}
