//! Two tabs on one device, under any order of taps, timers, dialogs, reloads, imports, deletions, restores and
//! failing storage: no turn is played twice, and every game's newest state is kept, or a tab says that it could not be.
mod support;

use patolli_flow::{Act, Change, Dialog, Effect, GameLength, Input, Mode};
use patolli_game::{Command, Game, Seed, Turn};
use patolli_link::Route;
use patolli_rules::{Rules, Variant};
use patolli_store::{Entry, Save};
use proptest::{prelude::*, sample::select};
use support::{Disk, Tab, file, seeded};

/// Games of one stone end within a run. With no rules, the short game goes under the later keys.
const LINKS: &[&str] =
    &["?stones=1&seats=human,easy", "?stones=1&pace=instant&seats=human,human&seed=x", "?pace=instant"];
const GAME_KEYS: &[&str] = &[
    "patolli.game",
    "patolli.v2.game",
    "patolli.history",
    "patolli.v2.history",
    "patolli.record",
    "patolli.deleted",
];
/// The turns of a game that is too long for the shelf.
const LONG_GAME: usize = 1100;

#[derive(Clone, Debug)]
enum Step {
    /// So many taps or timers, whichever the table wants.
    Play(usize),
    Send(Input),
    /// A timer or a thought is answered twice.
    Echo,
    Reload,
    /// Plays on from a row of Your games.
    PlayOn(usize),
    /// Imports a game of so many turns.
    Import(usize),
    /// Deletes a row of Your games.
    Delete(usize),
    SaveRecord,
    /// Restores the record that was last saved.
    Restore,
    Mishap(Mishap),
}

#[derive(Clone, Debug)]
enum Mishap {
    Fill(usize),
    Block,
    Clear,
    Damage(&'static str),
    Mend,
}

fn any_use() -> impl Strategy<Value = Step> {
    let at_table = [Act::Command(Command::Throw), Act::Command(Command::Move(Some(0))), Act::Skip, Act::Hint];
    let others = vec![
        Input::Open(Dialog::Menu),
        Input::Close,
        Input::Close,
        Input::Tapped,
        Input::Go(Route::Home),
        Input::Go(Route::Games),
        Input::Go(Route::Learn),
        Input::PlayAgain,
        Input::EndGame,
        Input::Change(Change::Preset(Variant::Quick)),
    ];
    prop_oneof![
        6 => (1..8usize).prop_map(Step::Play),
        1 => Just(Step::Play(250)),
        2 => select(at_table.map(Input::Act).to_vec()).prop_map(Step::Send),
        2 => Just(Step::Send(Input::Act(Act::Command(Command::Undo)))),
        2 => Just(Step::Send(Input::Go(Route::Game))),
        2 => Just(Step::Send(Input::StorageChanged)),
        2 => select(vec![Input::Start(GameLength::Short), Input::Start(GameLength::Full)]).prop_map(Step::Send),
        4 => select(others).prop_map(Step::Send),
        1 => Just(Step::Echo),
        1 => Just(Step::Reload),
        1 => (0..4usize).prop_map(Step::PlayOn),
        1 => select(vec![1, 2, 3, LONG_GAME]).prop_map(Step::Import),
        1 => (0..3usize).prop_map(Step::Delete),
        1 => Just(Step::SaveRecord),
        1 => Just(Step::Restore),
    ]
}

fn any_mishap() -> impl Strategy<Value = Step> {
    let mishaps = prop_oneof![
        2 => select(vec![0, 10, 200, 700]).prop_map(Mishap::Fill),
        2 => Just(Mishap::Block),
        1 => Just(Mishap::Clear),
        1 => select(GAME_KEYS).prop_map(Mishap::Damage),
        4 => Just(Mishap::Mend),
    ];
    mishaps.prop_map(Step::Mishap)
}

/// How far a game has been played.
#[derive(Clone, Debug, PartialEq)]
struct Progress {
    rules: Rules,
    /// `None` for an imported game, which is given any.
    seed: Option<Seed>,
    turns: Vec<Turn>,
}

impl Progress {
    fn of(game: &Game) -> Progress {
        let seed = game.inherited().is_none().then(|| game.seed().clone());
        Progress { rules: *game.rules(), seed, turns: game.record().turns().to_vec() }
    }

