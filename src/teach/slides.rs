//! A lesson's slides, for a projector.

use std::sync::Arc;

use leptos::{ev, prelude::*};
use patolli_class::{
    Task,
    lesson::{self, Lesson, Text},
};
use patolli_present::{art::Icon, say, text};

use super::{
    app::use_app,
    give_out::ShowCode,
    lessons::{Filled, with_text},
};
use crate::{
    platform::address,
    ui::{Button, LiveText, keyed, lang, t},
};

#[component]
pub fn Slides(lesson: Lesson) -> impl IntoView {
    with_text(lesson, move |text| view! { <Deck lesson text /> }.into_any())
}

#[component]
fn Deck(lesson: Lesson, text: Arc<Text>) -> impl IntoView {
    let count = text.steps.len();
    // The address holds the slide's number, so that Back from the class's results returns to it.
    let number = address::read().screen().1.parse().unwrap_or(1usize);
    let (app, slide, lang) = (use_app(), RwSignal::new(number.clamp(1, count) - 1), lang());
    let turn = move |by: isize| {
        slide.update(|slide| *slide = slide.saturating_add_signed(by).min(count - 1));
        app.set_screen_query(&(slide.get_untracked() + 1).to_string());
    };
    // A presenter's clicker sends Page Up and Page Down.
    let keys = window_event_listener(ev::keydown, move |event| {
        let by = match event.key().as_str() {
            _ if event.alt_key() || event.meta_key() => return,
            "ArrowRight" | "PageDown" => 1,
            "ArrowLeft" | "PageUp" => -1,
            _ => return,
        };
        event.prevent_default();
        turn(by);
    });
    on_cleanup(move || keys.remove());
    let step = move |by: isize, label, icon, id: &'static str, last: usize| {
        keyed(
            move || slide.get() == last,
            move |disabled| {
                view! { <Button label=t(label) icon class="button repeats" id disabled press=Box::new(move || turn(by)) /> }.into_any()
            },
        )
    };
    let place = move || say!(lang, TEACH_SLIDE_OF, number = slide.get() + 1, count = count);
    let shown = move |index| {
        view! { <Filled lesson class="prose" html=lesson::slide(&text, index, lang) /> }.into_any()
    };
    view! {
        <div class="slides">
            <div class="paper" aria-live="polite">{keyed(move || slide.get(), shown)}</div>
            <div class="row">
                {step(-1, text::TEACH_PREVIOUS, Icon::Back, "previous", 0)}
                <LiveText class="note" text=Box::new(place) />
                {step(1, text::TEACH_NEXT, Icon::Forward, "next", count - 1)}
                <ShowCode class="chip" plan=Signal::derive(move || app.plan().ready_made(Task::Lesson(lesson))) />
            </div>
        </div>
    }
}
