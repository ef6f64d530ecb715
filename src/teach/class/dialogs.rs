//! Naming a class, moving a hand-in, and erasing.

use std::sync::Arc;

use leptos::prelude::*;
use patolli_class::results::Entry;
use patolli_link::MAX_CLASS_CHARS;
use patolli_present::{say, text};

use super::{inbox::use_inbox, view::Choice};
use crate::{
    platform::{clock, dom},
    teach::app::use_app,
    ui::{Button, Lines, keyed, lang, t},
};

/// A class's name to type, with a button for each class that this device knows.
#[component]
pub fn ClassField(
    id: &'static str,
    name: RwSignal<String>,
    #[prop(optional)] is_optional: bool,
) -> impl IntoView {
    let inbox = use_inbox();
    let known = move |classes: Vec<String>| {
        let button = |class: String| {
            let (label, shown) = (class.clone(), class.clone());
            view! { <button type="button" class="chip" aria-pressed=move || (*name.read() == shown).to_string() on:click=move |_| name.set(class.clone())>{label}</button> }
        };
        classes.into_iter().filter(|class| !class.is_empty()).map(button).collect_view().into_any()
    };
    view! {
        <div class="row class-field">
            <label class="field">
                <span>{t(if is_optional { text::TEACH_WHICH_CLASS } else { text::TEACH_CLASS_NAME })}</span>
                <input type="text" id=id placeholder=t(text::TEACH_CLASS_EXAMPLE) maxlength=MAX_CLASS_CHARS.to_string() autocomplete="off" spellcheck="false" bind:value=name />
            </label>
            {keyed(move || inbox.results.read().classes(), known)}
        </div>
    }
}

fn ask_for_class(
    start: &str,
    help: &'static str,
    action: &'static str,
    done: impl Fn(&str) + 'static,
) -> AnyView {
    let (app, name) = (use_app(), RwSignal::new(start.to_owned()));
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        done(&name.get_untracked());
        app.dialog.set(None);
    };
    clock::after(0, || dom::focus_now("#class-name"));
    view! {
        <form class="naming" on:submit=submit>
            <ClassField id="class-name" name />
            <p class="note">{help}</p>
            <div class="row">
                <Button label=t(text::CANCEL) press=Box::new(move || app.dialog.set(None)) />
                <button type="submit" class="button strong" id="confirm">{action}</button>
            </div>
        </form>
    }
    .into_any()
}

#[component]
pub fn AskName(class: String) -> impl IntoView {
    let (inbox, old) = (use_inbox(), class.clone());
    ask_for_class(&class, t(text::TEACH_RENAME_HELP), t(text::TEACH_SAVE_NAME), move |typed| {
        inbox.rename(old.clone(), typed)
    })
}

#[component]
pub fn AskMove(entry: Arc<Entry>) -> impl IntoView {
    let inbox = use_inbox();
    ask_for_class("", t(text::TEACH_MOVE_HELP), t(text::TEACH_MOVE), move |typed| {
        inbox.move_to(entry.clone(), typed)
    })
}

/// `class` is `None` for every class.
#[component]
pub fn AskErase(class: Option<String>) -> impl IntoView {
    let (app, inbox) = (use_app(), use_inbox());
    let results = inbox.results.read_untracked();
    let going =
        results.classes().into_iter().filter(|known| class.as_ref().is_none_or(|class| class == known));
    let line = |class: String| {
        let roll = results.roll(Some(&class));
        say!(
            lang(),
            TEACH_ERASE_LINE,
            class = Choice::Class(class.clone()).label(),
            count = roll.all.len(),
            pairs = roll.pairs.len()
        )
    };
    let lines = going.map(line).collect();
    let erase = move || {
        inbox.erase(class.clone());
        app.dialog.set(None);
    };
    view! {
        <Lines lines />
        <p>{t(text::TEACH_ERASE_WHY)}</p>
        <div class="row">
            <Button label=t(text::CANCEL) press=Box::new(move || app.dialog.set(None)) />
            <Button label=t(text::TEACH_ERASE_YES) class="button strong" id="clear" press=Box::new(erase) />
        </div>
    }
}
