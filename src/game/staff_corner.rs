//! The staff's way into a kiosk from any screen, and the code that a new kiosk shows its maker.

use leptos::prelude::*;
use patolli_flow::{Dialog, Input, StaffInput};
use patolli_present::text;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, MouseEvent, PointerEvent};

use super::app::use_app;
use crate::{
    platform::{clock, dom},
    ui::{Button, live, t, use_language},
};

const HOLD_MS: u32 = 4000;

/// It opens when it is held, whatever lies there. A keyboard or a screen reader opens it as any button.
#[component]
pub fn StaffCorner() -> impl IntoView {
    let (app, language) = (use_app(), use_language());
    let open = move || app.send(Input::Open(Dialog::Staff));
    // The finger that is in the corner, and when it came.
    let (hold, has_just_opened) = (StoredValue::new(None), StoredValue::new(false));
    dom::listen(&["pointerdown", "pointermove", "pointerup", "pointercancel"], move |event| {
        let finger = event.unchecked_ref::<PointerEvent>().pointer_id();
        let is_holder = hold.get_value().is_some_and(|(holder, _)| holder == finger);
        match event.type_().as_str() {
            "pointerdown" if is_in_corner(event) => {
                let press = Some((finger, clock::now()));
                hold.set_value(press);
                let is_touch = event.unchecked_ref::<PointerEvent>().pointer_type() == "touch";
                clock::after(HOLD_MS, move || {
                    if hold.get_value() == press {
                        has_just_opened.set_value(is_touch);
                        open();
                    }
                });
            }
            "pointermove" if is_holder && is_in_corner(event) => {}
            _ if is_holder => hold.set_value(None),
            _ => {}
        }
    });
    // The finger that opened the page must not tap what it is lifted from, or take the focus there.
    dom::listen(&["touchend"], move |event| {
        if event.cancelable() && has_just_opened.try_update_value(std::mem::take) == Some(true) {
            event.prevent_default();
        }
    });
    let press_key = move |event: KeyboardEvent| {
        if matches!(event.key().as_str(), "Enter" | " ") {
            event.prevent_default();
            open();
        }
    };
    let label = move || {
        language.track();
        t(text::STAFF)
    };
    view! {
        <div
            class="staff-corner"
            data-testid="staff-corner"
            role="button"
            tabindex="0"
            aria-label=label
            on:keydown=press_key
            on:click=move |event: MouseEvent| _ = (event.detail() == 0).then(open)
        ></div>
    }
}

fn is_in_corner(event: &Event) -> bool {
    let pointer: &MouseEvent = event.unchecked_ref();
    dom::find(".staff-corner").map(|corner| corner.get_bounding_client_rect()).is_some_and(|corner| {
        f64::from(pointer.client_x()) <= corner.right() && f64::from(pointer.client_y()) <= corner.bottom()
    })
}

#[component]
pub fn NewStaffCode() -> impl IntoView {
    let (app, language) = (use_app(), use_language());
    live(move || {
        language.track();
        let notice = |code: String| {
            view! {
                <section class="new-code" aria-label=t(text::STAFF_CODE)>
                    <p>{t(text::STAFF_CODE)}" "<b data-testid="new-staff-code" translate="no">{code}</b></p>
                    <p>{t(text::NEW_KIOSK_CODE)}</p>
                    <Button label=t(text::CODE_NOTED) class="chip" id="code-noted" press=app.sends(Input::Staff(StaffInput::NoteCode)) />
                </section>
            }
        };
        app.new_staff_code.get().map(notice).into_any()
    })
}
