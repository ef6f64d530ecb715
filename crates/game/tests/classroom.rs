//! The link that a teacher builds, and the board that they print.

use patolli_game::{
    Kind, Link, Pace,
    art::Tiling,
    classroom::{Plan, made_up_seed},
    link::with_players,
    text::Lang,
};
use patolli_rules::{Preset, Rules};

fn plan(query: &str) -> Plan {
    Plan::read(query, Preset::Race.rules()).0
}

#[test]
fn a_link_always_names_its_rules() {
    assert_eq!(plan("").link.query(), "?preset=race");
    assert_eq!(plan("?stones=4").link.query(), "?preset=classic&stones=4");
}

#[test]
fn every_choice_survives_the_address() {
    let mut made = plan("?preset=quick&lang=en&lock=1&sound=off");
    made.set_opponents(Kind::named("hard"));
    made.set_seed("Year 5 & tally=9, ¡olé!");
    made.set_kiosk(true);
    (made.link.lang, made.link.pace, made.link.idle) = (Some(Lang::Es), Some(Pace::Fast), Some(45));
    made.tally = [1, 0, 100_000, 3, 4, 5];
    assert_eq!(Plan::read(&made.query(), Rules::default()), (made.clone(), Vec::new()));
    assert_eq!(Link::read(&made.link.query()), (made.link, Vec::new()));
}

#[test]
fn the_teachers_language_is_not_the_classs() {
    assert_eq!(plan("?lang=es").page_lang, Some(Lang::Es));
    assert_eq!(plan("?lang=es").link.lang, None);
}

#[test]
fn seats_follow_the_number_of_players() {
    let mut made = plan("?preset=quick&seats=human,easy");
    made.set_rules(with_players(made.rules(), 4));
    assert_eq!(made.link.query(), "?preset=quick&seats=human,easy,easy,easy");
    made.set_opponents(None);
    assert_eq!(made.link.query(), "?preset=quick&players=4");
}

#[test]
fn what_does_not_apply_is_left_out() {
    let mut made = plan("?kiosk=1&idle=30&seed=a");
    made.set_kiosk(false);
    made.set_seed("  ");
    assert_eq!(made, plan(""));
    assert_eq!(plan("?kiosk=0&idle=30&tally=-1,x,100001,4294967295"), plan(""));
}

#[test]
fn a_made_up_seed_needs_no_escaping() {
    for seed in [0, 1234, u64::MAX].map(made_up_seed) {
        assert_eq!(plan(&format!("?seed={seed}")).link.query(), format!("?preset=race&seed={seed}"));
    }
}

#[test]
fn every_board_prints_with_room_for_pebbles() {
    for (board, sheets, millimetres) in [(52, 2, 23), (60, 2, 20), (68, 4, 26)] {
        let rules: Rules = format!("board={board}").parse().unwrap();
        let tiling = Tiling::roomy(&rules);
        assert_eq!((tiling.parts(&rules).len(), tiling.square_mm(&rules)), (sheets, millimetres));
    }
}
