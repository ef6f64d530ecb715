//! A legal move, with what the engine says would come of it.

use patolli_rules::{Event, Face, Position, Reason, Rules, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Wins,
    GoesOut,
    Home,
    Captures,
    Pays(u8),
    Again,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// Ties the move's button to its mark on the board. The leading stone is A.
    pub letter: char,
    pub from: Step,
    pub to: Step,
    /// The weightiest first.
    pub effects: Vec<Effect>,
    pub after: Position,
}

impl Choice {
    pub fn all(rules: &Rules, position: &Position, face: Face) -> Vec<Choice> {
        let mut choices = Vec::new();
        let moves = position.moves(rules, face);
        for (index, from) in moves.enumerate() {
            let (mut after, mut events) = (*position, Vec::new());
            if after.play_observed(rules, face, Some(from), |event| events.push(event)).is_err() {
                continue;
            }
            let mover = position.to_throw();
            let mut effects = Vec::new();
            for event in events {
                match event {
                    Event::Won { seat, .. } if Some(seat) == mover => effects.insert(0, Effect::Wins),
                    Event::WentOut { seat } if Some(seat) == mover => effects.insert(0, Effect::GoesOut),
                    Event::WentHome { .. } => effects.push(Effect::Home),
                    Event::Captured { .. } => effects.push(Effect::Captures),
                    Event::Paid { owed, reason: Reason::Toll, .. } => effects.push(Effect::Pays(owed)),
                    Event::ThrowAgain { .. } => effects.push(Effect::Again),
                    _ => {}
                }
            }
            let letter = char::from(b'A' + (moves.len() - 1 - index) as u8);
            choices.insert(0, Choice { letter, from, to: from + rules.distance(face), effects, after });
        }
        choices
    }
}
