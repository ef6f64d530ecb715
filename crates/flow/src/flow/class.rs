//! A class on a shared tablet: its own game, its own seed's next game, and what it has still to hand in.

use patolli_game::Seed;
use patolli_link::Route;
use patolli_store::{Change, Save, Snapshot};

use super::Flow;
use crate::{Dialog, Effect};

/// What a tab holds for the class that its link names, or for no class.
#[derive(Default)]
pub(super) struct ClassState {
    pub name: String,
    /// The game that End now has just stopped, or that has just been handed in. It goes with the screen.
    pub ended: Option<Save>,
    /// The latest finished game that has not been handed in.
    waiting: Option<Save>,
    /// The shared seed of the last finished game, and that game's number.
    seed_played: Option<(String, u32)>,
    /// The game whose code is on show.
    showing: Option<Save>,
}

impl ClassState {
    pub fn new(name: &str) -> ClassState {
        ClassState { name: name.into(), ..ClassState::default() }
    }
}

impl Flow {
    /// Lets go of one class's game when the link has come to name another.
    pub(super) fn follow_class(&mut self) {
        let named = self.settings.class();
        if named != self.class.name {
            (self.class, self.current) = (ClassState::new(named), None);
            self.saving.sync();
        }
        // The lesson may have been reloaded just as the game ended.
        self.give_to_lesson(self.current.clone());
    }

    /// With no class, a link that is opened afresh may be the next class's, and so starts at the seed's first game.
    pub(super) fn follow_class_games(&mut self, snapshot: &Snapshot, is_same_visit: bool) {
        if self
            .saving
            .changes()
            .all(|change| !matches!(change, Change::Finished { .. } | Change::HandedIn { .. }))
        {
            self.class.waiting.clone_from(&snapshot.to_hand_in);
            if is_same_visit || !self.class.name.is_empty() {
                self.class.seed_played.clone_from(&snapshot.seed_played);
            }
        }
    }

    /// A link's seed gives the game after the last one that was finished with it.
    pub(super) fn next_shared_seed(&self, text: String) -> Seed {
        let played =
            self.class.seed_played.as_ref().filter(|(last, _)| *last == text).map_or(0, |(_, game)| *game);
        Seed::Shared { text, game: played.saturating_add(1) }
    }

    /// Notes a game that has been won or stopped.
    pub(super) fn note_finished(&mut self, save: Save) {
        self.give_to_lesson(Some(save.clone()));
        let seed = save.shared_seed();
        self.class.seed_played.clone_from(&seed);
        if self.settings.policy().is_for_class && save.has_begun() {
            self.save(Change::Finished { class: self.class.name.clone(), id: save.id, seed });
            self.class.waiting = Some(save);
        }
    }

    /// A game counts as handed in once its code has been shown and closed.
    pub(super) fn follow_hand_in(&mut self) {
        if self.dialog == Some(Dialog::HandIn) {
            self.class.showing = self.to_hand_in().cloned();
        } else if let Some(shown) = self.class.showing.take().filter(Save::is_finished) {
            self.save(Change::HandedIn { class: self.class.name.clone(), id: shown.id });
            self.class.waiting.take_if(|waiting| waiting.id == shown.id);
            self.class.ended = Some(shown).filter(|_| self.screen.route == Route::Home);
        }
    }

    /// The game that a pupil would mean to hand in: the one on show, or else one that is waiting.
    pub fn to_hand_in(&self) -> Option<&Save> {
        let (policy, class) = (self.settings.policy(), &self.class);
        let save = match self.screen.route {
            Route::Game => self.current.as_ref(),
            Route::Replay(_) | Route::Review(_) => self.replayed.as_ref(),
            Route::Home => class.showing.as_ref().or(class.waiting.as_ref()).or(class.ended.as_ref()),
            _ => None,
        };
        save.filter(|save| !policy.is_kiosk && !policy.is_embedded && self.refusal(save).is_none())
    }

    fn give_to_lesson(&mut self, save: Option<Save>) {
        if let Some(save) =
            save.filter(|save| self.settings.policy().is_in_lesson && save.is_finished() && save.has_begun())
        {
            self.out.push(Effect::GiveToLesson(save.into()));
        }
    }
}
