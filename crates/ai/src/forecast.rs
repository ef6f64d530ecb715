//! What games under a rule set are like, from many played at random.

use patolli_rules::{Position, Rules};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// A game this long would take people several hours.
const THROW_CAP: u32 = 5_000;
const SLICE_THROWS: u32 = 15_000;
const BUDGET_THROWS: u32 = 1_500_000;
const BUDGET_GAMES: u32 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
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

/// Counts how games went. Seat 0 must have thrown first in each.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub games: u32,
    pub first_wins: u32,
    pub ran_out: u32,
    pub unfinished: u32,
    /// How many games took each number of throws.
    lengths: Vec<u32>,
}

impl Tally {
    /// For games of at most `cap` throws.
    pub fn new(cap: u32) -> Tally {
        Tally { lengths: vec![0; cap as usize + 1], ..Tally::default() }
    }

    pub fn add(&mut self, rules: &Rules, end: &Position, throws: u32) {
        self.games += 1;
        self.first_wins += u32::from(end.winner() == Some(0));
        self.ran_out += u32::from((0..rules.players()).any(|seat| !end.in_game(seat)));
        self.unfinished += u32::from(end.winner().is_none());
        self.lengths[throws as usize] += 1;
    }

    /// The length that `percent` of the games do not exceed.
    pub fn throws_at(&self, percent: u32) -> u32 {
        let mut games = 0;
        let too_few = |count: &&u32| {
            games += u64::from(**count);
            games * 100 < u64::from(self.games) * u64::from(percent)
        };
        self.lengths.iter().take_while(too_few).count() as u32
    }
}

/// The same rules always get the same outlook.
#[derive(Clone, Debug)]
pub struct Forecast {
    rules: Rules,
    chance: Xoshiro256PlusPlus,
    tally: Tally,
    throws: u32,
}

impl Forecast {
    pub fn new(rules: &Rules) -> Forecast {
        let chance = Xoshiro256PlusPlus::seed_from_u64(0);
        Forecast { rules: *rules, chance, tally: Tally::new(THROW_CAP), throws: 0 }
    }

    /// Plays one slice of the games; the outlook, once there are enough.
    pub fn run(&mut self) -> Option<Outlook> {
        let slice_end = self.throws + SLICE_THROWS;
        while self.throws < BUDGET_THROWS && self.tally.games < BUDGET_GAMES {
            if self.throws >= slice_end {
                return None;
            }
            self.play_game();
        }
        let Tally { games, first_wins, ran_out, unfinished, .. } = self.tally;
        let percent = |part: u32, whole: u32| ((part * 100 + whole / 2) / whole.max(1)) as u8;
        Some(Outlook {
            games,
            median_throws: self.tally.throws_at(50),
            first_wins_percent: percent(first_wins, games - unfinished),
            ran_out_percent: percent(ran_out, games),
            unfinished_percent: percent(unfinished, games),
        })
    }

    fn play_game(&mut self) {
        let mut position = Position::start(&self.rules, 0).expect("every game has a seat 0");
        let mut throws = 0;
        while throws < THROW_CAP && position.winner().is_none() {
            position.play_at_random(&self.rules, self.chance.next_u64());
            throws += 1;
        }
        self.throws += throws;
        self.tally.add(&self.rules, &position, throws);
    }
}
