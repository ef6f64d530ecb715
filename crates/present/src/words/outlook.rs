//! What a rule set costs: how long it takes, and how its games end.

use patolli_ai::Outlook;
use patolli_rules::{Capture, Goal, Rules, Variant};

use crate::{
    say,
    text::{self, Lang},
};

/// From this share of games that reach the simulation's cap, the forecast is a warning.
const ENDLESS_PERCENT: u8 = 10;
/// What Home shows before any simulation could finish. A test holds these to the forecast.
const KNOWN_MINUTES: [(Variant, u32); 2] = [(Variant::Clash, 6), (Variant::Classic, 16)];

/// Playing time at four seconds a throw: its animation at normal pace, two taps and a thought.
pub fn minutes(outlook: &Outlook) -> u32 {
    ((outlook.median_throws * 4 + 30) / 60).max(1)
}

/// The [`minutes`] of the rule sets that a newcomer meets.
pub fn known_minutes(rules: &Rules) -> Option<u32> {
    KNOWN_MINUTES.into_iter().find(|(preset, _)| preset.rules() == *rules).map(|(_, minutes)| minutes)
}

/// A line for each figure, or a warning with the change that would cure it.
pub fn describe_outlook(rules: &Rules, outlook: &Outlook, lang: Lang) -> Vec<String> {
    if outlook.unfinished_percent >= ENDLESS_PERCENT {
        let cures = [
            (rules.goal() == Goal::Beads, text::FORECAST_TRY_RACE),
            (rules.capture() == Capture::Anywhere, text::FORECAST_TRY_CENTRE),
            (rules.goal() == Goal::Race && rules.stones() > 1, text::FORECAST_TRY_FEWER),
        ];
        let cures = cures.into_iter().filter(|(applies, _)| *applies).map(|(_, cure)| cure.get(lang).into());
        return [format!("⚠ {}", text::FORECAST_ENDLESS.get(lang))].into_iter().chain(cures).collect();
    }
    let mut said = vec![
        say!(lang, FORECAST_MINUTES, count = minutes(outlook)),
        say!(lang, FORECAST_FIRST, percent = outlook.first_wins_percent),
    ];
    said.extend((rules.beads() > 0).then(|| say!(lang, FORECAST_RAN_OUT, percent = outlook.ran_out_percent)));
    said.push(text::FORECAST_BASIS.get(lang).into());
    said
}
