//! Time, and work that is spread over it.

use leptos::prelude::window;
use wasm_bindgen::{JsCast, closure::Closure};

/// The most that thinking may hold up a frame, give or take one slice.
const WORK_MS: f64 = 10.0;

/// In milliseconds.
pub fn now() -> f64 {
    js_sys::Date::now()
}

/// The local date, as `2026-12-25`.
pub fn today() -> String {
    let date = js_sys::Date::new_0();
    format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}

/// Timers are never cleared, since only running frees them: `task` checks that it is still wanted.
pub fn after(ms: u32, task: Box<dyn FnOnce()>) {
    let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(
        Closure::once_into_js(task).unchecked_ref(),
        ms as i32,
    );
}

/// Runs once Leptos has put the latest changes on the page, and before they are painted.
pub fn after_render(task: Box<dyn FnOnce()>) {
    leptos::task::spawn_local(async move { task() });
}

/// Calls `slice` until it says that it is done, leaving time for frames in between.
pub fn in_slices(mut slice: Box<dyn FnMut() -> bool>) {
    let work = move || {
        let deadline = now() + WORK_MS;
        while !slice() {
            if now() >= deadline {
                return in_slices(slice);
            }
        }
    };
    after(0, Box::new(work));
}
