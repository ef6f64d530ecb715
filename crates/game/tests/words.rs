mod common;

use common::{any_rules, game, recorded, rules, seeded, step};
use patolli_game::{
    Command, Game,
    text::Lang,
    view::Scene,
    words::{self, Narrator},
};
use proptest::prelude::*;

fn latest(game: &Game) -> [String; 2] {
    Lang::ALL.map(|lang| Narrator { game, lang }.latest())
}

fn instructions(query: &str) -> String {
    words::how_to_play(&rules(query), Lang::En).into_iter().map(|section| section.text + " ").collect()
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
    let result = Narrator { game: &game, lang: Lang::En }.result().unwrap();
    assert_eq!(result, ("Blue wins!".into(), "The other player ran out of beads.".into()));
    assert_eq!(
        Narrator { game: &game, lang: Lang::En }.headline(),
        "Red has run out of beads, and is out. Blue wins!"
    );
}

#[test]
fn the_bell_shows_who_leads() {
    let headline = |turns| Narrator { game: &recorded("", turns), lang: Lang::En }.standings().headline;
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
    let mut game = recorded("", "3:0 0");
    assert!(game.apply(Command::Show(2)));
    let (path, _) = words::tip(&game, 0, Lang::En).unwrap();
    let (triangle, text) = words::tip(&game, path, Lang::En).unwrap();
    assert!(text.contains("dark triangle"));
    assert_eq!(words::tip(&game, path | triangle, Lang::En), None);
}

#[test]
fn a_hint_gives_the_reason_that_sets_its_move_apart() {
    let mut game = recorded("beads=1", "3:0 1:0");
    assert!(game.apply(Command::Show(2)));
    let advice = words::advice(&Scene::of(&game), 0, Lang::En);
    assert_eq!(advice, Some(('B', "keeps off the triangle: you have one bead left".into())));
}

#[test]
fn the_tally_sets_each_sides_throws_against_the_odds() {
    let game = recorded("", "3:0 0 3:3 1:0");
    assert_eq!(words::tally(game.record(), 0), [(0, 1), (0, 3), (0, 6), (2, 6), (0, 3), (0, 1)]);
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
