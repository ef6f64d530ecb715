//! The position in words: for a screen reader, for the bell, and for a tapped square.

use patolli_rules::{Goal, Key, Marking, Rules, Seat, Square};

use super::{Narrator, explain};
use crate::{
    Players, join,
    text::{self, Lang, Msg, append},
};

pub struct Standings {
    pub headline: String,
    pub lines: Vec<String>,
    /// How the lead is reckoned.
    pub basis: Msg,
}

impl Narrator<'_> {
    pub fn position(&self) -> Vec<String> {
        let (rules, position, lang) = (self.game.rules(), self.game.position(), self.lang);
        let mut lines = self.each_seat(&|seat| {
            let mut line =
                text::POSITION.fill(lang, &[&self.name(seat), &position.waiting(seat), &position.home(seat)]);
            let steps = position.on_board(seat);
            if !steps.is_empty() {
                let listed = join(&mut steps.map(|step| step.to_string()), ", ");
                append(&mut line, &text::POSITION_STEPS.fill(lang, &[&steps.len(), &listed, &rules.home()]));
            }
            line
        });
        if rules.beads() > 0 {
            lines.push(text::POT.fill(lang, &[&position.pot()]));
        }
        lines.extend(position.to_throw().map(|seat| text::TO_THROW.fill(lang, &[&self.name(seat)])));
        lines
    }

    /// Who leads a game that must stop early.
    pub fn standings(&self) -> Standings {
        let (rules, position, lang) = (self.game.rules(), self.game.position(), self.lang);
        let travelled = |seat| position.stones(rules, seat).map(u32::from).sum::<u32>();
        let for_beads = rules.goal() == Goal::Beads;
        let merit = |seat: Seat| {
            let beads = position.beads(seat);
            (
                position.in_game(seat),
                if for_beads { beads } else { 0 },
                position.home(seat),
                travelled(seat),
                beads,
            )
        };
        let leader = (0..rules.players()).max_by_key(|seat| merit(*seat)).unwrap_or_default();
        let tied = (0..rules.players()).any(|seat| seat != leader && merit(seat) == merit(leader));
        Standings {
            headline: if tied { text::LEVEL } else { text::LEADS }.fill(lang, &[&self.name(leader)]),
            lines: self.each_seat(&|seat| {
                text::STANDING.fill(lang, &[&self.name(seat), &position.home(seat), &travelled(seat)])
            }),
            basis: if for_beads { text::LEAD_BY_BEADS } else { text::LEAD_BY_STEPS },
        }
    }

    /// A line for each seat: what `stones` says and its beads, or that it is out.
    fn each_seat(&self, stones: &dyn Fn(Seat) -> String) -> Vec<String> {
        let (rules, position) = (self.game.rules(), self.game.position());
        let line = |seat| {
            if !position.in_game(seat) {
                return text::GOES_OUT.fill(self.lang, &[&self.name(seat)]);
            }
            let mut line = stones(seat);
            if rules.beads() > 0 {
                append(&mut line, &text::HOLDS.fill(self.lang, &[&position.beads(seat)]));
            }
            line
        };
        (0..rules.players()).map(line).collect()
    }
}

/// What a square does; nothing for a plain one.
pub fn square(rules: &Rules, players: &Players, square: Square, lang: Lang) -> String {
    let mut said = String::new();
    for seat in 0..rules.players() {
        for (step, message) in [(1, text::SQUARE_START), (rules.home(), text::SQUARE_HOME)] {
            if rules.square(seat, step) == square {
                append(&mut said, &message.fill(lang, &[&players.name(seat, lang)]));
            }
        }
    }
    let marking = match rules.board().marking(square) {
        Marking::Plain => String::new(),
        Marking::Centre => explain(rules, Key::Capture, lang),
        Marking::End => explain(rules, Key::Ends, lang),
        Marking::Triangle if rules.toll() == 0 => text::SQUARE_IDLE.get(lang).into(),
        Marking::Triangle => explain(rules, Key::Toll, lang),
    };
    append(&mut said, &marking);
    said
}
