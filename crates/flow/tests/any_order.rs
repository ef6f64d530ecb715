//! Two devices with two tabs each, under any order of play, undo, deletion, backups, restores, kills and full
//! disks, with transactions that take their time: no confirmed game is lost, doubled or counted twice.
mod support;

use patolli_flow::{Act, GameLength, Input, Mode, SaveStatus};
use patolli_game::{Command, Seed, Turn};
use patolli_link::Route;
use patolli_store::{Save, Score};
use proptest::{prelude::*, sample::select};
use support::{Disk, Tab, seeded};

/// Games of two stones on the way home soon, with choices to undo and to differ in.
const LINK: &str = "?stones=2&beads=0&seats=human,easy&pace=instant";

#[derive(Clone, Debug)]
enum Step {
    /// So many taps or timers, whichever the table wants.
    Play(usize),
    Undo,
    Start,
    End,
    /// Plays on from a row of Your games.
    PlayOn(usize),
    Delete(usize),
    BackUp,
    /// Restores the last backup of a device.
    Restore(usize),
    /// The tab hears that storage has changed.
    Look,
    /// From now on the tab's transactions wait, or do not.
    Slow(bool),
    Reload,
    /// The browser dies, just before its transactions commit or just after.
    Kill(bool),
    Fill(usize),
    Mend,
}

fn any_step() -> impl Strategy<Value = Step> {
    prop_oneof![
        6 => (1..12usize).prop_map(Step::Play),
        3 => Just(Step::Play(400)),
        8 => select(vec![Step::Undo, Step::Undo, Step::Start, Step::Start, Step::End, Step::Look, Step::Reload]),
        3 => Just(Step::BackUp),
        3 => (0..2usize).prop_map(Step::Restore),
        3 => (0..3usize).prop_map(Step::PlayOn),
        1 => (0..3usize).prop_map(Step::Delete),
        2 => any::<bool>().prop_map(Step::Slow),
        1 => any::<bool>().prop_map(Step::Kill),
        1 => select(vec![0, 30, 900]).prop_map(Step::Fill),
        2 => Just(Step::Mend),
    ]
}

/// How far a game has been played. Its seed tells it from the others, whatever its id.
#[derive(Clone, Debug, PartialEq)]
struct Progress {
    seed: Seed,
    turns: Vec<Turn>,
}

impl Progress {
    fn of(save: &Save) -> Progress {
        let game = save.game().unwrap();
        Progress { seed: game.seed().clone(), turns: game.record().turns().to_vec() }
    }

    fn includes(&self, other: &Progress) -> bool {
        self.seed == other.seed && self.turns.starts_with(&other.turns)
    }
}

struct Device {
    disk: Disk,
    tabs: [Tab; 2],
    /// What a tab has called saved or restored, and nobody has taken back or deleted.
    confirmed: Vec<Progress>,
    /// Every whole game that has been on this disk, and so counts once in its totals.
    counted: Vec<Progress>,
    backup: Option<String>,
}

impl Device {
    fn new() -> Device {
        let first = Tab::playing(LINK, 0);
        let (disk, second) = (first.disk.clone(), first.disk.open(&first.address.to_string()));
        Device { disk, tabs: [first, second], confirmed: Vec::new(), counted: Vec::new(), backup: None }
    }

    fn take(&mut self, index: usize, step: Step, backups: &[Option<(String, Vec<Progress>)>]) {
        let tab = &mut self.tabs[index];
        match step {
            Step::Play(moments) => {
                (0..moments).for_each(|_| match tab.answer() {
                    Some(act) => _ = tab.act(act),
                    None => _ = tab.flow.game().is_some_and(|game| !game.is_over()) && tab.tick(),
                });
            }
            Step::Undo => {
                // Once the undo is saved, the turns that it takes back are no longer owed.
                if let Some(game) = tab.flow.game().filter(|game| game.can_undo() && !game.is_over()) {
                    let before = Progress::of(&Save::new(0, game, tab.table_state().rules.preset));
                    self.confirmed.retain(|owed| !before.includes(owed));
                }
                tab.act(Act::Command(Command::Undo));
            }
            Step::Start => _ = tab.send(Input::Start(GameLength::Full)),
            Step::End => _ = tab.send(Input::EndGame),
            Step::PlayOn(row) => {
                let id = tab.set_slow(false).listed().get(row).map(|save| save.id);
                id.into_iter().for_each(|id| _ = tab.send(Input::PlayOn(id)));
            }
            Step::Delete(row) => {
                let Some(id) = tab.set_slow(false).listed().get(row).map(|save| save.id) else { return };
                self.note_results();
                let stored = self.disk.games().iter().find(|save| save.id == id).map(Progress::of);
                self.confirmed.retain(|owed| stored.as_ref().is_none_or(|gone| !gone.includes(owed)));
                self.tabs[index].send(Input::Delete(id));
            }
            Step::BackUp => self.backup = Some(tab.set_slow(false).backup()),
            Step::Restore(device) => {
                let Some((file, counted)) = &backups[device] else { return };
                if tab.set_slow(false).go(Route::Games).import(file).notices().contains("is restored") {
                    self.confirmed.extend(Tab::open("").import(file).disk.games().iter().map(Progress::of));
                    counted.iter().for_each(|game| self.count(game.clone()));
                }
            }
            Step::Look => _ = tab.send(Input::StorageChanged),
            Step::Slow(is_slow) => _ = tab.set_slow(is_slow),
            Step::Reload => _ = tab.reload(),
            Step::Kill(has_committed) => {
                self.tabs.iter_mut().filter(|_| has_committed).for_each(|tab| _ = tab.commit());
                self.tabs = [(); 2].map(|()| self.disk.open(&format!("{LINK}#/game")));
            }
            Step::Fill(room) => self.disk.fill(room),
            Step::Mend => self.disk.mend(),
        }
    }

