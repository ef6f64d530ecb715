//! A browser tab: a flow, with a runner whose clock moves only when a test says so.

use std::{cell::Cell, rc::Rc, sync::LazyLock};

use patolli_ai::Weights;
use patolli_flow::{Act, Change, Clock, Device, Effect, Flow, GameLength, Input, Prompt, Stage};
use patolli_game::{Command, Game, Turn};
use patolli_link::{Address, Route};

use super::{Disk, en, languages};

/// How long the computer takes over any move.
const THINKING_MS: u64 = 5;

pub static WEIGHTS: LazyLock<Weights> =
    LazyLock::new(|| Weights::from_bytes(include_bytes!("../../../ai/weights.bin")).unwrap());

thread_local! {
    /// Gives each tab of a test its own chance, and the same at every run.
    static TABS_OPENED: Cell<u64> = const { Cell::new(0) };
}

#[derive(Default)]
struct ScriptedClock(Cell<u64>);

impl Clock for ScriptedClock {
    fn now(&self) -> u64 {
        self.0.get()
    }

    fn today(&self) -> String {
        "2026-12-25".into()
    }
}

pub struct Tab {
    pub flow: Flow,
    pub disk: Disk,
    /// What the address bar shows.
    pub address: Address,
    /// All that the flow has asked for.
    pub effects: Vec<Effect>,
    /// The answers to waits and thoughts, each with the time when it is due.
    pub pending: Vec<(u64, Input)>,
    clock: Rc<ScriptedClock>,
    is_installed: bool,
}

impl Disk {
    pub fn open(&self, address: &str) -> Tab {
        self.open_with(address, |_| {})
    }

    /// Launches the installed app.
    pub fn launch(&self) -> Tab {
        self.open_with("", |device| device.is_installed = true)
    }

    pub fn open_with(&self, address: &str, adjust: impl FnOnce(&mut Device)) -> Tab {
        let (clock, address) = (Rc::new(ScriptedClock::default()), Address::read(address));
        let entropy = TABS_OPENED.replace(TABS_OPENED.get() + 1);
        let mut device = Device::new(Rc::new(self.clone()), clock.clone(), entropy, languages());
        adjust(&mut device);
        let is_installed = device.is_installed;
        let (flow, effects) = Flow::start(device, &address);
        let mut tab = Tab {
            flow,
            disk: self.clone(),
            address,
            effects: Vec::new(),
            pending: Vec::new(),
            clock,
            is_installed,
        };
        tab.carry_out(effects);
        tab
    }
}

impl Tab {
    /// On a new device.
    pub fn open(address: &str) -> Tab {
        Disk::default().open(address)
    }

    /// On a new device, after a tap on Play and so many turns.
    pub fn playing(address: &str, turns: usize) -> Tab {
        let mut tab = Tab::open(address);
        tab.start().play_to(turns);
        tab
    }

    /// From here on, tabs draw their chance as they did at the start of the test.
    pub fn rewind_chance() {
        TABS_OPENED.set(0);
    }

    pub fn reload(&mut self) -> &mut Tab {
        let is_installed = self.is_installed;
        let again = |device: &mut Device| (device.is_returning, device.is_installed) = (true, is_installed);
        *self = self.disk.open_with(&self.address.to_string(), again);
        self
    }

    pub fn send(&mut self, input: Input) -> &mut Tab {
        let effects = self.flow.update(input);
        self.carry_out(effects);
        self
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in &effects {
            match effect.clone() {
                Effect::Wait(ticket, ms) => {
                    self.pending.push((self.now() + u64::from(ms), Input::Timer(ticket)))
                }
                Effect::Think { ticket, mut search, .. } => {
                    let from = std::iter::repeat_with(|| search.run(None)).flatten().next().unwrap();
                    self.pending.push((self.now() + THINKING_MS, Input::Thought(ticket, from)));
                }
                Effect::Push(address) | Effect::Replace(address) | Effect::Restart(address) => {
                    self.address = address
                }
                _ => {}
            }
        }
        self.pending.sort_by_key(|(due, _)| *due);
        self.effects.extend(effects);
    }

    pub fn now(&self) -> u64 {
        self.clock.now()
    }

    /// Time passes and no timer fires, as on a device that is asleep.
    pub fn sleep(&mut self, ms: u64) -> &mut Tab {
        self.clock.0.set(self.now() + ms);
        self
    }

