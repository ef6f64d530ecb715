//! Taking a game to the teacher.

use leptos::prelude::*;
use patolli_class as class;
use patolli_flow::Dialog;
use patolli_present::{art::Icon, text};

use crate::{
    game::app::use_app,
    ui::{Button, HandInPanel, t},
};

/// It is there only while there is a game to hand in.
#[component]
pub fn HandInButton(#[prop(default = "button")] class: &'static str) -> impl IntoView {
    let app = use_app();
    app.read(|flow| flow.to_hand_in().is_some()).then(|| {
        view! { <Button label=t(text::HAND_IN) icon=Icon::Share class id="hand-in" testid="hand-in" press=app.opens(Dialog::HandIn) /> }
    })
}

#[component]
pub fn HandIn() -> impl IntoView {
    use_app().read(|flow| flow.to_hand_in().and_then(class::HandIn::of_save)).map(|game| {
        let asks_names = !game.played().is_some_and(class::Played::has_names);
        view! { <HandInPanel asks_names hand_in=Box::new(move |label| game.clone().labelled(label)) /> }
    })
}
