//! Who sits where: people or the computer, with their names and colours.

use patolli_ai::Level;
use patolli_rules::{MAX_SEATS, Seat};
use serde::{Deserialize, Serialize};

use crate::{clip_name, json};

/// The longest name, in characters as a reader counts them.
pub const MAX_NAME_CHARS: usize = 16;

/// Who makes a seat's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
#[non_exhaustive]
pub enum Kind {
    /// A person.
    Human,
    /// The computer, at a level.
    Computer(Level),
}

impl Kind {
    /// A person, then the levels from the weakest.
    pub const ALL: &[Kind] = &[
        Kind::Human,
        Kind::Computer(Level::Easy),
        Kind::Computer(Level::Medium),
        Kind::Computer(Level::Hard),
    ];

    /// As a link spells it.
    pub fn name(self) -> &'static str {
        self.level().map_or("human", Level::name)
    }

    /// The kind that a link spells so.
    pub fn named(name: &str) -> Option<Kind> {
        Kind::ALL.iter().copied().find(|kind| kind.name() == name)
    }

    /// `None` for a person.
    pub fn level(self) -> Option<Level> {
        match self {
            Kind::Human => None,
            Kind::Computer(level) => Some(level),
        }
    }
}

impl TryFrom<String> for Kind {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Kind, Self::Error> {
        Kind::named(&name).ok_or("unknown `kind`")
    }
}

impl From<Kind> for &str {
    fn from(kind: Kind) -> Self {
        kind.name()
    }
}

/// A side's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Colour {
    /// Seat 0's, unless it is changed.
    Red,
    /// Seat 1's.
    Blue,
    /// Seat 2's.
    Jade,
    /// Seat 3's.
    Ochre,
}

impl Colour {
    /// By the seat that has each at first.
    pub const ALL: [Colour; MAX_SEATS] = [Colour::Red, Colour::Blue, Colour::Jade, Colour::Ochre];

    /// As a file spells it.
    pub fn name(self) -> &'static str {
        match self {
            Colour::Red => "red",
            Colour::Blue => "blue",
            Colour::Jade => "jade",
            Colour::Ochre => "ochre",
        }
    }
}

/// Whoever has a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Player {
    /// A person or the computer.
    pub kind: Kind,
    /// The colour of their stones.
    pub colour: Colour,
    /// Empty for a player who goes by their colour.
    #[serde(default, deserialize_with = "json::or_default")]
    pub name: String,
}

/// All four seats, whatever the number playing. No two share a colour. By default all are people.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Players([Player; MAX_SEATS]);

impl Default for Players {
    fn default() -> Players {
        Players(Colour::ALL.map(|colour| Player { kind: Kind::Human, colour, name: String::new() }))
    }
}

impl Players {
    /// These players in the first seats.
    pub fn seated(seats: &[Player]) -> Players {
        let mut players = Players::default();
        for (seat, player) in seats.iter().take(MAX_SEATS).enumerate() {
            players.set_colour(seat, player.colour);
            players.set_kind(seat, player.kind);
            players.set_name(seat, &player.name);
        }
        players
    }

    /// Whoever has a seat.
    pub fn get(&self, seat: Seat) -> &Player {
        &self.0[seat % MAX_SEATS]
    }

    /// Those who play when there are so many seats.
    pub fn first(&self, seats: usize) -> &[Player] {
        &self.0[..seats.min(MAX_SEATS)]
    }

    /// Whether a person has a seat.
    pub fn is_human(&self, seat: Seat) -> bool {
        self.get(seat).kind == Kind::Human
    }

    /// How many of the first `seats` are people.
    pub fn humans(&self, seats: usize) -> usize {
        (0..seats).filter(|seat| self.is_human(*seat)).count()
    }

    /// Each seat's colour.
    pub fn colours(&self) -> [Colour; MAX_SEATS] {
        std::array::from_fn(|seat| self.get(seat).colour)
    }

    /// Seats beyond those given are human.
    #[must_use]
    pub fn with_kinds(mut self, kinds: &[Kind]) -> Players {
        for (seat, player) in self.0.iter_mut().enumerate() {
            player.kind = kinds.get(seat).copied().unwrap_or(Kind::Human);
        }
        self
    }

    /// Gives a seat to a person or the computer.
    pub fn set_kind(&mut self, seat: Seat, kind: Kind) {
        self.0[seat % MAX_SEATS].kind = kind;
    }

    /// A name beyond [`MAX_NAME_CHARS`] is cut, and one that cannot be seen is no name.
    pub fn set_name(&mut self, seat: Seat, name: &str) {
        self.0[seat % MAX_SEATS].name = clip_name(name, MAX_NAME_CHARS);
    }

    /// Whoever had the colour takes this seat's old one.
    pub fn set_colour(&mut self, seat: Seat, colour: Colour) {
        let old = self.get(seat).colour;
        self.0.iter_mut().filter(|player| player.colour == colour).for_each(|player| player.colour = old);
        self.0[seat % MAX_SEATS].colour = colour;
    }
}
