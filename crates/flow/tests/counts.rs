//! Counts add up. Under any order of play, Undo, End now, reloads, kills, full disks and midnights, in two tabs, a
//! game is started once and finished at most once, and each total is the sum of its rows.
mod support;

use std::collections::BTreeMap;

use patolli_flow::{Change, Effect, Input, Milestone, Mode, StaffInput};
use patolli_game::{Command, Kind};
use patolli_link::Route;
use patolli_store::{Period, by_month};
use proptest::{prelude::*, sample::select};
use support::{DAY, Disk, Tab, en, es, seeded};

const RULES: &str = "stones=1&beads=0&seats=human,human&pace=instant";

#[derive(Clone, Debug)]
enum Step {
    Send(Input),
    Start,
    /// So many taps or timers, whichever the table wants.
    Play(usize),
    Undo,
    /// Plays on from the first row of Your games.
    PlayOn,
    Wait(u64),
    Midnight,
    /// The page is left while a transaction runs, which has committed or has not.
    Reload(bool),
    /// The browser dies, just before its transactions commit or just after.
    Kill(bool),
    Slow(bool),
    Fill,
    Mend,
}

fn any_step() -> impl Strategy<Value = Step> {
    let inputs = vec![
        Input::EndGame,
        Input::StartAfresh,
        Input::StorageChanged,
        Input::Go(Route::Home),
        Input::Go(Route::Game),
        Input::Go(Route::About),
        Input::Change(Change::Lang(es())),
        Input::Change(Change::Lang(en())),
    ];
    prop_oneof![
        8 => select(inputs).prop_map(Step::Send),
        4 => Just(Step::Start),
        6 => select(vec![3, 400, 400]).prop_map(Step::Play),
        4 => Just(Step::Undo),
        2 => Just(Step::PlayOn),
        3 => select(vec![12_000, 60_000]).prop_map(Step::Wait),
        1 => Just(Step::Midnight),
        2 => any::<bool>().prop_map(Step::Reload),
        1 => any::<bool>().prop_map(Step::Kill),
        2 => any::<bool>().prop_map(Step::Slow),
        2 => select(vec![Step::Fill, Step::Mend, Step::Mend]),
    ]
}

/// Two tabs, and what someone who watched them would have counted.
struct Device {
    disk: Disk,
    address: String,
    tabs: [Tab; 2],
    /// Each game that Play began, by its seed, and whether it has been seen to end.
    games: BTreeMap<String, bool>,
    /// The starts and finishes that a page round the frame has heard.
    heard: [u32; 2],
    was_killed: bool,
}

impl Device {
    fn new(address: String) -> Device {
        let disk = Disk::default();
        let tabs = [(); 2].map(|()| disk.open(&address));
        Device { disk, address, tabs, games: BTreeMap::new(), heard: [0; 2], was_killed: false }
    }

    fn seed_on_table(&self, index: usize) -> Option<String> {
        let tab = &self.tabs[index];
        tab.flow
            .game()
            .filter(|_| tab.table_state().mode == Mode::Play)
            .map(|game| format!("{:?}", game.seed()))
    }

    fn take(&mut self, index: usize, step: Step) {
        let on_table = self.seed_on_table(index);
        let (tab, mut has_ended) = (self.tabs[index].send(Input::StillHere), false);
        match step {
            Step::Send(input) => {
                has_ended = input == Input::EndGame;
                tab.send(input);
            }
            Step::Start => {
                tab.start();
                self.games.extend(self.seed_on_table(index).map(|seed| (seed, false)));
            }
            Step::Play(_) if on_table.is_none() => {}
            Step::Play(moments) => {
                for _ in 0..moments {
                    has_ended = tab.game().is_over();
                    match tab.answer() {
                        Some(act) => _ = tab.act(act),
                        None if has_ended || tab.flow.dialog().is_some() || !tab.tick() => break,
                        None => {}
                    }
                }
            }
            Step::Undo => _ = tab.command(Command::Undo),
            Step::PlayOn => _ = self.disk.games().first().map(|save| tab.send(Input::PlayOn(save.id))),
            Step::Wait(ms) => _ = tab.send(Input::Close).wait(ms),
            Step::Midnight => DAY.set(DAY.get() + 1),
            Step::Reload(has_committed) => {
                has_committed.then(|| tab.commit());
                tab.reload();
            }
            Step::Kill(has_committed) => {
                self.tabs.iter_mut().filter(|_| has_committed).for_each(|tab| _ = tab.commit());
                (self.tabs, self.was_killed) = ([(); 2].map(|()| self.disk.open(&self.address)), true);
            }
            Step::Slow(is_slow) => _ = tab.set_slow(is_slow),
            Step::Fill => self.disk.fill(0),
            Step::Mend => self.disk.mend(),
        }
        // A forced last move may also come during a wait.
        has_ended |= on_table == self.seed_on_table(index)
            && self.tabs[index].flow.game().is_some_and(|game| game.is_over());
        self.games.extend(on_table.filter(|_| has_ended).map(|seed| (seed, true)));
        for effect in self.tabs[index].effects.drain(..) {
            self.heard[0] += u32::from(matches!(effect, Effect::Post(Milestone::Start)));
            self.heard[1] += u32::from(matches!(effect, Effect::Post(Milestone::Finish)));
        }
    }

