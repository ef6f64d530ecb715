//! The computer's thought, in slices, with its weights fetched when first needed.

use std::sync::OnceLock;

use patolli::platform::{clock, host};
use patolli_ai::{Search, Weights};
use patolli_game::text;
use patolli_rules::Step;

use super::stage;
use crate::app::app;

static WEIGHTS: OnceLock<Weights> = OnceLock::new();

/// Gives `None` if the weights cannot be loaded; the next call tries again.
pub fn with_weights(task: Box<dyn FnOnce(Option<&'static Weights>)>) {
    if WEIGHTS.get().is_some() {
        return task(WEIGHTS.get());
    }
    let loaded = move |bytes: Option<Vec<u8>>| {
        let weights = bytes.and_then(|bytes| Weights::from_bytes(&bytes).ok());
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
    if needs_weights { with_weights(Box::new(run)) } else { run(None) }
}