    fn includes(&self, other: &Progress) -> bool {
        (self.rules, &self.seed) == (other.rules, &other.seed) && self.turns.starts_with(&other.turns)
    }
}

fn progress(saves: &[Save]) -> Vec<Progress> {
    saves.iter().map(|save| Progress::of(&save.game().unwrap())).collect()
}

struct Device {
    disk: Disk,
    tabs: [Tab; 2],
    /// What has been played and not taken back, and by which tab.
    owed: Vec<(usize, Progress)>,
    /// For each tab, whether storage has lost something since it last had a chance to notice.
    is_unaware: [bool; 2],
    has_failed: bool,
    /// The record that was last saved.
    file: Option<String>,
}

impl Device {
    fn new(link: &str) -> Device {
        Tab::rewind_chance();
        let first = Tab::playing(link, 0);
        let (disk, second) = (first.disk.clone(), first.disk.open(&first.address.to_string()));
        Device {
            disk,
            tabs: [first, second],
            owed: Vec::new(),
            is_unaware: [false; 2],
            has_failed: false,
            file: None,
        }
    }

    fn take(&mut self, tab: usize, step: Step) {
        match step {
            Step::Play(moments) => (0..moments).for_each(|_| match self.tabs[tab].answer() {
                Some(act) => self.send(tab, Input::Act(act)),
                None => _ = self.next_timer(tab).map(|input| self.send(tab, input)),
            }),
            Step::Send(input) => self.send(tab, input),
            Step::Echo => {
                let Some(input) = self.next_timer(tab) else { return };
                self.send(tab, input.clone());
                assert!(self.tabs[tab].flow.update(input).is_empty(), "a timer counted twice");
            }
            Step::Reload => {
                // A reader who has been warned, or whose storage was wiped from outside, loses what only this tab held.
                if self.tabs[tab].flow.has_unsaved_game() || self.is_unaware[tab] {
                    let missing = self.missing();
                    self.owed.retain(|owed| owed.0 != tab || !missing.contains(owed));
                }
                let stored = progress(&self.disk.games());
                self.tabs[tab].reload();
                // From here on, only storage need hold what this tab has played.
                self.owed
                    .iter_mut()
                    .filter(|owed| owed.0 == tab && stored.iter().any(|kept| kept.includes(&owed.1)))
                    .for_each(|owed| owed.0 = NOBODY);
                self.is_unaware[tab] = false;
            }
            Step::PlayOn(row) => {
                self.send(tab, Input::Go(Route::Games));
                let id = self.tabs[tab].flow.games().get(row).map(Entry::id);
                id.into_iter().for_each(|id| self.send(tab, Input::PlayOn(id)));
            }
            Step::Import(turns) => {
                self.send(tab, Input::Import(file("stones=1&beads=0", &"0 ".repeat(turns))));
                self.owed.push((tab, Progress::of(self.tabs[tab].game())));
            }
            Step::Delete(row) => self.delete(tab, row),
            Step::SaveRecord => self.file = Some(self.tabs[tab].record_file()),
            Step::Restore => {
                let Some(file) = self.file.clone() else { return };
                self.send(tab, Input::Import(file.clone()));
                let restored = progress(&Tab::open("").import(&file).disk.games());
                self.owed.extend(
                    restored.into_iter().filter(|game| !game.turns.is_empty()).map(|game| (tab, game)),
                );
            }
            Step::Mishap(mishap) => self.suffer(mishap),
        }
    }

    fn delete(&mut self, tab: usize, row: usize) {
        self.send(tab, Input::Go(Route::Games));
        let Some(id) = self.tabs[tab].flow.games().get(row).map(Entry::id) else { return };
        let gone = Progress::of(self.tabs[tab].go(Route::Replay(id)).game());
        self.tabs[tab].go(Route::Games).send(Input::Delete(id));
        // A tab that failing storage has left behind deletes the game, and not only what it knows of it.
        let has_failed = self.has_failed;
        self.owed.retain(|(_, owed)| {
            !(gone.includes(owed) || (has_failed && (owed.rules, &owed.seed) == (gone.rules, &gone.seed)))
        });
        if !has_failed {
            let other = self.tabs[1 - tab].send(Input::StorageChanged);
            assert!(other.disk.games().iter().all(|save| save.id() != id), "a deleted game came back");
        }
    }

