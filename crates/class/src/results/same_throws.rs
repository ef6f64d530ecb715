//! Games that had the same throws, and so differ only by their choices.

use std::{cmp::Reverse, collections::BTreeMap};

use patolli_present::{say, text::Lang};

use super::Roll;
use crate::Played;

/// Two or more games with one seed and one rule set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SameThrows {
    /// The seed, the number of its game, and the rules.
    pub title: String,
    /// Their places among the class's hand-ins.
    pub places: Vec<usize>,
}

impl SameThrows {
    /// Which of some `games` is best compared with the first: one with another winner, or else with other moves.
    pub fn contrast(games: &[&Played]) -> usize {
        let unlike = |index: &usize| {
            let (game, first) = (games[*index], games[0]);
            (game.parts_from(first).is_some(), game.winner().is_some(), game.winner() != first.winner())
        };
        (1..games.len()).rev().max_by_key(unlike).unwrap_or(0)
    }
}

/// The largest group comes first.
pub fn same_throws(roll: &Roll, lang: Lang) -> Vec<SameThrows> {
    let all = &roll.all;
    let mut by_seed = BTreeMap::<_, Vec<Vec<usize>>>::new();
    for (place, game) in all.iter().enumerate().filter_map(|(place, one)| Some((place, one.played()?))) {
        let Some(seed) = &game.seed else { continue };
        let groups = by_seed.entry(seed).or_default();
        match groups
            .iter_mut()
            .find(|group| all[group[0]].played().is_some_and(|first| first.rules.rules == game.rules.rules))
        {
            Some(group) => group.push(place),
            None => groups.push(vec![place]),
        }
    }
    let group = |places: Vec<usize>| {
        let first = all[places[0]].played().filter(|_| places.len() > 1)?;
        let (seed, number) = first.seed.as_ref()?;
        let title =
            say!(lang, TEACH_SEED_GROUP, seed = seed, number = number, rules = first.rules.name(lang));
        Some(SameThrows { title, places })
    };
    let mut groups: Vec<_> = by_seed.into_values().flatten().filter_map(group).collect();
    groups.sort_by_key(|group| Reverse(group.places.len()));
    groups
}
