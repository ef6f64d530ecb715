//! The lab's state, which outlasts a change of screen or of language.

use leptos::prelude::*;
use patolli_class::lab::{Experiment, FAIR, MAX_THROWS, Prediction, Tally, so_far, verdict};
use patolli_present::{
    say,
    text::{self, append},
};

use crate::{
    platform::{clock, device, motion},
    ui::{AppSignal, lang, t},
};

const FRAME_MS: u32 = 35;
const MOST_SKIPPED: u32 = 20;

#[derive(Clone, Copy)]
pub struct Bench {
    pub experiment: AppSignal<Experiment>,
    /// The teacher's own. A pair's is in its notebook.
    pub prediction: AppSignal<Option<Prediction>>,
    pub with_die: AppSignal<bool>,
    /// The tally and the last throw's holes; `None` during a run, so that a run is announced once.
    rested: AppSignal<Option<(Tally, Option<u8>)>>,
    refused: AppSignal<bool>,
}

pub fn use_bench() -> Bench {
    expect_context()
}

impl Bench {
    pub fn new() -> Bench {
        let experiment = Experiment::new(FAIR, device::random());
        Bench {
            rested: AppSignal::new(Some((experiment.beans, None))),
            experiment: AppSignal::new(experiment),
            prediction: AppSignal::new(None),
            with_die: AppSignal::new(false),
            refused: AppSignal::new(false),
        }
    }

    pub fn has_thrown(self) -> bool {
        self.experiment.read().beans.throws() > 0
    }

    pub fn throw(self, throws: u32) {
        let running = self.experiment.read_untracked().is_busy();
        let fits = self.experiment.write().ask(throws);
        self.refused.set(!fits);
        if !running {
            self.run(1);
        }
    }

    pub fn restart(self, hole_percent: u8) {
        self.experiment.set(Experiment::new(hole_percent, device::random()));
        self.refused.set(false);
        self.run(1);
    }

    /// Shows the next frame. A slow tablet skips some, so that a run takes as long there as anywhere.
    fn run(self, frames_due: u32) {
        if motion::is_reduced() {
            self.experiment.write().finish();
        }
        self.experiment.update(|experiment| (0..frames_due).for_each(|_| experiment.advance()));
        let experiment = self.experiment.get_untracked();
        if experiment.is_busy() {
            let shown = clock::now();
            let due = move || ((clock::now() - shown) as u32 / FRAME_MS).clamp(1, MOST_SKIPPED);
            clock::after(FRAME_MS, move || self.run(due()));
        }
        let rested =
            (!experiment.is_busy()).then(|| (experiment.beans, experiment.last.map(|(holes, _)| holes)));
        if rested != self.rested.get_untracked() {
            self.rested.set(rested);
        }
    }

    /// One bit for each hole of the last throw, once the beans are at rest.
    pub fn last_holes(self) -> Option<u8> {
        self.rested.get()?.1
    }

    /// What the throws show, and whether they bear out a `prediction`.
    pub fn finding(self, prediction: Option<Prediction>) -> String {
        let Some((tally, last)) = self.rested.get() else { return t(text::LAB_THROWING).into() };
        let mut finding = so_far(&tally, lang());
        let more = [
            last.map(|holes| say!(lang(), LAB_LAST, count = holes.count_ones())),
            prediction.map(|prediction| verdict(prediction, &tally, lang())),
            self.refused.get().then(|| say!(lang(), LAB_FULL, most = lang().number(MAX_THROWS))),
        ];
        more.iter().flatten().for_each(|sentence| append(&mut finding, sentence));
        finding
    }
}
