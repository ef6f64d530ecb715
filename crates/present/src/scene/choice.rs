//! A legal move, with what the engine says would come of it.

use patolli_rules::{Event, Face, Position, Reason, Rules, Step};

/// Something that a move does, besides moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consequence {
    /// The mover wins the game.
    Wins,
    /// The mover wins the round, with its pot and its bead.
    WinsRound,
    /// The mover runs out of beads.
    GoesOut,
    /// The stone gets home.
    Home,
    /// A rival's stone goes back to wait.
    Captures,
    /// A triangle costs so many beads.
    Pays(u8),
    /// A rival pays a prize of one bead.
    Earns,
    /// A rival runs out of beads.
    PutsOut,
    /// The mover throws again.
    Again,
}

/// A legal move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// Ties the move's button to its mark on the board. The leading stone is A.
    pub letter: char,
    /// The step that the stone leaves.
    pub from: Step,
    /// The step that it reaches.
    pub to: Step,
    /// The weightiest first.
    pub consequences: Vec<Consequence>,
    /// The position that follows.
    pub after: Position,
}

impl Choice {
    /// Every legal move for a throw, by letter.
    pub fn all(rules: &Rules, position: &Position, face: Face) -> Vec<Choice> {
        let mut choices = Vec::new();
        let moves = position.moves(rules, face);
        for (index, from) in moves.enumerate() {
            let (mut after, mut events) = (*position, Vec::new());
            if after.play_observed(rules, face, Some(from), |event| events.push(event)).is_err() {
                continue;
            }
            let mover = position.to_throw();
            let mut consequences = Vec::new();
            for event in events {
                match event {
                    Event::Won { seat, .. } if Some(seat) == mover => {
                        consequences.insert(0, Consequence::Wins)
                    }
                    Event::WentOut { seat } if Some(seat) == mover => {
                        consequences.insert(0, Consequence::GoesOut)
                    }
                    Event::WentOut { .. } => consequences.push(Consequence::PutsOut),
                    Event::WonRound { .. } => consequences.insert(0, Consequence::WinsRound),
                    Event::Paid { beads: 1.., reason: Reason::Home | Reason::Capture, .. } => {
                        consequences.push(Consequence::Earns)
                    }
                    Event::WentHome { .. } => consequences.push(Consequence::Home),
                    Event::Captured { .. } => consequences.push(Consequence::Captures),
                    Event::Paid { owed, reason: Reason::Toll, .. } => {
                        consequences.push(Consequence::Pays(owed))
                    }
                    Event::ThrowAgain { .. } => consequences.push(Consequence::Again),
                    _ => {}
                }
            }
            let letter = char::from(b'A' + (moves.len() - 1 - index) as u8);
            choices.insert(0, Choice { letter, from, to: from + rules.distance(face), consequences, after });
        }
        choices
    }
}
