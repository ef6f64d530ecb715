//! A turn played out of sight while Home is idle.
//!
//! A browser compiles each function of the wasm when it is first called, which would otherwise be half the wait for Play.

use std::rc::Rc;

use leptos::prelude::*;
use patolli_flow::{Act, Device, Flow, GameLength, Input, Switch};
use patolli_game::Command;
use patolli_link::{Address, Route};
use patolli_store::Stored;

use super::{
    app::App,
    table::{PlayScreen, TableSignals},
};
use crate::{
    platform::clock::{self, BrowserClock},
    ui::{lang, use_language},
};

/// Between one step and the next, so that a tap never waits for them all.
const PAUSE_MS: u32 = 60;
const LINK: &str = "?preset=clash&seats=human,human&pace=instant&seed=warm-up";

/// No effect of the hidden app's is carried out, and its table is never put on the page.
pub fn warm_up(app: App) {
    let (owner, mut hidden, mut screen, mut step) = (Owner::new(), None, None, 0);
    let next = move || {
        let (is_idle, title) = (app.screen.read_untracked().route == Route::Home, document().title());
        step += 1;
        owner.with(|| match (step, hidden) {
            _ if !is_idle => {}
            (1, _) => hidden = Some(hidden_app()),
            (2, Some(hidden)) => {
                provide_context(hidden);
                screen =
                    TableSignals::new(hidden).map(|table| view! { <PlayScreen table /> }.into_any().build());
                document().set_title(&title);
            }
            (3, Some(hidden)) => drop(hidden.update(Input::Act(Act::Command(Command::Throw)))),
            (4, Some(hidden)) => drop(hidden.update(Input::Act(Act::Command(Command::Move(Some(0)))))),
            _ if app.settings.read_untracked().is_on(Switch::Sound) => app.open_speaker(),
            _ => {}
        });
        let goes_on = is_idle && step < 5;
        if !goes_on {
            screen.take();
            owner.cleanup();
        }
        goes_on
    };
    clock::after_render(|| clock::after_paint(Box::new(|| repeat(Box::new(next)))));
}

fn hidden_app() -> App {
    let mut device = Device::new(Rc::new(BrowserClock), 0, use_language().all);
    device.lang = lang();
    let (mut flow, _) = Flow::start(device, Stored::default(), &Address::read(LINK));
    flow.update(Input::Play(GameLength::Full));
    App::over(flow)
}

fn repeat(mut step: Box<dyn FnMut() -> bool>) {
    clock::after(PAUSE_MS, move || _ = step().then(|| repeat(step)));
}
