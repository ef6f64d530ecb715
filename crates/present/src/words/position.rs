//! The position in words: for a screen reader, for the bell, and for a tapped square.

use patolli_game::{Phase, Player};
use patolli_rules::{Goal, Marking, Rule, Rules, Seat, Square};

use super::{Narrator, explain, name, rules::instruction};
use crate::{
    join, say,
    scene::{leaders, travelled},
    text::{self, Lang, Msg, append},
};

/// How a game stands, should it stop early.
#[derive(Clone, Debug)]
pub struct Standings {
    /// Who leads.
    pub headline: String,
    /// One for each seat.
    pub lines: Vec<String>,
    /// How the lead is reckoned.
    pub basis: Msg,
}

impl Narrator<'_> {
    /// Where everything is, a line at a time.
    pub fn position(&self) -> Vec<String> {
        let (rules, position, lang) = (self.game.rules(), self.game.position(), self.lang);
        let mut lines = self.each_seat(&|seat| {
            let mut line = say!(
                lang,
                POSITION,
                name = self.name(seat),
                waiting = position.waiting(seat),
                home = position.home(seat)
            );
            let steps = position.on_board(seat);
            if !steps.is_empty() {
                let listed = join(&mut steps.map(|step| step.to_string()), ", ");
                append(
                    &mut line,
                    &say!(lang, POSITION_STEPS, count = steps.len(), steps = listed, last = rules.home()),
                );
            }
            line
        });
        if rules.beads() > 0 {
            lines.push(say!(lang, POT, count = position.pot()));
        }
        lines.push(match self.game.phase() {
            Phase::Choose { seat, face, moves } => {
                say!(lang, HAS_THROWN, name = self.name(seat), face = face, moves = moves.len())
            }
            Phase::Throw { seat } => say!(lang, TO_THROW, name = self.name(seat)),
            _ => self.result().map(|(title, _)| title).unwrap_or_default(),
        });
        lines
    }

    /// Who leads a game that must stop early.
    pub fn standings(&self) -> Standings {
        let (rules, position, lang) = (self.game.rules(), self.game.position(), self.lang);
        Standings {
            headline: lead(self.game.players().first(rules.players()), &leaders(rules, position), lang),
            lines: self.each_seat(&|seat| {
                say!(
                    lang,
                    STANDING,
                    name = self.name(seat),
                    home = position.home(seat),
                    count = travelled(rules, position, seat)
                )
            }),
            basis: if rules.goal() == Goal::Beads { text::LEAD_BY_BEADS } else { text::LEAD_BY_STEPS },
        }
    }

    /// A line for each seat: what `stones` says and its beads, or that it is out.
    fn each_seat(&self, stones: &dyn Fn(Seat) -> String) -> Vec<String> {
        let (rules, position) = (self.game.rules(), self.game.position());
        let line = |seat| {
            if !position.in_game(seat) {
                return say!(self.lang, GOES_OUT, name = self.name(seat));
            }
            let mut line = stones(seat);
            if rules.beads() > 0 {
                append(&mut line, &say!(self.lang, HOLDS, count = position.beads(seat)));
            }
            line
        };
        (0..rules.players()).map(line).collect()
    }
}

/// "Red leads", "Red and Blue lead", or that all are level.
pub fn lead(players: &[Player], leaders: &[Seat], lang: Lang) -> String {
    let names: Vec<String> = leaders.iter().map(|seat| name(players, *seat, lang)).collect();
    match &names[..] {
        [only] => say!(lang, LEADS, name = only),
        [others @ .., last] if names.len() < players.len() => {
            say!(lang, LEAD_SHARED, others = others.join(", "), last = last)
        }
        _ => text::LEVEL.get(lang).into(),
    }
}

/// What a square does.
pub fn square(rules: &Rules, players: &[Player], square: Square, lang: Lang) -> String {
    let mut said = String::new();
    for seat in 0..rules.players() {
        if rules.square(seat, 1) == square {
            append(&mut said, &say!(lang, SQUARE_START, name = name(players, seat, lang)));
        }
        if rules.square(seat, rules.home()) == square {
            append(&mut said, &say!(lang, SQUARE_HOME, name = name(players, seat, lang)));
        }
    }
    match rules.board().marking(square) {
        Marking::End if rules.ends() => append(&mut said, &explain(rules, Rule::Ends, lang)),
        Marking::Triangle if rules.toll() > 0 => append(&mut said, &explain(rules, Rule::Toll, lang)),
        _ => {}
    }
    if (0..rules.players()).any(|seat| rules.capture_steps().contains(rules.step_at(seat, square))) {
        append(&mut said, &instruction(rules, Rule::Capture, lang));
    }
    if said.is_empty() { text::SQUARE_PLAIN.get(lang).into() } else { said }
}

/// How beads get into the pot, and who takes them.
pub fn pot(rules: &Rules, lang: Lang) -> String {
    let mut said = explain(rules, if rules.blank_pays() { Rule::Blank } else { Rule::Stuck }, lang);
    append(&mut said, text::POT_IS_WON.get(lang));
    said
}
