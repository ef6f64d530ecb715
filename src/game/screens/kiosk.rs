//! What stands in for Home at a kiosk: the attract screen, then a choice of opponent.

use leptos::prelude::*;
use patolli_ai::Level;
use patolli_flow::{Dialog, GameLength, Input};
use patolli_game::Kind;
use patolli_link::Route;
use patolli_present::{
    art::{self, Icon},
    text::{self, Msg},
};
use web_sys::{MouseEvent, PointerEvent};

use super::{
    home::{Continue, Hero},
    story::Turning,
};
use crate::{
    game::{
        app::use_app,
        bar::Masthead,
        table::{Shown, ShownBoard, TakeHome},
    },
    platform::{clock, dom},
    ui::{Button, OffTheMat, t, use_language},
};

const HOLD_MS: u32 = 4000;

#[component]
pub fn Attract(shown: Shown) -> impl IntoView {
    let app = use_app();
    let touched = move |event: MouseEvent| {
        if !dom::within(&event, ".asides, .language, .staff-corner") {
            app.send(Input::BeginVisit);
        }
    };
    let languages = use_language().all.all().iter();
    let invitation =
        languages.map(|lang| view! { <span lang=lang.code()>{text::TOUCH_TO_PLAY.get(*lang)}</span> });
    view! {
        <main class="home attract" on:click=touched>
            <Masthead />
            <div class="hero"><ShownBoard shown /></div>
            <Turning />
            <div class="lobby">
                <OffTheMat scene=shown.scene settled=shown.settled tumble=shown.tumble />
                <button type="button" class="button play" data-testid="play" data-ready="">
                    <span class="glyph" inner_html=art::hand()></span>
                    <span class="invitation">{invitation.collect_view()}</span>
                </button>
                <Asides />
            </div>
            <StaffCorner />
        </main>
    }
}

#[component]
pub fn Lobby() -> impl IntoView {
    let app = use_app();
    let against = |label: Msg, icon: Icon, kind: Kind| {
        view! { <Button label=t(label) icon class="button play" id=format!("against-{}", kind.name()) press=app.sends(Input::PlayAgainst(kind)) /> }
    };
    let choices = match app.settings.read_untracked().policy().may_change_seat(1) {
        true => vec![
            against(text::PLAY_COMPUTER, Icon::Screen, Kind::Computer(Level::Easy)),
            against(text::PLAY_FRIEND, Icon::People, Kind::Human),
        ]
        .into_any(),
        false => view! { <Button label=t(text::PLAY) icon=Icon::Play class="button play" press=app.sends(Input::Play(GameLength::Full)) /> }.into_any(),
    };
    view! {
        <main class="home kiosk-lobby">
            <Masthead />
            <Hero />
            <div class="lobby">{choices}<Continue /><Asides /></div>
        </main>
    }
}

#[component]
fn Asides() -> impl IntoView {
    let app = use_app();
    view! {
        <div class="asides">
            <Button label=t(text::LEARN) icon=Icon::Question id="learn" press=app.goes(Route::Learn) />
            <Button label=t(text::ABOUT) icon=Icon::Book id="about" press=app.goes(Route::About) />
            <TakeHome />
        </div>
    }
}

/// The staff's way in, which opens when it is held.
#[component]
fn StaffCorner() -> impl IntoView {
    // Counts presses and releases, so that a timer can tell whether its press still lasts.
    let (app, contacts) = (use_app(), StoredValue::new(0_u32));
    let contact = move |event: PointerEvent| {
        let Some(press) = contacts.try_get_value().map(|count| count + 1) else { return };
        contacts.set_value(press);
        if event.type_() == "pointerdown" {
            clock::after(HOLD_MS, move || {
                _ = (contacts.try_get_value() == Some(press)).then(|| app.send(Input::Open(Dialog::Staff)))
            });
        }
    };
    view! { <div class="staff-corner" data-testid="staff-corner" on:pointerdown=contact on:pointerup=contact on:pointerleave=contact></div> }
}
