//! Noticing that nobody is there: the countdown, the reset, dimming, updates and the wake lock.

use std::cell::Cell;

use leptos::prelude::*;
use patolli::{
    platform::{
        clock, device, dom,
        host::{self, Flag},
    },
    ui::{Modal, button, fill, live_text, t},
};
use patolli_game::{link::DEFAULT_IDLE_SECONDS, text};

use super::{reset, state};
use crate::{app::app, route::Route};

const COUNTDOWN_SECONDS: u32 = 10;
const DIM_SECONDS: u32 = 600;

thread_local! {
    static LAST_USE: Cell<f64> = const { Cell::new(0.0) };
    /// Whether anyone has touched the kiosk since it was last reset.
    static USED: Cell<bool> = const { Cell::new(false) };
    static AWAKE: Cell<bool> = const { Cell::new(false) };
}

pub fn watch() {
    LAST_USE.set(clock::now());
    dom::listen(&["pointerdown", "keydown", "click", "wheel", "scroll", "input"], |event| {
        LAST_USE.set(clock::now());
        USED.set(true);
        dom::mark_page("data-dim", None);
        stay_awake();
        // Closing on the press would let its release land on whatever lies under the dialog.
        if event.type_() != "pointerdown" {
            count_down(0);
        }
    });
    dom::listen(&["visibilitychange"], |_| {
        AWAKE.set(false);
        stay_awake();
    });
    stay_awake();
    check();
}

fn stay_awake() {
    if !AWAKE.replace(true) {
        device::stay_awake(Box::new(|held| AWAKE.set(held)));
    }
}

/// Acts on how long the kiosk has been left, and sleeps until that could next matter.
fn check() {
    let limit = state().link.get_untracked().and_then(|link| link.idle).unwrap_or(DEFAULT_IDLE_SECONDS);
    let idle = ((clock::now() - LAST_USE.get()) / 1000.0) as u32;
    let attracting = state().attracting.get_untracked() && app().route.get_untracked() == Route::Home;
    let left = if idle < limit || attracting { 0 } else { (limit + COUNTDOWN_SECONDS).saturating_sub(idle) };
    count_down(left);
    if idle >= limit && left == 0 {
        if USED.replace(false) || !attracting {
            app().clear_notices();
            reset();
        }
        if host::is(Flag::UpdateReady) {
            host::apply_update();
        }
        dom::mark_page("data-dim", (idle >= limit + DIM_SECONDS).then_some(""));
    }
    let seconds = if left > 0 {
        1
    } else if idle < limit {
        limit - idle
    } else {
        limit.min(30)
    };
    clock::after(seconds * 1000, Box::new(check));
}

/// Shows the seconds that are left, or closes the dialog at 0.
pub fn count_down(seconds: u32) {
    state().seconds_left.set(seconds as usize);
    if state().counting.get_untracked() != (seconds > 0) {
        state().counting.set(seconds > 0);
    }
}

pub fn countdown() -> AnyView {
    let content = || {
        let body = view! {
            {live_text("countdown", None, || fill(text::RESETS_IN, &[&state().seconds_left.get()]))}
            <div class="row">{button(t(text::STILL_HERE), || count_down(0)).class("button strong").view()}</div>
        };
        state().counting.get().then(|| (t(text::ANYONE_THERE).to_owned(), body.into_any()))
    };
    view! { <Modal id="idle" content=content dismiss=|| count_down(0) /> }.into_any()
}
