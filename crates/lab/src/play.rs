//! Whole games between programs, on seeded throws.

use clap::Args;
use patolli_ai::parts::after;
use patolli_rules::{Face, MAX_SEATS, Position, Rules, Seat, Step};
use rand::{Rng, SeedableRng};

pub type Chance = rand::rngs::Xoshiro256PlusPlus;

/// Which games to play.
#[derive(Args, Clone, Copy)]
pub struct Series {
    /// How many games to play
    #[arg(long, default_value_t = 1_000, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    pub games: u32,
    /// Picks the throws; the same seed gives the same results
    #[arg(long, default_value_t = 0)]
    pub seed: u32,
    /// Throws after which a game is stopped unfinished
    #[arg(long, default_value_t = 5_000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub cap: u32,
}

pub struct Game {
    pub turns: Vec<(Face, Option<Step>)>,
    pub end: Position,
}

impl Series {
    /// Plays a game from seat 0. Each seat has throws of its own, fixed by the seed and the `deal`,
    /// so whoever sits there gets the same luck. `choose` is given random bits to vary its play.
    pub fn play(
        &self,
        rules: &Rules,
        deal: u32,
        mut choose: impl FnMut(&Position, Seat, Face, u64) -> Option<Step>,
    ) -> Game {
        let mut dealer = Chance::seed_from_u64(u64::from(self.seed) << 32 | u64::from(deal));
        let mut dice: [Chance; MAX_SEATS] = std::array::from_fn(|_| Chance::seed_from_u64(dealer.next_u64()));
        let mut game = Game { turns: Vec::new(), end: opening(rules) };
        while let Some(seat) = game.end.to_throw().filter(|_| game.turns.len() < self.cap as usize) {
            let face = rules.dice().face(dice[seat].next_u64());
            let from = choose(&game.end, seat, face, dealer.next_u64());
            game.end = after(rules, &game.end, face, from);
            game.turns.push((face, from));
        }
        game
    }
}

/// The start of a game, with seat 0 to throw.
pub fn opening(rules: &Rules) -> Position {
    Position::start(rules, 0).expect("every game has a seat 0")
}
