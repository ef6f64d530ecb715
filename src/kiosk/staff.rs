//! The staff's way in: hold the attract screen's corner, then give the code.

use std::cell::Cell;

use leptos::prelude::*;
use patolli::{
    platform::{address, clock},
    ui::{TextField, button, lines, live, live_text, t},
};
use patolli_game::{kiosk::STAFF_CODE, text};

use super::{change_stored, stored};
use crate::app::{Dialog, app};

const HOLD_MS: u32 = 4000;
const MOST_ADDRESS_CHARS: usize = 400;

thread_local! {
    /// Counts presses and releases, so that a timer can tell whether its press still lasts.
    static CONTACTS: Cell<u32> = const { Cell::new(0) };
}

pub fn corner() -> AnyView {
    let contact = |event: web_sys::PointerEvent| {
        let press = CONTACTS.get() + 1;
        CONTACTS.set(press);
        let open = move || {
            if CONTACTS.get() == press {
                app().dialog.set(Some(Dialog::Staff));
            }
        };
        if event.type_() == "pointerdown" {
            clock::after(HOLD_MS, Box::new(open));
        }
    };
    view! { <div class="staff-corner" data-testid="staff-corner" on:pointerdown=contact on:pointerup=contact on:pointerleave=contact></div> }.into_any()
}

pub fn staff_page() -> AnyView {
    let admitted = RwSignal::new(false);
    live(move || {
        if admitted.get() {
            return untrack(controls);
        }
        let check = move |code: String| {
            if code == STAFF_CODE {
                admitted.set(true);
            }
        };
        view! { <TextField label=t(text::STAFF_CODE).into() id="staff-code".into() most=STAFF_CODE.len() edit=Box::new(check) /> }.into_any()
    })
}

fn controls() -> AnyView {
    let kiosk = stored();
    let mut counts: Vec<String> =
        kiosk.days.iter().rev().map(|day| format!("{}: {}", day.date, day.games)).collect();
    counts.extend(counts.is_empty().then(|| t(text::NO_COUNTS).into()));
    let (typed, status) = (RwSignal::new(kiosk.public_address().to_owned()), RwSignal::new(String::new()));
    let save = move || {
        let mut valid = false;
        change_stored(&mut |kiosk| valid = kiosk.set_public_address(&typed.get_untracked()));
        status.set(t(if valid { text::SAVED } else { text::BAD_ADDRESS }).into());
        app().rebuild();
    };
    let leave = || {
        change_stored(&mut |kiosk| kiosk.link.clear());
        address::restart("", "");
    };
    view! {
        <div class="row">
            <TextField
                label=t(text::PUBLIC_ADDRESS).into()
                id="public-address".into()
                value=typed.get_untracked()
                most=MOST_ADDRESS_CHARS
                edit=Box::new(move |address| typed.set(address))
            />
            {button(t(text::SAVE), save).id("save-address").view()}
        </div>
        {live_text("note", Some("status"), move || status.get())}
        <div class="row">{button(t(text::LEAVE_KIOSK), leave).class("button strong").id("leave-kiosk").view()}</div>
        <h3>{t(text::GAMES_A_DAY)}</h3>
        {lines(counts)}
    }
    .into_any()
}
