//! Looking ahead: average over the throws, and let each seat take the move best for itself.

use patolli_rules::{Face, MAX_SEATS, Position, Rules, Step};

/// What a position is worth to each seat.
pub type Values = [f32; MAX_SEATS];

/// A way of judging positions under one rule set.
pub trait Evaluator {
    /// The rules that it judges under.
    fn rules(&self) -> &Rules;
    /// What a position is worth, without looking ahead.
    fn evaluate(&self, position: &Position) -> Values;
}

/// The position after a throw. The move must be one that [`Position::moves`] gave.
pub fn after(rules: &Rules, position: &Position, face: Face, from: Option<Step>) -> Position {
    let mut next = *position;
    let played = next.play(rules, face, from);
    debug_assert!(played.is_ok());
    next
}

/// The value before a throw, looking `throws` ahead.
pub fn expect(evaluator: &dyn Evaluator, position: &Position, throws: u8) -> Values {
    if throws == 0 || position.winner().is_some() {
        return evaluator.evaluate(position);
    }
    let dice = evaluator.rules().dice();
    let mut mean = [0.0; MAX_SEATS];
    for (face, weight) in dice.faces() {
        let (_, values) = best(evaluator, position, face, throws - 1);
        let odds = f32::from(weight) / f32::from(dice.outcomes());
        mean.iter_mut().zip(values).for_each(|(sum, value)| *sum += odds * value);
    }
    mean
}

/// The best move for a throw, if it has any, and the value after it, looking `throws` further.
pub fn best(
    evaluator: &dyn Evaluator,
    position: &Position,
    face: Face,
    throws: u8,
) -> (Option<Step>, Values) {
    let rules = evaluator.rules();
    let seat = position.to_throw().unwrap_or(0);
    let judge = |from| (from, expect(evaluator, &after(rules, position, face, from), throws));
    let mut moves = position.moves(rules, face);
    let first = judge(moves.next());
    moves
        .map(Some)
        .map(judge)
        .fold(first, |best, other| if other.1[seat] >= best.1[seat] { other } else { best })
}
