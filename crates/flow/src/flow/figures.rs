//! Counting a kiosk's use. A visit runs from a first choice to the kiosk's starting afresh.

use patolli_store::{Change, Save, Usage, Visit};
use rand::Rng;

use super::Flow;
use crate::{Dialog, Effect, Milestone};

impl Flow {
    pub(super) fn reach(&mut self, milestone: Milestone) {
        self.out.push(Effect::Post(milestone));
        match milestone {
            Milestone::Ready => {}
            Milestone::Start => self.count(&|visit| visit.started += 1),
            Milestone::Finish => self.count(&|visit| visit.finished += 1),
            Milestone::Learn => self.count(&|visit| visit.learn += 1),
        }
    }

    /// A game finishes once, and only if it had a start of its own. Playing on after Undo or End now is neither.
    pub(super) fn reach_finish(&mut self, save: &Save) {
        if !save.is_borrowed() && !save.was_reopened {
            self.reach(Milestone::Finish);
        }
    }

    /// Counts something that a visitor has done. Their first begins the visit.
    pub(super) fn count(&mut self, count: &dyn Fn(&mut Visit)) {
        let Some(session) = &mut self.kiosk else { return };
        let (visit, _) = session.visit.get_or_insert_with(|| {
            let visit =
                Visit { id: self.chance.next_u32(), date: self.device.clock.today(), ..Visit::default() };
            (visit, self.device.clock.now())
        });
        count(visit);
        visit.language = self.settings.lang().code().into();
        let change = Change::Visit(visit.clone());
        self.save(change);
    }

    /// Keeps the visit's stay and language up to date, since a restart gives no warning. The staff's touches are not
    /// the visitor's.
    pub(super) fn follow_visit(&mut self) {
        let Some(session) = self.kiosk.as_ref().filter(|_| self.dialog != Some(Dialog::Staff)) else {
            return;
        };
        let Some((visit, began)) = &session.visit else { return };
        let stay = Usage::stay_step(session.last_use.saturating_sub(*began) / 1000);
        if stay != visit.stay || visit.language != self.settings.lang().code() {
            self.count(&|visit| visit.stay = stay);
        }
    }
}
