//! One tap, one action: the second tap of a double never lands on what has just appeared.

use std::cell::Cell;

use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent};

use super::{clock, dom};

const DOUBLE_TAP_MS: f64 = 350.0;
const SAME_SPOT_PX: i32 = 24;
/// Controls that stay where they are, and are meant to be tapped again and again.
const REPEATABLE: &str = "input,select,label,summary,.repeats";

#[derive(Clone, Copy)]
struct Tap {
    time: f64,
    x: i32,
    y: i32,
}

thread_local! {
    static LAST: Cell<Option<Tap>> = const { Cell::new(None) };
}

pub fn guard() {
    dom::listen(&["click"], swallow_second_tap);
}

/// For how many more milliseconds a tap could be the second of a double.
pub fn echo() -> u32 {
    LAST.get().map_or(0.0, |last| (last.time + DOUBLE_TAP_MS - clock::now()).clamp(0.0, DOUBLE_TAP_MS)) as u32
}

fn swallow_second_tap(event: &Event) {
    let click: &MouseEvent = event.unchecked_ref();
    // A key, or a screen reader's gesture, makes a click with no count.
    if click.detail() == 0 {
        return;
    }
    let tap = Tap { time: clock::now(), x: click.client_x(), y: click.client_y() };
    let same_spot =
        LAST.get().is_some_and(|last| (last.x - tap.x).abs().max((last.y - tap.y).abs()) <= SAME_SPOT_PX);
    if same_spot && echo() > 0 {
        event.stop_immediate_propagation();
        event.prevent_default();
    } else {
        LAST.set((!dom::within(event, REPEATABLE)).then_some(tap));
    }
}
