//! What is said of turns, results, positions and rules.
mod support;

use patolli_ai::{Mistake, Report};
use patolli_game::{Colour, Game, Kind, Players, Record, Seed};
use patolli_present::{
    scene::Scene,
    text,
    words::{self, NamedRules, Narrator},
};
use patolli_rules::{Provenance, Rule, Variant};
use proptest::prelude::*;
use support::{any_rules, en, es, file, game, recorded, rules, seeded, showing, step};

fn latest(game: &Game) -> [String; 2] {
    [en(), es()].map(|lang| Narrator::new(game, lang).latest())
}

fn instructions(query: &str) -> String {
    words::how_to_play(&rules(query), en()).into_iter().map(|section| section.text + " ").collect()
}

#[test]
fn a_turn_is_told_with_its_reasons_and_plurals() {
    assert_eq!(
        latest(&recorded("toll=2", "4:0 0 1:4")),
        [
            "Red moves one square. Triangle: Red pays Blue 2 beads.",
            "Rojo avanza una casilla. Triángulo: Rojo le paga 2 cuentas a Azul.",
        ]
    );
    assert_eq!(
        latest(&recorded("", "0"))[0],
        "Red throws no holes. No stone can move. Red puts a bead in the pot."
    );
    assert_eq!(
        latest(&recorded("start=tries", "2 3 4 2"))[0],
        "Red throws 2. A 1 is needed to enter. One try left."
    );
}

#[test]
fn the_result_says_who_won_and_why() {
    let game = recorded("beads=1", "0 1:0 0");
    let result = Narrator::new(&game, en()).result().unwrap();
    assert_eq!(result, ("Blue wins!".into(), "Red ran out of beads paying the pot.".into()));
    assert!(latest(&game)[0].contains("Red has run out of beads, and is out."));
}

#[test]
fn the_cause_of_a_ruin_leads_the_result_whatever_was_thrown() {
    // A five counts ten, and the tenth square is a triangle.
    let game = recorded("beads=1", "0 1:0 5:0");
    assert_eq!(Narrator::new(&game, en()).result().unwrap().1, "Red ran out of beads on a triangle.");
}

#[test]
fn the_only_person_at_the_table_is_you() {
    let record = recorded("beads=1", "0 1:0 0").record().clone();
    let title = |kinds: [Kind; 2]| {
        let game = Game::resume(record.clone(), Players::default().with_kinds(&kinds), Seed::Drawn(0), None);
        Narrator::new(&game, en()).result().unwrap().0
    };
    let (person, computer) = (Kind::Human, Kind::Computer(patolli_ai::Level::Easy));
    assert_eq!(
        [[computer, person], [person, computer], [person, person]].map(title),
        ["You win!", "Blue wins!", "Blue wins!"]
    );
}

#[test]
fn the_bell_shows_who_leads() {
    let headline = |turns| Narrator::new(&recorded("", turns), en()).standings().headline;
    assert_eq!([headline("2:0 3:0"), headline("3:0 3:0")], ["Blue leads", "It is a tie"]);
}

#[test]
fn instructions_follow_the_rules_in_force() {
    assert!(instructions("").contains("costs one bead, paid to your opponent"));
    assert!(instructions("preset=bell").contains("No stone is ever captured"));
    assert!(!instructions("dice=die").contains("holes"));
    assert!(!instructions("ends=off").contains("another throw"));
    assert_eq!(
        instructions("preset=race&goal=beads&stuck=pot").matches("bead").count(),
        1,
        "only to say that there are none"
    );
}

#[test]
fn a_tip_comes_once_when_its_rule_first_matters() {
    let game = showing("", "3:0 0", 2);
    let (path, _) = words::tip(&game, 0, en()).unwrap();
    let (triangle, text) = words::tip(&game, path, en()).unwrap();
    assert!(text.contains("dark triangle"));
    assert_eq!(words::tip(&game, path | triangle, en()), None);
}

#[test]
fn a_hint_gives_the_reason_that_sets_its_move_apart() {
    let game = showing("beads=1", "3:0 1:0", 2);
    let advice = words::hint(&Scene::of(&game), 0, en());
    assert_eq!(advice, "Hint: move B keeps off the triangle, with one bead left.");
}

#[test]
fn the_tally_sets_each_sides_throws_against_the_odds() {
    let game = recorded("", "3:0 0 3:3 1:0");
    let reds: Vec<String> = words::tally(&game, en()).rows.into_iter().map(|row| row[1].clone()).collect();
    assert_eq!(reds, ["Red", "0 (0.1)", "0 (0.3)", "0 (0.6)", "2 (0.6)", "0 (0.3)", "0 (0.1)"]);
}

fn named(names: [&str; 2]) -> Players {
    let mut players = Players::default();
    names.into_iter().enumerate().for_each(|(seat, name)| players.set_name(seat, name));
    players
}

#[test]
fn two_players_of_one_name_are_told_apart_by_colour() {
    let game =
        Game::resume(recorded("", "3:0").record().clone(), named(["Ana", "ana"]), Seed::Drawn(1), None);
    assert_eq!(Narrator::new(&game, en()).standings().headline, "Ana (Red) leads");
    assert_eq!(words::name(named(["Blue", ""]).first(2), 0, en()), "Blue (Red)");
}

#[test]
fn a_name_written_leftwards_is_isolated_from_the_numbers_beside_it() {
    assert_eq!(words::name(named(["محمد", "Ana"]).first(2), 0, en()), "\u{2068}محمد\u{2069}");
}

