//! Choosing the rules, with a small board and a forecast that show their effect.

use leptos::prelude::*;
use patolli_flow::{Change, Dialog, Input};
use patolli_present::{
    art::{self, Icon, Subject},
    say, text,
    words::{self, NamedRules},
};
use patolli_rules::Variant;

use crate::{
    game::{app::use_app, bar::Page},
    platform::host::{self, Flag},
    ui::{Button, Forecast, Picture, RulePicker, keyed, lang, live, t},
};

#[component]
pub fn RulesScreen() -> impl IntoView {
    let app = use_app();
    let (rules, locked) = (
        Signal::derive(move || app.settings.read().rules()),
        app.settings.read_untracked().policy().is_locked,
    );
    let figure = |named: NamedRules| {
        view! { <Picture class="figure" markup=art::picture(&named.rules, Subject::Table) /> }.into_any()
    };
    let presets = move |current: NamedRules| {
        // Home's short game comes first.
        let presets = [Variant::Clash]
            .into_iter()
            .chain(Variant::ALL.iter().copied().filter(|preset| *preset != Variant::Clash));
        presets.map(|preset| view! { <Preset preset current locked /> }).collect_view().into_any()
    };
    let share = (!host::is(Flag::SingleFile))
        .then(|| view! { <Button label=t(text::SHARE) icon=Icon::Share id="share" press=app.opens(Dialog::ShareRules) /> });
    view! {
        <Page title=text::RULES class="rules">
            <div class="summary">{keyed(move || rules.get(), figure)}<Forecast rules /></div>
            <div class="paper">
                <p>{t(text::RULES_INTRO)}" "<b>{t(if locked { text::RULES_LOCKED } else { text::RULES_NEXT_GAME })}</b></p>
                <section class="picker">
                    <h2>{t(text::PRESETS)}</h2>
                    <div class="presets">{keyed(move || rules.get(), presets)}</div>
                    <EarlierRules />
                    <RulePicker rules set=Callback::new(move |value| app.send(Input::Change(Change::Rule(value)))) locked />
                </section>
                <div class="row">
                    <Button label=t(text::RESET) icon=Icon::Undo id="reset" disabled=locked press=app.changes(Change::Preset(Variant::Classic)) />
                    {share}
                </div>
            </div>
        </Page>
    }
}

#[component]
fn Preset(preset: Variant, current: NamedRules, locked: bool) -> impl IntoView {
    view! {
        <div class="preset">
            <Button
                label=words::preset_name(preset, lang())
                class="preset-name"
                id=format!("preset-{}", preset.name())
                pressed={current == NamedRules::preset(preset, current.rules.players())}
                disabled=locked
                press=use_app().changes(Change::Preset(preset))
            />
            <p>{words::preset_source(preset, lang())}</p>
        </div>
    }
}

/// The way back to a rule set that one tap replaced.
#[component]
pub fn EarlierRules() -> impl IntoView {
    let app = use_app();
    live(move || {
        let back = app.settings.read().earlier_rules().map(|earlier| {
            let label = say!(lang(), EARLIER_RULES, rules = earlier.name(lang()));
            view! { <Button label icon=Icon::Undo class="chip" id="earlier-rules" press=app.changes(Change::EarlierRules) /> }
        });
        back.into_any()
    })
}
