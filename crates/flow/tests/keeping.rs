//! No game is lost: not to another tab, a reload, or storage that fails.
mod support;

use patolli_flow::{Change, Dialog, Input, SaveStatus};
use patolli_game::Command;
use patolli_link::Route;
use patolli_rules::Variant;
use patolli_store::Attempt;
use support::{Disk, PAIR, Tab, en, file, named};

const LINKS: [&str; 2] = [PAIR, "?preset=clash&seats=human,human&pace=instant&seed=x"];

fn beside(tab: &Tab) -> Tab {
    tab.disk.open(&tab.address.to_string())
}

#[test]
fn a_reload_keeps_the_pending_throw() {
    let mut tab = Tab::playing("?players=3", 15);
    let game = tab.play_until(|tab| tab.game().pending().is_some()).game().clone();
    assert_eq!(tab.reload().game(), &game);
}

#[test]
fn a_restart_returns_to_the_game_only_if_it_was_on_screen() {
    let mut tab = Tab::playing("", 3);
    assert_eq!(
        [tab.disk.open("").route(), tab.go(Route::Home).disk.open("").route()],
        [Route::Game, Route::Home]
    );
}

#[test]
fn a_stale_tab_cannot_overwrite_newer_progress() {
    for link in LINKS {
        let mut first = Tab::playing(link, 2);
        let mut second = beside(&first);
        first.play_to(9);
        assert_eq!(second.command(Command::Throw).game(), first.game());
        assert!(second.notices().contains("moved on in another tab"));
        assert_eq!(second.play_to(10).disk.lengths(), [10]);
    }
}

#[test]
fn play_on_from_a_stale_list_or_replay_takes_the_newest_save() {
    for link in LINKS {
        let mut first = Tab::playing(link, 5);
        let (id, disk) = (first.id(), first.disk.clone());
        let (mut list, mut replay) = (disk.open("#/games"), disk.open(&format!("#/replay/{id}")));
        first.play_to(20);
        assert_eq!(list.send(Input::PlayOn(id)).turns(), first.turns());
        first.finish().send(Input::PlayAgain);
        assert!(replay.send(Input::PlayOn(id)).game().is_over());
        assert!(matches!(&disk.games()[..], [only] if only.standing.won));
    }
}

#[test]
fn a_tab_says_what_another_has_done() {
    let mut first = Tab::playing(PAIR, 5);
    let mut second = beside(&first);
    let mut told = |_: &mut Tab| second.send(Input::StorageChanged).notices();
    assert_eq!(told(first.change(Change::Name(0, String::new()))), "");
    assert!(told(first.play_to(6)).starts_with("The game moved on"));
    assert!(told(first.start().play_to(1)).contains("different game"));
    assert_eq!(told(first.send(Input::EndGame)), "The game was ended in another tab.");
    assert_eq!(second.route(), Route::Home);
}

#[test]
fn end_now_never_ends_another_game_than_its_own() {
    for hears_of_it in [true, false] {
        let mut first = Tab::playing(PAIR, 5);
        first.send(Input::Open(Dialog::EndNow));
        beside(&first).start().play_to(2);
        first.send(if hears_of_it { Input::StorageChanged } else { Input::EndGame });
        let ended: Vec<_> =
            first.disk.games().iter().map(|save| (save.standing.throws, save.standing.ended)).collect();
        assert_eq!((first.flow.dialog(), ended), (None, vec![(2, false), (5, !hears_of_it)]));
    }
}

#[test]
fn two_tabs_that_watch_computers_play_one_game() {
    let link = "?preset=quick&seats=easy,easy&seed=x";
    let mut first = Tab::playing(link, 1);
    let mut second = beside(&first);
    for _ in 0..3000 {
        first.wait(100);
        second.wait(100);
    }
    assert_eq!(first.disk.lengths(), [Tab::playing(link, 0).finish().turns().len()]);
}

#[test]
fn full_storage_plays_from_memory_and_says_so_once_and_only_while_it_is_so() {
    let mut tab = Tab::playing(PAIR, 4);
    tab.disk.fill(0);
    assert_eq!(tab.play_to(8).notices().matches("Cannot save").count(), 1);
    assert_eq!(tab.go(Route::Home).go(Route::Game).turns().len(), 8);
    tab.disk.mend();
    assert_eq!((tab.play_to(9).notices().as_str(), tab.disk.lengths()), ("", vec![9]));
}

#[test]
fn a_new_game_never_takes_the_place_of_one_that_could_not_be_saved() {
    for link in LINKS {
        let mut tab = Tab::playing(link, 20);
        tab.disk.fill(200);
        assert!(tab.start().play_to(2).notices().contains("Cannot save"));
        assert!(tab.disk.lengths().contains(&20));
        tab.disk.mend();
        assert_eq!(tab.play_to(3).disk.lengths(), [3, 20]);
    }
}

