//! What a visit may do. Screens ask it what to offer, and the flow asks it again before it obeys.

use patolli_rules::Seat;

use crate::link::Link;

/// What a visit may do, given its link and whether the device is a kiosk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Policy {
    /// Strangers share the device: there are no names, files or links, and nothing of theirs is stored.
    pub is_kiosk: bool,
    /// The link's choices hold.
    pub is_locked: bool,
    /// Whether sound may be turned on.
    pub may_unmute: bool,
    /// Whether players may tap in their own throws. A seed's throws are the seed's.
    pub may_throw_real_beans: bool,
    names_seats: bool,
}

impl Policy {
    pub(crate) fn new(link: &Link, is_kiosk: bool) -> Policy {
        let is_locked = is_kiosk || link.lock == Some(true);
        Policy {
            is_kiosk,
            is_locked,
            may_unmute: !(is_locked && link.sound == Some(false)),
            may_throw_real_beans: !is_kiosk && link.seed.is_none(),
            names_seats: !link.seats.is_empty(),
        }
    }

    /// Under a lock, pupils may choose their opponents if the link does not, but must play themselves.
    pub fn may_change_seat(self, seat: Seat) -> bool {
        !self.is_locked || (!self.names_seats && seat > 0)
    }
}
