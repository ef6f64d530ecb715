//! What stands in for a part of the page until its code has been loaded.

use leptos::prelude::*;
use patolli_present::text;

use super::{Button, live, t};
use crate::platform::lazy::{self, Lazy};

/// The part, or else what to show meanwhile. The live view that asks is built again when the part arrives.
pub fn loaded<T: Copy>(part: &Lazy<T>) -> Result<T, AnyView> {
    part.get().ok_or_else(stand_in)
}

/// A part of the page that is left out until its code has been loaded.
pub type LazyView = Lazy<fn() -> AnyView>;

impl LazyView {
    /// For what only a kiosk or an exhibit shows, since neither starts without the lazy code.
    pub fn view(&self) -> Option<AnyView> {
        self.get().map(|view| view())
    }

    /// Loads the code if need be, and shows nothing meanwhile.
    pub fn view_when_loaded(&'static self) -> AnyView {
        live(|| loaded(self).ok().map(untrack).into_any())
    }
}

fn stand_in() -> AnyView {
    let (arrival, has_failed) = (Trigger::new(), RwSignal::new(false));
    arrival.track();
    let load = move || {
        has_failed.set(false);
        leptos::task::spawn_local(async move {
            if lazy::load().await { arrival.notify() } else { _ = has_failed.try_set(true) }
        });
    };
    load();
    live(move || match has_failed.get() {
        true => view! { <NotLoaded retry=Box::new(load) /> }.into_any(),
        false => view! { <p data-testid="loading">{t(text::LOADING)}</p> }.into_any(),
    })
}

#[component]
pub(super) fn NotLoaded(retry: super::Press) -> impl IntoView {
    view! {
        <p role="alert">{t(text::NOT_LOADED)}</p>
        <Button label=t(text::TRY_AGAIN) press=retry />
    }
}