#[test]
fn play_goes_on_from_memory_when_storage_is_cleared_blocked_or_damaged() {
    let damage = |disk: &Disk| {
        disk.rows()
            .keys()
            .filter(|key| key.starts_with("game/"))
            .for_each(|key| disk.edit(key, |_| "{oops".into()))
    };
    for (link, mishap) in
        LINKS.into_iter().flat_map(|link| [Disk::clear, Disk::block, damage].map(|mishap| (link, mishap)))
    {
        let mut tab = Tab::playing(link, 5);
        mishap(&tab.disk);
        assert!(!tab.play_to(7).notices().contains("another tab"));
        tab.disk.mend();
        assert_eq!(tab.play_to(8).disk.lengths(), [8]);
    }
}

#[test]
fn a_game_that_finishes_with_no_room_is_listed_and_is_written_once_there_is_some() {
    let mut tab = Tab::playing(PAIR, 1);
    tab.disk.fill(700);
    let throws = tab.finish().turns().len();
    assert!(tab.send(Input::PlayAgain).listed()[0].standing.won);
    tab.disk.mend();
    assert_eq!(tab.go(Route::Game).play_to(1).disk.lengths(), [1, throws]);
}

#[test]
fn leaving_the_page_is_known_to_lose_a_game_only_when_it_would() {
    let mut tab = Tab::playing(PAIR, 2);
    assert!(!tab.flow.has_unsaved_game());
    tab.disk.block();
    assert!(tab.play_to(3).go(Route::Home).flow.has_unsaved_game());
    assert!(!tab.disk.open(PAIR).flow.has_unsaved_game());
}

#[test]
fn an_import_does_not_hide_that_nothing_can_be_saved() {
    let disk = Disk::default();
    disk.block();
    let mut tab = disk.open("#/games");
    assert!(tab.import(&file("", "3:0")).notices().contains("Cannot save") && tab.turns().len() == 1);
}

#[test]
fn a_finished_game_stays_after_undo() {
    let mut tab = Tab::playing(PAIR, 0);
    tab.finish().command(Command::Undo).go(Route::Home).start();
    assert_eq!(tab.disk.games().iter().map(|save| save.standing.won).collect::<Vec<_>>(), [false, true]);
}

#[test]
fn finishing_again_in_the_same_way_keeps_one_game() {
    let mut tab = Tab::playing(PAIR, 0);
    tab.finish().command(Command::Undo).finish().start();
    assert_eq!(tab.disk.games().len(), 1);
}

#[test]
fn a_new_class_clears_games_and_names_everywhere_but_not_rules() {
    let mut tab = Tab::open("?pace=instant");
    tab.change(Change::Preset(Variant::Bell)).change(Change::Name(1, "Equipo 2".into()));
    tab.start().play_to(2).start().play_to(3);
    let (disk, mut other) = (tab.disk.clone(), beside(&tab));
    disk.put_original("v2.game", "{Equipo 2");
    disk.open("").send(Input::NewClass);
    for tab in [tab.send(Input::StorageChanged), other.command(Command::Throw).send(Input::StorageChanged)] {
        assert!(!tab.flow.has_game_in_progress() && tab.listed().is_empty());
        assert_eq!(
            (tab.flow.settings().players().get(1).name.as_str(), tab.flow.settings().rules()),
            ("", named("preset=bell"))
        );
    }
    assert!(!disk.holds("Equipo 2"));
}

#[test]
fn a_new_class_holds_however_storage_has_fared() {
    let mishaps: [fn(&Disk); 2] = [Disk::clear, |disk| disk.fill(0)];
    for mishap in mishaps {
        let mut tab = Tab::open(PAIR);
        tab.send(Input::NewClass).start().play_to(2).start().play_to(3);
        mishap(&tab.disk);
        beside(tab.send(Input::StorageChanged)).send(Input::NewClass);
        assert_eq!(tab.send(Input::StorageChanged).disk.games(), []);
    }
}

#[test]
fn an_earlier_new_class_does_not_clear_a_game_that_began_while_storage_was_blocked() {
    let disk = Tab::open("").send(Input::NewClass).disk.clone();
    disk.block();
    let mut tab = disk.open(PAIR);
    tab.start().play_to(3);
    disk.mend();
    assert_eq!(tab.play_to(4).disk.lengths(), [4]);
}

#[test]
fn a_reload_keeps_what_was_still_being_written_whether_or_not_that_was_committed() {
    for has_committed in [false, true] {
        let mut tab = Tab::playing(PAIR, 3);
        let game = tab.set_slow(true).play_to(6).start().play_to(2).game().clone();
        assert_eq!((tab.flow.save_status(), tab.disk.lengths()), (SaveStatus::Saving, vec![3]));
        has_committed.then(|| tab.commit());
        assert_eq!((tab.reload().game().clone(), tab.disk.lengths()), (game, vec![2, 6]));
        assert_eq!(tab.notices(), "");
    }
}

