mod common;

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use common::{game, play, rules};
use patolli_game::{Colour, Pace, Phase, SHELF_SIZE, Seed, Storage, Store, text::Lang};

const KEYS: [&str; 5] = ["rules", "settings", "game", "history", "kiosk"];

/// One browser's storage, which any number of tabs may share.
#[derive(Clone, Default)]
struct Disk {
    items: Rc<RefCell<BTreeMap<String, String>>>,
    full: Rc<Cell<bool>>,
}

impl Storage for Disk {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: Option<&str>) -> bool {
        match text {
            Some(_) if self.full.get() => return false,
            Some(text) => self.items.borrow_mut().insert(key.into(), text.into()),
            None => self.items.borrow_mut().remove(key),
        };
        true
    }
}

impl Disk {
    fn tab(&self) -> Store {
        Store::new(Box::new(self.clone()))
    }
}

fn notices(store: &mut Store) -> String {
    store.take_notices().iter().map(|notice| notice.say(Lang::En)).collect()
}

fn use_everything(store: &mut Store) {
    store.set_rules(&rules("preset=bell"));
    store.change_settings(&|settings| settings.sound = false);
    store.replace_game(Some(&play(game("preset=quick", 1), 2000)));
    store.change_kiosk(&mut |kiosk| kiosk.count_game("2026-12-25"));
}

#[test]
fn version_1_data_opens_whole() {
    let disk = Disk::default();
    for key in KEYS {
        let path = format!("{}/../../tests/fixtures/v1/{key}.json", env!("CARGO_MANIFEST_DIR"));
        disk.set(&format!("patolli.{key}"), Some(&std::fs::read_to_string(path).unwrap()));
    }
    let mut store = disk.tab();
    assert_eq!(store.rules(), rules("preset=bead&dice=die"));
    let settings = store.settings();
    assert_eq!(
        (settings.lang, settings.pace, settings.sound, settings.tips_seen),
        (Some(Lang::Es), Pace::Fast, false, 5)
    );
    assert_eq!(
        (settings.players.get(0).colour, settings.players.name(0, Lang::En)),
        (Colour::Jade, "Equipo 1")
    );
    let game = store.game().unwrap();
    assert!(matches!(game.phase(), Phase::Choose { seat: 1, face: 4, .. }));
    assert_eq!((game.id(), game.seed()), (7, &Seed::Shared { text: "maíz".into(), game: 2 }));
    assert_eq!(
        store.shelf().iter().map(|game| game.seed().clone()).collect::<Vec<_>>(),
        [Seed::Drawn(u64::MAX)]
    );
    let kiosk = store.kiosk();
    assert_eq!(
        (kiosk.link.as_str(), kiosk.public_address(), kiosk.days[0].games),
        ("?kiosk=1&idle=60", "https://museum.example/", 31)
    );
    assert_eq!(notices(&mut store), "");
}

#[test]
fn a_reload_keeps_the_pending_throw() {
    let (disk, game) = (Disk::default(), play(game("players=3", 9), 31));
    assert!(matches!(game.phase(), Phase::Choose { .. }) && disk.tab().save_game(&game));
    assert_eq!(disk.tab().game(), Some(game));
}

#[test]
fn full_storage_plays_from_memory_and_says_so_once() {
    let disk = Disk::default();
    let mut store = disk.tab();
    assert!(store.save_game(&play(game("", 1), 4)));
    disk.full.set(true);
    assert!(store.save_game(&play(game("", 1), 5)) && store.save_game(&play(game("", 1), 6)));
    assert_eq!(store.game(), Some(play(game("", 1), 6)));
    assert_eq!(notices(&mut store).matches("Cannot save").count(), 1);
    disk.full.set(false);
    assert!(store.save_game(&play(game("", 1), 7)));
    assert_eq!(disk.tab().game(), Some(play(game("", 1), 7)));
}

#[test]
fn unreadable_data_is_set_aside_and_never_overwritten() {
    for (original, cause) in
        [("{oops", "damaged"), (r#"{"version":1}"#, "damaged"), (r#"{"version":9}"#, "newer")]
    {
        for key in KEYS.map(|key| format!("patolli.{key}")) {
            let disk = Disk::default();
            let mut store = disk.tab();
            disk.set(&key, Some(original));
            use_everything(&mut store);
            let said = notices(&mut store);
            assert!(said.contains(&key) && said.contains(cause), "{said}");
            assert_eq!(disk.tab().set_aside(), [original]);
        }
    }
}

#[test]
fn with_no_room_aside_the_original_stays_where_it_is() {
    let disk = Disk::default();
    disk.set("patolli.game", Some("{oops"));
    disk.full.set(true);
    let mut store = disk.tab();
    assert_eq!(store.game(), None);
    disk.full.set(false);
    use_everything(&mut store);
    assert_eq!(disk.get("patolli.game").unwrap(), "{oops");
    assert!(store.game().is_some());
}

#[test]
fn a_stale_tab_cannot_overwrite_newer_progress() {
    let disk = Disk::default();
    assert!(disk.tab().save_game(&play(game("", 1), 2)));
    let (mut first, mut second) = (disk.tab(), disk.tab());
    assert_eq!(first.game(), second.game());
    assert!(first.save_game(&play(game("", 1), 9)));
    assert!(!second.save_game(&play(game("", 1), 3)));
    assert_eq!(second.game(), Some(play(game("", 1), 9)));
    assert!(second.save_game(&play(game("", 1), 10)));
}

#[test]
fn two_tabs_keep_each_others_settings() {
    let disk = Disk::default();
    let (mut first, mut second) = (disk.tab(), disk.tab());
    first.change_settings(&|settings| settings.sound = false);
    assert!(!second.change_settings(&|settings| settings.pace = Pace::Slow).sound);
}

#[test]
fn a_new_game_shelves_the_one_in_progress_and_finished_games_never_push_it_off() {
    let (mut store, unfinished) = (Disk::default().tab(), play(game("", 100), 9));
    store.replace_game(Some(&unfinished));
    for seed in 0..20 {
        store.replace_game(Some(&play(game("preset=quick", seed), 2000)));
    }
    let shelf = store.shelf();
    assert_eq!((shelf.len(), shelf[0].id(), shelf.last()), (SHELF_SIZE + 1, 19, Some(&unfinished)));
}

#[test]
fn a_new_class_clears_games_and_names_but_not_rules() {
    let mut store = Disk::default().tab();
    use_everything(&mut store);
    store.change_settings(&|settings| settings.players.set_name(1, "Equipo 2"));
    store.new_class();
    assert_eq!((store.game(), store.shelf(), store.rules()), (None, vec![], rules("preset=bell")));
    assert_eq!(store.settings().players.name(1, Lang::En), "Blue");
}
