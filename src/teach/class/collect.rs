//! Bringing hand-ins to the page: scanned, pasted, dropped or chosen.

use js_sys::{Array, Function};
use leptos::{ev, html, prelude::*, task::spawn_local};
use patolli_class::intake::{self, FILTERS, Fault, Found, MAX_FILE_BYTES};
use patolli_game::clip;
use patolli_present::{art::Icon, say, text};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::File;

use super::{
    inbox::{Inbox, Origin, use_inbox},
    scanner::Scanner,
    view::Choice,
};
use crate::{
    platform::{
        camera,
        dom::{self, member},
        files,
    },
    ui::{Button, Lines, LiveText, Tool, keyed, lang, live, t},
};

const MOST_FAULTS_SHOWN: usize = 50;
const MOST_FILE_NAME_CHARS: usize = 60;
/// The sizes at which a photograph is searched: a code may fill it, or be a small part of it.
const PHOTOGRAPH_SIDES: [u32; 2] = [1200, 2400];

#[component]
pub fn Collect() -> impl IntoView {
    let (inbox, is_scanning) = (use_inbox(), RwSignal::new(false));
    let (field, chooser) = (NodeRef::<html::Textarea>::new(), NodeRef::<html::Input>::new());
    let listeners = [
        window_event_listener(ev::paste, move |event| {
            // A class's name may be pasted into its own field.
            if !dom::within(&event, "dialog") {
                event.prevent_default();
                take_transfer(inbox, &member(&event, "clipboardData"));
            }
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
        take_text(inbox, &field.value());
        field.set_value("");
    };
    let chosen = move |_| {
        let Some(chooser) = chooser.get_untracked() else { return };
        spawn_local(take_files(inbox, files_of(&chooser)));
        chooser.set_value("");
    };
    let scan = move |is_on: bool| {
        let label = t(if is_on { text::TEACH_STOP_SCANNING } else { text::TEACH_SCAN });
        view! { <Button label icon=Icon::Camera class="button strong" id="scan" testid="scan" press=Box::new(move || is_scanning.set(!is_on)) /> }.into_any()
    };
    view! {
        <div class="paper collect on-screen">
            <div class="row">
                {keyed(move || is_scanning.get(), scan)}
                <textarea id="paste" node_ref=field rows="1" aria-label=t(text::TEACH_COLLECT) placeholder=t(text::TEACH_COLLECT) autocomplete="off" spellcheck="false"></textarea>
                <Button label=t(text::TEACH_ADD) id="add" press=Box::new(add) />
                <Button label=t(text::TEACH_CHOOSE_FILES) icon=Icon::Plus id="choose-files" press=Box::new(move || _ = chooser.get_untracked().map(|chooser| chooser.click())) />
                <input type="file" id="file" multiple=true hidden=true node_ref=chooser on:change=chosen />
            </div>
            <Scanner is_on=is_scanning />
            <div class="faults" role="alert">{live(move || faults(inbox))}</div>
        </div>
    }
}

/// What was last done. It floats at the foot of the screen, since the row that was removed may be far down the page.
#[component]
pub fn Receipt() -> impl IntoView {
    let (inbox, lang) = (use_inbox(), lang());
    let said = move || {
        let report = inbox.report.read();
        report.done.map_or_else(|| report.receipt.say(lang), |done| done.get(lang).into())
    };
    let classes = move |classes: Vec<String>| {
        let names: Vec<_> = classes.into_iter().map(|class| Choice::Class(class).label()).collect();
        (names.len() > 1).then(|| view! { <small><bdi>{names.join(", ")}</bdi></small> }).into_any()
    };
    let undo = move |can_undo: bool| {
        can_undo.then(|| view! { <Button label=t(text::UNDO) icon=Icon::Undo class="chip" id="undo-remove" press=Box::new(move || inbox.undo_remove()) /> }).into_any()
    };
    view! {
        <div class="card done on-screen">
            <LiveText class="receipt" role="status" text=Box::new(said) />
            {keyed(move || inbox.report.read().receipt.classes.clone(), classes)}
            {keyed(move || !inbox.report.read().removed.is_empty(), undo)}
            <Tool label=t(text::CLOSE) icon=Icon::Close press=Box::new(move || inbox.report.set(Default::default())) />
        </div>
    }
}

fn faults(inbox: Inbox) -> AnyView {
    let faults = &inbox.report.read().faults;
    let hides_names = inbox.view.hides_names.get();
    let say = |(origin, fault): &(Origin, Fault)| {
        let fault =
            Fault { names: if hides_names { String::new() } else { fault.names.clone() }, ..fault.clone() };
        match origin {
            Origin::Called(name) => fault.say(t(*name), lang()),
            Origin::File(name) => fault.say(name, lang()),
        }
    };
    let mut lines: Vec<String> = faults.iter().take(MOST_FAULTS_SHOWN).map(say).collect();
    let more = faults.len() - lines.len();
    lines.extend((more > 0).then(|| say!(lang(), TEACH_MORE_FAULTS, count = more)));
    lines.extend((!inbox.unsaved.read().0.is_empty()).then(|| t(text::TEACH_UNSAVED).into()));
    (!lines.is_empty()).then(|| view! { <div class="warning"><Lines lines /></div> }).into_any()
}

/// What was pasted or dropped. A word processor's text comes with a picture of itself, which is no file to read.
fn take_transfer(inbox: Inbox, transfer: &JsValue) {
    let data = |kind: &str| {
        let get = member(transfer, "getData").dyn_into::<Function>().ok();
        get.and_then(|get| get.call1(transfer, &kind.into()).ok()?.as_string()).unwrap_or_default()
    };
    let (files, plain, markup) = (files_of(transfer), data("text/plain"), data("text/html"));
    if !files.is_empty() && (markup.is_empty() || plain.trim().is_empty()) {
        spawn_local(take_files(inbox, files));
    } else {
        take_text(inbox, &intake::fuller(plain, markup));
    }
}

fn files_of(holder: &JsValue) -> Vec<File> {
    let list = Some(member(holder, "files")).filter(JsValue::is_object);
    list.map(|list| Array::from(&list).iter().map(JsCast::unchecked_into).collect()).unwrap_or_default()
}

fn take_text(inbox: Inbox, text: &str) {
    let found = match text.trim().len() {
        0 => return,
        1..=MAX_FILE_BYTES => intake::find(text, inbox.languages, files::decode),
        _ => Found::too_big(),
    };
    spawn_local(inbox.receive(vec![(Origin::Called(text::TEACH_PASTED), found)]));
}

/// Reads them all first, so that the page is built and the results are written once.
async fn take_files(inbox: Inbox, chosen: Vec<File>) {
    let mut found = Vec::new();
    for file in chosen {
        found.push((Origin::File(clip(&file.name(), MOST_FILE_NAME_CHARS)), search(inbox, file).await));
    }
    if !found.is_empty() {
        inbox.receive(found).await;
    }
}

async fn search(inbox: Inbox, file: File) -> Found {
    if file.size() > MAX_FILE_BYTES as f64 {
        return Found::too_big();
    }
    if file.type_().starts_with("image/") {
        return match read_photograph(&file).await {
            Some(links) => intake::find(&links.join(" "), inbox.languages, files::decode),
            None => Found::nothing(text::TEACH_NO_CODE_SEEN.into()),
        };
    }
    match gloo_file::futures::read_as_bytes(&gloo_file::File::from(file)).await {
        Ok(bytes) => intake::find_in_file(&bytes, inbox.languages, files::decode),
        Err(_) => Found::nothing(text::FILE_UNREADABLE.into()),
    }
}

async fn read_photograph(file: &File) -> Option<Vec<String>> {
    for side in PHOTOGRAPH_SIDES {
        let pixels = camera::photograph(file, side).await?;
        let mut readings = FILTERS.into_iter().map(|filter| intake::scan(&pixels.rgba, pixels.width, filter));
        if let Some(links) = readings.find(|links| !links.is_empty()) {
            return Some(links);
        }
    }
    None
}
