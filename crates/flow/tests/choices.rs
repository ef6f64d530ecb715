//! Rules, players and settings, between the link, the device and other tabs.
mod support;

use patolli_flow::{Change, Effect, Input, Switch};
use patolli_game::Colour;
use patolli_link::{Address, Pace, Route};
use patolli_rules::{Rules, Variant};
use support::{Disk, PAIR, Tab, en, es, rule, rules};

fn in_force(tab: &Tab) -> Rules {
    tab.flow.settings().rules().rules
}

/// A device whose reader has rules of their own.
fn with_own_rules() -> Disk {
    Tab::open("").change(Change::Rule(rule("toll", "2"))).disk.clone()
}

#[test]
fn ones_own_rules_stay_one_tap_away_after_a_preset() {
    let mut tab = with_own_rules().open("");
    tab.change(Change::Preset(Variant::Quick)).change(Change::Preset(Variant::Bell)).reload();
    assert_eq!(in_force(tab.change(Change::EarlierRules)), rules("toll=2"));
}

#[test]
fn ones_own_rules_stay_one_tap_away_after_keeping_a_links() {
    let disk = with_own_rules();
    disk.open("?preset=bell").change(Change::KeepLinkRules);
    let mut tab = disk.open("");
    assert_eq!(
        [in_force(&tab), in_force(tab.change(Change::EarlierRules))],
        [rules("preset=bell"), rules("toll=2")]
    );
}

#[test]
fn a_links_rules_stay_one_tap_away_and_leave_ones_own_alone() {
    for linked in ["preset=bell", "preset=quick&stones=3"] {
        let disk = with_own_rules();
        let mut tab = disk.open(&format!("?{linked}"));
        assert_eq!(
            in_force(tab.change(Change::Preset(Variant::Classic)).change(Change::EarlierRules)),
            rules(linked)
        );
        assert_eq!(in_force(&disk.open("")), rules("toll=2"));
    }
}

#[test]
fn four_players_stay_four() {
    for change in [Change::Preset(Variant::Classic), Change::DropLinkRules] {
        assert_eq!(in_force(Tab::open("?preset=quick&players=4").change(change)), rules("players=4"));
    }
}

#[test]
fn changed_rules_keep_the_name_of_the_preset_chosen() {
    let mut tab = Tab::open("");
    tab.change(Change::Rule(rule("stones", "2"))).change(Change::Rule(rule("beads", "5")));
    assert_eq!(tab.flow.settings().rules().name(en()), "Quick");
    tab.change(Change::Preset(Variant::Classic))
        .change(Change::Rule(rule("stones", "3")))
        .change(Change::Rule(rule("beads", "15")));
    assert_eq!(tab.reload().flow.settings().rules().name(en()), "Classic, with 2 changes");
}

#[test]
fn a_change_to_a_link_survives_a_reload_and_back() {
    let mut tab = Tab::open("?preset=quick&pace=slow");
    tab.go(Route::Rules).change(Change::Rule(rule("zone", "12"))).change(Change::Pace(Pace::Fast));
    tab.send(Input::Arrived(Address::read("?preset=quick&pace=slow"))).reload();
    assert_eq!(
        (tab.route(), in_force(&tab), tab.flow.settings().pace()),
        (Route::Home, rules("preset=quick&zone=12"), Pace::Fast)
    );
}

#[test]
fn the_language_is_the_links_then_the_saved_one_then_the_browsers() {
    let disk = Disk::default();
    let lang = |address| disk.open_with(address, |device| device.lang = es()).flow.settings().lang();
    assert_eq!(lang(""), es());
    disk.open("").change(Change::Lang(en()));
    assert_eq!([lang(""), lang("?lang=es")], [en(), es()]);
}

#[test]
fn only_free_colours_are_offered() {
    let mut tab = Tab::open("");
    let colours = [(); 3].map(|()| tab.change(Change::NextColour(1)).flow.settings().players().colours());
    assert_eq!(
        colours.map(|colours| (colours[0], colours[1])),
        [Colour::Jade, Colour::Ochre, Colour::Blue].map(|colour| (Colour::Red, colour))
    );
}

#[test]
fn two_tabs_keep_each_others_settings() {
    let disk = Disk::default();
    let (mut first, mut second) = (disk.open(""), disk.open(""));
    first.change(Change::Switch(Switch::Sound, false));
    assert!(
        !second
            .send(Input::StorageChanged)
            .change(Change::Pace(Pace::Slow))
            .reload()
            .flow
            .settings()
            .is_on(Switch::Sound)
    );
}

#[test]
fn home_shows_the_name_that_it_will_use() {
    let disk = Disk::default();
    let mut tab = disk.open("");
    disk.open("").change(Change::Name(0, "Ana".into()));
    let shown = tab.send(Input::StorageChanged).flow.settings().players();
    assert_eq!((shown.get(0).name.as_str(), tab.start().game().players().get(0)), ("Ana", shown.get(0)));
}

#[test]
fn an_address_copied_in_mid_game_offers_its_rules_and_not_the_readers_old_game() {
    let copied = Tab::playing("?preset=quick&stones=3", 2).address.to_string();
    let tab = Tab::playing(PAIR, 5).disk.open(&copied);
    assert_eq!(
        (tab.route(), in_force(&tab), tab.flow.has_game_in_progress()),
        (Route::Home, rules("preset=quick&stones=3"), true)
    );
}

#[test]
fn an_installed_app_keeps_a_pasted_link_until_it_is_replaced() {
    let disk = Disk::default();
    for link in [PAIR, "?preset=bell"] {
        disk.launch().paste(link);
        assert_eq!(disk.launch().flow.settings().link().query(), link);
    }
    assert_eq!(disk.open("").flow.settings().link().query(), "");
}

#[test]
fn an_update_waits_while_a_reload_would_lose_something() {
    let reloads =
        |tab: &mut Tab| tab.send(Input::UpdateReady).count(|effect| matches!(effect, Effect::ApplyUpdate));
    assert_eq!(reloads(&mut Tab::open("")), 1);
    assert_eq!(reloads(Tab::open("").send(Input::Touched)), 0);
    assert_eq!(reloads(&mut Tab::open("?stones=9")), 0);
    let mut in_memory = Tab::open(PAIR);
    in_memory.disk.block();
    assert_eq!(reloads(in_memory.start().finish().send(Input::DismissNotices).go(Route::Home)), 0);
}
