//! What every screen shares: the teacher's choices, kept in step with the address, and the device's store.

use std::{ops::Deref, sync::Arc};

use leptos::{prelude::*, task::spawn_local};
use patolli_class::{Plan, results::Entry};
use patolli_link::{Address, Link};
use patolli_present::text::{self, Lang, Phrase};
use patolli_store::{Erasable, OriginalsOf, Settings, Stored, TypedTally};

use super::route::Route;
use crate::{
    platform::{address, database, device, dom, staff_pass, storage},
    ui::{AppSignal, Language, lang, use_exhibit, use_language},
};

#[derive(Clone, PartialEq, Eq)]
pub enum Dialog {
    NewClass(Vec<Phrase>),
    LargeCode(Box<Plan>),
    /// Naming a class.
    Rename(String),
    /// Moving a hand-in to another class.
    Move(Arc<Entry>),
    /// Erasing one class, or all.
    Erase(Option<String>),
    HandIn,
}

#[derive(Clone, Copy)]
pub struct App {
    language: Language,
    plan: AppSignal<Plan>,
    pub route: AppSignal<Route>,
    /// The class's tally of real beans, as it was typed.
    pub tally: AppSignal<TypedTally>,
    pub notices: AppSignal<Vec<Phrase>>,
    pub dialog: AppSignal<Option<Dialog>>,
    pub is_cleared: AppSignal<bool>,
}

pub fn use_app() -> App {
    expect_context()
}

impl App {
    pub fn open() -> App {
        let (language, stored, address) = (use_language(), expect_context::<Stored>(), address::read());
        let exhibits = Link::read(&Address::read(&use_exhibit().link).query, language.all).0;
        let rules = exhibits.rules.unwrap_or_else(|| stored.settings.rules());
        let (plan, mut notices) = Plan::read(&address.query, rules, language.all);
        notices.extend(stored.unreadable.iter().map(|unreadable| unreadable.notice()));
        language.set(plan.page_lang.or(language.all.find(&stored.settings.lang)).unwrap_or(lang()));
        let tally = AppSignal::new(TypedTally { counts: plan.tally.clone().unwrap_or_default(), id: 0 });
        if plan.tally.is_none() {
            spawn_local(async move {
                let read = database::run(async |transaction| transaction.get::<TypedTally>("").await).await;
                if let Ok(Some(stored)) = read {
                    tally.set(stored);
                }
            });
        }
        let app = App {
            language,
            plan: AppSignal::new(plan),
            route: AppSignal::new(Route::read(&address)),
            tally,
            notices: AppSignal::new(notices),
            dialog: AppSignal::new(None),
            is_cleared: AppSignal::new(false),
        };
        app.yield_to_kiosk(stored.snapshot.kiosk.is_on() || !stored.settings.kiosk.is_empty());
        storage::when_settings_change(move |settings| app.yield_to_kiosk(!settings.kiosk.is_empty()));
        dom::listen(&["popstate"], move |_| app.follow_address());
        app
    }

    pub fn plan(self) -> impl Deref<Target = Plan> {
        self.plan.read()
    }

    /// A kiosk shows no other page, or a visitor could give it another link.
    fn yield_to_kiosk(self, is_kiosk: bool) {
        if is_kiosk && !staff_pass::is_held() {
            address::leave_for(&self.game_address());
        }
    }

    /// The folder that this page is in. Some hosts drop a page's ".html", and some have no page for a folder.
    pub fn game_address(self) -> String {
        let page = if self.plan.read_untracked().names_index { "index.html" } else { "" };
        [address::page().trim_end_matches(|c| c != '/'), page].concat()
    }

    pub fn link(self) -> Link {
        self.plan.read().link.clone()
    }

    pub fn change(self, change: impl FnOnce(&mut Plan)) {
        self.plan.update(change);
        self.write_address();
    }

    /// Changes what follows the screen's name in the address, with no new step for the Back button.
    pub fn set_screen_query(self, query: &str) {
        let mut address = address::read();
        let screen = &self.route.get_untracked().href()[1..];
        address.fragment = if query.is_empty() { screen.into() } else { format!("{screen}?{query}") };
        address::replace(&address.to_string());
    }

    fn write_address(self) {
        let mut address = address::read();
        let plan = self.plan.read_untracked();
        address.query =
            if Route::read(&address).is_for_pupils() { plan.pupils_query() } else { plan.query() };
        address::replace(&address.to_string());
    }

    /// After a link, Back or Forward. An older entry may hold choices that have since been changed.
    fn follow_address(self) {
        self.write_address();
        self.dialog.set(None);
        self.is_cleared.set(false);
        self.route.set(Route::read(&address::read()));
        dom::focus_heading();
    }

    pub fn set_lang(self, lang: Lang) {
        // A pair's choice stays in their address, or it would hold for the next class too.
        if !self.route.get_untracked().is_for_pupils() {
            change_settings(|settings| settings.lang = lang.code().into());
        }
        self.change(|plan| plan.page_lang = Some(lang));
        self.language.set(lang);
    }

    pub fn set_tally(self, counts: [String; 6]) {
        // A cleared tally is followed by another, which must not replace it on the results page.
        let id = Some(self.tally.read_untracked().id)
            .filter(|id| *id != 0 && counts != TypedTally::default().counts);
        let tally = TypedTally { counts, id: id.unwrap_or_else(|| device::random() as u32) };
        self.tally.set(tally.clone());
        self.write_address();
        spawn_local(async move {
            if database::run(async |transaction| transaction.put(&tally).await).await.is_err() {
                self.notices.set(vec![text::NOT_SAVED.into()]);
            }
        });
    }

    /// The id that the tally is handed in under. One from an address or an earlier release is given its first.
    pub fn tally_id(self) -> u32 {
        if self.tally.read_untracked().id == 0 {
            self.set_tally(self.tally.get_untracked().counts);
        }
        self.tally.read_untracked().id
    }

    /// Counts what New class would erase, and then asks.
    pub fn ask_new_class(self) {
        spawn_local(async move {
            let erasable = database::run(Erasable::count).await.unwrap_or_default();
            self.dialog.set(Some(Dialog::NewClass(erasable.lines(&storage::settings().unwrap_or_default()))));
        });
    }

    pub fn new_class(self) {
        self.dialog.set(None);
        spawn_local(async move {
            let erased = database::run(Erasable::erase).await;
            change_settings(|settings| match erased {
                Ok(epoch) => _ = settings.follow_erase(epoch),
                Err(_) => settings.forget_names(),
            });
            storage::remove_originals(OriginalsOf::Players);
            self.notices.set(erased.err().map(|_| text::NOT_ERASED.into()).into_iter().collect());
            self.is_cleared.set(erased.is_ok());
        });
    }
}

fn change_settings(change: impl FnOnce(&mut Settings)) {
    let mut settings = storage::settings().unwrap_or_default();
    change(&mut settings);
    storage::save_settings(&settings);
}
