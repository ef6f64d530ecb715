//! Choosing the rules, for a link and for a sheet alike.

use leptos::prelude::*;
use patolli::ui::{Options, RulePicker, forecast, lang, live_text, t};
use patolli_game::{link::with_players, text, words};
use patolli_rules::{Preset, Rules};

use crate::desk::desk;

pub fn rules() -> Rules {
    desk().plan().rules()
}

pub fn set_rules(rules: Rules) {
    desk().change(|plan| plan.set_rules(rules));
}

/// Picking a preset keeps the number of players.
fn seated(preset: Preset) -> Rules {
    with_players(preset.rules(), rules().players())
}

fn preset() -> Option<Preset> {
    Preset::ALL.into_iter().find(|preset| seated(*preset) == rules())
}

/// "Rules: Quick".
pub fn rules_in_force(rules: &Rules) -> String {
    words::rules_in_force(rules, lang())
}

/// The presets in a row, with the long list of rules folded away.
pub fn rule_choice() -> AnyView {
    let source =
        || preset().map_or_else(|| rules_in_force(&rules()), |preset| t(words::preset_source(preset)).into());
    view! {
        <Options
            name="preset".into()
            legend=t(text::PRESETS).into()
            labels=Preset::ALL.map(|preset| t(words::preset_name(preset)).to_owned()).into()
            chosen=Box::new(|| preset().map_or(usize::MAX, |preset| preset as usize))
            choose=Box::new(|index| set_rules(seated(Preset::ALL[index])))
        />
        {live_text("note", None, source)}
        <details class="single-rules">
            <summary>{t(text::TEACH_SINGLE_RULES)}</summary>
            <RulePicker rules=rules set=set_rules />
            {forecast(rules)}
        </details>
    }
    .into_any()
}