    fn suffer(&mut self, mishap: Mishap) {
        self.has_failed = true;
        match mishap {
            Mishap::Fill(room) => return self.disk.fill(room),
            Mishap::Block => return self.disk.block(),
            Mishap::Mend => return self.disk.mend(),
            Mishap::Clear => self.disk.clear(),
            Mishap::Damage(key) => self.disk.put(key, "{oops"),
        }
        let missing = self.missing();
        // A tab holds only the shelf, so it cannot write back what had gone on to the archive.
        let is_held = |(by, game): &(usize, Progress)| *by != NOBODY && game.turns.len() < LONG_GAME;
        self.owed.retain(|owed| is_held(owed) || !missing.contains(owed));
        self.is_unaware = [true; 2];
    }

    fn next_timer(&mut self, tab: usize) -> Option<Input> {
        let tab = &mut self.tabs[tab];
        let (due, input) = (!tab.pending.is_empty()).then(|| tab.pending.remove(0))?;
        tab.sleep(due.saturating_sub(tab.now()));
        Some(input)
    }

    fn send(&mut self, index: usize, input: Input) {
        let tab = &mut self.tabs[index];
        let before = tab.flow.game().filter(|_| tab.stage().mode == Mode::Play).cloned();
        let is_paused = tab.flow.dialog().is_some();
        let stored = self.disk.copy();
        tab.effects.clear();
        let played = tab.send(input.clone()).count(|effect| matches!(effect, Effect::Perform { .. }));
        let Some(before) = before.filter(|_| played > 0) else { return };
        assert!(played == 1 && !is_paused, "{input:?} played {played} times");
        if !self.has_failed && !before.record().turns().is_empty() {
            let newest =
                stored.games().into_iter().map(|save| save.game().unwrap()).any(|game| game == before);
            assert!(newest, "a tab played on from a stale game");
        }
        let (was, is) = (Progress::of(&before), Progress::of(tab.game()));
        if input == Input::Act(Act::Command(Command::Undo)) {
            assert!(was.includes(&is));
            self.owed.retain(|(_, owed)| before.is_over() || !was.includes(owed));
        } else {
            let thrown = before.seed().face(was.rules.dice(), was.turns.len());
            assert!(
                is.includes(&was)
                    && is.turns.len() == was.turns.len() + usize::from(before.pending().is_some())
            );
            assert_eq!(tab.game().pending().or(is.turns.last().map(|turn| turn.0)), Some(thrown));
            self.owed.retain(|(by, owed)| *by != index || !is.includes(owed));
        }
        self.owed.extend((!is.turns.is_empty()).then_some((index, is)));
    }

    /// What is owed, and is not in storage.
    fn missing(&self) -> Vec<(usize, Progress)> {
        let stored = progress(&self.disk.games());
        self.owed.iter().filter(|(_, owed)| !stored.iter().any(|kept| kept.includes(owed))).cloned().collect()
    }

    fn assert_kept_or_told(&self) {
        for (by, lost) in self.missing() {
            let is_told = |tab: &Tab| tab.notices().contains("Cannot save") && tab.flow.has_unsaved_game();
            assert!(
                by != NOBODY && (self.is_unaware[by] || is_told(&self.tabs[by])),
                "tab {by} lost {lost:?} in silence"
            );
        }
    }

    /// Once storage works again and each tab has looked at it, nothing is missing and nothing says so.
    fn assert_recovers(&mut self) {
        self.disk.mend();
        [0, 1, 0, 1].into_iter().for_each(|tab| self.send(tab, Input::StorageChanged));
        assert_eq!(self.missing(), []);
        assert!(self.tabs.iter().all(|tab| !tab.notices().contains("Cannot save")));
        assert_eq!(self.tabs[0].flow.store().on_table(), self.tabs[1].flow.store().on_table());
    }
}

/// In place of a tab, for what was played in one that has since been reloaded.
const NOBODY: usize = usize::MAX;

fn run(link: &str, steps: Vec<(usize, Step)>) {
    let mut device = Device::new(link);
    for (tab, step) in steps {
        device.take(tab, step);
        device.assert_kept_or_told();
    }
    device.assert_recovers();
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn two_tabs_never_lose_a_game_or_play_a_turn_twice(link in select(LINKS), steps in prop::collection::vec((0..2usize, any_use()), 0..50)) {
        run(link, steps);
    }

    #[test]
    fn failing_storage_loses_no_game_in_silence(
        link in select(LINKS),
        steps in prop::collection::vec((0..2usize, prop_oneof![4 => any_use(), 1 => any_mishap()]), 0..50),
    ) {
        run(link, steps);
    }
}
