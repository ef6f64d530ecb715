//! Time, and work that is spread over it.

use std::time::Duration;

use leptos::prelude::{document, set_timeout, window};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::IntersectionObserver;

/// The most that thinking may hold up a frame, give or take one slice.
const WORK_MS: f64 = 10.0;

/// Milliseconds since the page began, whatever is done to the device's clock.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// The browser's time, for the flow.
pub struct BrowserClock;

impl patolli_flow::Clock for BrowserClock {
    fn now(&self) -> u64 {
        now() as u64
    }

    fn today(&self) -> String {
        let date = js_sys::Date::new_0();
        format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
    }

    fn time(&self) -> u64 {
        js_sys::Date::now() as u64
    }
}

/// The device's clock, which orders a pair's hand-ins.
pub fn seconds_since_1970() -> u32 {
    (js_sys::Date::now() / 1000.0) as u32
}

/// Timers are never cleared, so `task` checks that it is still wanted. Leptos frees one when it has run, where a
/// forgotten `Timeout` of gloo's stays in memory for good.
pub fn after(ms: u32, task: impl FnOnce() + 'static) {
    set_timeout(Box::new(task) as Box<dyn FnOnce()>, Duration::from_millis(ms.into()));
}

/// Runs once Leptos has put the latest changes on the page, and before they are painted.
pub fn after_render(task: impl FnOnce() + 'static) {
    leptos::task::spawn_local(run(Box::new(task)));
}

async fn run(task: Box<dyn FnOnce()>) {
    task();
}

/// Runs once the next frame is painted, which is when an observer makes its first report.
pub fn after_paint(task: Box<dyn FnOnce()>) {
    let report = Closure::once_into_js(move |_: JsValue, observer: IntersectionObserver| {
        observer.disconnect();
        task();
    });
    if let (Ok(observer), Some(page)) = (IntersectionObserver::new(report.unchecked_ref()), document().body())
    {
        observer.observe(&page);
    }
}

/// Calls `slice` until it says that it is done, leaving time for frames in between.
pub fn in_slices(mut slice: Box<dyn FnMut() -> bool>) {
    after(0, move || {
        let deadline = now() + WORK_MS;
        while !slice() {
            if now() >= deadline {
                return in_slices(slice);
            }
        }
    });
}
