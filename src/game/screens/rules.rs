//! Choosing the rules: three pictured presets, then each rule, with a forecast of their effect and a way to play them.

use leptos::prelude::*;
use patolli_flow::{Change, Dialog, GameLength, Input};
use patolli_present::{
    art::{self, Icon, Subject},
    say, text,
    words::{self, MAIN_PRESETS, NamedRules},
};
use patolli_rules::Variant;

use crate::{
    game::{app::use_app, bar::Page},
    platform::host::{self, Flag},
    ui::{Button, Forecast, Picture, RulePicker, keyed, lang, live, reading, t},
};

#[component]
pub fn RulesScreen() -> impl IntoView {
    let app = use_app();
    let rules = Signal::derive(move || app.settings.read().rules());
    let locked = app.settings.read_untracked().policy().is_locked;
    let figure = |named: NamedRules| {
        view! { <Picture class="figure" markup=art::picture(&named.rules, Subject::Table) /> }.into_any()
    };
    let caution = if locked {
        Some(text::RULES_LOCKED)
    } else {
        app.can_continue.get_untracked().then_some(text::RULES_NEXT_GAME)
    };
    let reset = (!locked).then(|| view! { <Button label=t(text::RESET) icon=Icon::Undo id="reset" press=app.changes(Change::Preset(Variant::Classic)) /> });
    let share = (!host::is(Flag::SingleFile))
        .then(|| view! { <Button label=t(text::SHARE) icon=Icon::Share id="share" press=app.opens(Dialog::ShareRules) /> });
    view! {
        <Page title=text::RULES class="rules">
            <div class="choosing">
                {(!locked).then(|| view! { <Presets /> })}
                <div class="paper">
                    <p>{t(text::RULES_INTRO)}" "<b>{caution.map(t)}</b></p>
                    <RulePicker rules set=Callback::new(move |value| app.send(Input::Change(Change::Rule(value)))) locked />
                    <div class="row">{reset}{share}<EarlierRules /></div>
                </div>
            </div>
            <div class="summary">
                {keyed(move || rules.get(), figure)}
                <Forecast rules />
                <Button label=t(text::PLAY) icon=Icon::Play class="button strong" id="play-rules" press=app.sends(Input::Play(GameLength::Full)) />
            </div>
        </Page>
    }
}

#[component]
fn Presets() -> impl IntoView {
    let pictured = MAIN_PRESETS.map(|(preset, subject)| view! { <Preset preset subject=Some(subject) /> });
    let others = Variant::ALL.iter().filter(|preset| MAIN_PRESETS.iter().all(|(main, _)| main != *preset));
    view! {
        <div class="presets pictured" role="group" aria-label=t(text::PRESETS)>{pictured}</div>
        <details>
            <summary>{t(text::MORE_PRESETS)}</summary>
            <div class="presets">{others.map(|preset| view! { <Preset preset=*preset subject=None /> }).collect_view()}</div>
        </details>
    }
}

#[component]
fn Preset(preset: Variant, subject: Option<Subject>) -> impl IntoView {
    let app = use_app();
    let is_chosen = move || {
        let current = app.settings.read().rules();
        (current == NamedRules::preset(preset, current.rules.players())).to_string()
    };
    view! {
        <button
            type="button"
            class="preset"
            id=format!("preset-{}", preset.name())
            aria-pressed=reading(is_chosen)
            on:click=move |_| app.send(Input::Change(Change::Preset(preset)))
        >
            {subject.map(|subject| view! { <span class="figure" inner_html=art::picture(&preset.rules(), subject)></span> })}
            <span class="label">
                <b>{words::preset_name(preset, lang())}</b>" "
                <small>{words::preset_source(preset, lang())}</small>
            </span>
        </button>
    }
    .into_any()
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
