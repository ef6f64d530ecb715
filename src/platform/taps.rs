//! One tap, one action: a double tap or a held key acts once, and a resting finger stops nothing.

use std::{cell::Cell, rc::Rc};

use patolli_flow::DOUBLE_TAP_MS;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, MouseEvent, MouseEventInit, TouchEvent};

use super::{clock, dom};

const SAME_SPOT_PX: i32 = 24;
/// Controls that stay where they are, and are meant to be tapped again and again.
const REPEATABLE: &str = "input,select,label,summary,.repeats";
/// The window event that follows each tap that could be the first of a double.
pub const TAPPED: &str = "patollitap";

#[derive(Clone, Copy)]
struct Tap {
    time: f64,
    x: i32,
    y: i32,
}

impl Tap {
    fn at(x: i32, y: i32) -> Tap {
        Tap { time: clock::now(), x, y }
    }

    fn is_near(self, other: Tap) -> bool {
        (self.x - other.x).abs().max((self.y - other.y).abs()) <= SAME_SPOT_PX
    }
}

pub fn guard() {
    let last = Cell::new(None);
    dom::listen(&["click"], move |event| swallow_second_tap(event, &last));
    dom::listen(&["keydown"], swallow_held_key);
    click_beside_resting_fingers();
}

fn swallow_second_tap(event: &Event, last: &Cell<Option<Tap>>) {
    let click: &MouseEvent = event.unchecked_ref();
    // A key, or a screen reader's gesture, makes a click with no count.
    if click.detail() == 0 {
        return;
    }
    // A mouse makes a click at the end of a drag.
    if dom::within(event, "[data-dragged]") {
        return dom::swallow(event);
    }
    let tap = Tap::at(click.client_x(), click.client_y());
    if last.get().is_some_and(|last| last.is_near(tap) && tap.time - last.time < DOUBLE_TAP_MS.into()) {
        return dom::swallow(event);
    }
    last.set((!dom::within(event, REPEATABLE)).then_some(tap));
    if let Some(tapped) = last.get().and_then(|_| Event::new(TAPPED).ok()) {
        let _ = leptos::prelude::window().dispatch_event(&tapped);
    }
}

fn swallow_held_key(event: &Event) {
    let is_held_press =
        |key: &KeyboardEvent| key.repeat() && matches!(key.key().as_str(), "Enter" | " " | "Escape");
    let is_for_scrolling = !dom::within(event, "button, a, summary, .table");
    if event.dyn_ref().is_some_and(is_held_press) && !is_for_scrolling {
        dom::swallow(event);
    }
}

/// A browser makes no click of a tap while another finger is down.
fn click_beside_resting_fingers() {
    let newest = |event: &Event| event.unchecked_ref::<TouchEvent>().changed_touches().get(0);
    let crowded = Rc::new(Cell::new(None));
    let pressed = crowded.clone();
    dom::listen(&["touchstart"], move |event| {
        let touch = newest(event).filter(|_| event.unchecked_ref::<TouchEvent>().touches().length() > 1);
        pressed.set(touch.map(|touch| (touch.identifier(), Tap::at(touch.client_x(), touch.client_y()))));
    });
    dom::listen(&["touchend"], move |event| {
        let Some((touch, (finger, press))) = newest(event).zip(crowded.get()) else { return };
        if finger != touch.identifier() || !press.is_near(Tap::at(touch.client_x(), touch.client_y())) {
            return;
        }
        crowded.set(None);
        if event.cancelable() {
            event.prevent_default();
        }
        let details = MouseEventInit::new();
        details.set_bubbles(true);
        details.set_cancelable(true);
        details.set_detail(1);
        details.set_client_x(press.x);
        details.set_client_y(press.y);
        if let (Some(target), Ok(click)) =
            (touch.target(), MouseEvent::new_with_mouse_event_init_dict("click", &details))
        {
            let _ = target.dispatch_event(&click);
        }
    });
}
