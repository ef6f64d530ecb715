//! What a class has handed in: one of each, at its latest stage.

use patolli_present::{
    classroom::grouped,
    say,
    text::{Lang, append},
};

use super::HandIn;

/// The most that the class's page holds.
pub const MAX_HAND_INS: usize = 5_000;

/// A class's hand-ins, in the order that they first came.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results(pub(crate) Vec<HandIn>);

/// What became of some hand-ins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Receipt {
    /// New ones.
    pub added: usize,
    /// Those that replaced an earlier stage of themselves.
    pub updated: usize,
    /// Those that brought nothing new.
    pub repeated: usize,
    /// Those beyond [`MAX_HAND_INS`].
    pub refused: usize,
}

impl Results {
    /// All of them.
    pub fn all(&self) -> &[HandIn] {
        &self.0
    }

    /// Takes in more.
    pub fn receive(&mut self, hand_ins: Vec<HandIn>) -> Receipt {
        let mut receipt = Receipt::default();
        for new in hand_ins {
            let is_full = self.0.len() >= MAX_HAND_INS;
            match self.0.iter_mut().find(|old| old.is_same_as(&new)) {
                Some(old) if new.stage() <= old.stage() => receipt.repeated += 1,
                Some(old) => {
                    *old = if new.names().is_empty() { new.labelled(old.label()) } else { new };
                    receipt.updated += 1;
                }
                None if is_full => receipt.refused += 1,
                None => {
                    self.0.push(new);
                    receipt.added += 1;
                }
            }
        }
        receipt
    }

    /// Drops the one with this code.
    pub fn remove(&mut self, code: &str) {
        self.0.retain(|hand_in| hand_in.code() != code);
    }
}

impl Receipt {
    /// In words; empty if nothing came.
    pub fn say(self, lang: Lang) -> String {
        let (mut said, most) = (String::new(), grouped(MAX_HAND_INS as u32));
        let parts = [
            (self.added, say!(lang, TEACH_ADDED, count = self.added)),
            (self.updated, say!(lang, TEACH_UPDATED, count = self.updated)),
            (self.repeated, say!(lang, TEACH_REPEATED, count = self.repeated)),
            (self.refused, say!(lang, TEACH_NO_ROOM, count = self.refused, most = most)),
        ];
        parts.iter().filter(|(count, _)| *count > 0).for_each(|(_, part)| append(&mut said, part));
        said
    }
}
