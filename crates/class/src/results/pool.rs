//! A class's throws, pair by pair and together.

use std::collections::BTreeMap;

use patolli_present::{
    say,
    text::{self, Lang},
};
use patolli_rules::Dice;

use super::Roll;
use crate::{
    Played, Source, Work,
    lab::{FAIR, Model, Prediction, Tally},
};

/// Keeps the arithmetic on a pool within 64 bits.
const MOST_OF_A_FACE: u32 = 50_000_000;
/// Two games begin with so many of the same throws by chance about once in 70,000.
const TELLING_THROWS: usize = 8;

impl Roll {
    /// What most of the class threw.
    pub fn dice(&self) -> Dice {
        let is_die = |game: &&Played| game.rules.rules.dice() == Dice::Die;
        let with_die = self.all.iter().filter_map(|entry| entry.played()).filter(is_die).count();
        let with_throws =
            self.all.iter().filter(|entry| !matches!(entry.work(), Work::Answers { .. })).count();
        if 2 * with_die > with_throws { Dice::Die } else { Dice::Beans }
    }

    /// Whether any throws came from a source.
    pub fn has_throws_from(&self, source: Source) -> bool {
        self.all.iter().any(|entry| entry.tally(Some(source)).throws() > 0)
    }

    /// Which of `places` have throws of `dice` to add. A shared seed's are in its longest game, and only there.
    pub(super) fn counted(&self, places: impl Iterator<Item = usize>, dice: Dice) -> Vec<usize> {
        let (mut counted, mut games, mut longest) = (Vec::new(), Vec::new(), BTreeMap::new());
        for place in places {
            match self.all[place].played() {
                None => counted.extend((dice == Dice::Beans).then_some(place)),
                Some(game) if game.rules.rules.dice() != dice => {}
                Some(game @ Played { seed: Some(seed), .. }) => {
                    let best = longest.entry(seed).or_insert((&game.faces, place));
                    *best = if game.faces.len() > best.0.len() { (&game.faces, place) } else { *best };
                }
                Some(game) if game.real_beans => counted.push(place),
                Some(game) => games.push((&game.faces, place)),
            }
        }
        // An export names no seed, but its throws are the start of a longer game's, which sorts just after it.
        games.extend(longest.into_values());
        games.sort_unstable();
        for (index, (faces, place)) in games.iter().enumerate() {
            let is_repeated = games.get(index + 1).is_some_and(|(next, _)| next.starts_with(faces));
            counted.extend((!is_repeated || faces.len() < TELLING_THROWS).then_some(*place));
        }
        counted
    }

    /// The throws of `dice` at some places, from one source or from any. A shared seed's count once.
    pub fn pool(&self, places: impl Iterator<Item = usize>, source: Option<Source>, dice: Dice) -> Tally {
        let mut pool = Tally::new(if dice == Dice::Die { Model::Die } else { Model::Beans(FAIR) });
        for place in self.counted(places, dice) {
            for (sum, count) in pool.counts.iter_mut().zip(self.all[place].tally(source).counts) {
                *sum = (*sum + count).min(MOST_OF_A_FACE);
            }
        }
        pool
    }

    /// What the pairs in the bean lab had predicted, in words; empty if none had.
    pub fn predictions(&self, lang: Lang) -> String {
        let mut counts = [0; Prediction::ALL.len()];
        for entry in &self.all {
            if let Work::Tally { prediction: Some(prediction), .. } = entry.work() {
                counts[prediction.index()] += 1;
            }
        }
        let said =
            Prediction::ALL.into_iter().zip(counts).filter(|(_, count)| *count > 0).map(|(guess, count)| {
                let guess = match guess {
                    Prediction::Holes(holes) => say!(lang, LAB_HOLE_COUNT, count = holes),
                    Prediction::AllAlike => text::LAB_ALL_ALIKE.get(lang).to_lowercase(),
                };
                say!(lang, TEACH_PREDICTED_BY, guess = guess, count = count)
            });
        let list = said.collect::<Vec<_>>().join(", ");
        if list.is_empty() { list } else { say!(lang, TEACH_PREDICTED, list = list) }
    }
}
