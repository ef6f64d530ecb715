//! What games under a rule set are like, from many played with a purpose.

use patolli_rules::{Position, Rules};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{casual::Beginner, expectimax::after, tally::Tally};

/// A game this long would take people several hours.
const THROW_CAP: u32 = 5_000;
const SLICE_THROWS: u32 = 4_000;
const BUDGET_THROWS: u32 = 600_000;
const BUDGET_GAMES: u32 = 10_000;

/// What a [`Forecast`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
    /// How many games were played.
    pub games: u32,
    /// The cap, if half the games reach it.
    pub median_throws: u32,
    /// Of the games that finished.
    pub first_wins_percent: u8,
    /// Games in which someone went out for want of beads.
    pub ran_out_percent: u8,
    /// Games stopped at the cap.
    pub unfinished_percent: u8,
}

/// Games between beginners, who capture when they can and mind their last beads.
/// The same rules always get the same outlook.
#[derive(Clone, Debug)]
pub struct Forecast {
    rules: Rules,
    chance: Xoshiro256PlusPlus,
    tally: Tally,
    /// Throws in the games that have been tallied.
    throws: u32,
    /// The game being played, and its throws so far.
    game: (Position, u32),
}

impl Forecast {
    /// A forecast with no games played yet.
    pub fn new(rules: &Rules) -> Forecast {
        let chance = Xoshiro256PlusPlus::seed_from_u64(0);
        Forecast { rules: *rules, chance, tally: Tally::new(THROW_CAP), throws: 0, game: new_game(rules) }
    }

    /// Plays one slice of the games; the outlook, once there are enough.
    pub fn run(&mut self) -> Option<Outlook> {
        for _ in 0..SLICE_THROWS {
            if self.throws >= BUDGET_THROWS || self.tally.games >= BUDGET_GAMES {
                return Some(self.outlook());
            }
            self.throw();
        }
        None
    }

    fn outlook(&self) -> Outlook {
        let Tally { games, first_wins, ran_out, unfinished, .. } = self.tally;
        let percent = |part: u32, whole: u32| ((part * 100 + whole / 2) / whole.max(1)) as u8;
        Outlook {
            games,
            median_throws: self.tally.throws_at(50),
            first_wins_percent: percent(first_wins, games - unfinished),
            ran_out_percent: percent(ran_out, games),
            unfinished_percent: percent(unfinished, games),
        }
    }

    fn throw(&mut self) {
        let (rules, (position, throws)) = (&self.rules, &mut self.game);
        let face = rules.dice().face(self.chance.next_u64());
        let from = Beginner::SENSIBLE.choose(rules, position, face, self.chance.next_u64());
        *position = after(rules, position, face, from);
        *throws += 1;
        if position.winner().is_some() || *throws == THROW_CAP {
            self.throws += *throws;
            self.tally.add(rules, position, *throws);
            self.game = new_game(rules);
        }
    }
}

fn new_game(rules: &Rules) -> (Position, u32) {
    (Position::start(rules, 0).expect("every game has a seat 0"), 0)
}
