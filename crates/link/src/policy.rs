//! What a visit may do. Screens ask it what to offer, and the flow asks it again before it obeys.

use patolli_rules::Seat;

use crate::{Link, Route};

/// What a visit may do, given its link and whether the device is a kiosk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Policy {
    /// Strangers share the device: there are no names, files or links, and nothing of theirs is stored.
    pub is_kiosk: bool,
    /// The link's choices hold.
    pub is_locked: bool,
    /// Whether sound may be turned on.
    pub may_unmute: bool,
    /// Whether reading aloud may be turned on. A locked link that is silent allows it only by saying so.
    pub may_speak: bool,
    /// Whether players may choose to tap in their own throws. A seed's throws are the seed's.
    pub may_throw_real_beans: bool,
    /// Whether there are Hint and Undo.
    pub may_help: bool,
    /// The page lies in a museum's: there are no names or notices, and only the board, Play, Learn and About.
    pub is_embedded: bool,
    /// The link is a teacher's, who may want the game handed in.
    pub is_for_class: bool,
    /// The page lies in a lesson's, which is told of each game that ends and hands it in with the rest.
    pub is_in_lesson: bool,
    names_seats: bool,
}

impl Policy {
    /// The policy of a link.
    pub fn new(link: &Link, is_kiosk: bool) -> Policy {
        let is_locked = is_kiosk || link.lock == Some(true);
        let is_embedded = link.embed == Some(true) && !is_kiosk;
        Policy {
            is_kiosk,
            is_locked,
            may_unmute: !(is_locked && link.sound == Some(false)),
            may_speak: !is_locked || link.speak.or(link.sound) != Some(false),
            may_throw_real_beans: !is_kiosk && link.seed.is_none() && link.real_throws.is_none(),
            may_help: link.help != Some(false),
            is_embedded,
            is_for_class: !is_kiosk
                && !is_embedded
                && (is_locked || link.seed.is_some() || link.help.is_some() || link.class.is_some()),
            is_in_lesson: is_embedded && link.class.is_some(),
            names_seats: !link.seats.is_empty(),
        }
    }

    /// Whether anyone may be at the screen, so that it shows nothing of the device's owner and changes nothing of theirs.
    pub fn is_public(self) -> bool {
        self.is_kiosk || self.is_embedded
    }

    /// Whether the page may lead to the teachers' tools, which make links and erase the device.
    pub fn may_teach(self) -> bool {
        !self.is_locked && !self.is_embedded
    }

    /// Whether a screen may be shown. Every arrival asks, and goes Home if it may not.
    pub fn allows(self, route: &Route) -> bool {
        match route {
            Route::Home | Route::Game | Route::Learn | Route::HowToPlay | Route::About => true,
            Route::Replay(_) | Route::Review(_) => !self.is_public(),
            Route::Shared(_) | Route::SharedReview(_) => !self.is_kiosk,
            Route::Today(_) | Route::Challenge(_) => self.may_challenge(),
            Route::Rules | Route::Games | Route::Settings | Route::Practice(_) => !self.is_public(),
        }
    }

    /// Whether there are challenges and today's game, which bring rules of their own and lead off the device.
    pub fn may_challenge(self) -> bool {
        !self.is_locked && !self.is_embedded
    }

    /// Under a lock, pupils may choose their opponents if the link does not, but must play themselves.
    pub fn may_change_seat(self, seat: Seat) -> bool {
        !self.is_locked || (!self.names_seats && seat > 0)
    }
}
