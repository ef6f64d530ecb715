//! What the players are called.

use patolli_ai::Level;
use patolli_game::{Colour, Kind, Player};
use patolli_rules::Seat;

use crate::{
    say,
    text::{self, Lang, Msg},
};

/// "Person", or the computer's level.
pub fn kind_label(kind: Kind) -> Msg {
    match kind.level() {
        None => text::PERSON,
        Some(Level::Easy) => text::EASY,
        Some(Level::Medium) => text::MEDIUM,
        Some(Level::Hard) => text::HARD,
    }
}

/// A colour's name.
pub fn colour_label(colour: Colour) -> Msg {
    [text::RED, text::BLUE, text::JADE, text::OCHRE][colour as usize]
}

/// A name that tells one of the `players` from the others, and is safe inside a sentence.
pub fn name(players: &[Player], seat: Seat, lang: Lang) -> String {
    let colour = |player: &Player| colour_label(player.colour).get(lang);
    let plain =
        |player: &Player| lang.lowercase(if player.name.is_empty() { colour(player) } else { &player.name });
    let Some(player) = players.get(seat) else { return String::new() };
    if player.name.is_empty() {
        return colour(player).into();
    }
    let name = isolated(&player.name);
    let is_shared = players.iter().filter(|other| plain(other) == plain(player)).count() > 1;
    if is_shared { say!(lang, NAME_WITH_COLOUR, name = name, colour = colour(player)) } else { name }
}

/// Left to itself, a name written from right to left swaps places with the numbers beside it.
pub(super) fn isolated(name: &str) -> String {
    let runs_leftwards = |c: char| {
        matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
            || matches!(c, '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
    };
    if name.contains(runs_leftwards) { format!("\u{2068}{name}\u{2069}") } else { name.into() }
}
