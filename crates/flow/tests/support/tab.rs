//! A browser tab: a flow, with a runner whose clock moves only when a test says so.

use std::{cell::Cell, rc::Rc, sync::LazyLock};

use patolli_ai::Weights;
use patolli_flow::{
    Act, Change, Clock, Device, Dialog, Effect, Flow, GameLength, Input, Prompt, StaffInput, TableState,
    Ticket,
};
use patolli_game::{Command, Game, Turn};
use patolli_link::{Address, Link, Route};
use patolli_store::{Kiosk, Period, Request, Save, Stored, Unsaved};

use super::{Disk, en, languages};

/// How long the computer takes over any move.
const THINKING_MS: u64 = 5;

pub static WEIGHTS: LazyLock<Weights> =
    LazyLock::new(|| Weights::from_bytes(include_bytes!("../../../ai/weights.bin")).unwrap());

thread_local! {
    /// Gives each tab of a test its own chance, and the same at every run.
    static TABS_OPENED: Cell<u64> = const { Cell::new(0) };
    /// The day of December 2026.
    pub static DAY: Cell<u32> = const { Cell::new(25) };
    /// Grows at every look, as the time of day does between two taps.
    static TIME: Cell<u64> = const { Cell::new(1000) };
}

#[derive(Default)]
struct ScriptedClock(Cell<u64>);

impl Clock for ScriptedClock {
    fn now(&self) -> u64 {
        self.0.get()
    }

    fn today(&self) -> String {
        format!("2026-12-{:02}", DAY.get())
    }

    fn time(&self) -> u64 {
        TIME.replace(TIME.get() + 1)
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
    /// The transaction that has begun and not committed, while the tab is slow.
    request: Option<Request>,
    is_slow: bool,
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
        self.open_after(Unsaved::default(), address, adjust)
    }

