//! A kiosk's staff page, behind its code.

use leptos::prelude::*;
use patolli_flow::{Input, SaveStatus, StaffAccess, StaffInput};
use patolli_present::{
    art::Icon,
    say,
    text::{self, Lang, Msg},
};
use patolli_store::Kiosk;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::figures::Figures;
use crate::{
    game::app::use_app,
    platform::{
        address, clock, dom,
        host::{self, Flag},
        speech, staff_pass,
    },
    ui::{Button, Lines, LiveText, LockSteps, TextField, keyed, lang, live, t, use_exhibit, use_language},
};

const MOST_ADDRESS_CHARS: usize = 400;

#[component]
pub fn StaffPage() -> impl IntoView {
    let app = use_app();
    let page = move || match app.staff.read().access {
        StaffAccess::Asking | StaffAccess::Refused | StaffAccess::CodeUnreadable => StaffAccess::Asking,
        further => further,
    };
    let show = |page: StaffAccess| {
        // After a key, the browser scrolls to where the field was, which is now far down the next page.
        clock::after(0, || _ = dom::find("#dialog").map(|dialog| dialog.set_scroll_top(0)));
        dom::focus(if page == StaffAccess::Admitted { "#dialog-title" } else { ".staff input" });
        match page {
            StaffAccess::Admitted => view! { <Controls /> }.into_any(),
            StaffAccess::MustChooseCode => view! { <p>{t(text::CHOOSE_CODE)}</p><ChangeCode /> }.into_any(),
            _ => view! { <AskForCode /> }.into_any(),
        }
    };
    view! { <div class="staff">{keyed(page, show)}</div> }
}

#[component]
fn AskForCode() -> impl IntoView {
    let app = use_app();
    let verdict = move || match app.staff.read().access {
        StaffAccess::Refused => t(text::WRONG_CODE).into(),
        StaffAccess::CodeUnreadable => t(text::CODE_UNREADABLE).into(),
        _ => String::new(),
    };
    let typed = move |code: String| {
        // A full field would take no second try.
        if let Some(field) = dom::find("#staff-code").filter(|_| code.chars().count() >= Kiosk::CODE_DIGITS) {
            field.unchecked_ref::<HtmlInputElement>().set_value("");
        }
        app.send(Input::Staff(StaffInput::TypeCode(code)));
    };
    view! {
        <TextField label=t(text::STAFF_CODE) id="staff-code" most=Kiosk::CODE_DIGITS has_digits=true autofocus=true edit=Box::new(typed) />
        <LiveText class="note" role="alert" text=Box::new(verdict) />
    }
}

/// A field with a button that saves it. `read` gives the input for what was typed, or says what is wrong with it.
#[component]
fn Setting(
    label: Msg,
    id: &'static str,
    button: (Msg, &'static str),
    #[prop(optional)] value: String,
    most: usize,
    #[prop(optional)] has_digits: bool,
    read: fn(&str) -> Result<StaffInput, Msg>,
) -> impl IntoView {
    let (app, typed, outcome) = (use_app(), RwSignal::new(value), RwSignal::new(None));
    let save = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let input = read(typed.read_untracked().trim());
        outcome.set(Some(input.clone().map(drop)));
        input.into_iter().for_each(|input| app.send(Input::Staff(input)));
    };
    let edit = move |text| {
        typed.set(text);
        outcome.set(None);
    };
    let status = move || match (outcome.get(), app.save_status.get()) {
        (Some(Err(fault)), _) => t(fault).into(),
        (Some(Ok(())), SaveStatus::Saved) => t(text::SAVED).into(),
        _ => String::new(),
    };
    view! {
        <form class="row" on:submit=save>
            <TextField label=t(label) id value=Box::new(move || typed.get()) most has_digits edit=Box::new(edit) />
            <button type="submit" class="button" id=button.1>{t(button.0)}</button>
        </form>
        <LiveText class="note" role="status" text=Box::new(status) />
    }
}

