//! The computer's weights, fetched when first needed.

use std::{cell::Cell, rc::Rc};

use leptos::prelude::*;
use patolli_ai::Weights;
use patolli_flow::Input;
use patolli_present::text;

use super::App;
use crate::platform::{clock, host};

type Task = Box<dyn FnOnce(Option<Rc<Weights>>)>;

#[derive(Default)]
pub(super) struct WeightsCache {
    loaded: Option<Rc<Weights>>,
    is_loading: bool,
    /// Each is taken by whichever comes first, the answer or the end of its patience.
    waiting: Vec<Rc<Cell<Option<Task>>>>,
    /// Whether anything has had to do without.
    pub has_disappointed: bool,
}

impl App {
    /// Gives `None` if the weights fail or take longer than `patience` milliseconds. The next call tries again.
    pub fn with_weights(self, patience: u32, task: Task) {
        let loaded = self.runner.read_value().weights.loaded.clone();
        if loaded.is_some() {
            return task(loaded);
        }
        let task = Rc::new(Cell::new(Some(task)));
        self.runner.write_value().weights.waiting.push(task.clone());
        clock::after(patience, move || self.hand_over(&task, None));
        self.fetch_weights();
    }

    pub(super) fn fetch_weights(self) {
        let cache = &mut self.runner.write_value().weights;
        if cache.loaded.is_some() || std::mem::replace(&mut cache.is_loading, true) {
            return;
        }
        host::load("weights.bin", move |bytes| {
            let weights = bytes.and_then(|bytes| Weights::from_bytes(&bytes).ok()).map(Rc::new);
            let waiting = {
                let cache = &mut self.runner.write_value().weights;
                (cache.loaded, cache.is_loading) = (weights.clone(), false);
                std::mem::take(&mut cache.waiting)
            };
            if weights.is_some() {
                self.send(Input::Withdraw(text::NO_WEIGHTS.into()));
                self.send(Input::Withdraw(text::CHALLENGE_WAITS_FOR_HARD.into()));
            }
            waiting.iter().for_each(|task| self.hand_over(task, weights.clone()));
        });
    }

    fn hand_over(self, task: &Cell<Option<Task>>, weights: Option<Rc<Weights>>) {
        if let Some(task) = task.take() {
            self.runner.write_value().weights.has_disappointed = weights.is_none();
            task(weights);
        }
    }
}
