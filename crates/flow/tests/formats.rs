//! What is stored: every released format opens, and what cannot be read is never lost.
mod support;

use patolli_flow::{Change, GameLength, Input, Switch};
use patolli_game::{Colour, MAX_TURNS, Phase, Seed};
use patolli_link::{Pace, Route};
use patolli_rules::Variant;
use serde_json::json;
use support::{Disk, PAIR, Tab, en, es, named, rule};

const FIRST_KEYS: [&str; 4] = ["rules", "settings", "game", "history"];
const LATER_KEYS: [&str; 3] = ["v2.rules", "v2.game", "v2.history"];

/// Reads and writes every key.
fn use_everything(disk: &Disk) -> String {
    let mut tab = disk.open("?pace=instant");
    for preset in [Variant::Quick, Variant::Clash] {
        tab.change(Change::Preset(preset)).start().play_to(3).start().play_to(1);
    }
    let mut store = disk.store();
    store.tally();
    store.set_tally(&["1"; 6].map(String::from));
    tab.notices() + &store.take_notices().iter().map(|notice| notice.say(en())).collect::<String>()
}

#[test]
fn version_1_data_opens_whole() {
    let disk = Disk::of_fixtures("v1", &FIRST_KEYS);
    let tab = disk.open("");
    let settings = tab.flow.settings();
    assert_eq!(settings.rules(), named("preset=bead&dice=die"));
    assert_eq!((settings.lang(), settings.pace()), (es(), Pace::Fast));
    assert_eq!(
        [Switch::Sound, Switch::AutoMove, Switch::FaceToFace].map(|switch| settings.is_on(switch)),
        [false, true, true]
    );
    assert_eq!(disk.json("patolli.settings")["tips_seen"], 5);
    assert_eq!(
        (settings.players().get(0).colour, settings.players().get(0).name.as_str()),
        (Colour::Jade, "Equipo 1")
    );
    assert!(matches!(tab.game().phase(), Phase::Choose { seat: 1, face: 4, .. }));
    assert_eq!((tab.id(), tab.game().seed()), (7, &Seed::Shared { text: "maíz".into(), game: 2 }));
    let [_, finished] = &disk.games()[..] else { panic!("{:?}", disk.games()) };
    assert_eq!((finished.game().unwrap().seed(), finished.standing().won), (&Seed::Drawn(u64::MAX), true));
    assert_eq!(tab.notices(), "");
}

#[test]
fn a_version_1_kiosk_is_still_a_kiosk() {
    let tab = Disk::of_fixtures("v1", &["kiosk"]).open("");
    let kiosk = tab.flow.kiosk().unwrap();
    assert_eq!(
        (tab.flow.settings().link().query().as_str(), kiosk.public_address(), kiosk.days()[0].games),
        ("?kiosk=1&idle=60", "https://museum.example/", 31)
    );
    assert!(kiosk.admits("5268") && tab.notices().is_empty());
}

#[test]
fn a_version_1_export_is_imported_whole() {
    let file = include_str!("../../../tests/fixtures/v1/export.json");
    let mut tab = Tab::open("");
    let game = tab.import(file).reload().game();
    assert_eq!(game.record().export(game.players()), file);
}

#[test]
fn version_2_data_opens_whole() {
    let disk =
        Disk::of_fixtures("v2", &[&LATER_KEYS[..], &["settings", "history", "class", "tally"]].concat());
    let mut tab = disk.launch();
    let settings = tab.flow.settings();
    assert_eq!(
        (settings.rules().name(en()), settings.rules().rules.stones()),
        ("Clash, with one change".into(), 3)
    );
    assert_eq!(settings.earlier_rules(), Some(named("preset=bell&toll=1")));
    assert!(settings.is_on(Switch::Speak) && settings.link().query() == "?lang=es");
    assert!(matches!(tab.game().phase(), Phase::Choose { seat: 1, face: 4, .. }));
    assert_eq!((tab.id(), tab.game().rules(), tab.game().lot()), (9, &Variant::Clash.rules(), None));
    let listed: Vec<_> =
        disk.games().iter().map(|save| (save.id(), save.standing().throws, save.standing().ended)).collect();
    assert_eq!(listed, [(9, 3, false), (8, 1, true), (7, 2, false), (6, 2, false)]);
    assert_eq!(disk.store().tally(), ["1", "4+7", "", "10", "9x", "2"]);
    assert_eq!(tab.finish().send(Input::PlayAgain).game().rules(), &Variant::Clash.rules());
    assert_eq!((tab.notices(), disk.store().set_aside()), (String::new(), Vec::new()));
}

#[test]
fn a_version_2_kiosk_keeps_its_staffs_code() {
    let tab = Disk::of_fixtures("v2", &["kiosk"]).open("");
    assert!(tab.flow.kiosk().is_some_and(|kiosk| kiosk.admits("0417") && !kiosk.admits("5268")));
    assert_eq!(tab.flow.settings().rules(), named("preset=clash"));
}

