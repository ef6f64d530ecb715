//! The cross: its squares and their markings.

use crate::Square;

/// What is painted on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    /// Nothing.
    Plain,
    /// One of the four squares where the arms meet.
    Centre,
    /// One of the two squares at the rounded end of an arm.
    End,
    /// A dark triangle.
    Triangle,
}

/// The shape of a rule set's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) squares: u8,
    pub(crate) triangles: u8,
}

impl Board {
    /// How many squares it has.
    pub fn squares(self) -> u8 {
        self.squares
    }

    /// Squares from one centre square to the next.
    pub fn period(self) -> u8 {
        self.squares / 4
    }

    /// Squares along one lane of an arm.
    pub fn arm(self) -> u8 {
        (self.period() - 1) / 2
    }

    /// How far out along its lane a square lies: 0 in the centre, [`Board::arm`] at a rounded end.
    pub(crate) fn depth(self, square: Square) -> u8 {
        let place = square % self.period();
        place.min(self.period() - place)
    }

    /// What is painted on a square.
    pub fn marking(self, square: Square) -> Marking {
        let from_centre = self.depth(square);
        let wedge = if self.squares == 68 { 5 } else { 4 };
        if from_centre == 0 {
            Marking::Centre
        } else if from_centre == self.arm() {
            Marking::End
        } else if (self.triangles >= 8 && from_centre == wedge)
            || (self.triangles == 16 && from_centre == wedge + 1)
        {
            Marking::Triangle
        } else {
            Marking::Plain
        }
    }
}
