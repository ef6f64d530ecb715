//! Buttons.

use std::rc::Rc;

use leptos::prelude::*;
use patolli_present::art::Icon;
use web_sys::MouseEvent;

use crate::platform::motion;

/// What a button does.
pub type Press = Box<dyn Fn()>;

#[component]
pub fn Button(
    #[prop(into)] label: String,
    press: Press,
    #[prop(optional)] icon: Option<Icon>,
    /// A picture to show in place of an icon.
    #[prop(optional)]
    glyph: String,
    #[prop(default = "button")] class: &'static str,
    /// Lets the focus find the button again when it is rebuilt.
    #[prop(optional, into)]
    id: Option<String>,
    #[prop(optional)] testid: &'static str,
    #[prop(optional)] disabled: bool,
    #[prop(optional)] pressed: Option<bool>,
    /// Whether the press is painted before the work that it starts.
    #[prop(optional)]
    paints_first: bool,
) -> impl IntoView {
    let (has_no_words, press) = (class.starts_with("tool"), Rc::new(press));
    let clicked = move |event: MouseEvent| {
        let press = press.clone();
        motion::press_then(event.current_target().filter(|_| paints_first), Box::new(move || press()));
    };
    view! {
        <button
            type="button"
            class=class
            id=id
            data-testid=Some(testid).filter(|testid| !testid.is_empty())
            title=has_no_words.then(|| label.clone())
            disabled=disabled
            aria-pressed=pressed.map(|pressed| pressed.to_string())
            on:click=clicked
        >
            <span class="glyph" inner_html=icon.map_or(glyph, Icon::svg)></span>
            <span class="label">{label.clone()}</span>
        </button>
    }
}

/// A button that shows only its icon. The label is still read out, and shown on hover.
#[component]
pub fn Tool(
    label: &'static str,
    icon: Icon,
    press: Press,
    #[prop(optional)] id: &'static str,
    /// Whether it stays where it is, and may be tapped again at once.
    #[prop(optional)]
    repeats: bool,
    #[prop(optional)] disabled: bool,
    #[prop(optional)] pressed: Option<bool>,
    #[prop(optional)] paints_first: bool,
) -> impl IntoView {
    let class = if repeats { "tool repeats" } else { "tool" };
    let id = Some(id.to_owned()).filter(|id| !id.is_empty());
    Button(ButtonProps {
        label: label.into(),
        press,
        icon: Some(icon),
        glyph: String::new(),
        class,
        id,
        testid: "",
        disabled,
        pressed,
        paints_first,
    })
}

/// A link that looks like a button.
#[component]
pub fn LinkButton(
    label: &'static str,
    icon: Icon,
    class: &'static str,
    #[prop(into)] href: String,
) -> impl IntoView {
    view! {
        <a class=class href=href title=label>
            <span class="glyph" inner_html=icon.svg()></span>
            <span class="label">{label}</span>
        </a>
    }
}
