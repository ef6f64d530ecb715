//! What is stored: every released format opens, and what cannot be read is never lost.
mod support;

use patolli_flow::{Input, Switch};
use patolli_game::{Colour, Phase, Seed};
use patolli_link::{Pace, Route};
use patolli_rules::Variant;
use patolli_store::{Answer, Attempt, Practice, Reply, Request, StoredHandIn, TypedTally, Unreadable, Visit};
use support::{Disk, PAIR, Tab, en, es, fixture, named};

const FIRST_KEYS: [&str; 4] = ["rules", "settings", "game", "history"];
const LATER_KEYS: [&str; 3] = ["v2.rules", "v2.game", "v2.history"];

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
    assert_eq!(disk.stored(1, "").settings.tips_seen, 5);
    assert_eq!(
        (settings.players().get(0).colour, settings.players().get(0).name.as_str()),
        (Colour::Jade, "Equipo 1")
    );
    assert!(matches!(tab.game().phase(), Phase::Choose { seat: 1, face: 4, .. }));
    assert_eq!((tab.id(), tab.game().seed()), (7, &Seed::Shared { text: "maíz".into(), game: 2 }));
    let [_, finished] = &disk.games()[..] else { panic!("{:?}", disk.games()) };
    assert_eq!((finished.game().unwrap().seed(), finished.standing.won), (&Seed::Drawn(u64::MAX), true));
    assert_eq!(tab.notices(), "");
}

#[test]
fn a_version_1_kiosk_is_still_a_kiosk() {
    let tab = Disk::of_fixtures("v1", &["kiosk"]).open("");
    let kiosk = tab.flow.kiosk().unwrap();
    assert_eq!(
        (tab.flow.settings().link().query().as_str(), kiosk.public_address.as_str()),
        ("?kiosk=1&idle=60", "https://museum.example/")
    );
    assert!(kiosk.code == "5268" && tab.notices().is_empty());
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
        disk.games().iter().map(|save| (save.id, save.standing.throws, save.standing.ended)).collect();
    assert_eq!(listed, [(9, 3, false), (8, 1, true), (7, 2, false), (6, 2, false)]);
    assert_eq!(disk.all::<TypedTally>()[0].counts, ["1", "4+7", "", "10", "9x", "2"]);
    assert_eq!(tab.finish().send(Input::PlayAgain).game().rules().stones(), 3);
    assert_eq!((tab.notices(), disk.all::<Unreadable>()), (String::new(), Vec::new()));
}

#[test]
fn a_version_2_kiosk_keeps_its_staffs_code() {
    let tab = Disk::of_fixtures("v2", &["kiosk"]).open("");
    assert!(tab.flow.kiosk().is_some_and(|kiosk| kiosk.code == "0417"));
    assert_eq!(tab.flow.settings().rules(), named("preset=clash"));
}

/// Every key that the second release wrote.
const SECOND_KEYS: [&str; 17] = [
    "settings",
    "v2.rules",
    "v2.game",
    "v2.history",
    "history",
    "record",
    "entry.5",
    "kept.5",
    "deleted",
    "totals",
    "practice",
    "usage",
    "results",
    "tally",
    "class",
    "aside.0",
    "aside.1",
];

#[test]
fn the_second_releases_record_opens_whole_with_or_without_its_index() {
    for index in [fixture("v2/record"), "{oops".into()] {
        let disk = Disk::of_fixtures("v2", &SECOND_KEYS);
        disk.put_original("record", &index);
        let mut tab = disk.open("?lang=en");
        assert_eq!(tab.listed().iter().map(|save| save.id).collect::<Vec<_>>(), [9, 5, 8, 7]);
        let form = tab.flow.totals().unwrap().recent[0].form().unwrap();
        assert_eq!((tab.results(), form.accuracy, form.luck), (1, 83, -12));
        assert_eq!(
            disk.all::<Practice>().iter().map(|tried| tried.attempt).collect::<Vec<_>>(),
            [Attempt::Missed, Attempt::Solved]
        );
        assert_eq!(tab.flow.attempts(Default::default())[0], Attempt::Solved);
        assert_eq!((disk.all::<StoredHandIn>().len(), disk.all::<Unreadable>().len()), (16, 2));
        assert_eq!((tab.go(Route::Replay(5)).turns().len(), tab.notices()), (2, String::new()));
    }
}

#[test]
fn each_copy_of_the_site_migrates_once_and_then_goes_its_own_way() {
    let here = Disk::of_fixtures("v2", &SECOND_KEYS);
    let there = here.neighbour();
    here.open("#/games").send(Input::Delete(8));
    here.open("?kiosk=1");
    assert_eq!([here.games().len(), there.games().len()], [3, 4]);
    assert!(there.open("").flow.kiosk().is_none());
}

#[test]
fn a_migration_that_cannot_commit_loses_nothing_and_is_tried_again() {
    let disk = Disk::of_fixtures("v1", &FIRST_KEYS);
    disk.fill(100);
    let mut tab = disk.open("?lang=en#/game");
    assert!(tab.play_to(6).notices().contains("Cannot save") && disk.rows().is_empty());
    disk.mend();
    assert_eq!(tab.play_to(7).disk.lengths(), [7, 11]);
}

