//! Choosing the rules, with a small board and a forecast that show their effect.

use leptos::prelude::*;
use patolli::{
    platform::{
        clock,
        host::{self, Flag},
    },
    ui::{RulePicker, button, fill, lang, lines, live, picture, t},
};
use patolli_ai::{Forecast, Outlook};
use patolli_game::{
    art::{self, Icon, Subject},
    text, words,
};
use patolli_rules::Rules;

use super::page::page;
use crate::app::app;

/// From this share of games that reach the simulation's cap, the screen warns.
const ENDLESS_PERCENT: u8 = 10;

pub fn rules() -> AnyView {
    let locked = app().is_locked();
    let share = (!host::is(Flag::SingleFile))
        .then(|| button(t(text::SHARE), || app().share_rules()).icon(Icon::Share).id("share").view());
    let body = view! {
        <div class="summary">
            {live(|| picture("figure", art::picture(&app().rules(), Subject::Table)))}
            <div role="status" data-testid="forecast">{live(forecast)}</div>
        </div>
        <div class="paper">
            <p>{t(text::RULES_INTRO)}" "<b>{t(if locked { text::RULES_LOCKED } else { text::RULES_NEXT_GAME })}</b></p>
            <RulePicker rules=|| app().rules() set=|rules| app().set_rules(rules) locked=locked />
            <div class="row">
                {button(t(text::RESET), || app().set_rules(Rules::default())).icon(Icon::Undo).id("reset").enabled(!locked).view()}
                {share}
            </div>
        </div>
    };
    page(text::RULES, "rules", body.into_any())
}

/// Simulates the chosen rules in the background. A change disposes of the signal, which ends the work.
fn forecast() -> AnyView {
    let rules = app().rules();
    let said = RwSignal::new(vec![t(text::FORECAST_WORKING).to_owned()]);
    let mut forecast = Forecast::new(&rules);
    clock::in_slices(Box::new(move || {
        said.is_disposed() || forecast.run().map(|outlook| said.set(describe(&rules, &outlook))).is_some()
    }));
    view! {
        <h2>{words::rules_name(&rules, lang())}</h2>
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
    said.push(fill(text::FORECAST_BASIS, &[&outlook.games]));
    said
}
