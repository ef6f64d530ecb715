//! The few things done to the page directly: focus, announcements, and listening to the window.

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use js_sys::Reflect;
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event, FocusOptions, HtmlElement};

use super::clock;

/// Announcements stay this long in the page, so that a slow reader still finds them.
const ANNOUNCEMENTS_KEPT: u32 = 6;

pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

pub fn find_all(selector: &str) -> Vec<HtmlElement> {
    let Ok(all) = document().query_selector_all(selector) else { return Vec::new() };
    (0..all.length()).filter_map(|index| all.get(index)).map(JsCast::unchecked_into).collect()
}

/// A property of something that may not be there.
pub fn member(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// Whether an event happened in something that matches a selector.
pub fn within(event: &Event, selector: &str) -> bool {
    event.target().and_then(|target| target.dyn_into::<Element>().ok()?.closest(selector).ok()?).is_some()
}

/// Whether the page lies in another's frame.
pub fn is_framed() -> bool {
    member(&window(), "top") != JsValue::from(window())
}

/// Posts `{"patolli": event}` to the page that holds this one, whichever that is.
pub fn tell_parent(event: &str) {
    if let Some(parent) = window().parent().ok().flatten().filter(|_| is_framed()) {
        let message = js_sys::Object::new();
        let _ =
            Reflect::set(&message, &"patolli".into(), &event.into()).and(parent.post_message(&message, "*"));
    }
}

/// Posts a game's hand-in code to the lesson that holds this page. No page of another site can receive it.
pub fn tell_lesson(code: &str) {
    if let Some(parent) = window().parent().ok().flatten().filter(|_| is_framed()) {
        let message = js_sys::Object::new();
        _ = Reflect::set(&message, &"code".into(), &code.into()).and(parent.post_message(&message, "/"));
    }
}

/// In a frame, the focus may be the outer page's, and is then left alone.
pub fn may_take_focus() -> bool {
    !is_framed() || document().has_focus().unwrap_or(false)
}

/// Focuses the first match, once the page is up to date.
pub fn focus(selector: &str) {
    let selector = selector.to_owned();
    clock::after_render(move || focus_now(&selector));
}

pub fn focus_now(selector: &str) {
    if let Some(element) = find(selector).filter(|_| may_take_focus()) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(is_framed());
        let _ = element.focus_with_options(&options);
    }
}

/// Starts a new screen at its top.
pub fn focus_heading() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
    focus("main h1");
}

/// The id, perhaps empty, of what has the focus.
pub fn focused_id() -> Option<String> {
    focused().map(|element| element.id())
}

pub fn focused() -> Option<Element> {
    document().active_element().filter(|element| element.tag_name() != "BODY")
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

pub fn clear_announcements() {
    find("#announcer").inspect(|announcer| announcer.set_inner_html(""));
}

/// Listens for the life of the page, ahead of every element's own listeners.
pub fn listen(events: &[&str], handler: impl Fn(&Event) + 'static) {
    let handler: Rc<dyn Fn(&Event)> = Rc::new(handler);
    events.iter().for_each(|event| listen_to(event, handler.clone()));
}

fn listen_to(event: &str, handler: Rc<dyn Fn(&Event)>) {
    // A listener that may cancel one of these makes scrolling wait for it.
    let passive = matches!(event, "touchstart" | "touchmove" | "wheel");
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive };
    EventListener::new_with_options(&window(), event.to_owned(), options, move |event| handler(event))
        .forget();
}

/// Stops an event from doing anything.
pub fn swallow(event: &Event) {
    event.stop_immediate_propagation();
    event.prevent_default();
}
