//! Where a kiosk's result leads: one card about the real game.

use leptos::prelude::*;
use patolli_flow::Input;
use patolli_link::Route;
use patolli_present::{art::Icon, text};

use crate::{
    game::app::use_app,
    ui::{Button, showcase, t},
};

#[component]
pub fn RealGame() -> impl IntoView {
    let app = use_app();
    // The game's length picks the card, so that a second game is likely to show another.
    let pick = app.read(|flow| flow.game().map_or(0, |game| game.record().turns().len()));
    view! {
        <div class="real-game" data-testid="real-game">{showcase(|exhibit| exhibit.one_card(pick))}</div>
        <div class="row">
            <Button label=t(text::PLAY_AGAIN) icon=Icon::Play class="button strong" press=app.sends(Input::PlayAgain) />
            <Button label=t(text::ABOUT) icon=Icon::Book press=app.goes(Route::About) />
        </div>
    }
}
