//! Web Animations. Only transforms and opacity move, which the compositor can do alone.

use js_sys::{Array, JSON};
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

thread_local! {
    static PLAYING: Array = Array::new();
}

pub fn is_reduced() -> bool {
    super::dom::prefers("(prefers-reduced-motion: reduce)")
}

/// Plays JSON keyframes that end where the element already is. With `holds`, it waits in the first one.
pub fn play(element: &Element, keyframes: &str, delay: u32, duration: u32, holds: bool) {
    let fill = if holds { "backwards" } else { "none" };
    let options = format!(r#"{{"delay":{delay},"duration":{duration},"fill":"{fill}"}}"#);
    if let (Ok(keyframes), Ok(options)) = (JSON::parse(keyframes), JSON::parse(&options))
        && let Ok(animation) = element.unchecked_ref::<Animated>().animate(&keyframes, &options)
    {
        PLAYING.with(|playing| playing.push(&animation));
    }
}

/// Leaves everything where it would have ended.
pub fn stop() {
    PLAYING.with(|playing| {
        while playing.length() > 0 {
            playing.pop().unchecked_into::<Animation>().cancel();
        }
    });
}

/// The middle of an element, in pixels from the window's corner.
pub fn centre(element: &Element) -> (i32, i32) {
    let rect = element.get_bounding_client_rect();
    ((rect.left() + rect.width() / 2.0) as i32, (rect.top() + rect.height() / 2.0) as i32)
}