    fn seen(&self) -> [u32; 2] {
        [self.games.len(), self.games.values().filter(|has_ended| **has_ended).count()]
            .map(|count| count as u32)
    }

    /// The games started and finished that a restart now would find. Every row of them must add up.
    fn stored(&self) -> [u32; 2] {
        let days = self.disk.copy().open("").days();
        let sums = |periods: &[Period]| {
            periods.iter().fold([0; 3], |[started, finished, visits], period| {
                let usage = period.usage.as_ref().unwrap();
                assert_eq!([usage.stays(), usage.languages.values().sum()], [usage.visits; 2], "{period:?}");
                assert!(usage.visits > 0 && usage.finished <= period.started, "{period:?}");
                [started + period.started, finished + usage.finished, visits + usage.visits]
            })
        };
        assert_eq!(sums(&days), sums(&by_month(&days)));
        [sums(&days)[0], sums(&days)[1]]
    }
}

fn begin(mode: &str) -> Device {
    Tab::rewind_chance();
    DAY.set(1);
    Device::new(format!("?{RULES}{mode}"))
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_kiosks_figures_are_what_happened(steps in prop::collection::vec((0..2usize, any_step()), 0..40)) {
        let mut device = begin("&kiosk=1&idle=30");
        for (tab, step) in steps {
            device.take(tab, step);
            let (stored, seen) = (device.stored(), device.seen());
            prop_assert!(stored[0] <= seen[0] && stored[1] <= seen[1], "{stored:?} of {seen:?}");
        }
        device.disk.mend();
        device.tabs.iter_mut().for_each(|tab| _ = tab.set_slow(false).send(Input::StorageChanged));
        // Only a kill can lose what had not been written.
        prop_assert!(device.was_killed || device.stored() == device.seen(), "{:?} of {:?}", device.stored(), device.seen());
    }

    #[test]
    fn a_frames_parent_hears_each_start_and_finish_once(
        mode in select(vec!["", "&embed=1"]),
        steps in prop::collection::vec((0..2usize, any_step()), 0..40),
    ) {
        let mut device = begin(mode);
        // Tabs share a game here, so one that cannot save it, or has not heard of the other, knows no better.
        for (tab, step) in steps.into_iter().filter(|(_, step)| !matches!(step, Step::Slow(_) | Step::Fill)) {
            device.tabs[tab].send(Input::StorageChanged);
            device.take(tab, step);
            prop_assert_eq!(device.heard, device.seen());
        }
    }
}

#[test]
fn finishing_again_after_undo_is_not_another_finish() {
    let mut device = begin("&kiosk=1");
    for step in [Step::Start, Step::Play(400), Step::Undo, Step::Play(400), Step::Undo, Step::Play(400)] {
        device.take(0, step);
    }
    assert_eq!((device.stored(), device.heard), ([1, 1], [1, 1]));
}

#[test]
fn a_visit_across_midnight_and_a_restart_stays_whole_on_its_first_day() {
    let mut tab = Tab::open("?kiosk=1&pace=instant");
    tab.send(Input::BeginVisit).send(Input::PlayAgainst(Kind::Human)).wait(40_000);
    DAY.set(26);
    tab.send(Input::Touched).change(Change::Lang(es())).send(Input::EndGame);
    let [day] = &tab.disk.open("").days()[..] else { panic!("one day") };
    let usage = day.usage.clone().unwrap();
    assert_eq!(
        (day.date.as_str(), day.started, usage.finished, usage.median_stay()),
        ("2026-12-25", 1, 1, Some(40))
    );
    assert_eq!(usage.languages, [("es".into(), 1)].into());
}

#[test]
fn a_game_that_began_before_an_erase_is_not_finished_after_it() {
    let mut tab = Tab::open("?kiosk=1");
    tab.start().enter_staff_page().staff(StaffInput::EraseFigures).send(Input::Close).send(Input::EndGame);
    assert_eq!(tab.days(), []);
}

#[test]
fn a_win_against_hards_stand_in_is_not_in_the_totals() {
    let results = |is_missing: bool| {
        let mut tab = Tab::playing("?preset=race&seats=human,hard&pace=instant&seed=x", 0);
        let thought = |tab: &Tab| {
            tab.pending.iter().find_map(|(_, input)| {
                if let Input::Thought(ticket, _) = input { Some(*ticket) } else { None }
            })
        };
        let ticket = thought(tab.play_until(|tab| thought(tab).is_some())).unwrap();
        is_missing.then(|| tab.send(Input::WeightsMissing(ticket)));
        let backup = tab.reload().finish().backup();
        [tab.results(), Tab::open("").import(&backup).results()]
    };
    assert_eq!([false, true].map(results), [[1, 1], [0, 0]]);
}