#[test]
fn the_first_releases_keys_hold_only_what_it_can_read() {
    let (disk, released) = (Disk::default(), Disk::of_fixtures("v1", &FIRST_KEYS));
    let mut tab = disk.open("?pace=instant");
    tab.send(Input::Start(GameLength::Short)).play_to(3).change(Change::Rule(rule("stones", "3")));
    tab.start().play_to(3).start().play_to(3);
    for key in FIRST_KEYS.map(|name| format!("patolli.{name}")) {
        let (written, sample) = (disk.json(&key), released.json(&key));
        assert!(sample.as_object().unwrap().keys().all(|field| written.get(field).is_some()), "{written}");
        assert!(written["version"] == 1 && !written.to_string().contains("zone"), "{written}");
    }
    tab.change(Change::Preset(Variant::Clash)).start().play_to(3);
    assert_eq!(LATER_KEYS.map(|name| disk.json(&format!("patolli.{name}"))["version"].clone()), [2, 2, 2]);
    assert!(disk.json("patolli.game").is_null() && disk.json("patolli.rules").is_null());
}

#[test]
fn a_game_that_a_first_release_tab_starts_does_not_replace_a_later_one() {
    let tab = Tab::playing("?preset=clash", 5);
    tab.disk.put("patolli.game", include_str!("../../../tests/fixtures/v1/game.json"));
    assert_eq!(tab.disk.open("#/game").play_to(4).id(), 7);
    assert_eq!(tab.disk.lengths(), [4, 5]);
}

#[test]
fn unreadable_data_is_set_aside_and_never_overwritten() {
    for (original, cause) in
        [("{oops", "damaged"), (r#"{"version":1}"#, "damaged"), (r#"{"version":9}"#, "newer")]
    {
        for name in FIRST_KEYS.into_iter().chain(LATER_KEYS).chain(["kiosk", "tally"]) {
            let disk = Disk::default();
            disk.put(&format!("patolli.{name}"), original);
            let said = use_everything(&disk);
            assert!(
                said.contains(cause) && said.contains("has been set aside") && !said.contains("patolli."),
                "{name}: {said}"
            );
            assert_eq!(disk.store().set_aside(), [original], "{name}");
        }
    }
}

#[test]
fn with_no_room_aside_the_original_stays_where_it_is_and_the_notice_says_so() {
    let disk = Disk::default();
    disk.put("patolli.game", "{oops");
    disk.fill(0);
    let mut tab = disk.open(PAIR);
    tab.start().play_to(3);
    assert!(tab.notices().contains("stays as it is") && !tab.notices().contains("has been set aside"));
    assert_eq!(disk.items()["patolli.game"], "{oops");
    disk.mend();
    tab.play_to(4);
    assert_eq!((disk.store().set_aside(), disk.lengths()), (vec!["{oops".into()], vec![4]));
    assert!(tab.notices().contains("has been set aside"));
}

/// Three games of 4, 3 and 2 throws, of which the middle one is then damaged.
fn with_one_game_damaged(field: &str, damage: serde_json::Value) -> Disk {
    let mut tab = Tab::playing(PAIR, 2);
    tab.start().play_to(3).start().play_to(4).start();
    let mut history = tab.disk.json("patolli.history");
    *history["games"][1].pointer_mut(field).unwrap() = damage;
    tab.disk.put("patolli.history", &history.to_string());
    tab.disk.put(&format!("patolli.kept.{}", history["games"][1]["id"]), &history["games"][1].to_string());
    tab.disk
}

#[test]
fn one_damaged_game_is_set_aside_alone() {
    let disk = with_one_game_damaged("/seats", json!("oops"));
    assert!(disk.open("#/games").notices().contains("A saved game is damaged"));
    assert_eq!((disk.lengths(), disk.store().set_aside().len()), (vec![4, 2], 1));
    assert_eq!(disk.open("#/games").notices(), "");
}

#[test]
fn a_game_with_an_illegal_turn_is_set_aside_when_it_is_opened() {
    let disk = with_one_game_damaged("/record/turns", json!("3:9"));
    let mut tab = disk.open("#/games");
    assert!(tab.go(Route::Replay(tab.flow.games()[1].id())).notices().contains("damaged"));
    assert_eq!((tab.route(), disk.lengths(), disk.store().set_aside().len()), (Route::Games, vec![4, 2], 1));
}

#[test]
fn the_download_of_a_damaged_history_restores_its_sound_games() {
    let download = with_one_game_damaged("/record/turns", json!("3:9")).items()["patolli.history"].clone();
    let mut tab = Tab::open("#/games");
    assert!(tab.import(&format!("{{oops\r\n{download}\r\n")).notices().starts_with("2 games could be read"));
    assert_eq!(tab.disk.lengths(), [4, 2]);
}

#[test]
fn a_list_does_not_play_its_games_through() {
    // Playing this one through would find it illegal.
    let disk = with_one_game_damaged("/record/turns", json!("9 ".repeat(MAX_TURNS)));
    let mut tab = disk.open("#/games");
    assert_eq!(tab.flow.games().len(), 3);
    assert_eq!(tab.go(Route::Home).start().play_to(1).notices(), "");
}

#[test]
fn a_typed_tally_is_kept_as_it_was_typed() {
    let (disk, typed) = (Disk::default(), ["10+12", "", "9x", "0", "1,250", "3"].map(String::from));
    disk.store().set_tally(&typed);
    disk.open(PAIR).start().play_to(2);
    assert_eq!(disk.store().tally(), typed);
    disk.store().set_tally(&Default::default());
    assert_eq!(disk.store().tally(), [""; 6]);
}
