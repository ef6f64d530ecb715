//! A set of steps, one bit each.

use crate::Step;

/// Iterates from the lowest step up. Legal moves are such a set, named by the step left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Steps(pub(crate) u128);

impl Steps {
    #[inline]
    pub fn contains(self, step: Step) -> bool {
        u32::from(step) < u128::BITS && (self.0 >> step) & 1 == 1
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Steps {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        if self.0 == 0 {
            return None;
        }
        let step = self.0.trailing_zeros() as Step;
        self.0 &= self.0 - 1;
        Some(step)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Steps {}
