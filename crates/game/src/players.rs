//! Who sits where: people or the computer, with their names and colours.

use patolli_ai::Level;
use patolli_rules::{MAX_SEATS, Seat};
use serde::Serialize;

use crate::{
    RecordError,
    json::{self, Value},
    text::{self, Lang, Msg, clip},
};

pub const MAX_NAME_CHARS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Human,
    Computer(Level),
}

impl Kind {
    pub const ALL: [Kind; 4] = [
        Kind::Human,
        Kind::Computer(Level::Easy),
        Kind::Computer(Level::Medium),
        Kind::Computer(Level::Hard),
    ];

    /// As a link spells it.
    pub fn name(self) -> &'static str {
        match self {
            Kind::Human => "human",
            Kind::Computer(level) => level.name(),
        }
    }

    pub fn named(name: &str) -> Option<Kind> {
        Kind::ALL.into_iter().find(|kind| kind.name() == name)
    }

    pub fn label(self) -> Msg {
        match self {
            Kind::Human => text::PERSON,
            Kind::Computer(Level::Easy) => text::EASY,
            Kind::Computer(Level::Medium) => text::MEDIUM,
            Kind::Computer(Level::Hard) => text::HARD,
        }
    }
}

/// Each colour has a shape and a carved mark of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Red,
    Blue,
    Jade,
    Ochre,
}

impl Colour {
    pub const ALL: [Colour; MAX_SEATS] = [Colour::Red, Colour::Blue, Colour::Jade, Colour::Ochre];

    /// In saves, and as a CSS class.
    pub fn name(self) -> &'static str {
        ["red", "blue", "jade", "ochre"][self as usize]
    }

    pub fn label(self) -> Msg {
        [text::RED, text::BLUE, text::JADE, text::OCHRE][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub kind: Kind,
    pub colour: Colour,
    /// Empty for a player who goes by their colour.
    pub name: String,
}

/// All four seats, whatever the number playing. No two share a colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Players([Player; MAX_SEATS]);

#[derive(Serialize)]
pub(crate) struct PlayerJson<'a> {
    kind: &'a str,
    colour: &'a str,
    name: &'a str,
}

impl Default for Players {
    fn default() -> Players {
        Players(Colour::ALL.map(|colour| Player { kind: Kind::Human, colour, name: String::new() }))
    }
}

impl Players {
    pub fn get(&self, seat: Seat) -> &Player {
        &self.0[seat % MAX_SEATS]
    }

    pub fn is_human(&self, seat: Seat) -> bool {
        self.get(seat).kind == Kind::Human
    }

    /// How many of the first `seats` are people.
    pub fn humans(&self, seats: usize) -> usize {
        (0..seats).filter(|seat| self.is_human(*seat)).count()
    }

    pub fn colours(&self) -> [Colour; MAX_SEATS] {
        std::array::from_fn(|seat| self.get(seat).colour)
    }

    pub fn name(&self, seat: Seat, lang: Lang) -> &str {
        let player = self.get(seat);
        if player.name.is_empty() { player.colour.label().get(lang) } else { &player.name }
    }

    /// Seats beyond those given are human.
    #[must_use]
    pub fn with_kinds(mut self, kinds: &[Kind]) -> Players {
        for (seat, player) in self.0.iter_mut().enumerate() {
            player.kind = kinds.get(seat).copied().unwrap_or(Kind::Human);
        }
        self
    }

    pub fn set_kind(&mut self, seat: Seat, kind: Kind) {
        self.0[seat % MAX_SEATS].kind = kind;
    }

    pub fn set_name(&mut self, seat: Seat, name: &str) {
        self.0[seat % MAX_SEATS].name = clip(name.trim_ascii(), MAX_NAME_CHARS).trim_ascii().into();
    }

    /// Whoever had the colour takes this seat's old one.
    pub fn set_colour(&mut self, seat: Seat, colour: Colour) {
        let old = self.get(seat).colour;
        self.0.iter_mut().filter(|player| player.colour == colour).for_each(|player| player.colour = old);
        self.0[seat % MAX_SEATS].colour = colour;
    }

    pub(crate) fn as_json(&self, seats: usize) -> Vec<PlayerJson<'_>> {
        let seated = self.0.iter().take(seats);
        seated
            .map(|player| PlayerJson {
                kind: player.kind.name(),
                colour: player.colour.name(),
                name: &player.name,
            })
            .collect()
    }

    /// Reads the `seats` field of an object.
    pub(crate) fn from_value(object: &Value) -> Result<Players, RecordError> {
        let mut players = Players::default();
        for (seat, player) in json::list(object, "seats")?.iter().take(MAX_SEATS).enumerate() {
            let colour = json::string(player, "colour")?;
            let colour = Colour::ALL.into_iter().find(|known| known.name() == colour);
            players.set_colour(seat, colour.ok_or(RecordError::Field("colour"))?);
            players.set_kind(
                seat,
                Kind::named(json::string(player, "kind")?).ok_or(RecordError::Field("kind"))?,
            );
            players.set_name(seat, json::string(player, "name")?);
        }
        Ok(players)
    }
}
