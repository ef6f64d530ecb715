//! Taking in more hand-ins: one of each is kept, at its furthest stage.

use std::{collections::BTreeMap, sync::Arc};

use patolli_present::{
    say,
    text::{Lang, append},
};
use patolli_store::StoredHandIn;

use super::{Edit, Entry, Results};
use crate::HandIn;

/// What became of a hand-in. The parts of one pair's lesson count as one, by the greatest of theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Repeated,
    Updated,
    Added,
}

/// What became of some hand-ins.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Receipt {
    /// New ones.
    pub added: usize,
    /// Those that replaced an earlier stage or name.
    pub updated: usize,
    /// Those that brought nothing new.
    pub repeated: usize,
    /// The classes that they are in, in the order that each was first met.
    pub classes: Vec<String>,
    /// The names on the last of them.
    pub names: String,
}

impl Receipt {
    /// In words; empty if nothing came.
    pub fn say(&self, lang: Lang) -> String {
        let mut said = String::new();
        let parts = [
            (self.added, say!(lang, TEACH_ADDED, count = self.added)),
            (self.updated, say!(lang, TEACH_UPDATED, count = self.updated)),
            (self.repeated, say!(lang, TEACH_REPEATED, count = self.repeated)),
        ];
        parts.iter().filter(|(count, _)| *count > 0).for_each(|(_, part)| append(&mut said, part));
        said
    }
}

impl Results {
    /// What to write so that `hand_ins` are kept. They arrive on the day `today`, at `now` milliseconds since 1970.
    pub fn receive(&self, hand_ins: &[HandIn], today: &str, now: u64) -> (Edit, Receipt) {
        let (mut edit, mut receipt, mut outcomes) = (Edit::default(), Receipt::default(), BTreeMap::new());
        let (mut by_opening, mut classes) = (self.keys_by_opening(hand_ins), BTreeMap::new());
        let latest = self.entries.values().map(|entry| entry.stored().time).max();
        let first_arrival = now.max(latest.map_or(0, |latest| latest + 1));
        for (index, new) in hand_ins.iter().enumerate() {
            let key = StoredHandIn::key_of(new.code());
            let find = |key: &String| edit.0.get(key).map_or(self.entries.get(key), Option::as_ref).cloned();
            let copy = || {
                let game = new.played()?;
                let mut alike = by_opening
                    .get(game.opening())?
                    .iter()
                    .filter(|(_, is_seeded)| !is_seeded || game.seed.is_none());
                alike.find_map(|(key, _)| {
                    find(key).filter(|old| old.played().is_some_and(|old| old.is_copy_of(game)))
                })
            };
            let (entry, outcome) = match find(&key).or_else(copy) {
                Some(old) => {
                    let kept = old.updated_by(new);
                    let is_news = (kept.work(), kept.names()) != (old.work(), old.names());
                    let mut stored = old.stored().clone();
                    // An export has no class, and its game's own hand-in may.
                    if stored.class.is_empty() && old.sender().class.is_empty() {
                        stored.class = self.class_for(&new.sender().class);
                    }
                    let outcome = if is_news || stored.class != old.class() {
                        Outcome::Updated
                    } else {
                        Outcome::Repeated
                    };
                    edit.remove(&old);
                    (Entry::new(kept, stored), outcome)
                }
                None => {
                    let sender = new.sender();
                    let class = classes
                        .entry(sender.class.to_lowercase())
                        .or_insert_with(|| self.class_for(&sender.class));
                    let stored = StoredHandIn {
                        class: class.clone(),
                        date: if sender.date.is_empty() { today.into() } else { sender.date.clone() },
                        time: first_arrival + index as u64,
                        ..StoredHandIn::default()
                    };
                    (Entry::new(new.clone(), stored), Outcome::Added)
                }
            };
            if let Some(game) = new.played().filter(|_| outcome != Outcome::Repeated) {
                by_opening.entry(game.opening()).or_default().push((key, game.seed.is_some()));
            }
            let counted = outcomes.entry(new.sender().notebook.ok_or(index)).or_insert(outcome);
            *counted = outcome.max(*counted);
            if !receipt.classes.iter().any(|class| class == entry.class()) {
                receipt.classes.push(entry.class().into());
            }
            receipt.names = entry.names().join(", ");
            edit.put(Arc::new(entry));
        }
        edit.0.retain(|key, entry| self.entries.get(key) != entry.as_ref());
        let count = |outcome| outcomes.values().filter(|counted| **counted == outcome).count();
        [receipt.added, receipt.updated, receipt.repeated] =
            [Outcome::Added, Outcome::Updated, Outcome::Repeated].map(count);
        (edit, receipt)
    }

    /// The kept games that open as any of `hand_ins` does, and so may be copies of it, with whether each has a seed.
    fn keys_by_opening<'a>(&self, hand_ins: &'a [HandIn]) -> BTreeMap<&'a str, Vec<(String, bool)>> {
        let mut keys: BTreeMap<_, Vec<_>> =
            hand_ins.iter().filter_map(HandIn::played).map(|game| (game.opening(), Vec::new())).collect();
        for (key, game) in self.entries.iter().filter_map(|(key, entry)| Some((key, entry.played()?))) {
            if let Some(alike) = keys.get_mut(game.opening()) {
                alike.push((key.clone(), game.seed.is_some()));
            }
        }
        keys
    }
}
