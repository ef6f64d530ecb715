//! How to keep visitors within the game. A web page cannot do that, so these are the steps for the system's own lock.

use leptos::prelude::*;
use patolli_present::text;

use super::t;
use crate::platform::host::{self, Flag};

#[component]
pub fn LockSteps() -> impl IntoView {
    let is_android = window().navigator().user_agent().is_ok_and(|agent| agent.contains("Android"));
    let steps = match (host::is(Flag::Ios), is_android) {
        (true, _) => text::LOCK_IOS,
        (false, true) => text::LOCK_ANDROID,
        (false, false) => text::LOCK_COMPUTER,
    };
    view! {
        <details class="lock-steps" data-testid="lock-steps">
            <summary>{t(text::LOCK_STEPS)}</summary>
            <ol>{t(steps).lines().map(|step| view! { <li>{step}</li> }).collect_view()}</ol>
        </details>
    }
}
