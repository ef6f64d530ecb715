//! Which dialog is open.

use leptos::prelude::*;
use patolli::{
    platform::address,
    ui::{SharePanel, button, t},
};
use patolli_game::{
    Link,
    text::{self, Msg},
};

use super::{App, app};
use crate::{kiosk, play, route::Route};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dialog {
    NewGame,
    Share { link: String, about: Msg },
    Table(play::Panel),
    Staff,
}

impl App {
    pub fn share_rules(&self) {
        let link = address::site() + &Link::to_rules(self.rules()).query();
        self.dialog.set(Some(Dialog::Share { link, about: text::SHARE_RULES }));
    }
}

pub fn content() -> Option<(String, AnyView)> {
    Some(match app().dialog.get()? {
        Dialog::NewGame => (t(text::ASK_NEW_GAME).into(), new_game()),
        Dialog::Share { link, about } => {
            (t(text::SHARE).into(), view! { <p>{t(about)}</p> <SharePanel link=link /> }.into_any())
        }
        Dialog::Table(panel) => untrack(|| panel.content())?,
        Dialog::Staff => (t(text::STAFF).into(), untrack(kiosk::staff_page)),
    })
}

fn new_game() -> AnyView {
    view! {
        <p>{t(if kiosk::is_on() { text::ASK_NEW_GAME_KIOSK } else { text::ASK_NEW_GAME_WHY })}</p>
        <div class="row">
            {button(t(text::CONTINUE), || app().go(Route::Game)).view()}
            {button(t(text::NEW_GAME), || app().start_game()).class("button strong").id("new-game").view()}
        </div>
    }
    .into_any()
}
