//! Kiosk mode: an unattended device that starts afresh for each visitor.

use patolli_ai::Level;
use patolli_game::{Game, Kind, Players, Seed};
use patolli_link::{DEFAULT_IDLE_SECONDS, Link, Route};
use patolli_present::text;
use patolli_rules::MAX_SEATS;
use patolli_store::{Change, Settings, Visit};
use rand::Rng;

use super::Flow;
use crate::{Dialog, Effect, GameLength, Mode, Switch, Ticket, table::TableDriver};

const COUNTDOWN_SECONDS: u32 = 20;
/// For a visitor who asks for more time, the wait and the warning are so many times as long.
const PATIENCE: u32 = 10;
const DIM_SECONDS: u32 = 600;
/// While nobody is there, an update waits no longer than this.
const LONGEST_NAP_SECONDS: u32 = 30;

/// The state of a kiosk, from one visitor to the next.
pub(super) struct KioskSession {
    /// The staff's link.
    pub link: Link,
    /// The device's own settings. Each visitor starts from the defaults.
    pub own_settings: Settings,
    pub last_use: u64,
    /// The visit under way, and when its visitor first chose something.
    pub visit: Option<(Visit, u64)>,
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
        // All local files share one storage, so the kiosk that it holds may be another page's.
        if self.device.is_saved_page && link.kiosk.or(self.settings.defaults.kiosk).is_none() {
            return false;
        }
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
            visit: None,
            is_used: false,
            countdown: None,
            is_dim: false,
        });
        self.settings.is_kiosk = true;
        self.start_afresh();
        // A kiosk whose database will not open has a code already, though it cannot read it.
        if !is_one || self.saving.failure.is_none() {
            self.draw_first_code();
        }
        true
    }

    pub(super) fn ask_to_start_afresh(&mut self) {
        match self.kiosk {
            None => {}
            Some(_) if self.has_game_in_progress() && self.dialog.is_none() => {
                self.dialog = Some(Dialog::StartAfresh)
            }
            Some(_) => self.start_afresh(),
        }
    }

    /// At a kiosk: whether anything of a visitor's is left, which starting afresh would take away.
    pub fn can_start_afresh(&self) -> bool {
        self.kiosk.is_some() && !(self.screen.is_attracting && self.screen.route == Route::Home)
    }

    /// Leaves nothing of the last visitor.
    pub(super) fn start_afresh(&mut self) {
        self.staff_page.new_code = None;
        self.settings.access.clear();
        self.settings.is_hushed = false;
        let Some(session) = &mut self.kiosk else { return };
        (session.is_used, session.countdown, session.visit) = (false, None, None);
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
        self.staff_page.new_code.take_if(|(_, shown_until)| *shown_until == ticket);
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
        if session.countdown == Some(COUNTDOWN_SECONDS * patience) && self.settings.is_on(Switch::Speak) {
            self.out.push(Effect::Speak(text::ANYONE_THERE.get(self.settings.lang()).into()));
        }
        if idle < limit || session.countdown.is_some() {
            return;
        }
        if session.is_used || !is_at_rest {
            self.notices.clear();
            self.start_afresh();
        }
        if self.has_update && self.staff_page.new_code.is_none() {
            self.saving.reload = Some(Effect::ApplyUpdate);
        }
    }

    pub(super) fn attract_table(&mut self) -> TableDriver {
        let players = Players::default().with_kinds(&[Kind::Computer(Level::Medium); MAX_SEATS]);
        let named = self.settings.rules();
        TableDriver::new(
            Game::new(named.rules, players, Seed::Drawn(self.chance.next_u64())),
            named,
            Mode::Attract,
        )
    }

    pub(super) fn play_itself(&mut self) {
        self.table = Some(self.attract_table());
        self.at_table(&|table, context| table.begin(0, context));
    }

    /// Starts the link's game or, if it names no seats, asks who the opponent is.
    pub(super) fn begin_visit(&mut self) {
        if self.kiosk.is_none() {
            return;
        }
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

    pub(super) fn change_kiosk(&mut self, change: Change) {
        self.staff.apply(&change);
        self.save(change);
    }
}