    fn open_after(&self, unsaved: Unsaved, address: &str, adjust: impl FnOnce(&mut Device)) -> Tab {
        let (clock, address) = (Rc::new(ScriptedClock::default()), Address::read(address));
        let entropy = TABS_OPENED.replace(TABS_OPENED.get() + 1);
        let mut device = Device::new(clock.clone(), entropy, languages());
        adjust(&mut device);
        let is_installed = device.is_installed;
        let class = Link::read(&address.query, languages()).0.class.unwrap_or_default();
        let (flow, effects) =
            Flow::start(device, Stored { unsaved, ..self.stored(entropy as u32 + 1, &class) }, &address);
        let mut tab = Tab {
            flow,
            disk: self.clone(),
            address,
            effects: Vec::new(),
            pending: Vec::new(),
            request: None,
            is_slow: false,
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
        *self = self.disk.open_after(self.flow.unsaved(), &self.address.to_string(), again);
        self
    }

    pub fn send(&mut self, input: Input) -> &mut Tab {
        let settings = self.disk.settings.borrow().clone().filter(|_| input == Input::StorageChanged);
        settings.into_iter().for_each(|settings| _ = self.send(Input::SettingsChanged(settings.into())));
        let effects = self.flow.update(input);
        self.carry_out(effects);
        self
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        let mut saved = None;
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
                Effect::Database(request) => assert!(self.request.replace(*request).is_none()),
                Effect::SaveSettings(settings) => saved = Some(self.disk.save_settings(*settings)),
                Effect::RemoveOriginals(erased) => self.disk.remove_originals(erased),
                _ => {}
            }
        }
        self.pending.sort_by_key(|(due, _)| *due);
        self.effects.extend(effects);
        saved.into_iter().for_each(|saved| _ = self.send(Input::SettingsSaved(saved)));
        self.set_slow(self.is_slow);
    }

    /// A slow tab's transactions wait until it is no longer slow.
    pub fn set_slow(&mut self, is_slow: bool) -> &mut Tab {
        self.is_slow = is_slow;
        match (!is_slow).then(|| self.commit()).flatten() {
            Some(answer) => self.send(answer),
            None => self,
        }
    }

    /// Completes the transaction under way, and gives the answer that the tab has yet to hear.
    pub fn commit(&mut self) -> Option<Input> {
        Some(Input::Answered(self.disk.answer(self.request.take()?).into()))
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
        while let Some(ticket) = self.take_study() {
            while self.flow.study(ticket, &WEIGHTS) {}
            self.send(Input::Studied(ticket));
        }
        self
    }

    /// The first study that has been asked for, and not yet taken.
    pub fn take_study(&mut self) -> Option<Ticket> {
        let place = self.effects.iter().position(|effect| matches!(effect, Effect::Study { .. }))?;
        if let Effect::Study { ticket, .. } = self.effects.remove(place) { Some(ticket) } else { None }
    }

    /// Every page of Your games.
    pub fn listed(&mut self) -> Vec<Save> {
        self.go(Route::Games);
        while self.flow.games().unwrap().next.is_some() {
            self.send(Input::MoreGames);
        }
        self.flow.games().unwrap().games.clone()
    }

    /// How many games the totals count.
    pub fn results(&mut self) -> u32 {
        self.go(Route::Games).flow.totals().unwrap().outcomes.iter().map(|(_, won, lost)| won + lost).sum()
    }

    pub fn backup(&mut self) -> String {
        self.go(Route::Games).send(Input::BackUp);
        let download = |effect: &Effect| {
            if let Effect::Download { text, .. } = effect { Some(text.clone()) } else { None }
        };
        self.effects.iter().rev().find_map(download).unwrap()
    }

    /// Waits until a person is asked for something.
    pub fn prompt(&mut self) -> Prompt {
        for _ in 0..100_000 {
            match self.table_state().prompt {
                Some(prompt) => return prompt,
                None => assert!(self.tick(), "the table waits for nothing: {:?}", self.table_state()),
            }
        }
        panic!("nobody is ever asked")
    }

    /// The tap that the table is asking for, if any.
    pub fn answer(&self) -> Option<Act> {
        let choices = &self.flow.table_state()?.scene.choices;
        Some(match self.table_state().prompt? {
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
                None => assert!(self.tick(), "play has stopped: {:?}", self.table_state()),
            }
        }
        panic!("play goes on for ever")
    }

    pub fn play_to(&mut self, turns: usize) -> &mut Tab {
        self.play_until(|tab| tab.turns().len() >= turns)
    }

    pub fn finish(&mut self) -> &mut Tab {
        self.play_until(|tab| matches!(tab.table_state().prompt, Some(Prompt::Result(_))))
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

    pub fn staff(&mut self, input: StaffInput) -> &mut Tab {
        self.send(Input::Staff(input))
    }

    /// Opens a kiosk's staff page, and types a code.
    pub fn type_code(&mut self, code: &str) -> &mut Tab {
        self.send(Input::Open(Dialog::Staff)).staff(StaffInput::TypeCode(code.into()))
    }

    /// Gets in, as staff who know their code do.
    pub fn enter_staff_page(&mut self) -> &mut Tab {
        match self.flow.kiosk().unwrap().code.clone().as_str() {
            Kiosk::PRINTED_CODE => {
                self.type_code(Kiosk::PRINTED_CODE).staff(StaffInput::SetCode("0417".into()))
            }
            code => self.type_code(code),
        }
    }

    /// A kiosk's figures by day.
    pub fn days(&mut self) -> Vec<Period> {
        self.enter_staff_page().flow.figures().unwrap().to_vec()
    }

    pub fn paste(&mut self, text: &str) -> &mut Tab {
        self.send(Input::Paste(text.into()))
    }

    pub fn import(&mut self, file: &str) -> &mut Tab {
        self.send(Input::Import(patolli_store::Import::read(file).into()))
    }

    pub fn route(&self) -> Route {
        self.flow.screen().route.clone()
    }

    pub fn table_state(&self) -> &TableState {
        self.flow.table_state().expect("this screen has no table")
    }

    pub fn game(&self) -> &Game {
        self.flow.game().expect("this screen has no table")
    }

    pub fn turns(&self) -> Vec<Turn> {
        self.game().record().turns().to_vec()
    }

    /// The id of the game on the table.
    pub fn id(&self) -> u32 {
        self.flow.current_id().unwrap()
    }

    pub fn notices(&self) -> String {
        self.flow.notices().iter().map(|notice| notice.say(en())).collect::<Vec<_>>().join(" ")
    }

    /// How many of the effects so far are `wanted`.
    pub fn count(&self, wanted: impl Fn(&Effect) -> bool) -> usize {
        self.effects.iter().filter(|effect| wanted(effect)).count()
    }
}
