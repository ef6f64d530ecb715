//! The named rule sets. Printed links depend on them, so their meanings never change.

use crate::{
    Rules,
    rule::declared::{
        Beads, Blank, Board, Capture, Direction, Entry, Goal, Prizes, Start, Stones, Stuck, Toll, Triangles,
        Values, Zone,
    },
};

/// A named rule set, which a link gives as `preset`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Wikipedia's reconstruction, with an easier start. It is the default.
    Classic,
    /// Classic, for a short visit.
    Quick,
    /// Classic, without stakes.
    Race,
    /// Classic, with the reconstruction's own entry.
    Strict,
    /// The rules published at bead.game.
    Bead,
    /// Wikipedia's reconstruction, in rounds.
    Treasure,
    /// After R. C. Bell (1960).
    Bell,
    /// Our choice for a first game: as short as Quick, but the sides meet.
    Clash,
}

impl Variant {
    /// Every named rule set, Classic first.
    pub const ALL: &'static [Variant] = &[
        Variant::Classic,
        Variant::Quick,
        Variant::Race,
        Variant::Strict,
        Variant::Bead,
        Variant::Treasure,
        Variant::Bell,
        Variant::Clash,
    ];

    /// The rule set that a link calls `name`.
    pub fn named(name: &str) -> Option<Variant> {
        Variant::ALL.iter().copied().find(|variant| variant.name() == name)
    }

    /// The named rule set that differs from `rules` in the fewest rules; the first on a tie.
    pub fn nearest(rules: &Rules) -> Variant {
        let differences = |variant: &Variant| rules.changes_from(&variant.rules()).count();
        Variant::ALL.iter().copied().min_by_key(differences).unwrap_or(Variant::Classic)
    }

    /// Its spelling in a link.
    pub fn name(self) -> &'static str {
        match self {
            Variant::Classic => "classic",
            Variant::Quick => "quick",
            Variant::Race => "race",
            Variant::Strict => "strict",
            Variant::Bead => "bead",
            Variant::Treasure => "treasure",
            Variant::Bell => "bell",
            Variant::Clash => "clash",
        }
    }

    /// Its rules, for two players.
    pub fn rules(self) -> Rules {
        let classic = Values::CLASSIC;
        Rules::from_values(match self {
            Variant::Classic => classic,
            Variant::Quick => Values { stones: Stones(2), beads: Beads(5), ..classic },
            Variant::Race => Values { stones: Stones(3), beads: Beads(0), ..classic },
            Variant::Strict => Values { start: Start::Strict, ..classic },
            Variant::Bead => Values {
                beads: Beads(8),
                start: Start::Tries,
                entry: Entry::Tip,
                triangles: Triangles::Wide,
                blank: Blank::Off,
                stuck: Stuck::Opponent,
                prizes: Prizes::None,
                goal: Goal::Beads,
                ..classic
            },
            Variant::Treasure => Values {
                beads: Beads(6),
                start: Start::Strict,
                prizes: Prizes::Both,
                goal: Goal::Beads,
                ..classic
            },
            Variant::Bell => Values {
                beads: Beads(20),
                board: Board::Medium,
                start: Start::First,
                capture: Capture::None,
                toll: Toll::Double,
                blank: Blank::Off,
                stuck: Stuck::Pot,
                ..classic
            },
            Variant::Clash => Values {
                stones: Stones(2),
                beads: Beads(7),
                direction: Direction::Opposed,
                zone: Zone::Wide,
                ..classic
            },
        })
    }
}
