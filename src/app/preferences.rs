//! The choices in force: the link's where it makes one, and otherwise the reader's own.

use patolli::{platform::device, ui};
use patolli_game::{Kind, Kiosk, Link, Pace, Players, Settings, text::Lang};
use patolli_rules::{Rules, Seat};

use super::App;
use crate::kiosk;

impl App {
    pub(super) fn read_preferences(&self) {
        self.settings.set(self.store(|store| store.settings()));
        self.own_rules.set(self.store(|store| store.rules()));
    }

    pub fn settings(&self) -> Settings {
        self.settings.get()
    }

    pub fn change_settings(&self, change: &dyn Fn(&mut Settings)) {
        self.settings.set(self.store(|store| store.change_settings(change)));
    }

    /// The address is the visit's memory, so a reload keeps what was changed during it.
    fn change_link(&self, change: &dyn Fn(&mut Link)) {
        let mut link = self.link.get_untracked();
        change(&mut link);
        if link != self.link.get_untracked() {
            self.link.set(link);
            self.rewrite_address();
        }
    }

    pub fn rules(&self) -> Rules {
        let link = self.link.read();
        if kiosk::is_on() { Kiosk::rules(&link) } else { link.rules_over(self.own_rules.get()) }
    }

    pub fn is_locked(&self) -> bool {
        self.link.read_untracked().lock
    }

    pub fn set_rules(&self, rules: Rules) {
        if self.link.read_untracked().rules.is_none() {
            self.set_own_rules(rules);
        }
        self.change_link(&|link| {
            link.rules = link.rules.and(Some(rules));
            if !link.seats.is_empty() {
                link.seats.resize(rules.players(), Kind::Human);
            }
        });
    }

    fn set_own_rules(&self, rules: Rules) {
        self.store(|store| store.set_rules(&rules));
        self.own_rules.set(rules);
    }

    /// Makes the link's rules the reader's own.
    pub fn keep_link_rules(&self) {
        self.set_own_rules(self.rules());
        self.drop_link_rules();
    }

    pub fn drop_link_rules(&self) {
        self.change_link(&|link| link.rules = None);
    }

    pub fn link_rules_are_own(&self) -> bool {
        self.link.read().rules == Some(self.own_rules.get())
    }

    pub fn players(&self) -> Players {
        let (players, link) = (self.settings().players, self.link.read());
        if link.seats.is_empty() { players } else { players.with_kinds(&link.seats) }
    }

    pub fn set_kind(&self, seat: Seat, kind: Kind) {
        if self.link.read_untracked().seats.is_empty() {
            self.change_settings(&|settings| settings.players.set_kind(seat, kind));
        }
        self.change_link(&|link| link.seats.iter_mut().skip(seat).take(1).for_each(|seated| *seated = kind));
    }

    pub fn lang(&self) -> Lang {
        self.link.read().lang.or(self.settings().lang).unwrap_or_else(device::language)
    }

    pub fn set_lang(&self, lang: Lang) {
        self.change_settings(&|settings| settings.lang = Some(lang));
        self.change_link(&|link| link.lang = None);
        ui::set_lang(lang);
        self.rebuild();
    }

    pub fn pace(&self) -> Pace {
        self.link.read().pace.unwrap_or(self.settings().pace)
    }

    pub fn set_pace(&self, pace: Pace) {
        self.change_settings(&|settings| settings.pace = pace);
        self.change_link(&|link| link.pace = None);
    }

    pub fn sound(&self) -> bool {
        self.link.read().sound.unwrap_or(self.settings().sound)
    }

    pub fn set_sound(&self, on: bool) {
        self.change_settings(&|settings| settings.sound = on);
        self.change_link(&|link| link.sound = None);
    }
}
