//! A challenge: one game's rules, seats and throws, with how one or two people played it.

mod query;

use patolli_game::{Game, Kind, Players, Seed};
use patolli_present::words::{Help, NamedRules};
use patolli_rules::{Seat, Variant};

/// A seed below this is a date, as in 20261225. One that is drawn at random all but never is.
const DAYS: u64 = 100_000_000;

/// All that two people must share to play the same game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    /// The rule set.
    pub rules: NamedRules,
    /// One person, and the computer in the other seats.
    pub seats: Vec<Kind>,
    /// The bits of a [`Seed::PerSeat`].
    pub seed: u64,
}

impl Terms {
    /// The game of a day such as 20261225. It is frozen, so that every release plays the same one. Its opponent
    /// needs no weights, and so no connection.
    pub fn of_day(day: u32) -> Terms {
        let seats = ["human", "medium"].into_iter().filter_map(Kind::named).collect();
        Terms { rules: NamedRules::preset(Variant::Clash, 2), seats, seed: day.into() }
    }

    /// A game's own, if it has a [`Seed::PerSeat`] and one person plays the computer.
    pub fn of(game: &Game, rules: NamedRules) -> Option<Terms> {
        let &Seed::PerSeat { bits, .. } = game.seed() else { return None };
        let seats = game.players().first(rules.rules.players()).iter().map(|player| player.kind).collect();
        Some(Terms { rules, seats, seed: bits }).filter(Terms::is_sound)
    }

    /// A day's throws come only with that day's rules, so that no link can use up its first try on another game.
    fn is_sound(&self) -> bool {
        self.seats.iter().filter(|kind| **kind == Kind::Human).count() == 1
            && day_of(self.seed).is_none_or(|day| *self == Terms::of_day(day))
    }

    /// The person's seat.
    pub fn seat(&self) -> Seat {
        self.seats.iter().position(|kind| *kind == Kind::Human).unwrap_or_default()
    }

    /// The game before its first throw.
    pub fn new_game(&self) -> Game {
        Game::new(self.rules.rules, self.players(), self.shared_seed())
    }

    /// The finished game that has these [`Game::choices`].
    pub fn replay(&self, choices: &str) -> Option<Game> {
        Game::from_choices(self.rules.rules, self.players(), self.shared_seed(), choices)
    }

    fn players(&self) -> Players {
        Players::default().with_kinds(&self.seats)
    }

    fn shared_seed(&self) -> Seed {
        Seed::PerSeat { bits: self.seed, is_shared: true }
    }
}

/// The day whose game has a seed, if any has.
pub fn day_of(seed: u64) -> Option<u32> {
    (seed < DAYS).then_some(seed as u32)
}

/// One person's finished game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// Its [`Game::choices`].
    pub choices: String,
    /// What they used.
    pub help: Help,
    /// Empty unless they typed one for this link.
    pub name: String,
}

/// What a challenge's link holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// What is played.
    pub terms: Terms,
    /// The game to beat.
    pub challenger: Entry,
    /// In a link that is sent back, the friend's game.
    pub reply: Option<Entry>,
}