#[test]
fn a_failed_save_is_tried_again_without_being_asked() {
    let mut tab = Tab::playing(PAIR, 2);
    tab.disk.block();
    tab.play_to(5).disk.mend();
    assert_eq!((tab.wait(5000).notices(), tab.disk.lengths()), (String::new(), vec![5]));
}

#[test]
fn a_backup_holds_the_games_that_a_full_disk_refused() {
    let mut tab = Tab::playing(PAIR, 2);
    tab.disk.fill(0);
    assert!(tab.play_to(9).start().play_to(4).notices().contains("Save a backup"));
    assert_eq!(Tab::open("").import(&tab.backup()).disk.lengths(), [4, 9]);
}

#[test]
fn two_tabs_that_part_while_storage_fails_keep_both_games() {
    let mut first = Tab::playing(PAIR, 2);
    first.play_until(|tab| tab.table_state().scene.choices.len() > 1 && tab.table_state().prompt.is_some());
    let (mut second, turns) = (beside(&first), first.turns().len());
    first.disk.block();
    for (choice, tab) in [&mut first, &mut second].into_iter().enumerate() {
        let from = tab.table_state().scene.choices[choice].from;
        tab.command(Command::Move(Some(from))).play_to(turns + 3 + choice);
    }
    first.disk.mend();
    first.send(Input::StorageChanged);
    assert_eq!(second.send(Input::StorageChanged).disk.lengths(), [turns + 4, turns + 3]);
    assert_eq!(second.game(), first.game());
}

#[test]
fn a_game_that_is_deleted_in_another_tab_is_called_deleted_and_stays_so() {
    for hears_of_it in [true, false] {
        let mut tab = Tab::playing(PAIR, 4);
        tab.disk.open("#/games").send(Input::Delete(tab.id()));
        if hears_of_it {
            tab.send(Input::StorageChanged)
        } else {
            tab.command(Command::Throw)
        };
        assert_eq!(
            (tab.notices().as_str(), tab.route()),
            ("The game was deleted in another tab.", Route::Home)
        );
        assert_eq!(tab.disk.games(), []);
    }
}

#[test]
fn cleared_storage_gets_back_the_game_and_practice_and_the_reader_is_told() {
    let mut tab = Tab::open(PAIR);
    let best = tab.go(Route::Practice(Default::default())).table_state().quiz.as_ref().unwrap().best;
    tab.command(Command::Move(Some(best))).start().play_to(3).disk.clear();
    assert!(tab.play_to(4).notices().contains("storage was cleared"));
    assert_eq!(tab.reload().turns().len(), 4);
    assert_eq!(tab.flow.attempts(Default::default())[0], Attempt::Solved);
}

#[test]
fn an_erase_lists_what_will_go_and_takes_nothing_else() {
    let disk = Disk::of_fixtures(
        "v2",
        &["settings", "v2.history", "totals", "practice", "results", "usage", "tally"],
    );
    let mut tab = disk.open("?lang=en");
    let Some(Dialog::NewClass(lines)) = tab.send(Input::AskNewClass).flow.dialog() else { panic!() };
    assert_eq!(
        lines.iter().map(|line| line.say(en())).collect::<Vec<_>>(),
        [
            "2 games",
            "One result against the computer, in the totals",
            "One player’s name",
            "2 positions tried in Practice"
        ]
    );
    let rows = |kinds: &[&str]| {
        disk.rows()
            .into_iter()
            .filter(|(key, _)| kinds.iter().any(|kind| key.starts_with(kind)))
            .collect::<Vec<_>>()
    };
    let others = rows(&["hand_in", "day", "tally"]);
    tab.send(Input::NewClass);
    assert_eq!(
        (rows(&["game", "result", "practice", "outgrown"]), rows(&["hand_in", "day", "tally"])),
        (vec![], others)
    );
    assert_eq!(
        disk.originals.borrow().keys().collect::<Vec<_>>(),
        ["patolli.results", "patolli.tally", "patolli.usage"]
    );
}

#[test]
fn names_that_a_kill_brings_back_to_local_storage_are_erased_again() {
    let disk = Disk::of_fixtures("v2", &["settings", "history"]);
    disk.open("").change(Change::Name(1, "Itzel".into()));
    let before = disk.copy();
    disk.open("").send(Input::NewClass);
    disk.settings.swap(&before.settings);
    disk.originals.swap(&before.originals);
    assert_eq!(disk.open("").listed(), []);
    assert!(["Itzel", "Equipo", "Ana"].iter().all(|name| !disk.holds(name)));
}