#[component]
fn ChangeCode() -> impl IntoView {
    let read =
        |code: &str| Kiosk::is_code(code).then(|| StaffInput::SetCode(code.into())).ok_or(text::BAD_CODE);
    view! { <Setting label=text::NEW_CODE id="new-code" button=(text::SAVE_CODE, "save-code") most=Kiosk::CODE_DIGITS has_digits=true read /> }
}

#[component]
fn PublicAddress() -> impl IntoView {
    let value = use_app().kiosk.get_untracked().unwrap_or_default().public_address;
    let read = |typed: &str| {
        let address = if typed.is_empty() { Some(String::new()) } else { address::for_visitors(typed) };
        address.map(StaffInput::SetPublicAddress).ok_or(text::BAD_ADDRESS)
    };
    view! {
        <Setting label=text::PUBLIC_ADDRESS id="public-address" button=(text::SAVE, "save-address") value most=MOST_ADDRESS_CHARS read />
        <p class="note">{t(text::PUBLIC_ADDRESS_HELP)}</p>
    }
}

/// Android's Chrome lists every voice as the device's own, so only a test with the network off shows that one is.
#[component]
fn VoiceTest() -> impl IntoView {
    let (app, languages) = (use_app(), use_language().all);
    let voice = move |spoken: &Lang| {
        let (spoken, language) = (*spoken, text::LANGUAGE_NAME.get(*spoken));
        let Some(name) = speech::voice_name(spoken) else {
            return view! { <p class="note">{say!(lang(), NO_VOICE, language = language)}</p> }.into_any();
        };
        let test = move || {
            speech::hush();
            speech::speak(text::TAGLINE.get(spoken), spoken);
        };
        view! { <Button label=format!("{language}: {name}") icon=Icon::Speak class="chip" id=format!("test-voice-{}", spoken.code()) press=Box::new(test) /> }.into_any()
    };
    let voices = live(move || {
        app.device.track();
        languages.all().iter().map(voice).collect_view().into_any()
    });
    view! {
        <h3>{t(text::SPEAK)}</h3>
        <p class="note">{t(text::VOICE_TEST_HELP)}</p>
        <div class="row">{voices}</div>
    }
}

#[component]
fn Controls() -> impl IntoView {
    let app = use_app();
    let storage_fault = move || match app.save_status.get() {
        SaveStatus::Failed(_) => t(text::KIOSK_NOT_SAVED).into(),
        SaveStatus::Saved | SaveStatus::Saving => String::new(),
    };
    let is_one_file = host::is(Flag::SingleFile);
    let readiness = move || match (is_one_file || app.host(Flag::OfflineReady), host::offline_fault()) {
        (true, _) => t(text::READY_OFFLINE).into(),
        (false, Some(file)) => say!(lang(), OFFLINE_FAULT, file = file),
        (false, None) => t(text::NOT_READY_OFFLINE).into(),
    };
    let change_exhibit = || {
        staff_pass::grant();
        address::leave_for(&host::address("teach.html#/exhibit"));
    };
    let to_maker =
        view! { <Button label=t(text::CHANGE_EXHIBIT) id="change-exhibit" press=Box::new(change_exhibit) /> };
    view! {
        <LiveText class="readiness" text=Box::new(readiness) />
        <div class="faults" data-testid="exhibit-faults"><Lines lines=use_exhibit().faults().iter().map(|fault| fault.say(lang())).collect() /></div>
        <LiveText class="fault" role="alert" text=Box::new(storage_fault) />
        <PublicAddress />
        <ChangeCode />
        {use_exhibit().is_in_page().then(|| view! { <p class="note">{t(text::CHANGE_SAVED_PAGE)}</p> })}
        <div class="row">
            {(!is_one_file).then_some(to_maker)}
            <Button label=t(text::LEAVE_KIOSK) id="leave-kiosk" press=app.sends(Input::Staff(StaffInput::LeaveKiosk)) />
        </div>
        <LockSteps />
        <Figures />
        <VoiceTest />
    }
}
