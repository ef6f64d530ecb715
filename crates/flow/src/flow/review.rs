//! The coach's review of the game on show, which is worked out a slice at a time.

use std::sync::Arc;

use patolli_ai::{Review, Weights};
use patolli_game::Game;

use super::Flow;
use crate::{Effect, Ticket};

/// How often a long game's findings so far are shown.
const REFRESH_MS: u64 = 700;

/// The judging of every move of one game.
pub(super) struct Study {
    pub review: Review,
    pub is_whole: bool,
}

impl Study {
    pub fn of(game: &Game) -> Study {
        let record = game.record();
        Study { review: Review::new(game.rules(), record.first(), record.turns().to_vec()), is_whole: false }
    }

    /// Does one slice, and says whether there is more to do.
    pub fn run(&mut self, weights: &Weights) -> bool {
        self.is_whole = self.review.run(weights).is_some();
        !self.is_whole
    }
}

/// What the review has to show.
#[derive(Clone, Debug, Default)]
pub enum Findings {
    /// Nothing yet.
    #[default]
    Waiting,
    /// The weights could not be had.
    Failed,
    /// What has been found, and how many hundredths of the game that covers.
    Found(Arc<Review>, usize),
}

pub(super) struct Reviewing {
    pub ticket: Ticket,
    study: Study,
    /// When this stretch of work began; `None` until the weights have come.
    began: Option<u64>,
    findings: Arc<Findings>,
}

impl Flow {
    /// Begins to review the game on show, or tries again.
    pub(super) fn begin_review(&mut self) {
        if let Some(study) = self.game().filter(|_| self.screen.route.is_review()).map(Study::of) {
            let ticket = self.out.ticket();
            self.reviewing = Some(Reviewing { ticket, study, began: None, findings: Arc::default() });
            self.out.push(Effect::Study { ticket, is_awaited: true });
        }
    }

    /// The runner has stopped, so that the findings can be shown.
    pub(super) fn show_findings(&mut self) {
        let Some(Reviewing { ticket, study, began, findings }) = &mut self.reviewing else { return };
        if began.take().is_none() {
            return *findings = Findings::Failed.into();
        }
        let (judged, turns) = study.review.progress();
        let percent = if study.is_whole { 100 } else { 99 * judged / turns.max(1) };
        *findings = Findings::Found(study.review.clone().into(), percent).into();
        if !study.is_whole {
            self.out.push(Effect::Study { ticket: *ticket, is_awaited: true });
        }
    }

    /// Does one slice of an [`Effect::Study`], and says whether there is more to do before the answer.
    pub fn study(&mut self, ticket: Ticket, weights: &Weights) -> bool {
        if self.is_analysing(ticket) {
            return self.analyse(weights);
        }
        if let Some(reviewing) = self.reviewing.as_mut().filter(|reviewing| reviewing.ticket == ticket) {
            let now = self.device.clock.now();
            let began = *reviewing.began.get_or_insert(now);
            return reviewing.study.run(weights) && now - began < REFRESH_MS;
        }
        let is_wanted = self.accuracy.ticket == Some(ticket);
        self.accuracy.study.as_mut().filter(|_| is_wanted).is_some_and(|(_, study)| study.run(weights))
    }

    /// On a review: what it has found. The `Arc` changes only when that does.
    pub fn findings(&self) -> Option<&Arc<Findings>> {
        self.reviewing.as_ref().map(|reviewing| &reviewing.findings)
    }
}
