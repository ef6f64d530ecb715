//! A legal move, with what the engine says would come of it.

use patolli_rules::{Event, Face, Position, Reason, Rules, Step};

use crate::{
    art::Icon,
    record::outcome,
    text::{self, Lang, append},
};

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
            let Ok((after, events)) = outcome(rules, position, (face, Some(from))) else { continue };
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

    pub fn icon(&self) -> Icon {
        match self.effects.first() {
            Some(Effect::Wins | Effect::Home) => Icon::House,
            Some(Effect::GoesOut | Effect::Pays(_)) => Icon::Triangle,
            Some(Effect::Captures) => Icon::Burst,
            Some(Effect::Again) => Icon::Again,
            None if self.from == 0 => Icon::Enter,
            None => Icon::Forward,
        }
    }

    /// A few words for the button; fewer if it is `narrow`.
    pub fn caption(&self, lang: Lang, narrow: bool) -> String {
        match self.effects.first() {
            Some(Effect::Pays(beads)) if narrow => text::WILL_PAY_SHORT.fill(lang, &[beads]),
            Some(Effect::GoesOut) if narrow => text::OUT.get(lang).into(),
            Some(effect) => effect.caption(lang),
            None => if self.from == 0 { text::WILL_ENTER } else { text::WILL_ADVANCE }.get(lang).into(),
        }
    }

    /// Whatever will happen that the caption leaves out, for someone who cannot see the board.
    pub fn description(&self, lang: Lang, caption: &str) -> String {
        let mut said = match self.from {
            0 => text::MOVE_IN.fill(lang, &[&self.to]),
            from => text::MOVE_ON.fill(lang, &[&from, &self.to]),
        };
        for effect in self.effects.iter().filter(|effect| effect.caption(lang) != caption) {
            append(&mut said, &effect.caption(lang));
        }
        said
    }
}

impl Effect {
    fn caption(self, lang: Lang) -> String {
        match self {
            Effect::Wins => text::WILL_WIN,
            Effect::GoesOut => text::WILL_LOSE,
            Effect::Home => text::WILL_GO_HOME,
            Effect::Captures => text::WILL_CAPTURE,
            Effect::Again => text::WILL_THROW_AGAIN,
            Effect::Pays(beads) => return text::WILL_PAY.fill(lang, &[&beads]),
        }
        .get(lang)
        .into()
    }
}
