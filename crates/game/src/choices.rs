//! A finished game told by its choices alone, since its seed gives every throw. Links depend on this spelling.

use patolli_rules::{MAX_SEATS, Rules, Steps};

use crate::{Command, Game, Phase, Players, Seed};

/// A throw has at most six moves, so one digit of base 36 holds two choices.
const MOST_MOVES: u32 = 6;
const RADIX: u32 = MOST_MOVES * MOST_MOVES;

impl Game {
    /// Wherever a throw had several moves, which was made, counted from the rearmost stone. `None` unless the game is
    /// over and all of its throws came from a [`Seed::PerSeat`].
    pub fn choices(&self) -> Option<String> {
        let (record, rules) = (self.record(), self.rules());
        if !matches!(self.seed(), Seed::PerSeat { .. }) || !self.is_over() || self.lot().is_none() {
            return None;
        }
        let (mut thrown, mut choices) = ([0; MAX_SEATS], Vec::new());
        for (turn, &(face, from)) in record.turns().iter().enumerate() {
            let (seat, mut moves) = (record.seat_at(turn), record.position_at(turn).moves(rules, face));
            if face != self.seed().seat_face(rules.dice(), seat, thrown[seat]) {
                return None;
            }
            thrown[seat] += 1;
            if moves.len() > 1 {
                choices.push(moves.position(|step| Some(step) == from)? as u32);
            }
        }
        let digit = |pair: &[u32]| char::from_digit(pair[0] * MOST_MOVES + pair.get(1).unwrap_or(&0), RADIX);
        choices.chunks(2).map(digit).collect()
    }

    /// The game that has these [`Game::choices`]; `None` if one is not legal, or they stop before its end or after it.
    pub fn from_choices(rules: Rules, players: Players, seed: Seed, text: &str) -> Option<Game> {
        let digits: Vec<u32> = text.chars().map(|digit| digit.to_digit(RADIX)).collect::<Option<_>>()?;
        let mut choices = digits.iter().flat_map(|digit| [digit / MOST_MOVES, digit % MOST_MOVES]);
        let mut choose = |mut moves: Steps| match moves.len() {
            0 | 1 => Some(moves.next()),
            _ => moves.nth(choices.next()? as usize).map(Some),
        };
        let (mut game, mut thrown) = (Game::new(rules, players, seed), [0; MAX_SEATS]);
        loop {
            let command = match game.phase() {
                Phase::Throw { seat } => {
                    thrown[seat] += 1;
                    Command::Show(game.seed().seat_face(rules.dice(), seat, thrown[seat] - 1))
                }
                Phase::Choose { moves, .. } => Command::Move(choose(moves)?),
                Phase::Over { .. } => return (game.choices()? == text).then_some(game),
            };
            game.apply(command).then_some(())?;
        }
    }
}
