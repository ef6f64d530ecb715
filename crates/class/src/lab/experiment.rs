//! Simulated throws. A die is thrown with every throw of the beans, so that the two always compare.

use patolli_rules::{Dice, Face};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Model, Tally};

/// The most throws that one experiment holds.
pub const MAX_THROWS: u32 = 1_000_000;

/// A run of simulated throws, made a few at a time.
#[derive(Clone, Debug)]
pub struct Experiment {
    /// What the beans have shown.
    pub beans: Tally,
    /// What the die has shown.
    pub die: Tally,
    /// One bit for each bean that showed its hole, and the die's face.
    pub last: Option<(u8, Face)>,
    hole_percent: u8,
    /// Throws that were asked for, and are still to be made.
    waiting: u32,
    generator: Xoshiro256PlusPlus,
}

impl Experiment {
    /// No throws yet, of beans that show their holes so many times in a hundred.
    pub fn new(hole_percent: u8, seed: u64) -> Experiment {
        let hole_percent = hole_percent.min(100);
        Experiment {
            beans: Tally::new(Model::Beans(hole_percent)),
            die: Tally::new(Model::Die),
            last: None,
            hole_percent,
            waiting: 0,
            generator: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    /// How many times in a hundred a bean shows its hole.
    pub fn hole_percent(&self) -> u8 {
        self.hole_percent
    }

    /// Whether throws are waiting.
    pub fn is_busy(&self) -> bool {
        self.waiting > 0
    }

    /// Asks for more throws, and says whether they fit under [`MAX_THROWS`].
    #[must_use]
    pub fn ask(&mut self, throws: u32) -> bool {
        let fits = throws <= MAX_THROWS - self.beans.throws() - self.waiting;
        if fits {
            self.waiting += throws;
        }
        fits
    }

    /// Makes some of the waiting throws. Batches grow with the tally, so that the bars are seen to settle.
    pub fn advance(&mut self) {
        let batch = (self.beans.throws() / 4).clamp(1, 2000).min(self.waiting);
        self.waiting -= batch;
        (0..batch).for_each(|_| self.throw());
    }

    /// Makes all the waiting throws.
    pub fn finish(&mut self) {
        while self.is_busy() {
            self.advance();
        }
    }

    fn throw(&mut self) {
        let chance = u64::from(self.hole_percent);
        let holes =
            (0..5).fold(0u8, |holes, _| holes << 1 | u8::from(self.generator.next_u64() % 100 < chance));
        let face = Dice::Die.face(self.generator.next_u64());
        self.beans.counts[usize::from(Dice::Beans.face(holes.into()))] += 1;
        self.die.counts[usize::from(face - 1)] += 1;
        self.last = Some((holes, face));
    }
}
