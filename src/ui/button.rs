//! The one button.

use leptos::{
    attr::{
        any_attribute::{AnyAttribute, IntoAnyAttribute},
        custom::custom_attribute,
    },
    prelude::*,
};
use patolli_game::art::Icon;

/// Boxed, so that each step of building one passes a pointer: much less code than copying its parts.
#[must_use]
pub struct Button(Box<Parts>);

struct Parts {
    label: String,
    class: &'static str,
    /// Markup from the game's `art`, shown before the label.
    glyph: String,
    attributes: Vec<AnyAttribute>,
    press: Box<dyn Fn()>,
}

pub fn button(label: &str, press: impl Fn() + 'static) -> Button {
    Button::new(label, Box::new(press))
}

impl Button {
    fn new(label: &str, press: Box<dyn Fn()>) -> Button {
        Button(Box::new(Parts {
            label: label.into(),
            class: "button",
            glyph: String::new(),
            attributes: Vec::new(),
            press,
        }))
    }

    pub fn class(mut self, class: &'static str) -> Button {
        self.0.class = class;
        self
    }

    pub fn icon(self, icon: Icon) -> Button {
        self.glyph(icon.svg())
    }

    pub fn glyph(mut self, glyph: String) -> Button {
        self.0.glyph = glyph;
        self
    }

    /// Shows only the icon. The label is still read out, and shown on hover.
    pub fn tool(self, icon: Icon) -> Button {
        let label = self.0.label.clone();
        self.icon(icon).class("tool repeats").attribute("title", &label)
    }

    /// Lets the focus find the button again when it is rebuilt.
    pub fn id(self, id: &str) -> Button {
        self.attribute("id", id)
    }

    pub fn pressed(self, pressed: bool) -> Button {
        self.attribute("aria-pressed", if pressed { "true" } else { "false" })
    }

    pub fn enabled(self, enabled: bool) -> Button {
        if enabled { self } else { self.attribute("disabled", "") }
    }

    pub fn attribute(mut self, name: &'static str, value: &str) -> Button {
        self.0.attributes.push(custom_attribute(name, value.to_owned()).into_any_attr());
        self
    }

    pub fn view(self) -> AnyView {
        let Parts { label, class, glyph, attributes, press } = *self.0;
        view! {
            <button type="button" class=class on:click=move |_| press() {..attributes}>
                <span class="glyph" inner_html=glyph></span>
                <span class="label">{label}</span>
            </button>
        }
        .into_any()
    }
}
