//! A kiosk's staff page, behind its code.

use leptos::prelude::*;
use patolli_flow::{Input, SaveStatus};
use patolli_present::{
    say,
    text::{self, Msg},
};
use patolli_store::Kiosk;

use super::figures::Figures;
use crate::{
    game::app::use_app,
    platform::{
        host::{self, Flag},
        staff_pass,
    },
    ui::{Button, Lines, LiveText, LockSteps, TextField, keyed, lang, t, use_exhibit},
};

const MOST_ADDRESS_CHARS: usize = 400;

#[component]
pub fn StaffPage() -> impl IntoView {
    let (app, typed) = (use_app(), RwSignal::new(String::new()));
    let is_admitted =
        move || app.kiosk.read_untracked().as_ref().is_some_and(|kiosk| kiosk.admits(&typed.read()));
    let verdict = move || {
        if typed.read().len() == Kiosk::CODE_DIGITS { t(text::WRONG_CODE).into() } else { String::new() }
    };
    keyed(is_admitted, move |is_admitted| {
        match is_admitted {
        true => view! { <Controls /> }.into_any(),
        false => view! {
            <TextField label=t(text::STAFF_CODE) id="staff-code" most=Kiosk::CODE_DIGITS has_digits=true edit=Box::new(move |code| typed.set(code)) />
            <LiveText class="note" role="alert" text=Box::new(verdict) />
        }
        .into_any(),
    }
    })
}

#[component]
fn Controls() -> impl IntoView {
    let app = use_app();
    let kiosk = app.kiosk.get_untracked().unwrap_or_default();
    let (address, code) = (RwSignal::new(kiosk.public_address), RwSignal::new(String::new()));
    // What was wrong with the last thing typed; `Some(None)` if nothing was.
    let fault = RwSignal::new(None);
    let save = move |input: Input, is_valid: bool, otherwise: Msg| {
        app.send(input);
        fault.set(Some((!is_valid).then_some(otherwise)));
    };
    let status = move || match (fault.get(), app.save_status.get()) {
        (Some(Some(fault)), _) => t(fault).into(),
        (_, SaveStatus::Failed(_)) => t(text::KIOSK_NOT_SAVED).into(),
        (Some(None), SaveStatus::Saved) => t(text::SAVED).into(),
        _ => String::new(),
    };
    let save_address = move || {
        let typed = address.get_untracked();
        save(
            Input::SetPublicAddress(typed.clone()),
            Kiosk::tidy_address(&typed).is_some(),
            text::BAD_ADDRESS,
        );
    };
    let save_code = move || {
        let typed = code.get_untracked();
        save(Input::SetStaffCode(typed.clone()), Kiosk::is_code(&typed), text::BAD_CODE);
    };
    let readiness = move || match (app.host(Flag::OfflineReady), host::offline_fault()) {
        (true, _) => t(text::READY_OFFLINE).into(),
        (false, Some(file)) => say!(lang(), OFFLINE_FAULT, file = file),
        (false, None) => t(text::NOT_READY_OFFLINE).into(),
    };
    let change_exhibit = || {
        staff_pass::grant();
        crate::platform::address::leave_for(&host::address("teach.html#/exhibit"));
    };
    let to_maker = view! { <div class="row"><Button label=t(text::CHANGE_EXHIBIT) id="change-exhibit" press=Box::new(change_exhibit) /></div> };
    view! {
        <LiveText class="readiness" text=Box::new(readiness) />
        <div class="faults" data-testid="exhibit-faults"><Lines lines=use_exhibit().faults().iter().map(|fault| fault.say(lang())).collect() /></div>
        <div class="row">
            <TextField
                label=t(text::PUBLIC_ADDRESS)
                id="public-address"
                value=Box::new(move || address.get())
                most=MOST_ADDRESS_CHARS
                edit=Box::new(move |typed| address.set(typed))
            />
            <Button label=t(text::SAVE) id="save-address" press=Box::new(save_address) />
        </div>
        <div class="row">
            <TextField label=t(text::NEW_CODE) id="new-code" most=Kiosk::CODE_DIGITS has_digits=true edit=Box::new(move |typed| code.set(typed)) />
            <Button label=t(text::SAVE_CODE) id="save-code" press=Box::new(save_code) />
        </div>
        <LiveText class="note" role="status" text=Box::new(status) />
        <div class="row"><Button label=t(text::LEAVE_KIOSK) class="button strong" id="leave-kiosk" press=app.sends(Input::LeaveKiosk) /></div>
        {(!host::is(Flag::SingleFile)).then_some(to_maker)}
        <LockSteps />
        <Figures />
    }
}
