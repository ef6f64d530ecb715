//! The presets, and a control for each rule with how it is known.

use leptos::prelude::*;
use patolli_game::{
    link::with_players,
    text,
    words::{self, MAIN_KEYS, Provenance},
};
use patolli_rules::{Key, Preset, Rules};

use super::{Options, button, lang, live, t};

/// More values than this are a list, not a row of buttons.
const MOST_SEGMENTS: usize = 6;

#[component]
pub fn RulePicker(rules: fn() -> Rules, set: fn(Rules), #[prop(optional)] locked: bool) -> impl IntoView {
    let controls = |main: bool| -> Vec<AnyView> {
        let keys: Vec<Key> =
            if main { MAIN_KEYS.into() } else { Key::all().filter(|key| !MAIN_KEYS.contains(key)).collect() };
        keys.into_iter().map(|key| rule(key, rules, set, locked)).collect()
    };
    view! {
        <section class="picker">
            <h2>{t(text::PRESETS)}</h2>
            <div class="presets">{live(move || presets(rules(), set, locked))}</div>
            <div class="rule-list">{controls(true)}</div>
            <details>
                <summary>{t(text::MORE)}</summary>
                <div class="rule-list">{controls(false)}</div>
                <p class="note">{t(text::OUR_DETAILS)}</p>
            </details>
        </section>
    }
}

/// Picking a preset keeps the people at the table.
fn presets(current: Rules, set: fn(Rules), locked: bool) -> AnyView {
    let card = |preset: Preset| {
        let rules = with_players(preset.rules(), current.players());
        let pick = button(t(words::preset_name(preset)), move || set(rules))
            .class("preset-name")
            .id(&format!("preset-{}", preset.name()));
        view! {
            <div class="preset">
                {pick.pressed(rules == current).enabled(!locked).view()}
                <p>{t(words::preset_source(preset))}</p>
            </div>
        }
        .into_any()
    };
    Vec::from(Preset::ALL.map(card)).into_any()
}

fn rule(key: Key, rules: fn() -> Rules, set: fn(Rules), locked: bool) -> AnyView {
    let labels: Vec<String> = key.settings().map(|setting| words::option_label(setting, lang())).collect();
    let choose =
        move |index: usize| set(key.settings().nth(index).map_or(rules(), |setting| rules().with(setting)));
    let meaning = live(move || {
        let (rules, provenance) = (rules(), Provenance::of(rules().get(key)));
        view! {
            <p>{words::explain(&rules, key, lang())}</p>
            <p class=format!("tag {}", provenance.name())>{t(provenance.label())}</p>
        }
        .into_any()
    });
    view! {
        <div class="rule">
            <Options
                name=key.name().into()
                legend=t(words::key_title(key)).into()
                as_list={labels.len() > MOST_SEGMENTS}
                labels=labels
                chosen=Box::new(move || rules().get(key).index())
                choose=Box::new(choose)
                disabled=locked
            />
            {meaning}
        </div>
    }
    .into_any()
}
