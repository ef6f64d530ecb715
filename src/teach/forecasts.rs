//! Forecasts that outlast the screen that asked for them, so that each is simulated once.

use leptos::prelude::*;
use patolli_ai::Outlook;
use patolli_rules::Rules;

use crate::ui::outlook;

type Awaited = Signal<Option<Outlook>>;

#[derive(Clone, Copy)]
pub struct Forecasts {
    owner: StoredValue<Owner>,
    begun: StoredValue<Vec<(Rules, Awaited)>>,
}

impl Forecasts {
    pub fn new() -> Forecasts {
        Forecasts { owner: StoredValue::new(Owner::new()), begun: StoredValue::default() }
    }

    /// `None` until the games have been played.
    pub fn of(self, rules: &Rules) -> Awaited {
        let known = self.begun.read_value().iter().find(|begun| begun.0 == *rules).map(|begun| begun.1);
        known.unwrap_or_else(|| {
            let awaited = self.owner.get_value().with(|| outlook(rules));
            self.begun.write_value().push((*rules, awaited));
            awaited
        })
    }
}
