//! What the bar holds at the table.

use leptos::prelude::*;
use patolli_flow::{Act, Change, Dialog, Input, LESSON_STEPS, Mode, Prompt, Switch};
use patolli_game::{Command, Game, Seed, clip};
use patolli_present::{art::Icon, say, text};
use patolli_rules::Goal;

use super::TableSignals;
use crate::{
    game::{app::use_app, options::has_voice},
    platform::dom,
    ui::{LiveText, Tool, keyed, lang, reading, t},
};

/// The lesson's step or the game's round, and the seed if its throws are in use.
#[component]
pub fn Status() -> impl IntoView {
    let (app, TableSignals { state, settled, .. }) = (use_app(), expect_context());
    let has_rounds = state.read_untracked().rules.rules.goal() == Goal::Beads;
    let progress = move || match state.read().mode {
        Mode::Lesson(index) => say!(lang(), LESSON_STEP, number = index + 1, count = LESSON_STEPS),
        _ if has_rounds => say!(lang(), ROUND, number = settled.read().round()),
        _ => String::new(),
    };
    let seed = move || {
        app.dialog.track();
        app.read(|flow| match flow.game().filter(|game| !game.real_beans()).map(Game::seed) {
            Some(Seed::Shared { text, game }) => {
                say!(lang(), SEED_GAME, seed = clip(text, 24), number = game)
            }
            _ => String::new(),
        })
    };
    view! { <LiveText class="status" text=Box::new(progress) /><LiveText class="status" text=Box::new(seed) /> }
}

#[component]
pub fn Tools(in_lesson: bool) -> impl IntoView {
    let (app, TableSignals { state, prompt, .. }) = (use_app(), expect_context());
    let has_help = !in_lesson && app.settings.read_untracked().policy().may_help;
    let is_on = move |switch| app.settings.read().is_on(switch);
    let may_change = move |switch| app.settings.read_untracked().may_change(switch);
    let sound = move |on: bool| {
        let (icon, press) =
            (if on { Icon::Sound } else { Icon::Mute }, app.changes(Change::Switch(Switch::Sound, !on)));
        view! { <Tool label=t(text::SOUND) icon id="sound" repeats=true pressed=on disabled=!may_change(Switch::Sound) press /> }.into_any()
    };
    let speak = move |on: bool| {
        let press = app.changes(Change::Switch(Switch::Speak, !on));
        view! { <Tool label=t(text::SPEAK) icon=Icon::Speak id="speak" repeats=true pressed=on press attr:data-testid="speak" /> }.into_any()
    };
    let undo = move || {
        let press = move || {
            app.send(Input::Act(Act::Command(Command::Undo)));
            // So that one press too many does not fall on a move.
            if !state.read_untracked().can_undo {
                dom::focus_now("#resting-focus");
            }
        };
        view! { <Tool label=t(text::UNDO) icon=Icon::Undo id="undo" repeats=true press=Box::new(press) prop:disabled=reading(move || !state.read().can_undo) /> }
    };
    let hint = move || {
        let is_idle = reading(move || !matches!(prompt.get(), Some(Prompt::Move(_))));
        view! { <Tool label=t(text::HINT) icon=Icon::Bulb id="hint" repeats=true press=app.acts(Act::Hint) prop:disabled=is_idle /> }
    };
    view! {
        {keyed(move || is_on(Switch::Sound), sound)}
        {keyed(
            move || may_change(Switch::Speak) && has_voice(app),
            move |has_voice| has_voice.then(|| keyed(move || is_on(Switch::Speak), speak)).into_any(),
        )}
        {has_help.then(undo)}
        {has_help.then(hint)}
    }
}

#[component]
pub fn MenuButton() -> impl IntoView {
    view! { <Tool label=t(text::MENU) icon=Icon::Menu id="menu" paints_first=use_app().paints_first() press=use_app().opens(Dialog::Menu) /> }
}
