//! What a throw did, in the order that it happened.

use crate::{Face, Seat, Step};

/// One thing that a throw did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Every turn begins with this.
    Thrown {
        /// The thrower.
        seat: Seat,
        /// What the throw shows.
        face: Face,
    },
    /// A stone moved.
    Moved {
        /// Its owner.
        seat: Seat,
        /// The step that it left.
        from: Step,
        /// The step that it reached.
        to: Step,
    },
    /// A stone was sent back to wait.
    Captured {
        /// The thrower.
        by: Seat,
        /// Whose stone it is.
        owner: Seat,
        /// Where it stood, on its owner's path.
        step: Step,
    },
    /// The stone that moved left the board.
    WentHome {
        /// Its owner.
        seat: Seat,
    },
    /// The throw has no legal move.
    NoMove {
        /// The thrower.
        seat: Seat,
    },
    /// Another free throw for a 1.
    TryAgain {
        /// The thrower.
        seat: Seat,
        /// Tries left, the next included.
        left: u8,
    },
    /// A rounded end gave another throw.
    ThrowAgain {
        /// The thrower.
        seat: Seat,
    },
    /// Beads changed hands.
    Paid {
        /// Who paid.
        from: Seat,
        /// Who was paid.
        to: Payee,
        /// What was paid: less than `owed` when the payer has no more.
        beads: u8,
        /// What was due.
        owed: u8,
        /// What it was for.
        reason: Reason,
    },
    /// A round's or the game's winner emptied the pot.
    TookPot {
        /// The winner.
        seat: Seat,
        /// What the pot held.
        beads: u8,
    },
    /// A player left the game for want of beads.
    WentOut {
        /// That player.
        seat: Seat,
    },
    /// A player has every stone home, in a match for beads.
    WonRound {
        /// That player.
        seat: Seat,
    },
    /// Every stone waits again.
    NewRound {
        /// From 1.
        round: u32,
        /// Who throws first.
        first: Seat,
    },
    /// The game is over.
    Won {
        /// The winner.
        seat: Seat,
        /// What won it.
        how: Victory,
    },
}

/// Who gets a payment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Payee {
    /// A player.
    Seat(Seat),
    /// The pot.
    Pot,
}

/// What a payment is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Landing on a triangle.
    Toll,
    /// A throw of no holes.
    Blank,
    /// Having no move.
    Stuck,
    /// The prize for a stone home.
    Home,
    /// The prize for a capture.
    Capture,
    /// The prize for a round.
    Round,
}

/// How a game was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Victory {
    /// Every stone home, in a race.
    Home,
    /// Everyone else ran out of beads.
    Beads,
}
