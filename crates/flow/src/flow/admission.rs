//! Which games a visit may put on its table. Every way to resume a game asks here.

use patolli_game::Kind;
use patolli_present::text::{self, Msg};
use patolli_store::Save;

use super::Flow;

impl Flow {
    /// The current game, unless this visit may not play it. It then waits in Your games.
    pub(super) fn admitted_game(&self) -> Option<&Save> {
        self.current.as_ref().filter(|save| self.refusal(save).is_none())
    }

    /// Whether a game may be put on the table. If not, it says why.
    pub(super) fn admits(&mut self, save: &Save) -> bool {
        self.refusal(save).map(|why| self.refuse(why)).is_none()
    }

    /// Whether a file or a link may be played on. Without Undo it may not, since one's own game can be sent to
    /// oneself. If not, it says why.
    pub(super) fn admits_second_try(&mut self) -> bool {
        (!self.settings.policy().may_help).then(|| self.refuse(text::NO_SECOND_TRIES)).is_none()
    }

    fn refuse(&mut self, why: Msg) {
        self.dialog = None;
        self.notify(why.into());
    }

    /// A locked link admits only a game that it could have started, and an embedded page none that has a name in it.
    pub(super) fn refusal(&self, save: &Save) -> Option<Msg> {
        let (policy, link, players) = (self.settings.policy(), &self.settings.link, save.players());
        if policy.is_embedded && players.iter().any(|player| !player.name.is_empty()) {
            return Some(text::GAME_NOT_FOUND);
        }
        if !policy.is_locked {
            return None;
        }
        let seated = |kind: &Kind| players.iter().filter(|player| player.kind == *kind).count();
        let has_its_seats = match link.seats.is_empty() {
            true => seated(&Kind::Human) > 0,
            false => link
                .seats
                .iter()
                .all(|kind| seated(kind) == link.seats.iter().filter(|named| *named == kind).count()),
        };
        let has_its_throws = link.seed.is_none() || save.shared_seed().map(|(text, _)| text) == link.seed;
        let has_its_help = policy.may_help || !(save.helped || save.second_try);
        let has_its_rules = save.rules().rules == self.settings.rules().rules;
        (!(has_its_rules && has_its_seats && has_its_throws && has_its_help)).then_some(text::GAME_LOCKED_OUT)
    }
}