#[test]
fn braces_in_a_name_stay_as_they_are() {
    let game =
        Game::resume(recorded("", "3:0").record().clone(), named(["{distance}#", ""]), Seed::Drawn(1), None);
    assert_eq!(latest(&game)[0], "{distance}# brings a stone in with a 3.");
}

#[test]
fn two_of_three_who_are_level_are_both_named() {
    let game = recorded("players=3", "3:0 2:0 3:0");
    let jade = words::colour_label(Colour::Jade).get(en());
    assert_eq!(Narrator::new(&game, en()).standings().headline, format!("Red and {jade} lead"));
}

#[test]
fn the_position_in_words_has_the_throw_that_waits() {
    let last_line = |game: Game| Narrator::new(&game, en()).position().pop().unwrap();
    assert_eq!(last_line(recorded("", "")), "Red to throw.");
    assert_eq!(last_line(showing("", "", 3)), "Red threw 3 and must move.");
    assert_eq!(last_line(showing("", "", 0)), "Red threw 0 and has no move.");
}

#[test]
fn a_dies_five_is_told_as_it_shows_and_as_it_counts() {
    assert!(latest(&showing("dice=die", "", 5))[0].starts_with("Red throws 5, which counts 10."));
    assert!(latest(&showing("dice=die&five=5", "", 5))[0].starts_with("Red throws 5."));
}

#[test]
fn a_capture_on_a_triangle_shows_its_toll_too() {
    // Blue's step 31 is Red's step 5, a triangle.
    let scene = Scene::of(&showing("stones=1&capture=anywhere", "1:0 5:0 0 5:10 5:20 0 1:30", 4));
    assert_eq!(words::caption(&scene.choices[0], en(), false), ["Capture!", "Pay a bead"]);
}

#[test]
fn instructions_are_complete_and_promise_nothing_that_cannot_happen() {
    for (query, told) in [
        ("triangles=16", "16 squares carry"),
        ("triangles=0", "no triangles"),
        ("ends=off", "ends are ordinary"),
        ("preset=race", "With no holes, nothing moves"),
        ("preset=race", "no triangles"),
        ("preset=clash", "the other way"),
        ("preset=clash", "twelve centre squares"),
    ] {
        assert!(instructions(query).contains(told), "{query}: {told}");
    }
    for prizes in ["capture", "both"] {
        assert!(!instructions(&format!("capture=none&prizes={prizes}")).contains("capture earns"));
    }
}

#[test]
fn a_changed_rule_set_is_named_after_the_preset_that_was_chosen() {
    let changed = rules("stones=3&beads=15&board=60&dice=die&five=5&entry=tip&ends=off&toll=2");
    assert_eq!(NamedRules::new(changed, Some(Variant::Classic)).name(en()), "Classic, with 8 changes");
    assert_eq!(NamedRules::new(rules("stones=2&beads=5"), Some(Variant::Classic)).name(en()), "Quick");
    assert_eq!(NamedRules::preset(Variant::Clash, 4).name(en()), "Clash");
}

#[test]
fn a_review_denies_mistakes_only_where_nobody_made_one() {
    let players = Players::default().with_kinds(&[Kind::Human, Kind::named("easy").unwrap()]);
    let costliest =
        |mistakes| words::costliest(players.first(2), &Report { mistakes, ..Report::default() }, en());
    let by = |seat| vec![Mistake { turn: 4, seat, played: 0, better: 3, cost: 0.27 }];
    assert_eq!(costliest(Vec::new()), Err(text::NO_MISTAKES));
    assert_eq!(costliest(by(1)), Err(text::NO_MISTAKES_BY_PEOPLE));
    assert_eq!(costliest(by(0)).unwrap()[0].1, "Throw 5: Red lost 27 points");
}

#[test]
fn every_recorded_value_names_its_source_and_no_other_value_does() {
    for value in Rule::ALL.iter().flat_map(|rule| rule.values()) {
        for lang in [en(), es()] {
            let names_duran = words::evidence(value, lang).map(|evidence| evidence.contains("Durán"));
            assert_eq!(
                names_duran,
                (value.provenance() == Provenance::Recorded).then_some(true),
                "{value:?}"
            );
        }
    }
}

#[test]
fn a_files_fault_is_told_without_a_programmers_words() {
    let told = |json: &str| words::fault(&Record::from_json(json).unwrap_err()).say(en());
    assert_eq!(told(&file("stones=9", "")), "The rule “stones” is wrong. Allowed: 1–6.");
    assert_eq!(told(&file("zone=9", "")), "The rule “zone” is wrong. Allowed: 4, 12.");
    assert!(told(&file("preset=nope", "")).contains("clash"));
    for json in
        ["", "{\n oops", "[]", r#"{"version":2}"#, r#"{"version":1}"#, &file("", "x"), &file("colour=3", "")]
    {
        let said = told(json);
        assert!(said.ends_with('.') && !said.contains("JSON") && !said.contains("field"), "{said}");
    }
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn every_moment_has_a_whole_sentence(rules in any_rules(), seed: u64) {
        let mut game = game(&rules.to_string(), seed);
        for _ in 0..400 {
            for sentence in latest(&game) {
                prop_assert!(sentence.ends_with(['.', '!']) && !sentence.contains(['{', '|', '#']) && !sentence.contains("  "), "{}", sentence);
            }
            step(&mut game);
        }
    }
}
