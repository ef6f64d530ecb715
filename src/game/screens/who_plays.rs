//! The seats on the home screen: people or the computer, with names and colours.

use leptos::prelude::*;
use patolli_flow::{Change, Input};
use patolli_game::{Colour, Kind, MAX_NAME_CHARS};
use patolli_present::{
    art::{self, Icon},
    say, text, words,
};
use patolli_rules::{MAX_SEATS, Seat};

use crate::{
    game::app::use_app,
    platform::dom,
    ui::{Button, Options, Press, TextField, Tool, keyed, lang, live, t},
};

#[component]
pub fn WhoPlays() -> impl IntoView {
    let app = use_app();
    let resize = move |players: usize| -> Press {
        Box::new(move || {
            app.send(Input::Change(Change::Players(players)));
            // At either limit the button that was pressed is disabled.
            match players {
                2 => dom::focus("#more"),
                MAX_SEATS => dom::focus("#fewer"),
                _ => {}
            }
        })
    };
    let rows = move |count: u32| {
        let (count, is_locked) = (count as usize, app.settings.read().policy().is_locked);
        view! {
            <div class="card-head">
                <h2>{t(text::PLAYERS)}</h2>
                <Tool label=t(text::REMOVE_PLAYER) icon=Icon::Minus id="fewer" repeats=true disabled={is_locked || count == 2} press=resize(count - 1) />
                <Tool label=t(text::ADD_PLAYER) icon=Icon::Plus id="more" repeats=true disabled={is_locked || count == MAX_SEATS} press=resize(count + 1) />
            </div>
            {(0..count).map(|seat| view! { <Row seat has_free_colour={count < MAX_SEATS} /> }).collect_view()}
        }
        .into_any()
    };
    let line_up = live(move || {
        let (players, count) = (app.settings.read().players(), app.settings.read().rules().rules.players());
        let seat = |seat: Seat| {
            let (player, is_alone) = (players.get(seat), players.humans(count) == 1);
            let name = match player.kind {
                Kind::Human if is_alone && player.name.is_empty() => t(text::YOU).into(),
                Kind::Human => words::name(players.first(count), seat, lang()),
                computer => t(words::kind_label(computer)).into(),
            };
            view! { <span class="seated"><span class="glyph" inner_html=art::token(player.colour)></span>{name}" "</span> }
        };
        (0..count).map(seat).collect_view().into_any()
    });
    view! {
        <details class="who-plays">
            <summary id="who-plays"><span class="question">{t(text::WHO_PLAYS)}" "</span>{line_up}</summary>
            <section class="card">{keyed(move || app.settings.read().rules().rules.players() as u32, rows)}</section>
        </details>
    }
}

#[component]
fn Row(seat: Seat, has_free_colour: bool) -> impl IntoView {
    let (app, number) = (use_app(), seat + 1);
    let player = move || app.settings.read().players().get(seat).clone();
    let colour = move |colour: Colour| {
        view! {
            <Button
                label=say!(lang(), CHANGE_COLOUR, number = number, colour = t(words::colour_label(colour)))
                glyph=art::token(colour)
                class="tool swatch repeats"
                id=format!("colour-{seat}")
                disabled=!has_free_colour
                press=app.changes(Change::NextColour(seat))
            />
        }
        .into_any()
    };
    let name = move |colour: Colour| {
        view! {
            <TextField
                label=say!(lang(), PLAYER_NAME, number = number)
                id=format!("name-{seat}")
                value=Box::new(move || player().name)
                placeholder=t(words::colour_label(colour))
                most=MAX_NAME_CHARS
                edit=Box::new(move |name| app.send(Input::Change(Change::Name(seat, name))))
            />
        }
        .into_any()
    };
    view! {
        <div class="who-row">
            {keyed(move || player().colour, colour)}
            <Options
                name=format!("kind-{seat}")
                legend=say!(lang(), PLAYER_KIND, number = number)
                labels=Kind::ALL.iter().map(|kind| t(words::kind_label(*kind)).to_owned()).collect()
                as_list=true
                disabled=!app.settings.read_untracked().policy().may_change_seat(seat)
                chosen=Box::new(move || Kind::ALL.iter().position(|kind| *kind == player().kind).unwrap_or_default())
                choose=Box::new(move |index| app.send(Input::Change(Change::Kind(seat, Kind::ALL[index]))))
            />
            {keyed(move || player().colour, name)}
        </div>
    }
}
