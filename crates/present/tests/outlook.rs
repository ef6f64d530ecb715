//! What is said of a rule set's length.
mod support;

use patolli_ai::{Forecast, Outlook};
use patolli_present::words::{describe_outlook, known_minutes, minutes};
use patolli_rules::{Rules, Variant};
use support::{en, rules};

fn forecast(rules: &Rules) -> Outlook {
    let mut forecast = Forecast::new(rules);
    std::iter::repeat_with(|| forecast.run()).flatten().next().unwrap()
}

#[test]
fn the_minutes_that_home_shows_are_the_forecasts() {
    assert!([Variant::Clash, Variant::Classic].iter().all(|preset| known_minutes(&preset.rules()).is_some()));
    for preset in Variant::ALL {
        if let Some(known) = known_minutes(&preset.rules()) {
            assert_eq!(known, minutes(&forecast(&preset.rules())), "{preset:?}");
        }
    }
}

#[test]
fn the_advice_for_endless_rules_can_be_followed_and_cures_them() {
    let told = |query| describe_outlook(&rules(query), &forecast(&rules(query)), en()).join(" ");
    let advice = told("players=4&beads=0&capture=anywhere");
    assert!(advice.contains("hardly ever end") && advice.contains("only in the centre"), "{advice}");
    assert!(!advice.contains("beads") && !advice.contains("race"), "{advice}");
    assert!(told("players=4&beads=0").starts_with("About"));
}
