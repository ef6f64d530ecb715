//! The page's language. Changing it rebuilds the screen, so reading it needs no signal.

use std::{cell::Cell, fmt::Display};

use leptos::prelude::*;
use patolli_game::{
    art::Icon,
    text::{self, Lang, Msg},
};

use super::button;
use crate::platform::dom;

thread_local! {
    static LANG: Cell<Lang> = Cell::default();
}

pub fn lang() -> Lang {
    LANG.get()
}

pub fn set_lang(lang: Lang) {
    LANG.set(lang);
    dom::mark_page("lang", Some(lang.code()));
}

pub fn t(message: Msg) -> &'static str {
    message.get(lang())
}

pub fn fill(message: Msg, arguments: &[&dyn Display]) -> String {
    message.fill(lang(), arguments)
}

/// Offers the next language, in its own name.
pub fn language_switch(choose: fn(Lang)) -> AnyView {
    let next = lang().next();
    let switch = button(text::LANGUAGE_NAME.get(next), move || choose(next))
        .icon(Icon::Globe)
        .class("chip language repeats");
    switch.id("language").attribute("lang", next.code()).view()
}
