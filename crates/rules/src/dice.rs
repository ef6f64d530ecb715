//! The faces of the beans and of the die.

use crate::{Dice, Face};

impl Dice {
    /// Each face with its weight.
    pub fn faces(self) -> [(Face, u8); 6] {
        match self {
            Dice::Beans => [(0, 1), (1, 5), (2, 10), (3, 10), (4, 5), (5, 1)],
            Dice::Die => [(1, 1), (2, 1), (3, 1), (4, 1), (5, 1), (6, 1)],
        }
    }

    /// The sum of the weights.
    pub fn outcomes(self) -> u8 {
        match self {
            Dice::Beans => 32,
            Dice::Die => 6,
        }
    }

    /// Whether a throw can show this face.
    #[inline]
    pub fn has(self, face: Face) -> bool {
        match self {
            Dice::Beans => face <= 5,
            Dice::Die => (1..=6).contains(&face),
        }
    }

    /// The face that 64 random bits show. Each of the five lowest bits is one bean.
    #[inline]
    pub fn face(self, bits: u64) -> Face {
        match self {
            Dice::Beans => (bits & 31).count_ones() as Face,
            Dice::Die => (bits % 6) as Face + 1,
        }
    }
}
