//! The few things done to the page directly: focus, announcements, and listening to the window.

use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, Event, HtmlElement};

use super::clock;

/// Announcements stay this long in the page, so that a slow reader still finds them.
const ANNOUNCEMENTS_KEPT: u32 = 6;

pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// Whether an event happened in something that matches a selector.
pub fn within(event: &Event, selector: &str) -> bool {
    event.target().and_then(|target| target.dyn_into::<Element>().ok()?.closest(selector).ok()?).is_some()
}

/// Focuses the first match, once the page is up to date.
pub fn focus(selector: &str) {
    let selector = selector.to_owned();
    clock::after_render(Box::new(move || focus_now(&selector)));
}

pub fn focus_now(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.focus();
    }
}

/// The id, perhaps empty, of what has the focus.
pub fn focused_id() -> Option<String> {
    find("body :focus").map(|element| element.id())
}

pub fn focus_is_lost() -> bool {
    focused_id().is_none()
}

/// Sets or removes an attribute of `<html>`.
pub fn mark_page(name: &str, value: Option<&str>) {
    if let Some(root) = document().document_element() {
        let _ = value.map_or_else(|| root.remove_attribute(name), |value| root.set_attribute(name, value));
    }
}

/// Says something once to a screen reader, through the page's `#announcer`.
pub fn announce(text: &str) {
    let (Some(announcer), Ok(line)) = (find("#announcer"), document().create_element("p")) else { return };
    line.set_text_content(Some(text));
    let _ = announcer.append_child(&line);
    if let Some(oldest) =
        announcer.first_element_child().filter(|_| announcer.child_element_count() > ANNOUNCEMENTS_KEPT)
    {
        oldest.remove();
    }
}

/// Listens for the life of the page, ahead of every element's own listeners.
pub fn listen(events: &[&str], handler: fn(&Event)) {
    let closure = Closure::<dyn Fn(Event)>::new(move |event: Event| handler(&event)).into_js_value();
    for event in events {
        let _ = window().add_event_listener_with_callback_and_bool(event, closure.unchecked_ref(), true);
    }
}

pub fn prefers(media_query: &str) -> bool {
    window().match_media(media_query).ok().flatten().is_some_and(|query| query.matches())
}
