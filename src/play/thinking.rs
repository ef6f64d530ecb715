//! The computer's thought, in slices, with its weights fetched when first needed.

use std::{cell::Cell, sync::OnceLock};

use patolli::platform::{clock, host};
use patolli_ai::{Search, Weights};
use patolli_game::text;
use patolli_rules::Step;

use super::stage;
use crate::app::app;

static WEIGHTS: OnceLock<Weights> = OnceLock::new();

thread_local! {
    static FAILED_BEFORE: Cell<bool> = const { Cell::new(false) };
}

/// Gives `None` if the weights cannot be loaded; the next call tries again.
pub fn with_weights(task: Box<dyn FnOnce(Option<&'static Weights>)>) {
    if WEIGHTS.get().is_some() {
        return task(WEIGHTS.get());
    }
    let loaded = move |bytes: Option<Vec<u8>>| {
        let weights = bytes.and_then(|bytes| Weights::from_bytes(&bytes).ok());
        FAILED_BEFORE.set(weights.is_none());
        task(weights.map(|weights| WEIGHTS.get_or_init(|| weights)));
    };
    host::load("weights.bin", Box::new(loaded));
}

/// Runs a search to its end, unless the stage moves on first.
pub fn think(mut search: Search, needs_weights: bool, done: fn(Step)) {
    let wanted = stage().ticket();
    let run = move |weights: Option<&'static Weights>| {
        if needs_weights && weights.is_none() {
            app().notify(text::NO_WEIGHTS.into());
        }
        clock::in_slices(Box::new(move || !wanted() || search.run(weights).map(done).is_some()));
    };
    if !needs_weights {
        run(None);
    } else if FAILED_BEFORE.get() {
        // A dead network must not hold up every move: try again in the background.
        with_weights(Box::new(|_| {}));
        run(None);
    } else {
        with_weights(Box::new(run));
    }
}
