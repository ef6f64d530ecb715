//! Each player's name and beads, beside their own stones, and the pot.
//!
//! These follow the settled position, so beads and turns change hands when an animation ends.

use leptos::prelude::*;
use patolli::ui::{Reading, fill, keyed, lang, picture, t};
use patolli_game::{Kind, art, text, view::Scene};
use patolli_rules::{Position, Seat};

use super::mat::pot_fits;
use crate::play::stage;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Near,
    Far,
}

fn settled<T: Default>(read: impl Fn(&Position) -> T) -> T {
    stage().settled.read().as_ref().map(read).unwrap_or_default()
}

#[component]
pub fn Seats(side: Side) -> impl IntoView {
    let Some(scene) = stage().scene.get_untracked() else { return ().into_any() };
    let at_corner = |corner: u8| {
        let seat = (0..scene.rules.players()).find(|seat| scene.rules.corner(*seat) == corner);
        seat.map(|seat| card(&scene, seat, corner >= 2))
    };
    let pot = (side == Side::Far && scene.rules.beads() > 0 && !pot_fits(&scene.rules)).then(pot);
    let (class, left, right) = if side == Side::Far { ("seats far", 1, 2) } else { ("seats near", 0, 3) };
    view! { <div class=class>{at_corner(left)}{pot}{at_corner(right)}</div> }.into_any()
}

fn card(scene: &Scene, seat: Seat, on_right: bool) -> AnyView {
    let player = scene.players.get(seat);
    let role = match player.kind {
        Kind::Human if scene.players.humans(scene.rules.players()) == 1 => t(text::YOU),
        Kind::Human => "",
        computer => t(computer.label()),
    };
    let in_game = move || settled(|position| position.in_game(seat));
    let role = keyed(
        move || in_game().into(),
        move || view! { <small>{if in_game() { role } else { t(text::OUT) }}</small> }.into_any(),
    );
    let (colour, edge) = (player.colour.name(), if on_right { " right" } else { "" });
    let class: Reading<String> = Box::new(move || {
        let active = settled(|position| position.to_throw().or(position.winner()) == Some(seat));
        ["seat ", colour, edge, if active { " active" } else { "" }].concat()
    });
    let beads = move || settled(|position| position.beads(seat));
    let purse = move || {
        view! {
            <div class="purse" id=format!("purse-{seat}") role="img" aria-label=fill(text::BEAD_COUNT, &[&beads()])>
                <b>{beads().to_string()}</b>
                {picture("string", art::beads(beads()))}
            </div>
        }
        .into_any()
    };
    view! {
        <div class=class>
            {picture("badge", art::token(player.colour))}
            <p class="who"><b translate="no">{scene.players.name(seat, lang()).to_owned()}</b>{role}</p>
            {(scene.rules.beads() > 0).then(|| keyed(move || beads().into(), purse))}
        </div>
    }
    .into_any()
}

pub fn pot() -> AnyView {
    let beads = || settled(Position::pot);
    keyed(
        move || beads().into(),
        move || {
            view! {
                <div class="the-pot" id="purse-pot" role="img" aria-label=fill(text::POT, &[&beads()])>
                    {picture("clay", art::pot(beads()))}
                    <b>{beads().to_string()}</b>
                </div>
            }
            .into_any()
        },
    )
}
