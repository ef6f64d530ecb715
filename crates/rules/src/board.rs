//! The cross: its squares and their markings.

use crate::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    Plain,
    Centre,
    End,
    Triangle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) squares: u8,
    pub(crate) triangles: u8,
}

impl Board {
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

    pub fn marking(self, square: Square) -> Marking {
        let place = square % self.period();
        let from_centre = place.min(self.period() - place);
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
