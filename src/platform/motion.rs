//! Web Animations. Only transforms and opacity move, which the compositor can do alone.

use js_sys::JSON;
use leptos::prelude::window;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use web_sys::{Element, EventTarget};

use super::clock;

const PRESS_MS: u32 = 250;

#[wasm_bindgen]
extern "C" {
    type Animated;
    #[wasm_bindgen(method, catch)]
    fn animate(this: &Animated, keyframes: &JsValue, options: &JsValue) -> Result<Animation, JsValue>;

    type Animation;
    #[wasm_bindgen(method)]
    fn cancel(this: &Animation);
}

pub fn is_reduced() -> bool {
    window()
        .match_media("(prefers-reduced-motion: reduce)")
        .ok()
        .flatten()
        .is_some_and(|query| query.matches())
}

/// How an element looks at one moment of an animation.
pub struct Keyframe {
    pub ms: u32,
    pub transform: String,
    pub is_seen: bool,
}

/// What is moving.
#[derive(Default)]
pub struct Motion(Vec<Animation>);

impl Motion {
    /// Takes an element through keyframes, after a delay. Each has its time in milliseconds, the last the longest.
    pub fn play(&mut self, element: &Element, delay: u32, keyframes: &[Keyframe]) {
        let duration = keyframes.last().map_or(0, |last| last.ms).max(1);
        let list = |value: &dyn Fn(&Keyframe) -> Value| keyframes.iter().map(value).collect::<Value>();
        let properties = json!({
            "offset": list(&|keyframe| (f64::from(keyframe.ms) / f64::from(duration)).into()),
            "transform": list(&|keyframe| keyframe.transform.as_str().into()),
            "opacity": list(&|keyframe| u8::from(keyframe.is_seen).into()),
        });
        self.0.extend(animate(element, &properties, &json!({ "delay": delay, "duration": duration })));
    }

    /// Leaves everything where it would have ended.
    pub fn stop(&mut self) {
        self.0.drain(..).for_each(|animation| animation.cancel());
    }
}

fn animate(element: &Element, keyframes: &Value, options: &Value) -> Option<Animation> {
    let [keyframes, options] = [keyframes, options].map(|value| JSON::parse(&value.to_string()).ok());
    element.unchecked_ref::<Animated>().animate(&keyframes?, &options?).ok()
}

/// Shows that a control is pressed, and leaves `work` until that is on the screen. With no control, it works at once.
pub fn press_then(control: Option<EventTarget>, work: Box<dyn FnOnce()>) {
    let Some(control) = control.map(JsCast::unchecked_into::<Element>) else { return work() };
    animate(&control, &json!({ "opacity": [0.6, 1] }), &PRESS_MS.into());
    clock::after_paint(work);
}

/// The middle of an element, in pixels from the window's corner, and its width.
pub fn centre_and_width(element: &Element) -> (i32, i32, i32) {
    let rect = element.get_bounding_client_rect();
    (
        (rect.left() + rect.width() / 2.0) as i32,
        (rect.top() + rect.height() / 2.0) as i32,
        rect.width() as i32,
    )
}
