//! The flow as Leptos context: screens send it inputs, and read the signals that follow it.

mod animation;
mod events;
mod runner;
mod weights;

use std::{rc::Rc, sync::Arc};

use leptos::prelude::*;
use patolli_flow::{
    Act, Analysis, ChallengePage, Change, Device, Dialog, EarlyTap, Effect, EffectiveSettings, Findings,
    Flow, Input, SaveStatus, Screen, StaffState, Switch, TableState,
};
use patolli_link::{Pace, Route};
use patolli_present::text::Phrase;
use patolli_rules::Variant;
use patolli_store::{Kiosk, Page, Period, Stored, Totals};
use web_sys::EventTarget;

use self::runner::Runner;
pub use self::runner::provide_lazy_parts;
use crate::{
    platform::{
        address,
        clock::BrowserClock,
        device,
        host::{self, Flag},
        motion, storage,
    },
    ui::{AppSignal, Language, Press, lang, use_exhibit, use_language},
};

#[derive(Clone, Copy)]
pub struct App {
    flow: StoredValue<Flow, LocalStorage>,
    runner: StoredValue<Runner, LocalStorage>,
    language: Language,
    pub screen: AppSignal<Screen>,
    pub settings: AppSignal<EffectiveSettings>,
    pub table: AppSignal<Option<TableState>>,
    pub dialog: AppSignal<Option<Dialog>>,
    pub notices: AppSignal<Vec<Phrase>>,
    pub games: AppSignal<Option<Arc<Page>>>,
    pub totals: AppSignal<Option<Arc<Totals>>>,
    pub findings: AppSignal<Option<Arc<Findings>>>,
    pub challenge_page: AppSignal<Option<Arc<ChallengePage>>>,
    pub analysis: AppSignal<Option<Arc<Analysis>>>,
    pub figures: AppSignal<Option<Arc<Vec<Period>>>>,
    pub save_status: AppSignal<SaveStatus>,
    pub unstudied: AppSignal<usize>,
    pub can_continue: AppSignal<bool>,
    pub can_hand_in: AppSignal<bool>,
    pub kiosk: AppSignal<Option<Kiosk>>,
    pub countdown: AppSignal<Option<u32>>,
    pub can_start_afresh: AppSignal<bool>,
    pub staff: AppSignal<StaffState>,
    pub new_staff_code: AppSignal<Option<String>>,
    /// Follows the loader's state and the device's voices.
    pub device: AppSignal<()>,
}

pub fn use_app() -> App {
    expect_context()
}

impl App {
    pub fn start() -> App {
        let language = use_language();
        let mut device = Device::new(Rc::new(BrowserClock), device::random(), language.all);
        (device.lang, device.is_installed, device.is_returning) =
            (lang(), host::is(Flag::Installed), address::is_returning());
        device.defaults = use_exhibit().link();
        device.is_saved_page = use_exhibit().is_in_page();
        device.early_tap = host::is(Flag::EarlyTap)
            .then(|| Variant::named(&host::early_preset()).map_or(EarlyTap::Play, EarlyTap::Preset));
        let stored = Stored { unsaved: storage::take_unsaved(), ..expect_context() };
        let (flow, effects) = Flow::start(device, stored, &address::read());
        let app = App::over(flow);
        app.mark_page();
        app.run(effects);
        app.report_exhibit_faults();
        app.listen();
        app
    }

    /// Signals that follow a flow.
    pub fn over(flow: Flow) -> App {
        let app = App {
            settings: AppSignal::new(flow.settings().clone()),
            flow: StoredValue::new_local(flow),
            runner: StoredValue::new_local(Runner::default()),
            language: use_language(),
            screen: AppSignal::default(),
            table: AppSignal::default(),
            dialog: AppSignal::default(),
            notices: AppSignal::default(),
            games: AppSignal::default(),
            totals: AppSignal::default(),
            findings: AppSignal::default(),
            challenge_page: AppSignal::default(),
            analysis: AppSignal::default(),
            figures: AppSignal::default(),
            save_status: AppSignal::default(),
            unstudied: AppSignal::default(),
            can_continue: AppSignal::default(),
            can_hand_in: AppSignal::default(),
            kiosk: AppSignal::default(),
            countdown: AppSignal::default(),
            can_start_afresh: AppSignal::default(),
            staff: AppSignal::default(),
            new_staff_code: AppSignal::default(),
            device: AppSignal::default(),
        };
        app.show();
        app
    }

