//! A native dialog, which traps the focus and gives it back.

use leptos::{html::Dialog, prelude::*};
use patolli_present::{art::Icon, text};
use web_sys::{Event, HtmlDialogElement};

use super::{Reading, Tool, live, t, use_language};
use crate::platform::{address, clock, dom};

/// What a dialog holds.
pub struct Sheet {
    title: String,
    body: AnyView,
}

impl Sheet {
    pub fn new(title: impl Into<String>, body: impl IntoAny) -> Sheet {
        Sheet { title: title.into(), body: body.into_any() }
    }
}

/// Open while `content` gives a sheet. `dismiss` must make it give none.
#[component]
pub fn Modal(id: &'static str, content: Reading<Option<Sheet>>, dismiss: Callback<()>) -> impl IntoView {
    let (dialog, language) = (NodeRef::<Dialog>::new(), use_language());
    let inside = live(move || {
        language.track();
        let content = content();
        let is_wanted = content.is_some();
        clock::after_render(move || match dialog.get_untracked() {
            Some(dialog) if is_wanted && dialog.open() => dom::focus(&format!("#{id}-title")),
            Some(dialog) if is_wanted => open(&dialog),
            Some(dialog) => dialog.close(),
            None => {}
        });
        let Some(Sheet { title, body }) = content else { return ().into_any() };
        view! {
            <div class="sheet">
                <div class="sheet-head">
                    <h2 id=format!("{id}-title") tabindex="-1">{title}</h2>
                    <Tool label=t(text::CLOSE) icon=Icon::Close paints_first=true press=Box::new(move || dismiss.run(())) />
                </div>
                {body}
            </div>
        }
        .into_any()
    });
    // Only a press that both begins and ends outside it closes it.
    let began_outside = StoredValue::new(false);
    let is_outside = |event: &Event| event.target() == event.current_target();
    view! {
        <dialog
            id=id
            node_ref=dialog
            aria-labelledby=format!("{id}-title")
            on:close=move |_| {
                if dialog.get_untracked().is_some_and(|dialog| !dialog.open()) {
                    dismiss.run(());
                }
            }
            on:pointerdown=move |event| began_outside.set_value(is_outside(&event))
            on:click=move |event| {
                if std::mem::take(&mut *began_outside.write_value()) && is_outside(&event) {
                    dismiss.run(());
                }
            }
        >
            {inside}
        </dialog>
    }
}

fn open(dialog: &HtmlDialogElement) {
    address::add_step_for_dialog();
    // While it is inert, it has nothing to give the focus to.
    dialog.set_inert(!dom::may_take_focus());
    let _ = dialog.show_modal();
    dialog.set_inert(false);
}
