//! A native dialog, which traps the focus and gives it back.

use leptos::prelude::*;
use patolli_game::{art::Icon, text};
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::{button, live, t};
use crate::platform::{clock, dom};

/// Open while `content` gives a title and a body. `dismiss` must make it give none.
#[component]
pub fn Modal(id: &'static str, content: fn() -> Option<(String, AnyView)>, dismiss: fn()) -> impl IntoView {
    let dialog = move || dom::find(&format!("#{id}")).map(JsCast::unchecked_into::<HtmlDialogElement>);
    let inside = live(move || {
        let content = content();
        let wanted = content.is_some();
        clock::after_render(Box::new(move || match dialog() {
            Some(dialog) if wanted && dialog.open() => dom::focus(&format!("#{id}-title")),
            Some(dialog) if wanted => drop(dialog.show_modal()),
            Some(dialog) => dialog.close(),
            None => {}
        }));
        let Some((title, body)) = content else { return ().into_any() };
        view! {
            <div class="sheet">
                <div class="sheet-head">
                    <h2 id=format!("{id}-title") tabindex="-1">{title}</h2>
                    {button(t(text::CLOSE), dismiss).tool(Icon::Close).class("tool").view()}
                </div>
                {body}
            </div>
        }
        .into_any()
    });
    let closed = move |_| {
        if dialog().is_some_and(|dialog| !dialog.open()) {
            dismiss();
        }
    };
    let clicked = move |event: web_sys::MouseEvent| {
        if event.target() == event.current_target() {
            dismiss();
        }
    };
    view! { <dialog id=id aria-labelledby=format!("{id}-title") on:close=closed on:click=clicked>{inside}</dialog> }
}
