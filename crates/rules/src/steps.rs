//! A set of steps, one bit each.

use core::ops::BitAnd;

use crate::Step;

/// Iterates from the lowest step up. Legal moves are such a set, named by the step left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Steps(pub(crate) u128);

impl Steps {
    /// Whether the set holds a step.
    #[inline]
    pub fn contains(self, step: Step) -> bool {
        u32::from(step) < u128::BITS && (self.0 >> step) & 1 == 1
    }

    /// Whether it holds none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// One of a throw's moves, of which there are six at most, chosen evenly by 32 random bits.
    /// It never branches on them, because a processor cannot predict that.
    #[inline]
    pub(crate) fn pick(self, bits: u32) -> Option<Step> {
        let (mut tails, mut tail, mut count) = ([0; 8], self.0, 0);
        for slot in &mut tails[..6] {
            *slot = tail;
            count += u64::from(tail != 0);
            tail &= tail.wrapping_sub(1);
        }
        Steps(tails[((u64::from(bits) * count) >> 32) as usize % 8]).next()
    }

    /// Each step, `distance` further on.
    #[inline]
    #[must_use]
    pub fn advanced(self, distance: u8) -> Steps {
        Steps(self.0.unbounded_shl(distance.into()))
    }
}

impl BitAnd for Steps {
    type Output = Steps;

    #[inline]
    fn bitand(self, other: Steps) -> Steps {
        Steps(self.0 & other.0)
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
