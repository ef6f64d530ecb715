//! Keeping the reader's place while a screen is built again in other words.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::clock;

const FOLDS: &str = "main details";
/// What a screen has as many of in every language.
const LANDMARKS: &str = "main :is(h2, h3, p, legend, article, figure, .sources li)";

/// Call it after a change and before the page follows. What was unfolded is opened again, and what was at the
/// top of the window returns there. A different screen is left alone.
pub fn keep_place() {
    let open: Vec<bool> = all(FOLDS).iter().map(|fold| fold.has_attribute("open")).collect();
    let landmarks = all(LANDMARKS);
    let is_scrolled = window().scroll_y().is_ok_and(|y| y > 0.0);
    let in_view = landmarks.iter().position(|landmark| is_shown(landmark) && top(landmark) >= 0.0);
    let place = in_view.filter(|_| is_scrolled).map(|index| (index, top(&landmarks[index])));
    clock::after_render(move || {
        let folds = all(FOLDS);
        if folds.len() == open.len() {
            for (fold, is_open) in folds.iter().zip(open) {
                let _ = fold.toggle_attribute_with_force("open", is_open);
            }
        }
        // The focus returns first, which may scroll.
        clock::after_render(move || {
            let rebuilt = all(LANDMARKS);
            if let Some((index, was)) = place.filter(|_| rebuilt.len() == landmarks.len()) {
                window().scroll_by_with_x_and_y(0.0, top(&rebuilt[index]) - was);
            }
        });
    });
}

fn all(selector: &str) -> Vec<Element> {
    let Ok(found) = document().query_selector_all(selector) else { return Vec::new() };
    (0..found.length()).filter_map(|index| Some(found.get(index)?.unchecked_into())).collect()
}

fn is_shown(element: &Element) -> bool {
    element.matches("details:not([open]) > :not(summary), details:not([open]) > :not(summary) *") == Ok(false)
}

fn top(element: &Element) -> f64 {
    element.get_bounding_client_rect().top()
}
