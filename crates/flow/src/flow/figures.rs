//! Counting a kiosk's use. A visit runs from a first choice to the kiosk's starting afresh.

use patolli_store::{Period, Usage};

use super::Flow;
use crate::{Effect, Milestone};

impl Flow {
    pub(super) fn reach(&mut self, milestone: Milestone) {
        self.out.push(Effect::Post(milestone));
        match milestone {
            Milestone::Ready => {}
            Milestone::Start => {
                let today = self.device.clock.today();
                self.change_kiosk(&|kiosk| kiosk.count_game(&today));
                self.count(&|_| {});
            }
            Milestone::Finish => self.count(&|day| day.finished += 1),
            Milestone::Learn => self.count(&|day| day.learn += 1),
        }
    }

    /// Counts something that a visitor has done and, if it is their first, the visit.
    pub(super) fn count(&mut self, count: &dyn Fn(&mut Usage)) {
        let Some(session) = &mut self.kiosk else { return };
        let is_new = session.arrived.is_none();
        session.arrived.get_or_insert(self.device.clock.now());
        session.device.count_usage(&self.device.clock.today(), &|day| {
            day.visits += u32::from(is_new);
            count(day);
        });
    }

    /// The stay ends at the visitor's last touch, in the language that they left on show.
    pub(super) fn count_stay(&mut self) {
        let Some(session) = &mut self.kiosk else { return };
        if let Some(arrived) = session.arrived.take() {
            let (seconds, lang) = (session.last_use.saturating_sub(arrived) / 1000, self.settings.lang());
            session
                .device
                .count_usage(&self.device.clock.today(), &|day| day.end_visit(seconds, lang.code()));
        }
    }

    pub(super) fn reset_figures(&mut self) {
        self.change_kiosk(&|kiosk| kiosk.forget_days());
        if let Some(session) = &mut self.kiosk {
            session.arrived = None;
            session.device.forget_usage();
        }
    }

    /// In a kiosk: its figures by day, and by month, the newest first.
    pub fn figures(&self) -> (Vec<Period>, Vec<Period>) {
        self.kiosk.as_ref().map(|session| session.device.periods()).unwrap_or_default()
    }
}
