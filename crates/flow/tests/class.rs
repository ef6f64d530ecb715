//! Two classes on one tablet, and handing in from it.
mod support;

use patolli_class::{HandIn, results::Results};
use patolli_flow::{Change, Dialog, Effect, GameLength, Input};
use patolli_game::Seed;
use patolli_link::Route;
use patolli_store::{Notebook, StoredHandIn};
use support::{Disk, PAIR, Tab, en};

fn of(class: &str) -> String {
    format!("{PAIR}&class={class}")
}

fn waiting(tab: &Tab) -> Option<u32> {
    tab.flow.to_hand_in().map(|save| save.id)
}

fn seed_game(tab: &mut Tab) -> u32 {
    let Seed::Shared { game, .. } = tab.send(Input::Start(GameLength::Full)).game().seed() else {
        panic!("no seed")
    };
    *game
}

#[test]
fn the_second_class_sees_nothing_of_the_first_and_replaces_nothing() {
    let disk = Disk::default();
    let mut first = disk.open(&of("5A"));
    first.change(Change::Name(0, "Ana".into())).change(Change::Team("Jaguares".into()));
    first.change(Change::Lang(support::es())).reload();
    assert_eq!(
        (first.flow.settings().lang(), disk.open(&of("5B")).flow.settings().lang()),
        (support::es(), en())
    );
    first.start().finish().start().play_to(5);

    let mut second = disk.open(&of("5B"));
    let names =
        |tab: &Tab| [tab.flow.settings().players().get(0).name.clone(), tab.flow.settings().team().into()];
    assert_eq!(
        (second.flow.has_game_in_progress(), waiting(&second), names(&second)),
        (false, None, Default::default())
    );
    assert_eq!((second.listed().len(), second.flow.totals().unwrap().games), (0, 0));
    assert_eq!(seed_game(second.change(Change::Name(0, "Leo".into()))), 1);
    second.play_to(3);

    assert_eq!((first.send(Input::StorageChanged).turns().len(), first.notices()), (5, String::new()));
    let mut again = disk.open(&of("5a"));
    assert_eq!((names(&again), waiting(&again).is_some()), (["Ana".into(), "Jaguares".into()], true));
    assert_eq!((again.go(Route::Game).turns().len(), again.listed().len()), (5, 2));

    let mut owner = disk.open("");
    assert_eq!(
        (owner.flow.has_game_in_progress(), names(&owner), owner.listed().len()),
        (false, Default::default(), 3)
    );
    let mut erased = owner.send(Input::NewClass).disk.open(&of("5A"));
    assert_eq!((names(&erased), waiting(&erased), seed_game(&mut erased)), (Default::default(), None, 1));
}

#[test]
fn an_installed_app_changes_class_with_its_link() {
    let disk = Disk::default();
    let mut app = disk.launch();
    app.paste(&of("5A")).start().play_to(5);
    assert!(!app.paste(&of("5B")).flow.has_game_in_progress());
    app.start().play_to(3);
    assert_eq!(disk.launch().go(Route::Game).turns().len(), 3);
    assert_eq!(app.paste(&of("5A")).go(Route::Game).turns().len(), 5);
}

#[test]
fn a_game_that_was_still_being_saved_stays_its_own_classs() {
    let mut tab = Tab::open(&of("5A"));
    tab.set_slow(true).start().play_to(2);
    tab.address = patolli_link::Address::read(&of("5B"));
    assert!(!tab.reload().flow.has_game_in_progress());
    assert!(tab.disk.open(&of("5A")).flow.has_game_in_progress());
}

#[test]
fn hand_in_stays_until_it_is_used() {
    let mut tab = Tab::playing(PAIR, 8);
    let stopped = tab.id();
    assert_eq!(waiting(tab.send(Input::EndGame).reload()), Some(stopped));
    let won = tab.start().finish().id();
    assert_eq!(waiting(tab.go(Route::Home).send(Input::Open(Dialog::HandIn)).reload()), Some(won));
    assert_eq!(waiting(tab.send(Input::Open(Dialog::HandIn)).send(Input::Close)), Some(stopped));
    assert_eq!(waiting(tab.send(Input::Open(Dialog::HandIn)).send(Input::Close)), Some(stopped));
    assert_eq!(waiting(tab.reload()), None);
}

#[test]
fn a_seeds_next_game_follows_the_last_that_was_finished() {
    for (link, on_a_new_visit) in [(of("5A"), 4), (PAIR.into(), 1)] {
        let mut tab = Tab::playing(&link, 1);
        tab.finish().send(Input::PlayAgain).finish().go(Route::Home);
        assert_eq!(seed_game(&mut tab), 3);
        assert_eq!(seed_game(tab.play_to(2).go(Route::Home)), 3);
        assert_eq!(seed_game(tab.play_to(2).send(Input::EndGame).reload()), 4);
        assert_eq!(seed_game(&mut tab.disk.open(&link)), on_a_new_visit);
    }
}

#[test]
fn a_lessons_frame_gives_its_game_when_it_ends_and_an_ordinary_embed_never_does() {
    for (link, is_given) in
        [(format!("{}&embed=1", of("rules-1-0")), true), (format!("{PAIR}&embed=1"), false)]
    {
        let mut tab = Tab::playing(&link, 4);
        let given = |tab: &Tab| tab.count(|effect| matches!(effect, Effect::GiveToLesson(_)));
        let counts = [
            given(&tab),
            given(tab.finish()),
            given(tab.reload()),
            given(tab.start().play_to(2).send(Input::EndGame)),
        ];
        assert_eq!(counts, if is_given { [0, 1, 1, 2] } else { [0; 4] });
    }
}

#[test]
fn a_hand_in_that_is_imported_as_a_game_is_told_apart() {
    let code = HandIn::of_save(Tab::playing(PAIR, 4).flow.to_hand_in().unwrap()).unwrap();
    assert!(Tab::open("").import(code.code()).notices().contains("handed in for a class"));
}

#[test]
fn the_second_releases_hand_ins_form_a_class_with_no_name() {
    let mut results = Results::default();
    let (edit, damaged) =
        results.catch_up(Disk::of_fixtures("v2", &["results"]).open("").disk.all::<StoredHandIn>());
    results.apply(&edit);
    let roll = results.roll(Some(""));
    assert_eq!(
        (roll.all.len(), roll.pairs.len(), roll.name(0, en()), damaged.len()),
        (16, 12, "Jaguares".into(), 0)
    );
}

#[test]
fn version_3_classes_and_lessons_open_whole() {
    let mut tab = Tab::playing(&of("5A"), 1);
    tab.import(include_str!("../../../tests/fixtures/v3/classes.json"));
    let mut results = Results::default();
    results.apply(&results.catch_up(tab.disk.all::<StoredHandIn>()).0);
    assert_eq!((results.classes(), results.roll(None).all.len()), (vec!["5A".into(), "5B".into()], 7));
    assert!(results.class_for("Fifth").starts_with('5'));
    let notebooks = tab.disk.all::<Notebook>();
    assert!(
        notebooks.len() == 3
            && notebooks.iter().all(|notebook| notebook.team == "Jaguares" && notebook.step == 4)
    );

    tab.disk.edit(&tab.disk.rows().into_keys().find(|key| key.starts_with("class_games/")).unwrap(), |_| {
        include_str!("../../../tests/fixtures/v3/class_games.json").into()
    });
    let mut tab = tab.disk.open(&of("5A"));
    assert_eq!((waiting(&tab).is_some(), seed_game(&mut tab)), (true, 3));
}
