//! What a rule set costs: how long it takes, and how its games end.

use leptos::prelude::*;
use patolli_ai::Outlook;
use patolli_present::{
    text,
    words::{self, NamedRules},
};
use patolli_rules::Rules;

use super::{AppSignal, Lines, keyed, lang, live, t};
use crate::platform::clock;

/// Simulates games in the background, until it has the answer or its signal is disposed of.
pub fn outlook(rules: &Rules) -> Signal<Option<Outlook>> {
    let outlook = AppSignal::new(None);
    let mut forecast = patolli_ai::Forecast::new(rules);
    clock::in_slices(Box::new(move || {
        outlook.is_disposed() || forecast.run().map(|found| outlook.set(Some(found))).is_some()
    }));
    outlook.into()
}

#[component]
pub fn Forecast(rules: Signal<NamedRules>) -> impl IntoView {
    let simulate = |named: NamedRules| {
        let outlook = outlook(&named.rules);
        let said = move || match outlook.get() {
            Some(outlook) => words::describe_outlook(&named.rules, &outlook, lang()),
            None => vec![t(text::FORECAST_WORKING).into()],
        };
        view! {
            <b>{named.name(lang())}</b>
            {live(move || view! { <Lines lines=said() /> }.into_any())}
        }
        .into_any()
    };
    view! { <div class="forecast" role="status" data-testid="forecast">{keyed(move || rules.get(), simulate)}</div> }
}
