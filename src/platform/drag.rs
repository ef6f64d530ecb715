//! Dragging an element with a finger, a pen or a mouse. A press that hardly moves is left to be a click.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, PointerEvent};

/// A browser gives up on a click at about this distance, so a drag must begin before it.
const BEGINS_PX: i32 = 10;
/// A drag that never goes further than this was meant as a tap.
const SLIP_PX: i32 = 28;

struct Held {
    element: HtmlElement,
    pointer: i32,
    start: (i32, i32),
    farthest: i32,
}

/// The end of a drag.
pub struct Release {
    pub element: HtmlElement,
    /// Whether it was only an unsteady tap.
    pub is_slip: bool,
}

/// Follows one pointer at a time.
#[derive(Clone, Copy)]
pub struct Drag {
    /// What can be picked up. It needs `touch-action: none`.
    selector: &'static str,
    held: StoredValue<Option<Held>, LocalStorage>,
}

impl Drag {
    pub fn new(selector: &'static str) -> Drag {
        Drag { selector, held: StoredValue::new_local(None) }
    }

    /// Takes each `pointerdown`, `pointermove`, `pointerup` and `pointercancel` of a surface.
    /// The surface is marked `data-dragged` from the start of a drag until the next press.
    pub fn follow(self, event: &PointerEvent) -> Option<Release> {
        let (mut held, kind) = (self.held.try_write_value()?, event.type_());
        let surface: Element = event.current_target()?.unchecked_into();
        if kind == "pointerdown" {
            let _ = surface.remove_attribute("data-dragged");
            let element = event.target()?.unchecked_into::<Element>().closest(self.selector).ok()??;
            let _ = element.set_pointer_capture(event.pointer_id());
            let start = (event.client_x(), event.client_y());
            let next =
                Held { element: element.unchecked_into(), pointer: event.pointer_id(), start, farthest: 0 };
            held.replace(next).inspect(put_down);
            return None;
        }
        let moved = held.as_mut().filter(|held| held.pointer == event.pointer_id())?;
        let (x, y) = (event.client_x() - moved.start.0, event.client_y() - moved.start.1);
        if kind == "pointermove" {
            moved.farthest = moved.farthest.max(x.abs()).max(y.abs());
            if moved.farthest >= BEGINS_PX {
                let _ = surface.set_attribute("data-dragged", "");
                let _ = moved.element.set_attribute("data-held", "");
                let _ = HtmlElement::style(&moved.element).set_property("translate", &format!("{x}px {y}px"));
            }
            return None;
        }
        let Held { element, farthest, .. } = held.take().inspect(put_down)?;
        (kind == "pointerup" && farthest >= BEGINS_PX)
            .then_some(Release { element, is_slip: farthest < SLIP_PX })
    }
}

fn put_down(held: &Held) {
    let _ = held.element.remove_attribute("data-held");
    let _ = HtmlElement::style(&held.element).remove_property("translate");
}
