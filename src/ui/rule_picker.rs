//! A control for each rule, with how it is known.

use leptos::prelude::*;
use patolli_present::{
    text,
    words::{self, MAIN_RULES, NamedRules},
};
use patolli_rules::{Rule, RuleValue};

use super::{Options, lang, live, t};

/// More values than this are a list, not a row of buttons.
const MOST_SEGMENTS: usize = 6;

#[component]
pub fn RulePicker(
    rules: Signal<NamedRules>,
    set: Callback<RuleValue>,
    #[prop(optional)] locked: bool,
) -> impl IntoView {
    let control = |rule: &Rule| view! { <RuleControl rule=*rule rules set locked /> };
    view! {
        <div class="rule-list">{MAIN_RULES.iter().map(control).collect_view()}</div>
        <details>
            <summary>{t(text::MORE_RULES)}</summary>
            <div class="rule-list">{Rule::ALL.iter().filter(|rule| !MAIN_RULES.contains(rule)).map(control).collect_view()}</div>
            <p class="note">{t(text::OUR_DETAILS)}</p>
        </details>
    }
}

#[component]
fn RuleControl(
    rule: Rule,
    rules: Signal<NamedRules>,
    set: Callback<RuleValue>,
    locked: bool,
) -> impl IntoView {
    let labels: Vec<String> = rule.values().map(|value| words::option_label(value, lang())).collect();
    let value = move || rules.get().rules.value(rule);
    let meaning = live(move || {
        let provenance = value().provenance();
        view! {
            <p>{words::explain(&rules.get().rules, rule, lang())}</p>
            <p class="note">
                <span class=format!("tag {}", provenance.name())>{t(words::provenance_label(provenance))}</span>" "
                {words::evidence(value(), lang())}
            </p>
        }
        .into_any()
    });
    view! {
        <div class="rule">
            <Options
                name=rule.name()
                legend=words::rule_title(rule, lang())
                as_list={labels.len() > MOST_SEGMENTS}
                labels
                chosen=Box::new(move || rule.values().position(|other| other == value()).unwrap_or_default())
                choose=Box::new(move |index| rule.values().nth(index).into_iter().for_each(|value| set.run(value)))
                disabled=locked
            />
            {meaning}
        </div>
    }
}
