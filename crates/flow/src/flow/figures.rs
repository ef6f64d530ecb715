//! Counting a kiosk's use. A visit runs from a first choice to the kiosk's starting afresh.

use super::Flow;
use crate::{
    Effect, Milestone,
    store::{Period, Usage},
};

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
        let Some(attendant) = &mut self.attendant else { return };
        let is_new = attendant.arrived.is_none();
        attendant.arrived.get_or_insert(self.device.clock.now());
        attendant.device.count_usage(&self.device.clock.today(), &|day| {
            day.visits += u32::from(is_new);
            count(day);
        });
    }

    /// The stay ends at the visitor's last touch, in the language that they left on show.
    pub(super) fn count_stay(&mut self) {
        let Some(attendant) = &mut self.attendant else { return };
        if let Some(arrived) = attendant.arrived.take() {
            let (seconds, lang) = (attendant.last_use.saturating_sub(arrived) / 1000, self.visit.lang());
            attendant
                .device
                .count_usage(&self.device.clock.today(), &|day| day.end_visit(seconds, lang.code()));
        }
    }

    pub(super) fn reset_figures(&mut self) {
        self.change_kiosk(&|kiosk| kiosk.forget_days());
        if let Some(attendant) = &mut self.attendant {
            attendant.arrived = None;
            attendant.device.forget_usage();
        }
    }

    /// In a kiosk: its figures by day, and by month, the newest first.
    pub fn figures(&self) -> (Vec<Period>, Vec<Period>) {
        self.attendant.as_ref().map(|attendant| attendant.device.periods()).unwrap_or_default()
    }
}
