//! Bringing hand-ins to the page: pasted, dropped or chosen.

use std::{cell::RefCell, rc::Rc};

use js_sys::{Array, Function};
use leptos::{ev, html, prelude::*};
use patolli_class::{Fault, MAX_TEXT_BYTES, fuller};
use patolli_game::clip;
use patolli_present::{art::Icon, phrase, say, text};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::File;

use super::inbox::{Inbox, Origin, use_inbox};
use crate::{
    platform::{dom::member, files},
    ui::{Button, Lines, LiveText, lang, live, t},
};

const MOST_FAULTS_SHOWN: usize = 50;
const MOST_FILE_NAME_CHARS: usize = 60;

#[component]
pub fn Collect() -> impl IntoView {
    let (inbox, lang) = (use_inbox(), lang());
    let (field, chooser) = (NodeRef::<html::Textarea>::new(), NodeRef::<html::Input>::new());
    let listeners = [
        window_event_listener(ev::paste, move |event| {
            event.prevent_default();
            take_transfer(inbox, &member(&event, "clipboardData"));
        }),
        window_event_listener(ev::drop, move |event| {
            event.prevent_default();
            take_transfer(inbox, &member(&event, "dataTransfer"));
        }),
        window_event_listener(ev::dragover, |event| event.prevent_default()),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
    let add = move || {
        let Some(field) = field.get_untracked() else { return };
        take_text(inbox, field.value());
        field.set_value("");
    };
    let chosen = move |_| {
        let Some(chooser) = chooser.get_untracked() else { return };
        take_files(inbox, files_of(&chooser));
        chooser.set_value("");
    };
    let said = move || {
        let report = inbox.report.read();
        if report.is_erased { text::TEACH_ERASED.get(lang).into() } else { report.receipt.say(lang) }
    };
    view! {
        <div class="paper collect">
            <div class="row">
                <textarea id="paste" node_ref=field rows="1" aria-label=t(text::TEACH_COLLECT) placeholder=t(text::TEACH_COLLECT) autocomplete="off" spellcheck="false"></textarea>
                <Button label=t(text::TEACH_ADD) class="button strong" id="add" press=Box::new(add) />
                <Button label=t(text::TEACH_CHOOSE_FILES) icon=Icon::Plus id="choose-files" press=Box::new(move || _ = chooser.get_untracked().map(|chooser| chooser.click())) />
                <input type="file" id="file" multiple=true hidden=true node_ref=chooser on:change=chosen />
            </div>
            <LiveText class="receipt" role="status" text=Box::new(said) />
            <div class="faults" role="alert">{live(move || faults(inbox))}</div>
        </div>
    }
}

fn faults(inbox: Inbox) -> AnyView {
    let faults = &inbox.report.read().faults;
    let say = |(origin, fault): &(Origin, Fault)| match origin {
        Origin::Called(name) => fault.say(t(*name), lang()),
        Origin::File(name) => fault.say(name, lang()),
    };
    let mut lines: Vec<String> = faults.iter().take(MOST_FAULTS_SHOWN).map(say).collect();
    let more = faults.len() - lines.len();
    lines.extend((more > 0).then(|| say!(lang(), TEACH_MORE_FAULTS, count = more)));
    lines.extend(inbox.cannot_save().then(|| t(text::TEACH_UNSAVED).into()));
    (!lines.is_empty()).then(|| view! { <div class="warning"><Lines lines /></div> }).into_any()
}

/// What was pasted or dropped. A word processor's text comes with a picture of itself, which is no file to read.
fn take_transfer(inbox: Inbox, transfer: &JsValue) {
    let data = |kind: &str| {
        let get = member(transfer, "getData").dyn_into::<Function>().ok();
        get.and_then(|get| get.call1(transfer, &kind.into()).ok()?.as_string()).unwrap_or_default()
    };
    let (files, plain, markup) = (files_of(transfer), data("text/plain"), data("text/html"));
    if !files.is_empty() && markup.is_empty() {
        take_files(inbox, files);
    } else {
        take_text(inbox, fuller(plain, markup));
    }
}

fn files_of(holder: &JsValue) -> Vec<File> {
    let list = Some(member(holder, "files")).filter(JsValue::is_object);
    list.map(|list| Array::from(&list).iter().map(JsCast::unchecked_into).collect()).unwrap_or_default()
}

fn take_text(inbox: Inbox, text: String) {
    if !text.trim().is_empty() {
        inbox.receive(vec![(Origin::Called(text::TEACH_PASTED), Ok(text))]);
    }
}

/// Reads them all first, so that the page is built and the results are written once.
fn take_files(inbox: Inbox, chosen: Vec<File>) {
    let texts = Rc::new(RefCell::new(vec![None; chosen.len()]));
    for (index, file) in chosen.iter().enumerate() {
        let (texts, origin) = (texts.clone(), Origin::File(clip(&file.name(), MOST_FILE_NAME_CHARS)));
        let done = move |text: Result<String, Fault>| {
            texts.borrow_mut()[index] = Some((origin, text));
            if texts.borrow().iter().rev().all(Option::is_some) {
                inbox.receive(texts.take().into_iter().flatten().collect());
            }
        };
        if file.size() > MAX_TEXT_BYTES as f64 {
            done(Err(Fault::new(phrase!(TEACH_TOO_BIG, most = MAX_TEXT_BYTES >> 20))));
        } else {
            files::read_text(file, move |text| done(text.map_err(|fault| Fault::new(fault.into()))));
        }
    }
}
