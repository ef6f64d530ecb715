//! What a rule set costs: how long it takes, and how its games end.

use leptos::prelude::*;
use patolli_ai::{Forecast, Outlook};
use patolli_game::{text, words};
use patolli_rules::Rules;

use super::{fill, lang, lines, live, t};
use crate::platform::clock;

/// From this share of games that reach the simulation's cap, the forecast is a warning.
const ENDLESS_PERCENT: u8 = 10;

pub fn forecast(rules: fn() -> Rules) -> AnyView {
    view! { <div class="forecast" role="status" data-testid="forecast">{live(move || simulate(rules()))}</div> }.into_any()
}

/// Simulates the chosen rules in the background. A change disposes of the signal, which ends the work.
fn simulate(rules: Rules) -> AnyView {
    let said = RwSignal::new(vec![t(text::FORECAST_WORKING).to_owned()]);
    let mut forecast = Forecast::new(&rules);
    clock::in_slices(Box::new(move || {
        said.is_disposed() || forecast.run().map(|outlook| said.set(describe(&rules, &outlook))).is_some()
    }));
    view! {
        <b>{words::rules_name(&rules, lang())}</b>
        {live(move || lines(said.get()))}
    }
    .into_any()
}

fn describe(rules: &Rules, outlook: &Outlook) -> Vec<String> {
    if outlook.unfinished_percent >= ENDLESS_PERCENT {
        return vec![format!("⚠ {}", t(text::FORECAST_ENDLESS))];
    }
    let mut said = vec![
        fill(text::FORECAST_MINUTES, &[&words::minutes(outlook.median_throws)]),
        fill(text::FORECAST_FIRST, &[&outlook.first_wins_percent]),
    ];
    said.extend((rules.beads() > 0).then(|| fill(text::FORECAST_RAN_OUT, &[&outlook.ran_out_percent])));
    said.push(t(text::FORECAST_BASIS).into());
    said
}
