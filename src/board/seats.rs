//! Each player's name and beads, at the tip of their own arm, and the pot between them.

use leptos::prelude::*;
use patolli::ui::{fill, lang, live, picture, t};
use patolli_game::{Kind, art, text, view::Scene};
use patolli_rules::{Position, Seat};

use super::mat::pot_fits;
use crate::play::stage;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Near,
    Far,
}

#[component]
pub fn Seats(side: Side) -> impl IntoView {
    let cards = live(move || {
        // Beads and turns change hands when the animation ends, not when it starts.
        let Some(position) = stage().settled.get() else { return ().into_any() };
        let Some(scene) = stage().scene.get_untracked() else { return ().into_any() };
        let at_corner = |corner: u8| {
            let seat = (0..scene.rules.players()).find(|seat| scene.rules.corner(*seat) == corner);
            seat.map(|seat| card(&scene, &position, seat, corner >= 2))
        };
        let pot = (side == Side::Far && scene.rules.beads() > 0 && !pot_fits(&scene.rules))
            .then(|| pot(position.pot()));
        let (left, right) = if side == Side::Far { (1, 2) } else { (0, 3) };
        vec![at_corner(left), pot, at_corner(right)].into_any()
    });
    view! { <div class=if side == Side::Far { "seats far" } else { "seats near" }>{cards}</div> }
}

fn card(scene: &Scene, position: &Position, seat: Seat, on_right: bool) -> AnyView {
    let (player, active) = (scene.players.get(seat), position.to_throw().or(position.winner()) == Some(seat));
    let role = match player.kind {
        _ if !position.in_game(seat) => t(text::OUT),
        Kind::Human if scene.players.humans(scene.rules.players()) == 1 => t(text::YOU),
        Kind::Human => "",
        computer => t(computer.label()),
    };
    let beads = position.beads(seat);
    let purse = (scene.rules.beads() > 0).then(|| {
        view! {
            <div class="purse" id=format!("purse-{seat}") role="img" aria-label=fill(text::BEAD_COUNT, &[&beads])>
                <b>{beads.to_string()}</b>
                {picture("string", art::beads(beads))}
            </div>
        }
        .into_any()
    });
    view! {
        <div class=format!("seat {}{}{}", player.colour.name(), if on_right { " right" } else { "" }, if active { " active" } else { "" })>
            {picture("badge", art::token(player.colour))}
            <p class="who">
                <b translate="no">{scene.players.name(seat, lang()).to_owned()}</b>
                <small>{role}</small>
            </p>
            {purse}
        </div>
    }
    .into_any()
}

pub fn pot(beads: u8) -> AnyView {
    view! {
        <div class="the-pot" id="purse-pot" role="img" aria-label=fill(text::POT, &[&beads])>
            {picture("clay", art::pot(beads))}
            <b>{beads.to_string()}</b>
        </div>
    }
    .into_any()
}
