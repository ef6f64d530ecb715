//! Choosing the rules, for a link and for a sheet alike.

use leptos::prelude::*;
use patolli_present::{
    text,
    words::{self, NamedRules},
};
use patolli_rules::Variant;

use crate::ui::{Forecast, LiveText, Options, RulePicker, lang, t};

/// The presets in a row, with the long list of rules folded away.
#[component]
pub fn RuleChoice(rules: Signal<NamedRules>, set: Callback<NamedRules>) -> impl IntoView {
    view! { <Presets rules set /><SingleRules rules set /> }
}

#[component]
pub fn Presets(
    rules: Signal<NamedRules>,
    set: Callback<NamedRules>,
    #[prop(optional)] as_list: bool,
) -> impl IntoView {
    let seated = move |preset: Variant| NamedRules::preset(preset, rules.get_untracked().rules.players());
    let chosen = move || Variant::ALL.iter().position(|preset| seated(*preset).rules == rules.get().rules);
    let source = move || {
        chosen().map_or_else(
            || rules.get().in_force(lang()),
            |index| words::preset_source(Variant::ALL[index], lang()),
        )
    };
    // A list always shows one of its options, so there changed rules go by the preset that they began as.
    let begun_as = move || Variant::ALL.iter().position(|preset| as_list && *preset == rules.get().preset);
    view! {
        <Options
            name="preset"
            legend=t(if as_list { text::TEACH_WHICH_RULES } else { text::PRESETS })
            as_list
            labels=Variant::ALL.iter().map(|preset| words::preset_name(*preset, lang())).collect()
            chosen=Box::new(move || chosen().or_else(begun_as).unwrap_or(usize::MAX))
            choose=Box::new(move |index| set.run(seated(Variant::ALL[index])))
        />
        <LiveText class="note" text=Box::new(source) />
    }
}

#[component]
pub fn SingleRules(rules: Signal<NamedRules>, set: Callback<NamedRules>) -> impl IntoView {
    let change = move |value| {
        let named = rules.get_untracked();
        set.run(named.changed_to(named.rules.set(value)));
    };
    view! {
        <details class="single-rules">
            <summary>{t(text::TEACH_SINGLE_RULES)}</summary>
            <RulePicker rules set=Callback::new(change) />
            <Forecast rules />
        </details>
    }
}
