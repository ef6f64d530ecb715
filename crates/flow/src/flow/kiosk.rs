//! Kiosk mode: an unattended device that starts afresh for each visitor.

use patolli_ai::Level;
use patolli_game::{Game, Kind, Players, Seed};
use patolli_link::{Address, DEFAULT_IDLE_SECONDS, Link, Route};
use patolli_rules::MAX_SEATS;
use patolli_store::{Change, Kiosk, Settings};
use rand::Rng;

use super::Flow;
use crate::{Effect, GameLength, Mode, Switch, Ticket, table::Table};

const COUNTDOWN_SECONDS: u32 = 20;
/// For a visitor who asks for more time, the wait and the warning are so many times as long.
const PATIENCE: u32 = 10;
const DIM_SECONDS: u32 = 600;
/// While nobody is there, an update waits no longer than this.
const LONGEST_NAP_SECONDS: u32 = 30;

/// The state of a kiosk, from one visitor to the next.
pub(super) struct KioskSession {
    /// The staff's link.
    link: Link,
    /// The device's own settings. Each visitor starts from the defaults.
    own_settings: Settings,
    pub last_use: u64,
    /// When the visitor first chose something.
    pub arrived: Option<u64>,
    /// Whether anyone has been here since the last reset.
    is_used: bool,
    alarm: Ticket,
    pub countdown: Option<u32>,
    pub is_dim: bool,
}

impl Flow {
    /// Makes this page a kiosk if its link says so, or if the device is one and the link does not say otherwise.
    pub(super) fn open_kiosk(&mut self) -> bool {
        let mut link = self.settings.link.clone();
        let is_one = self.staff.is_on();
        link.kiosk = link.kiosk.or(self.settings.defaults.kiosk.filter(|_| !is_one));
        if let Some(on) = link.kiosk {
            self.change_kiosk(Change::KioskLink(if on { link.query() } else { String::new() }));
        }
        let link = self.staff.link.clone();
        self.change_settings(&|settings| settings.kiosk.clone_from(&link));
        if !self.staff.is_on() {
            return false;
        }
        let link = Link::read(&self.staff.link, self.device.languages).0.over(&self.settings.defaults);
        self.kiosk = Some(KioskSession {
            alarm: self.out.wait(link.idle.unwrap_or(DEFAULT_IDLE_SECONDS) * 1000),
            link,
            own_settings: self.settings.stored.clone(),
            last_use: self.device.clock.now(),
            arrived: None,
            is_used: false,
            countdown: None,
            is_dim: false,
        });
        self.settings.is_kiosk = true;
        self.reset();
        true
    }

    /// Leaves nothing of the last visitor.
    fn reset(&mut self) {
        self.count_stay();
        self.settings.access.clear();
        self.settings.is_hushed = false;
        let Some(session) = &mut self.kiosk else { return };
        (session.is_used, session.countdown) = (false, None);
        (self.settings.link, self.settings.stored, self.current) =
            (session.link.clone(), Settings::default(), None);
        self.screen.is_attracting = true;
        self.out.effects.extend([Effect::StopSound, Effect::ClearAnnouncements]);
        self.redirect(Route::Home);
    }

    pub(super) fn note_touch(&mut self) {
        self.is_touched = true;
        if let Some(session) = &mut self.kiosk {
            (session.last_use, session.is_used, session.is_dim) = (self.device.clock.now(), true, false);
        }
    }

    pub(super) fn stop_countdown(&mut self) {
        self.note_touch();
        self.kiosk.iter_mut().for_each(|session| session.countdown = None);
    }

    /// Acts on how long the kiosk has been left, and sleeps until that could next matter.
    pub(super) fn check_kiosk(&mut self, ticket: Ticket) {
        let Some(session) = self.kiosk.as_mut().filter(|session| session.alarm == ticket) else {
            return;
        };
        let patience = if self.settings.is_on(Switch::MoreTime) { PATIENCE } else { 1 };
        let limit = session.link.idle.unwrap_or(DEFAULT_IDLE_SECONDS) * patience;
        let idle = (self.device.clock.now().saturating_sub(session.last_use) / 1000) as u32;
        let is_at_rest = self.screen.is_attracting
            && self.screen.route == Route::Home
            && self.dialog.is_none()
            && self.settings.access.is_empty();
        // However late this wakes, a visitor gets the whole countdown.
        let left = session.countdown.map_or(COUNTDOWN_SECONDS * patience, |left| left - 1);
        session.countdown = Some(left).filter(|left| idle >= limit && !is_at_rest && *left > 0);
        session.is_dim = idle >= limit + DIM_SECONDS && session.countdown.is_none();
        let nap = match session.countdown {
            Some(_) => 1,
            None if idle < limit => (limit - idle).min(limit / patience),
            None => limit.min(LONGEST_NAP_SECONDS),
        };
        session.alarm = self.out.wait(nap * 1000);
        if idle < limit || session.countdown.is_some() {
            return;
        }
        if session.is_used || !is_at_rest {
            self.notices.clear();
            self.reset();
        }
        if self.has_update {
            self.saving.reload = Some(Effect::ApplyUpdate);
        }
    }

    pub(super) fn attract_table(&mut self) -> Table {
        let players = Players::default().with_kinds(&[Kind::Computer(Level::Medium); MAX_SEATS]);
        let named = self.settings.rules();
        Table::new(Game::new(named.rules, players, Seed::Drawn(self.chance.next_u64())), named, Mode::Attract)
    }

    pub(super) fn play_itself(&mut self) {
        self.table = Some(self.attract_table());
        self.at_table(&|table, around| table.begin(0, around));
    }

    /// Starts the link's game or, if it names no seats, asks who the opponent is.
    pub(super) fn begin_visit(&mut self) {
        self.screen.is_attracting = false;
        self.count(&|_| {});
        if self.settings.link.seats.is_empty() { self.go(Route::Home) } else { self.play(GameLength::Full) }
    }

    pub(super) fn play_against(&mut self, kind: Kind) {
        if self.settings.policy().may_change_seat(1) {
            (1..MAX_SEATS).for_each(|seat| self.set_kind(seat, kind));
        }
        self.play(GameLength::Full);
    }

    pub(super) fn set_public_address(&mut self, typed: &str) {
        if let Some(address) = Kiosk::tidy_address(typed) {
            self.change_kiosk(Change::PublicAddress(address));
        }
    }

    pub(super) fn set_staff_code(&mut self, code: &str) {
        if Kiosk::is_code(code) {
            self.change_kiosk(Change::StaffCode(code.into()));
        }
    }

    pub(super) fn leave_kiosk(&mut self) {
        let Some(mut settings) = self.kiosk.as_ref().map(|session| session.own_settings.clone()) else {
            return;
        };
        settings.kiosk.clear();
        self.out.push(Effect::SaveSettings(settings.into()));
        self.change_kiosk(Change::KioskLink(String::new()));
        let link = Link { kiosk: self.settings.defaults.kiosk.map(|_| false), ..Link::default() };
        self.saving.reload = Some(Effect::Restart(Address { query: link.query(), fragment: String::new() }));
    }

    fn change_kiosk(&mut self, change: Change) {
        self.staff.apply(&change);
        self.save(change);
    }
}
