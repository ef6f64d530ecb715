//! Judging the games on a challenge's page, a slice at a time.

use std::sync::Arc;

use patolli_ai::{Review, Weights};

use crate::{
    Effect, Ticket,
    flow::{Flow, review::Study},
};

/// How far the judging has got.
#[derive(Clone, Debug, Default)]
pub enum Analysis {
    /// It is under way.
    #[default]
    Waiting,
    /// The weights could not be had.
    Failed,
    /// A whole review of each game on the page.
    Done(Vec<Review>),
}

impl Analysis {
    /// Empty until it is done.
    pub fn reviews(&self) -> &[Review] {
        if let Analysis::Done(reviews) = self { reviews } else { &[] }
    }
}

pub(super) struct Analysing {
    ticket: Ticket,
    studies: Vec<Study>,
    analysis: Arc<Analysis>,
}

impl Flow {
    /// Begins to judge the games on the page, or tries again.
    pub(super) fn begin_analysis(&mut self) {
        let games = self.challenge.page.iter().flat_map(|page| page.games());
        let studies: Vec<Study> = games.map(|played| Study::of(&played.game)).collect();
        self.challenge.analysing = (!studies.is_empty()).then(|| {
            let ticket = self.out.ticket();
            self.out.push(Effect::Study { ticket, is_awaited: true });
            Analysing { ticket, studies, analysis: Arc::default() }
        });
    }

    pub(in crate::flow) fn is_analysing(&self, ticket: Ticket) -> bool {
        self.challenge.analysing.as_ref().is_some_and(|work| work.ticket == ticket)
    }

    /// Does one slice, and says whether there is more to do.
    pub(in crate::flow) fn analyse(&mut self, weights: &Weights) -> bool {
        let mut studies = self.challenge.analysing.iter_mut().flat_map(|work| &mut work.studies);
        studies.find(|study| !study.is_whole).map(|study| study.run(weights)).is_some()
    }

    /// The runner has stopped: the games are judged, or else the weights could not be had.
    pub(in crate::flow) fn show_analysis(&mut self) {
        let Some(Analysing { studies, analysis, .. }) = &mut self.challenge.analysing else { return };
        let reviews = studies.iter().map(|study| study.is_whole.then(|| study.review.clone()));
        *analysis = reviews.collect::<Option<_>>().map_or(Analysis::Failed, Analysis::Done).into();
    }

    /// On a challenge's page that shows games. The `Arc` changes only when the analysis does.
    pub fn analysis(&self) -> Option<&Arc<Analysis>> {
        self.challenge.analysing.as_ref().map(|work| &work.analysis)
    }
}
