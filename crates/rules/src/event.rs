//! What a throw did, in the order that it happened.

use crate::{Face, Seat, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Thrown {
        seat: Seat,
        face: Face,
    },
    Moved {
        seat: Seat,
        from: Step,
        to: Step,
    },
    /// `step` is the captured stone's own.
    Captured {
        by: Seat,
        owner: Seat,
        step: Step,
    },
    WentHome {
        seat: Seat,
    },
    NoMove {
        seat: Seat,
    },
    /// Another free throw for a 1.
    TryAgain {
        seat: Seat,
        left: u8,
    },
    /// A rounded end gave another throw.
    ThrowAgain {
        seat: Seat,
    },
    /// `beads` falls short of `owed` when the payer has no more.
    Paid {
        from: Seat,
        to: Payee,
        beads: u8,
        owed: u8,
        reason: Reason,
    },
    TookPot {
        seat: Seat,
        beads: u8,
    },
    WentOut {
        seat: Seat,
    },
    WonRound {
        seat: Seat,
    },
    NewRound {
        round: u32,
        first: Seat,
    },
    Won {
        seat: Seat,
        how: Victory,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Payee {
    Seat(Seat),
    Pot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Toll,
    Blank,
    Stuck,
    Home,
    Capture,
    Round,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Victory {
    /// Every stone home, in a race.
    Home,
    /// Everyone else ran out of beads.
    Beads,
}
