//! The least that a Leptos app can be: the baseline for the game's loading times.

use leptos::prelude::*;

fn main() {
    leptos::mount::mount_to_body(|| {
        let taps = RwSignal::new(0);
        view! {
            <button data-testid="play" data-ready="" on:click=move |_| *taps.write() += 1>"Play"</button>
            <output>{move || taps.get()}</output>
        }
    });
}
