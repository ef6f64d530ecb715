//! The results at one moment, which every part of the page is built from.

use std::sync::Arc;

use patolli_class as class;
use patolli_class::{HandIn, Pair};

use crate::ui::lang;

pub struct Roll {
    pub all: Vec<HandIn>,
    pub pairs: Vec<Pair>,
    /// Which of `pairs` each of `all` is from.
    owners: Vec<usize>,
}

impl Roll {
    pub fn new(all: Vec<HandIn>) -> Arc<Roll> {
        let (pairs, mut owners) = (class::pairs(&all, lang()), vec![0; all.len()]);
        for (index, pair) in pairs.iter().enumerate() {
            pair.places.iter().for_each(|place| owners[*place] = index);
        }
        Arc::new(Roll { all, pairs, owners })
    }

    pub fn name(&self, place: usize) -> &str {
        &self.pairs[self.owners[place]].name
    }
}
