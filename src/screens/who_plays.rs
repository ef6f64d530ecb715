//! The seats on the home screen: people or the computer, with names and colours.

use leptos::prelude::*;
use patolli::{
    platform::dom,
    ui::{Options, TextField, button, fill, keyed, t},
};
use patolli_game::{
    Colour, Kind, MAX_NAME_CHARS,
    art::{self, Icon},
    link::with_players,
    text,
};
use patolli_rules::{MAX_SEATS, Seat};

use crate::app::app;

pub fn who_plays() -> AnyView {
    let seats = || app().rules().players();
    let rows = move || {
        let count = seats();
        let resize = |players: usize| {
            move || {
                app().set_rules(with_players(app().rules(), players));
                // At either limit the button that was pressed is disabled.
                match players {
                    2 => dom::focus("#more"),
                    MAX_SEATS => dom::focus("#fewer"),
                    _ => {}
                }
            }
        };
        let free = !app().is_locked();
        view! {
            <div class="card-head">
                <h2>{t(text::WHO_PLAYS)}</h2>
                {button(t(text::REMOVE_PLAYER), resize(count - 1)).tool(Icon::Minus).id("fewer").enabled(free && count > 2).view()}
                {button(t(text::ADD_PLAYER), resize(count + 1)).tool(Icon::Plus).id("more").enabled(free && count < MAX_SEATS).view()}
            </div>
            {(0..count).map(row).collect::<Vec<_>>()}
        }
        .into_any()
    };
    view! { <section class="card">{keyed(seats, rows)}</section> }.into_any()
}

fn row(seat: Seat) -> AnyView {
    let number = seat + 1;
    let colour = move || app().players().get(seat).colour;
    let colour_and_name = move || {
        let next = Colour::ALL[(colour() as usize + 1) % MAX_SEATS];
        let change = move || app().change_settings(&|settings| settings.players.set_colour(seat, next));
        let label = fill(text::CHANGE_COLOUR, &[&number, &t(colour().label())]);
        view! {
            {button(&label, change).class("tool swatch repeats").glyph(art::token(colour())).id(&format!("colour-{seat}")).view()}
            <TextField
                label=fill(text::PLAYER_NAME, &[&number])
                id=format!("name-{seat}")
                value=app().players().get(seat).name.clone()
                placeholder=t(colour().label()).into()
                most=MAX_NAME_CHARS
                edit=Box::new(move |name| app().change_settings(&|settings| settings.players.set_name(seat, &name)))
            />
        }
        .into_any()
    };
    view! {
        <div class="who-row">
            {keyed(move || colour() as usize, colour_and_name)}
            <Options
                name=format!("kind-{seat}")
                legend=fill(text::PLAYER_KIND, &[&number])
                labels=Kind::ALL.map(|kind| t(kind.label()).to_owned()).into()
                as_list=true
                chosen=Box::new(move || Kind::ALL.iter().position(|kind| *kind == app().players().get(seat).kind).unwrap_or_default())
                choose=Box::new(move |index| app().set_kind(seat, Kind::ALL[index % Kind::ALL.len()]))
            />
        </div>
    }
    .into_any()
}
