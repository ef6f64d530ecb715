//! A kiosk's staff page, and the code that guards it.

use std::sync::Arc;

use patolli_link::{Address, Link, Route};
use patolli_store::{Change, Figures, Kiosk, OriginalsOf, Period, Reply, Request};
use rand::Rng;

use super::Flow;
use crate::{Effect, StaffInput, Ticket};

/// A new kiosk shows its code no longer than this, in case its maker has walked away.
const NEW_CODE_MS: u32 = 120_000;

/// How far someone has come at the staff page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StaffAccess {
    /// The code has not been typed.
    #[default]
    Asking,
    /// What was typed is not the code.
    Refused,
    /// The database cannot be read, so no code can be checked.
    CodeUnreadable,
    /// They have typed the code that earlier releases printed, and must choose another.
    MustChooseCode,
    /// They have typed the code.
    Admitted,
}

/// What the staff page shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StaffState {
    /// How far someone has come.
    pub access: StaffAccess,
    /// Whether the stored figures could not be read, so that those on show are only the latest.
    pub has_partial_figures: bool,
    /// Whether the last attempt to erase the figures failed.
    pub has_failed_erase: bool,
}

/// The staff's part of a kiosk's session.
#[derive(Default)]
pub(super) struct StaffPage {
    state: StaffState,
    /// By day, once staff have been admitted and the days have been read.
    figures: Option<Arc<Vec<Period>>>,
    /// The code that this page drew, and the wait that ends its showing.
    pub new_code: Option<(String, Ticket)>,
}

impl Flow {
    /// Gives a kiosk that has no code a random one, and shows it to whoever has just made the kiosk.
    pub(super) fn draw_first_code(&mut self) {
        if self.kiosk.is_none() || !self.staff.is_on() || !self.staff.code.is_empty() {
            return;
        }
        let code = std::iter::repeat_with(|| Kiosk::draw_code(self.chance.next_u32())).flatten().next();
        if let Some(code) = code {
            self.staff_page.new_code = Some((code.clone(), self.out.wait(NEW_CODE_MS)));
            self.change_kiosk(Change::FirstStaffCode(code));
        }
    }

    pub(super) fn take_staff_input(&mut self, input: StaffInput) {
        match (input, self.staff_page.state.access) {
            (StaffInput::NoteCode, _) => self.staff_page.new_code = None,
            (StaffInput::TypeCode(_), StaffAccess::Admitted | StaffAccess::MustChooseCode) => {}
            (StaffInput::TypeCode(typed), _) => self.check_code(&typed),
            (StaffInput::SetCode(code), StaffAccess::Admitted | StaffAccess::MustChooseCode)
                if Kiosk::is_code(&code) =>
            {
                self.change_kiosk(Change::StaffCode(code));
                self.admit_staff();
            }
            (StaffInput::SetPublicAddress(address), StaffAccess::Admitted) => {
                self.change_kiosk(Change::PublicAddress(address))
            }
            (StaffInput::EraseFigures, StaffAccess::Admitted) => self.erase_figures(),
            (StaffInput::LeaveKiosk, StaffAccess::Admitted) => self.leave_kiosk(),
            _ => {}
        }
    }

    fn check_code(&mut self, typed: &str) {
        self.staff_page.state.access = match self.staff.code.as_str() {
            _ if typed.chars().count() < Kiosk::CODE_DIGITS => StaffAccess::Asking,
            "" => StaffAccess::CodeUnreadable,
            code if code != typed => StaffAccess::Refused,
            Kiosk::PRINTED_CODE => StaffAccess::MustChooseCode,
            _ => return self.admit_staff(),
        };
    }

    fn admit_staff(&mut self) {
        (self.staff_page.state.access, self.staff_page.new_code) = (StaffAccess::Admitted, None);
        self.read_figures();
    }

    /// The next person to open the staff page must type the code again.
    pub(super) fn close_staff_page(&mut self) {
        (self.staff_page.state.access, self.staff_page.figures) = (StaffAccess::Asking, None);
    }

    /// The stored days, with the visits that storage has not taken.
    fn read_figures(&mut self) {
        self.ask(Request::Figures, |flow, reply| {
            flow.staff_page.state.has_partial_figures = reply.is_err();
            let mut figures =
                if let Ok(Reply::Figures(stored)) = reply { stored } else { Figures::default() };
            flow.saving.changes().filter_map(Change::visit).for_each(|visit| figures.count(visit));
            flow.staff_page.figures = Some(figures.days.into());
        });
    }

    /// The visit under way goes too, or its game would be finished in figures that never saw it start.
    fn erase_figures(&mut self) {
        self.ask(Request::EraseFigures, |flow, reply| {
            flow.staff_page.state.has_failed_erase = reply.is_err();
            if reply.is_ok() {
                let dialog = flow.dialog.take();
                flow.start_afresh();
                flow.dialog = dialog;
                flow.saving.retain(|change| change.visit().is_none());
                flow.out.push(Effect::RemoveOriginals(OriginalsOf::Figures));
                flow.saving.sync();
            }
            flow.read_figures();
        });
    }

    fn leave_kiosk(&mut self) {
        let Some(mut settings) = self.kiosk.as_ref().map(|session| session.own_settings.clone()) else {
            return;
        };
        settings.kiosk.clear();
        self.out.push(Effect::SaveSettings(settings.into()));
        self.change_kiosk(Change::KioskLink(String::new()));
        let link = Link { kiosk: self.settings.defaults.kiosk.map(|_| false), ..Link::default() };
        self.saving.reload = Some(Effect::Restart(Address { query: link.query(), fragment: String::new() }));
    }

    /// What the staff page shows.
    pub fn staff_state(&self) -> &StaffState {
        &self.staff_page.state
    }

    /// On the staff page, once they have been read: the figures by day, the newest first.
    pub fn figures(&self) -> Option<&Arc<Vec<Period>>> {
        self.staff_page.figures.as_ref()
    }

    /// On a new kiosk's first screens: the code that its maker should write down.
    pub fn new_staff_code(&self) -> Option<&str> {
        // Another tab may have drawn a code first.
        let (code, _) = self.staff_page.new_code.as_ref().filter(|(code, _)| *code == self.staff.code)?;
        // A code that a power cut could still take away is not worth writing down.
        let is_being_saved = self.saving.failure.is_none()
            && self.saving.changes().any(|change| matches!(change, Change::FirstStaffCode(_)));
        (self.screen.route == Route::Home && !is_being_saved).then_some(code)
    }
}
