//! Parts of the page that follow the state.
//!
//! Leptos normally updates text nodes in place, but a browser's translator swaps those nodes for its own.
//! So what changes often is built once, and has its attributes and its whole `textContent` patched.
//! What changes seldom is built anew.

use leptos::{either::Either, prelude::*};

use super::Reading;
use crate::platform::{clock, dom};

/// For an attribute or a property that is patched. One boxed type for all keeps the wasm small.
pub fn reading<T>(read: impl Fn() -> T + Send + Sync + 'static) -> Reading<T> {
    Box::new(read)
}

/// A `class` attribute: the `fixed` classes, and each of the others while it holds.
pub fn classes<const N: usize>(
    fixed: &'static str,
    others: impl Fn() -> [(bool, &'static str); N] + Send + Sync + 'static,
) -> Reading<String> {
    Box::new(move || join_classes(fixed, &others()))
}

fn join_classes(fixed: &str, others: &[(bool, &str)]) -> String {
    others.iter().filter(|(holds, _)| *holds).fold(fixed.to_owned(), |all, (_, class)| all + " " + class)
}

/// Built again whenever a signal that it reads changes. Focus returns to the element with the same id.
pub fn live(build: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    boxed_live(Box::new(build))
}

fn boxed_live(build: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    let mut left = false;
    let rebuild = move || {
        if let Some(id) = dom::focused_id() {
            clock::after_render(move || restore_focus(&id));
        }
        // Changing sides is what stops Leptos from reusing the old nodes.
        left = !left;
        if left { Either::Left(build()) } else { Either::Right(build()) }
    };
    rebuild.into_any()
}

/// To the element's successor if it can take the focus, and otherwise to the next thing to do.
fn restore_focus(id: &str) {
    for selector in [&format!("[id='{id}']"), ".console .answer:enabled", "main h1"] {
        if dom::focused_id().is_none() {
            dom::focus_now(selector);
        }
    }
}

/// Built again only when `key` changes, whatever else it reads.
pub fn keyed<K: Clone + PartialEq + Send + Sync + 'static>(
    key: impl Fn() -> K + Send + Sync + 'static,
    build: impl Fn(K) -> AnyView + Send + 'static,
) -> AnyView {
    boxed_keyed(Box::new(key), Box::new(build))
}

fn boxed_keyed<K: Clone + PartialEq + Send + Sync + 'static>(
    key: Reading<K>,
    build: Box<dyn Fn(K) -> AnyView + Send>,
) -> AnyView {
    let key = Memo::new(move |_| key());
    live(move || {
        let key = key.get();
        untrack(|| build(key))
    })
}

/// A paragraph whose element stays while its text changes, as a status line's must.
#[component]
pub fn LiveText(
    class: &'static str,
    #[prop(optional)] role: Option<&'static str>,
    text: Reading<String>,
) -> impl IntoView {
    view! { <p class=class role=role prop:textContent=text></p> }
}