#[test]
fn an_earlier_releases_unreadable_key_is_set_aside_and_named() {
    for (original, cause) in
        [("{oops", "damaged"), (r#"{"version":1}"#, "damaged"), (r#"{"version":9}"#, "newer")]
    {
        for name in
            FIRST_KEYS.into_iter().chain(LATER_KEYS).chain(["kiosk", "tally", "kept.5", "totals", "results"])
        {
            let disk = Disk::default();
            disk.put_original(name, original);
            let said = disk.open("").notices();
            assert!(said.contains(cause) && said.contains("has been set aside"), "{name}: {said}");
            assert_eq!(
                (disk.all::<Unreadable>().len(), disk.open("").notices()),
                (1, String::new()),
                "{name}"
            );
            assert!(disk.open("").backup().contains(&original[1..].replace('"', "\\\"")), "{name}");
        }
    }
}

/// Three games of 4, 3 and 2 throws, of which the middle one is then damaged.
fn with_one_game_damaged(sound: &str, damaged: &str) -> Disk {
    let mut tab = Tab::playing(PAIR, 2);
    let id = tab.start().play_to(3).id();
    tab.start().play_to(4).start().disk.edit(&format!("game/{id}"), |text| text.replace(sound, damaged));
    tab.disk
}

#[test]
fn one_damaged_or_newer_game_is_set_aside_alone() {
    for (sound, damaged, cause) in
        [("seats", "oops", "is damaged"), (r#""version":3"#, r#""version":4"#, "newer version")]
    {
        let disk = with_one_game_damaged(sound, damaged);
        let mut tab = disk.open("#/games");
        assert!(tab.notices().contains(cause) && tab.listed().len() == 2, "{}", tab.notices());
        assert_eq!((disk.all::<Unreadable>().len(), disk.open("#/games").notices()), (1, String::new()));
    }
}

#[test]
fn a_list_plays_no_game_through_and_an_illegal_one_is_set_aside_when_it_is_opened() {
    let disk = with_one_game_damaged(r#""turns":""#, r#""turns":"3:9 "#);
    let mut tab = disk.open("");
    let illegal = tab.listed()[1].id;
    assert_eq!((tab.listed().len(), tab.notices()), (3, String::new()));
    assert!(tab.go(Route::Replay(illegal)).notices().contains("damaged"));
    assert_eq!((tab.route(), disk.lengths(), disk.all::<Unreadable>().len()), (Route::Games, vec![4, 2], 1));
}

#[test]
fn the_second_releases_download_of_set_aside_data_restores_its_sound_games() {
    let download = format!("{}\r\n{}", fixture("v2/aside.0"), fixture("v2/aside.1"));
    let mut tab = Tab::open("#/games");
    assert!(tab.import(&download).notices().contains("with one game"), "{}", tab.notices());
    assert_eq!(tab.disk.lengths(), [2]);
}

#[test]
fn version_3_documents_open_whole_and_are_written_as_they_were() {
    let file = fixture("v3/backup");
    let mut tab = Tab::open("?lang=en");
    assert_eq!(tab.import(&file).notices(), "The backup is restored, with 4 games (4 new here).");
    assert_eq!((tab.flow.settings().players().get(0).name.as_str(), tab.results()), ("Equipo 1", 1));
    let [before, after] =
        [file, tab.backup()].map(|file| serde_json::from_str::<serde_json::Value>(&file).unwrap());
    for (kind, documents) in
        before["documents"].as_object().unwrap().iter().filter(|(kind, _)| *kind != "settings")
    {
        let written = after["documents"][kind].as_array().unwrap();
        for document in documents.as_array().unwrap() {
            let has_every_field = |other: &serde_json::Value| {
                document.as_object().unwrap().iter().all(|(name, value)| other[name] == *value)
            };
            assert!(written.iter().any(has_every_field), "{kind}: {document}");
        }
    }
}

#[test]
fn the_version_3_documents_that_no_backup_holds_open_whole() {
    let disk = Disk::of_fixtures("v2", &["kiosk", "v2.game"]);
    disk.open("");
    for kind in ["device", "kiosk", "migrated"] {
        disk.edit(&format!("{kind}/"), |_| fixture(&format!("v3/{kind}")));
    }
    disk.settings.replace(patolli_store::Settings::read(&fixture("v3/settings")).ok());
    let mut tab = disk.open("");
    assert!(tab.flow.kiosk().unwrap().code == "2718" && tab.notices().is_empty());
    assert_eq!(tab.days()[0].started, 31);
    let tab = disk.open("?kiosk=0#/game");
    assert_eq!((tab.id(), tab.flow.settings().rules()), (9, named("preset=clash&stones=3")));
}

#[test]
fn a_version_3_visit_is_known_when_it_is_saved_again() {
    let mut tab = Tab::open("?kiosk=1");
    tab.start().disk.edit("visits/", |_| fixture("v3/visits"));
    let Ok(Answer { reply: Reply::Figures(mut figures), .. }) = tab.disk.answer(Request::Figures) else {
        panic!()
    };
    let (date, language) = ("2026-12-25".into(), "en".into());
    figures.count(&Visit { id: 7, date, language, started: 2, ..Visit::default() });
    assert_eq!((figures.days[0].started, figures.days[0].usage.as_ref().unwrap().visits), (2, 1));
}

#[test]
fn a_backup_carries_the_makers_exhibits_and_their_pictures() {
    let file = fixture("v3/backup-exhibit");
    let mut tab = Tab::open("");
    tab.import(&file).import(&file);
    let [before, after] =
        [file, tab.backup()].map(|file| serde_json::from_str::<serde_json::Value>(&file).unwrap());
    for kind in ["exhibit", "picture"] {
        assert_eq!(after["documents"][kind], before["documents"][kind]);
    }
}
