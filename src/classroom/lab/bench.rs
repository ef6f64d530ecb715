//! The lab's state, which outlasts a change of screen or of language.

use leptos::prelude::*;
use patolli::{
    platform::{clock, device, dom},
    ui::{fill, lang},
};
use patolli_game::{
    classroom::{Experiment, FAIR, MAX_THROWS, Prediction, Tally, grouped, so_far, verdict},
    text::{self, append},
};

const FRAME_MS: u32 = 35;

#[derive(Clone, Copy)]
pub struct Bench {
    pub experiment: RwSignal<Experiment>,
    pub prediction: RwSignal<Option<Prediction>>,
    pub with_die: RwSignal<bool>,
    /// The tally and the last throw's holes when the beans last came to rest, so that a run is announced once.
    rested: RwSignal<(Tally, Option<u32>)>,
    refused: RwSignal<bool>,
}

thread_local! {
    static BENCH: Bench = {
        let experiment = Experiment::new(FAIR, device::random());
        Bench {
            rested: RwSignal::new((experiment.beans, None)),
            experiment: RwSignal::new(experiment),
            prediction: RwSignal::new(None),
            with_die: RwSignal::new(false),
            refused: RwSignal::new(false),
        }
    };
}

pub fn bench() -> Bench {
    BENCH.with(|bench| *bench)
}

impl Bench {
    pub fn throw(self, throws: u32) {
        let running = self.experiment.read_untracked().is_busy();
        let fits = self.experiment.write().ask(throws);
        self.refused.set(!fits);
        if !running {
            self.run();
        }
    }

    pub fn restart(self, hole_percent: u8) {
        self.experiment.set(Experiment::new(hole_percent, device::random()));
        self.refused.set(false);
        self.run();
    }

    fn run(self) {
        let at_once = dom::prefers("(prefers-reduced-motion: reduce)");
        self.experiment.update(if at_once { Experiment::finish } else { Experiment::advance });
        let experiment = self.experiment.get_untracked();
        if experiment.is_busy() {
            clock::after(FRAME_MS, Box::new(move || self.run()));
        } else {
            self.rested.set((experiment.beans, experiment.last.map(|(holes, _)| holes.count_ones())));
        }
    }

    pub fn finding(self) -> String {
        let (tally, last) = self.rested.get();
        let mut finding = so_far(&tally, lang());
        let more = [
            last.map(|holes| fill(text::LAB_LAST, &[&holes])),
            self.prediction.get().map(|prediction| verdict(prediction, &tally, lang())),
            self.refused.get().then(|| fill(text::LAB_FULL, &[&grouped(MAX_THROWS)])),
        ];
        more.iter().flatten().for_each(|sentence| append(&mut finding, sentence));
        finding
    }
}
