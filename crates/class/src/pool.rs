//! The class's throws, pair by pair and together.

use std::collections::BTreeMap;

use patolli_game::Kind;
use patolli_present::{
    classroom::{FAIR, Model, Prediction, Tally},
    say,
    text::{self, Lang},
};
use patolli_rules::Dice;

use super::{HandIn, Work};

/// Keeps the arithmetic on a pool within 64 bits.
const MOST_OF_A_FACE: u32 = 50_000_000;

/// Where throws come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// Pupils' own beans.
    Real,
    /// The game's.
    Screen,
}

impl Source {
    /// `None` for real beans against the computer, which has throws of both kinds.
    pub fn of(hand_in: &HandIn) -> Option<Source> {
        match hand_in.played() {
            Some(game) if !game.real_beans => Some(Source::Screen),
            Some(game) if game.players.iter().any(|player| player.kind != Kind::Human) => None,
            _ => Some(Source::Real),
        }
    }
}

/// Those who handed in under the same names. A hand-in with no name is a pair of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pair {
    /// Their names, or else their number.
    pub name: String,
    /// The places of their hand-ins among the class's.
    pub places: Vec<usize>,
}

/// The pairs, in the order that they first handed in.
pub fn pairs(all: &[HandIn], lang: Lang) -> Vec<Pair> {
    let (mut pairs, mut known) = (Vec::<Pair>::new(), BTreeMap::new());
    for (place, hand_in) in all.iter().enumerate() {
        let names = hand_in.names();
        let mut key: Vec<String> = names.iter().map(|name| name.to_lowercase()).collect();
        key.sort();
        let index = if key.is_empty() { pairs.len() } else { *known.entry(key).or_insert(pairs.len()) };
        if index == pairs.len() {
            let name = match &names[..] {
                [] => say!(lang, TEACH_PAIR_NUMBER, number = index + 1),
                [only] => (*only).into(),
                [others @ .., last] => say!(lang, LAB_AND, others = others.join(", "), last = last),
            };
            pairs.push(Pair { name, places: Vec::new() });
        }
        pairs[index].places.push(place);
    }
    pairs
}

/// What most of the class threw.
pub fn class_dice(all: &[HandIn]) -> Dice {
    let with_die = all.iter().filter(|hand_in| hand_in.tally().model == Model::Die).count();
    if 2 * with_die > all.len() { Dice::Die } else { Dice::Beans }
}

/// Which of `places` have throws of `dice` to add. A shared seed's are in its longest game, and only there.
pub(super) fn counted(all: &[HandIn], places: impl Iterator<Item = usize>, dice: Dice) -> Vec<usize> {
    let (mut counted, mut longest) = (Vec::new(), BTreeMap::new());
    for place in places.filter(|place| all[*place].tally().model.dice() == dice) {
        match all[place].played().and_then(|game| Some((game.seed.as_ref()?, game.throws()))) {
            Some((seed, throws)) => {
                let best = longest.entry(seed).or_insert((throws, place));
                *best = if throws > best.0 { (throws, place) } else { *best };
            }
            None => counted.push(place),
        }
    }
    counted.extend(longest.into_values().map(|(_, place)| place));
    counted
}

/// The throws of `dice` in some of the class's hand-ins. A shared seed's count once.
pub fn pool(all: &[HandIn], places: impl Iterator<Item = usize>, dice: Dice) -> Tally {
    let mut pool = Tally::new(if dice == Dice::Die { Model::Die } else { Model::Beans(FAIR) });
    for place in counted(all, places, dice) {
        for (sum, count) in pool.counts.iter_mut().zip(all[place].tally().counts) {
            *sum = (*sum + count).min(MOST_OF_A_FACE);
        }
    }
    pool
}

/// What the pairs with a tally had predicted, in words; empty if none had.
pub fn predictions(all: &[HandIn], lang: Lang) -> String {
    let said = Prediction::ALL.into_iter().filter_map(|guess| {
        let is_theirs = |one: &&HandIn| matches!(one.work(), Work::Tally { prediction, .. } if *prediction == Some(guess));
        let count = all.iter().filter(is_theirs).count();
        let guess = match guess {
            Prediction::Holes(holes) => say!(lang, LAB_HOLE_COUNT, count = holes),
            _ => text::LAB_ALL_ALIKE.get(lang).to_lowercase(),
        };
        (count > 0).then(|| say!(lang, TEACH_PREDICTED_BY, guess = guess, count = count))
    });
    let list = said.collect::<Vec<_>>().join(", ");
    if list.is_empty() { list } else { say!(lang, TEACH_PREDICTED, list = list) }
}
