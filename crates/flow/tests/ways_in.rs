//! Which rules each way into a game plays.
mod support;

use patolli_flow::{Change, EarlyTap, GameLength, Input};
use patolli_link::Route;
use patolli_rules::Variant;
use support::{Disk, Tab, en, rule, rules};

const PAIR: &str = "?seats=human,human&pace=instant";

/// The names on Home's buttons, the main one first.
fn offered(tab: &Tab) -> Vec<String> {
    let settings = tab.flow.settings();
    let games = [settings.main_game()].into_iter().chain(settings.other_game());
    games.map(|length| settings.rules_for(length).name(en())).collect()
}

#[test]
fn the_main_game_is_clash_until_rules_are_chosen() {
    for (change, expected) in [
        (Change::Players(3), &["Clash", "Classic"][..]),
        (Change::Rule(rule("stones", "1")), &["Classic, with one change", "Clash"]),
        (Change::Preset(Variant::Classic), &["Classic", "Clash"]),
        (Change::Preset(Variant::Clash), &["Clash"]),
    ] {
        assert_eq!(offered(Tab::open("").change(change).reload()), expected);
    }
}

#[test]
fn a_links_rules_are_the_only_game_and_are_the_readers_choice_only_if_kept() {
    let link = || Tab::open("?preset=bell&players=3");
    assert_eq!(offered(&link()), ["Bell"]);
    assert_eq!(*link().send(Input::Play(GameLength::Short)).game().rules(), rules("preset=bell&players=3"));
    assert_eq!(offered(link().change(Change::DropLinkRules)), ["Clash", "Classic"]);
    assert_eq!(offered(link().change(Change::KeepLinkRules)), ["Bell", "Clash"]);
}

#[test]
fn play_again_repeats_a_short_game_until_rules_are_chosen() {
    let mut tab = Tab::open(PAIR);
    tab.send(Input::Play(GameLength::Short)).finish().send(Input::PlayAgain);
    assert_eq!(*tab.game().rules(), Variant::Clash.rules());
    tab.play_to(2).go(Route::Rules).change(Change::Rule(rule("stones", "1"))).go(Route::Game);
    assert_eq!(*tab.finish().send(Input::PlayAgain).game().rules(), rules("stones=1"));
}

#[test]
fn a_tap_made_before_the_game_loaded_plays_what_its_button_named_or_nothing() {
    let (clash, classic) = (EarlyTap::Preset(Variant::Clash), EarlyTap::Preset(Variant::Classic));
    for (own, exhibit, tap, expected) in [
        (None, "", clash, Some(Variant::Clash)),
        (None, "", classic, Some(Variant::Classic)),
        (Some(Variant::Bell), "", EarlyTap::Play, Some(Variant::Bell)),
        (Some(Variant::Bell), "", clash, Some(Variant::Clash)),
        (Some(Variant::Bell), "", classic, None),
        (None, "?preset=clash", clash, Some(Variant::Clash)),
        (None, "?preset=race", clash, None),
    ] {
        let disk = Disk::default();
        if let Some(preset) = own {
            disk.open("").change(Change::Preset(preset));
        }
        let tab =
            disk.open_with("", |device| (device.early_tap, device.defaults) = (Some(tap), exhibit.into()));
        assert_eq!(
            tab.flow.game().map(|game| *game.rules()),
            expected.map(Variant::rules),
            "{own:?} {exhibit} {tap:?}"
        );
    }
}
