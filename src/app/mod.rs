//! What outlives a screen: the link, the reader's own choices, storage, and where they are.

mod dialogs;
mod frame;
mod games;
mod navigation;
mod preferences;
mod startup;
mod state;

use std::{cell::RefCell, sync::LazyLock};

pub use dialogs::Dialog;
use leptos::prelude::*;
use patolli::platform::host::{self, Flag};
use patolli_game::{Link, Settings, Store, text::Phrase};
use patolli_rules::Rules;
pub use startup::start;
pub use state::State;

use crate::route::Route;

/// There is one, for the life of the page.
#[derive(Default)]
pub struct App {
    /// What the address sets for this visit. It overrides `settings` and `own_rules`.
    pub link: State<Link>,
    settings: State<Settings>,
    own_rules: State<Rules>,
    pub route: State<Route>,
    pub dialog: State<Option<Dialog>>,
    notices: State<Vec<Phrase>>,
    /// Counts the times that the screen has been built.
    showing: State<usize>,
    host_changed: ArcTrigger,
}

static APP: LazyLock<App> = LazyLock::new(App::default);

thread_local! {
    static STORE: RefCell<Store> = RefCell::new(Store::in_memory());
}

pub fn app() -> &'static App {
    &APP
}

impl App {
    /// Uses the store, and shows whatever it has to report.
    pub fn store<T>(&self, task: impl FnOnce(&mut Store) -> T) -> T {
        let outcome = STORE.with_borrow_mut(task);
        self.report_storage();
        outcome
    }

    fn report_storage(&self) {
        STORE.with_borrow_mut(Store::take_notices).into_iter().for_each(|notice| self.notify(notice));
    }

    /// Makes `store` the source of the reader's own choices and games.
    pub fn use_store(&self, store: Store) {
        STORE.set(store);
        self.read_preferences();
    }

    pub fn notify(&self, notice: Phrase) {
        if !self.notices.read_untracked().contains(&notice) {
            self.notices.write().push(notice);
        }
    }

    pub fn clear_notices(&self) {
        self.notices.set(Vec::new());
    }

    /// One of the loader's flags, as a signal.
    pub fn host(&self, flag: Flag) -> bool {
        self.host_changed.track();
        host::is(flag)
    }
}
