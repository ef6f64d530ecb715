//! Counting how games went.

use patolli_rules::{Position, Rules};

/// Counts how games went. Seat 0 must have thrown first in each.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tally {
    /// Games counted.
    pub games: u32,
    /// Games that seat 0 won.
    pub first_wins: u32,
    /// Games in which someone went out for want of beads.
    pub ran_out: u32,
    /// Games that nobody won.
    pub unfinished: u32,
    /// How many games took each number of throws.
    lengths: Vec<u32>,
}

impl Tally {
    /// For games of at most `cap` throws.
    pub fn new(cap: u32) -> Tally {
        Tally { games: 0, first_wins: 0, ran_out: 0, unfinished: 0, lengths: vec![0; cap as usize + 1] }
    }

    /// Counts a game by its last position and its length, which must be within the cap.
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