    /// Has the flow take an input and the signals follow it, and gives the effects that are then due.
    pub fn update(self, input: Input) -> Vec<Effect> {
        let effects = self.flow.write_value().update(input);
        self.show();
        effects
    }

    pub fn send(self, input: Input) {
        let effects = self.update(input);
        self.mark_page();
        self.run(effects);
    }

    /// Whether a tap that starts much work is answered a frame before that work.
    /// Not while reading aloud: iOS lets speech begin only within the tap itself.
    pub fn paints_first(self) -> bool {
        let settings = self.settings.read_untracked();
        settings.pace() != Pace::Instant && !settings.is_on(Switch::Speak)
    }

    /// Sends an input, once `control` has been seen to answer the tap.
    pub fn send_from(self, control: Option<EventTarget>, input: Input) {
        motion::press_then(control.filter(|_| self.paints_first()), Box::new(move || self.send(input)));
    }

    /// For a button.
    pub fn sends(self, input: Input) -> Press {
        Box::new(move || self.send(input.clone()))
    }

    pub fn goes(self, route: Route) -> Press {
        self.sends(Input::Go(route))
    }

    pub fn opens(self, dialog: Dialog) -> Press {
        self.sends(Input::Open(dialog))
    }

    pub fn acts(self, act: Act) -> Press {
        self.sends(Input::Act(act))
    }

    pub fn changes(self, change: Change) -> Press {
        self.sends(Input::Change(change))
    }

    /// Reads what has no signal of its own, because it stays the same while it is on show.
    pub fn read<T>(self, read: impl FnOnce(&Flow) -> T) -> T {
        read(&self.flow.read_value())
    }

    /// One of the loader's flags, as a signal.
    pub fn host(self, flag: Flag) -> bool {
        self.device.track();
        host::is(flag)
    }

    /// Brings the signals up to the flow. Only those that change wake their readers.
    fn show(self) {
        fn follow<T: PartialEq + Send + Sync + 'static>(signal: AppSignal<T>, value: T) {
            if *signal.read_untracked() != value {
                signal.set(value);
            }
        }
        // The flow replaces these only when they change, so their contents are never compared.
        fn follow_shared<T: Send + Sync + 'static>(
            signal: AppSignal<Option<Arc<T>>>,
            value: Option<&Arc<T>>,
        ) {
            if signal.read_untracked().as_ref().map(Arc::as_ptr) != value.map(Arc::as_ptr) {
                signal.set(value.cloned());
            }
        }
        let flow = self.flow.read_value();
        follow(self.screen, flow.screen().clone());
        follow(self.settings, flow.settings().clone());
        follow(self.table, flow.table_state().cloned());
        follow(self.dialog, flow.dialog().cloned());
        follow(self.notices, flow.notices());
        follow_shared(self.games, flow.games());
        follow_shared(self.totals, flow.totals());
        follow_shared(self.findings, flow.findings());
        follow_shared(self.challenge_page, flow.challenge_page());
        follow_shared(self.analysis, flow.analysis());
        follow_shared(self.figures, flow.figures());
        follow(self.save_status, flow.save_status());
        follow(self.unstudied, flow.games_to_study());
        follow(self.can_continue, flow.has_game_in_progress());
        follow(self.can_hand_in, flow.to_hand_in().is_some());
        follow(self.kiosk, flow.kiosk().cloned());
        follow(self.countdown, flow.countdown());
        follow(self.can_start_afresh, flow.can_start_afresh());
        follow(self.staff, flow.staff_state().clone());
        follow(self.new_staff_code, flow.new_staff_code().map(String::from));
    }

    /// What the whole page shares, and so the warm-up must leave alone.
    fn mark_page(self) {
        let flow = self.flow.read_value();
        self.language.set(flow.settings().lang());
        if flow.kiosk().is_some() {
            crate::platform::dom::mark_page("data-dim", flow.is_dim().then_some(""));
        }
    }
}
