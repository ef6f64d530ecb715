//! The languages that the exhibit offers, and adding one of its own.

use leptos::prelude::*;
use patolli_present::{
    art::Icon,
    exhibit::MOST_LANGUAGES,
    text::{self, Lang, Msg},
};

use super::{
    phrases::Phrases,
    state::{Maker, use_maker},
};
use crate::{
    platform::dom,
    ui::{Button, LiveText, TextField, keyed, t},
};

pub const MOST_NAME_CHARS: usize = 24;

#[component]
pub fn LanguageList() -> impl IntoView {
    // The tag of the language whose phrases are open.
    let (maker, open) = (use_maker(), RwSignal::new(None::<String>));
    let list = move |offered: Vec<Lang>| {
        let absent = maker.own().all().iter().filter(|lang| !offered.contains(lang));
        let offer = |lang: &'static Lang| {
            let add = move || change(maker, |tags| tags.push(lang.code().into()));
            view! { <Button label=text::LANGUAGE_NAME.get(*lang) icon=Icon::Plus class="chip" id=format!("offer-{}", lang.code()) press=Box::new(add) /> }
        };
        let more = view! { <div class="row">{absent.map(offer).collect_view()}</div><NewLanguage open /> };
        view! {
            {offered.iter().map(|lang| view! { <Row lang=*lang is_first={offered[0] == *lang} is_only={offered.len() == 1} open /> }).collect_view()}
            {(offered.len() < MOST_LANGUAGES).then_some(more)}
        }
        .into_any()
    };
    view! {
        <section>
            <h2 id="languages-title" tabindex="-1">{t(text::MAKER_LANGUAGES)}</h2>
            <p class="note">{t(text::MAKER_LANGUAGES_HELP)}</p>
            {keyed(move || maker.languages.get().all().to_vec(), list)}
        </section>
    }
}

fn change(maker: Maker, change: impl FnOnce(&mut Vec<String>)) {
    maker.edit(|draft| change(&mut draft.languages));
    show_change(maker);
}

/// The pressed button goes with the old list, and the focus would otherwise fall to the top of the page.
fn show_change(maker: Maker) {
    maker.read_languages();
    dom::focus("#languages-title");
}

#[component]
fn Row(lang: Lang, is_first: bool, is_only: bool, open: RwSignal<Option<String>>) -> impl IntoView {
    let (maker, tag) = (use_maker(), lang.code());
    let put_first = move || {
        change(maker, |tags| tags.sort_by_key(|other| other != tag));
        maker.edit_link(|link| link.lang = Some(lang));
    };
    let remove = move || {
        maker.remove(text::MAKER_REMOVED, |draft| draft.remove_language(tag));
        show_change(maker);
    };
    let is_open = move || open.read().as_deref() == Some(tag);
    let translate = move || {
        open.set((!untrack(is_open)).then(|| tag.into()));
        maker.writing.set(tag.into());
    };
    let button = |label: Msg, name: &str, press: Box<dyn Fn()>| view! { <Button label=t(label) class="chip" id=format!("{name}-{tag}") press /> };
    let name = move || maker.languages.get().find(tag).map_or(tag, |lang| text::LANGUAGE_NAME.get(lang));
    let is_translated = maker.draft.read_untracked().translations.contains_key(tag);
    view! {
        <div class="row language-row" role="group" aria-labelledby=format!("name-{tag}")>
            <b lang=tag id=format!("name-{tag}") prop:textContent=name></b>
            {is_translated.then(|| button(text::MAKER_TRANSLATE, "translate", Box::new(translate)))}
            {(!is_first).then(|| button(text::MAKER_PUT_FIRST, "first", Box::new(put_first)))}
            {(!is_only).then(|| button(text::MAKER_REMOVE, "remove", Box::new(remove)))}
        </div>
        {keyed(is_open, move |is_open| is_open.then(|| view! { <Phrases target=lang /> }).into_any())}
    }
}

#[component]
fn NewLanguage(open: RwSignal<Option<String>>) -> impl IntoView {
    let (maker, name, code) = (use_maker(), RwSignal::new(String::new()), RwSignal::new(String::new()));
    let (fault, no_name, bad_code) = (RwSignal::new(""), t(text::MAKER_NEEDS_NAME), t(text::MAKER_BAD_CODE));
    let add = move || {
        let (name, mut draft) = (name.get_untracked(), maker.draft.get_untracked());
        if name.trim().is_empty() {
            return fault.set(no_name);
        }
        let Some(tag) = draft.add_language(&name, &code.get_untracked(), maker.own()) else {
            return fault.set(bad_code);
        };
        maker.edit(|old| *old = draft);
        maker.read_languages();
        maker.writing.set(tag.clone());
        open.set(Some(tag));
        dom::focus(".phrases details input");
    };
    view! {
        <details class="new-language">
            <summary>{t(text::MAKER_NEW_LANGUAGE)}</summary>
            <div class="row">
                <TextField label=t(text::MAKER_LANGUAGE_NAME) id="language-name" most=MOST_NAME_CHARS edit=Box::new(move |typed| name.set(typed)) />
                <TextField label=t(text::MAKER_LANGUAGE_CODE) id="language-code" most=12 edit=Box::new(move |typed| code.set(typed)) />
                <Button label=t(text::MAKER_ADD) icon=Icon::Plus id="add-language" press=Box::new(add) />
            </div>
            <p class="note">{t(text::MAKER_CODE_HELP)}</p>
            <LiveText class="warning" role="alert" text=Box::new(move || fault.get().into()) />
        </details>
    }
}
