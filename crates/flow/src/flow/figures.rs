//! Counting a kiosk's use. A visit runs from a first choice to the kiosk's starting afresh.

use std::sync::Arc;

use patolli_present::text;
use patolli_store::{Change, OriginalsOf, Period, Reply, Request, Usage};

use super::Flow;
use crate::{Dialog, Effect, Milestone};

impl Flow {
    pub(super) fn reach(&mut self, milestone: Milestone) {
        self.out.push(Effect::Post(milestone));
        match milestone {
            Milestone::Ready => {}
            Milestone::Start => {
                self.count(&|_| {});
                self.add_to_today(1, Usage::default());
            }
            Milestone::Finish => self.count(&|day| day.finished += 1),
            Milestone::Learn => self.count(&|day| day.learn += 1),
        }
    }

    /// Counts something that a visitor has done and, if it is their first, the visit.
    pub(super) fn count(&mut self, count: &dyn Fn(&mut Usage)) {
        let Some(session) = &mut self.kiosk else { return };
        let mut usage = Usage::default();
        usage.visits = session.arrived.is_none().into();
        session.arrived.get_or_insert(self.device.clock.now());
        count(&mut usage);
        self.add_to_today(0, usage);
    }

    /// The stay ends at the visitor's last touch, in the language that they left on show.
    pub(super) fn count_stay(&mut self) {
        let Some(session) = &mut self.kiosk else { return };
        if let Some(arrived) = session.arrived.take() {
            let mut usage = Usage::default();
            usage.end_visit(session.last_use.saturating_sub(arrived) / 1000, self.settings.lang().code());
            self.add_to_today(0, usage);
        }
    }

    fn add_to_today(&mut self, started: u32, usage: Usage) {
        if self.kiosk.is_some() {
            self.save(Change::Count(Period { date: self.device.clock.today(), started, usage: Some(usage) }));
        }
    }

    pub(super) fn open_staff_page(&mut self) {
        (self.dialog, self.figures) = (Some(Dialog::Staff), None);
        self.read_figures();
    }

    /// The stored days, with the counts that storage has not taken.
    fn read_figures(&mut self) {
        self.ask(Request::Figures, |flow, reply| {
            let mut days = if let Ok(Reply::Figures(days)) = reply { days } else { Vec::new() };
            for change in flow.saving.changes() {
                if let Change::Count(day) = change {
                    day.add_to(&mut days);
                }
            }
            flow.figures = Some(days.into());
        });
    }

    pub(super) fn reset_figures(&mut self) {
        let Some(session) = &mut self.kiosk else { return };
        session.arrived = None;
        self.ask(Request::EraseFigures, |flow, reply| {
            if reply.is_err() {
                flow.notify(text::NOT_ERASED.into());
            }
            flow.saving.retain(|change| !matches!(change, Change::Count(_)));
            flow.out.push(Effect::RemoveOriginals(OriginalsOf::Figures));
            flow.saving.sync();
            flow.read_figures();
        });
    }

    /// On the staff page, once they have been read: the figures by day, the newest first.
    pub fn figures(&self) -> Option<&Arc<Vec<Period>>> {
        self.figures.as_ref()
    }
}
