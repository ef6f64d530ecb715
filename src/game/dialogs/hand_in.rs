//! Taking a game to the teacher.

use leptos::prelude::*;
use patolli_class::{self as class, Sender};
use patolli_flow::{Change, Dialog, Input};
use patolli_present::{art::Icon, text};

use crate::{
    game::app::use_app,
    platform::clock,
    ui::{Button, HandInPanel, TeamName, keyed, t},
};

/// It is there only while there is a game to hand in.
#[component]
pub fn HandInButton(#[prop(default = "button")] class: &'static str) -> impl IntoView {
    let app = use_app();
    let button = move || {
        view! { <Button label=t(text::HAND_IN) icon=Icon::Share class id="hand-in" testid="hand-in" press=app.opens(Dialog::HandIn) /> }
    };
    keyed(move || app.can_hand_in.get(), move |can| can.then(button).into_any())
}

#[component]
pub fn HandIn() -> impl IntoView {
    let app = use_app();
    let (game, class) = app.read(|flow| {
        let save = flow.to_hand_in()?;
        Some((
            class::HandIn::of_save(save)?,
            flow.settings().link().class.clone().unwrap_or(save.class.clone()),
        ))
    })?;
    // Names at the seats are this pair's for certain, and a remembered team's may be the last pair's.
    let has_names = game.played().is_some_and(class::Played::has_names);
    let typed = if has_names { String::new() } else { app.settings.read_untracked().team().into() };
    let name = RwSignal::new(typed.clone());
    let edit = move |typed: String| {
        name.set(typed.clone());
        app.send(Input::Change(Change::Team(typed)));
    };
    let parts = move || {
        let sender = Sender {
            name: name.get(),
            class: class.clone(),
            time: clock::seconds_since_1970(),
            ..Sender::default()
        };
        vec![game.clone().sent_by(sender)]
    };
    Some(view! { <HandInPanel parts=Box::new(parts) name=Some(TeamName { typed, edit: Box::new(edit) }) /> })
}