    /// Goes on to the next timer or thought, and says whether there was one.
    pub fn tick(&mut self) -> bool {
        let Some((due, input)) = (!self.pending.is_empty()).then(|| self.pending.remove(0)) else {
            return false;
        };
        self.sleep(due.saturating_sub(self.now())).send(input);
        true
    }

    pub fn wait(&mut self, ms: u64) -> &mut Tab {
        let until = self.now() + ms;
        while self.pending.first().is_some_and(|(due, _)| *due <= until) {
            self.tick();
        }
        self.sleep(until - self.now())
    }

    /// Leaves the tab alone until it has done all its studies.
    pub fn rest(&mut self) -> &mut Tab {
        self.wait(10_000);
        while let Some(&Effect::Study(ticket)) = self.effects.last() {
            self.effects.pop();
            while self.flow.study(ticket, &WEIGHTS) {}
            self.send(Input::Studied(ticket));
        }
        self
    }

    /// Saves the record from Your games.
    pub fn record_file(&mut self) -> String {
        self.go(Route::Games).send(Input::SaveRecord);
        let download = |effect: &Effect| {
            if let Effect::Download { text, .. } = effect { Some(text.clone()) } else { None }
        };
        self.effects.iter().rev().find_map(download).unwrap()
    }

    /// Waits until a person is asked for something.
    pub fn prompt(&mut self) -> Prompt {
        for _ in 0..100_000 {
            match self.stage().prompt {
                Some(prompt) => return prompt,
                None => assert!(self.tick(), "the table waits for nothing: {:?}", self.stage()),
            }
        }
        panic!("nobody is ever asked")
    }

    /// The tap that the table is asking for, if any.
    pub fn answer(&self) -> Option<Act> {
        let choices = &self.flow.stage()?.scene.choices;
        Some(match self.stage().prompt? {
            Prompt::Throw(_) => Act::Command(Command::Throw),
            Prompt::Face(_) => Act::Command(Command::Show(3)),
            Prompt::Move(_) => {
                Act::Command(Command::Move(Some(choices[self.turns().len() % choices.len()].from)))
            }
            Prompt::GoOn => Act::GoOn,
            _ => return None,
        })
    }

    /// Plays for every person until something holds.
    pub fn play_until(&mut self, is_done: impl Fn(&Tab) -> bool) -> &mut Tab {
        for _ in 0..100_000 {
            match self.answer() {
                _ if is_done(self) => return self,
                Some(act) => _ = self.act(act),
                None => assert!(self.tick(), "play has stopped: {:?}", self.stage()),
            }
        }
        panic!("play goes on for ever")
    }

    pub fn play_to(&mut self, turns: usize) -> &mut Tab {
        self.play_until(|tab| tab.turns().len() >= turns)
    }

    pub fn finish(&mut self) -> &mut Tab {
        self.play_until(|tab| matches!(tab.stage().prompt, Some(Prompt::Result(_))))
    }

    /// Starts the full game, whatever is in progress.
    pub fn start(&mut self) -> &mut Tab {
        self.send(Input::Start(GameLength::Full))
    }

    pub fn go(&mut self, route: Route) -> &mut Tab {
        self.send(Input::Go(route))
    }

    pub fn act(&mut self, act: Act) -> &mut Tab {
        self.send(Input::Act(act))
    }

    pub fn command(&mut self, command: Command) -> &mut Tab {
        self.act(Act::Command(command))
    }

    pub fn change(&mut self, change: Change) -> &mut Tab {
        self.send(Input::Change(change))
    }

    pub fn paste(&mut self, text: &str) -> &mut Tab {
        self.send(Input::Paste(text.into()))
    }

    pub fn import(&mut self, file: &str) -> &mut Tab {
        self.send(Input::Import(file.into()))
    }

    pub fn route(&self) -> Route {
        self.flow.screen().route.clone()
    }

    pub fn stage(&self) -> &Stage {
        self.flow.stage().expect("this screen has no table")
    }

    pub fn game(&self) -> &Game {
        self.flow.game().expect("this screen has no table")
    }

    pub fn turns(&self) -> Vec<Turn> {
        self.game().record().turns().to_vec()
    }

    /// The id of the game on the table.
    pub fn id(&self) -> u32 {
        self.flow.store().on_table().unwrap().id()
    }

    pub fn notices(&self) -> String {
        self.flow.notices().iter().map(|notice| notice.say(en())).collect::<Vec<_>>().join(" ")
    }

    /// How many of the effects so far are `wanted`.
    pub fn count(&self, wanted: impl Fn(&Effect) -> bool) -> usize {
        self.effects.iter().filter(|effect| wanted(effect)).count()
    }
}