    fn count(&mut self, game: Progress) {
        if !self.counted.contains(&game) {
            self.counted.push(game);
        }
    }

    fn note_results(&mut self) {
        self.disk
            .games()
            .iter()
            .filter(|save| Score::of(save).is_some())
            .for_each(|save| self.count(Progress::of(save)));
    }

    /// Takes a tab at its word if it says that the game on its table is saved.
    fn confirm(&mut self, index: usize, before: Option<Progress>) {
        let now = self.on_table(index).filter(|now| Some(now) != before.as_ref() && !now.turns.is_empty());
        self.confirmed.extend(now.filter(|_| self.tabs[index].flow.save_status() == SaveStatus::Saved));
    }

    fn on_table(&self, index: usize) -> Option<Progress> {
        let game =
            self.tabs[index].flow.game().filter(|_| self.tabs[index].table_state().mode == Mode::Play)?;
        Some(Progress { seed: game.seed().clone(), turns: game.record().turns().to_vec() })
    }

    fn check(&mut self) {
        let stored: Vec<Progress> = self.disk.games().iter().map(Progress::of).collect();
        for owed in &self.confirmed {
            assert!(stored.iter().any(|kept| kept.includes(owed)), "lost: {owed:?}");
        }
        let games = self.disk.games();
        for (index, save) in games.iter().enumerate().filter(|(_, save)| save.standing.won) {
            assert!(!stored[index + 1..].contains(&stored[index]), "doubled: {save:?}");
        }
        self.note_results();
        assert_eq!(self.disk.copy().open("#/games").results(), self.counted.len() as u32, "miscounted");
    }
}

/// What a device holds, whatever ids its games have there.
fn contents(disk: &Disk) -> (Vec<String>, u32) {
    let mut games: Vec<String> =
        disk.games().iter().map(|save| format!("{:?}", Progress::of(save))).collect();
    games.sort();
    (games, disk.open("#/games").results())
}

fn run(steps: Vec<(usize, usize, Step)>) {
    Tab::rewind_chance();
    let (mut devices, mut backups) = ([Device::new(), Device::new()], [None, None]);
    for (which, tab, step) in steps {
        let device = &mut devices[which];
        let before = device.on_table(tab);
        device.take(tab, step, &backups);
        device.confirm(tab, before);
        device.check();
        if let Some(file) = device.backup.take() {
            // The file also has the games that a full disk has not taken.
            let mut counted = device.counted.clone();
            let games = Tab::open("").import(&file).disk.games();
            counted.extend(games.iter().filter(|save| Score::of(save).is_some()).map(Progress::of));
            backups[which] = Some((file, counted));
        }
    }
    for device in &mut devices {
        device.disk.mend();
        for tab in [0, 1, 0, 1] {
            let flow = &device.tabs[tab].set_slow(false).send(Input::StorageChanged).flow;
            assert_eq!(flow.save_status(), SaveStatus::Saved);
        }
        assert_eq!(device.tabs[0].flow.current_id(), device.tabs[1].flow.current_id());
        device.check();
    }
    // Once each has restored the other's backup they agree, and going round again changes nothing.
    let [here, there] = devices.map(|device| device.disk);
    let swap = || {
        there.open("").import(&here.open("").backup());
        here.open("").import(&there.open("").backup());
        [contents(&here), contents(&there)]
    };
    let [ours, theirs] = swap();
    assert_eq!(ours, theirs);
    assert_eq!(swap(), [ours, theirs]);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_confirmed_game_is_lost_doubled_or_counted_twice(
        steps in prop::collection::vec((0..2usize, 0..2usize, any_step()), 0..50),
    ) {
        run(steps);
    }
}
