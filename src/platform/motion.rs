//! Web Animations. Only transforms and opacity move, which the compositor can do alone.

use js_sys::JSON;
use leptos::prelude::window;
use serde_json::json;
use wasm_bindgen::prelude::*;
use web_sys::Element;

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

/// What is moving.
#[derive(Default)]
pub struct Motion(Vec<Animation>);

impl Motion {
    /// Shows an element in each CSS transform in turn. With `holds`, it waits in the first.
    pub fn play(&mut self, element: &Element, poses: &[String], delay: u32, duration: u32, holds: bool) {
        let keyframes = json!({ "transform": poses, "opacity": [1, 1] });
        let options =
            json!({ "delay": delay, "duration": duration, "fill": if holds { "backwards" } else { "none" } });
        if let [Ok(keyframes), Ok(options)] =
            [keyframes, options].map(|value| JSON::parse(&value.to_string()))
        {
            self.0.extend(element.unchecked_ref::<Animated>().animate(&keyframes, &options));
        }
    }

    /// Leaves everything where it would have ended.
    pub fn stop(&mut self) {
        self.0.drain(..).for_each(|animation| animation.cancel());
    }
}

/// The middle of an element, in pixels from the window's corner.
pub fn centre(element: &Element) -> (i32, i32) {
    let rect = element.get_bounding_client_rect();
    ((rect.left() + rect.width() / 2.0) as i32, (rect.top() + rect.height() / 2.0) as i32)
}
