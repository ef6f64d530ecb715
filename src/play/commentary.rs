//! What is said during play: the sentence for each event, a first game's tips, and hints.

use patolli::{
    platform::dom,
    ui::{fill, lang, t},
};
use patolli_game::{
    Phase, text,
    words::{self, Narrator},
};

use super::{Mode, flow::Flow, stage};
use crate::app::app;

impl Flow {
    pub(super) fn narrate(&self, throw_was_told: bool) {
        let game = self.game.read_untracked();
        let Some(game) = game.as_ref().filter(|_| self.mode.get_untracked() != Mode::Attract) else { return };
        let narrator = Narrator { game, lang: lang() };
        match (self.exercise(), game.phase(), game.record().turns().len()) {
            (Some(exercise), Phase::Throw { .. }, 0) => stage().say(t(exercise.before_throw).into()),
            (Some(exercise), Phase::Choose { .. }, _) => stage().say(t(exercise.after_throw).into()),
            (Some(_), ..) => {}
            (None, ..) => {
                stage().sentence.set(narrator.headline());
                dom::announce(&if throw_was_told { narrator.news() } else { narrator.latest() });
            }
        }
    }

    /// One tip at a time, and only where a person is playing.
    pub(super) fn offer_tip(&self) {
        if self.mode.get_untracked() != Mode::Play || !self.tip.read_untracked().is_empty() {
            return;
        }
        let tip = self.with_game(|game| {
            words::tip(game, app().settings().tips_seen, lang())
                .filter(|_| game.players().humans(game.rules().players()) > 0)
        });
        if let Some((bit, tip)) = tip.flatten() {
            app().change_settings(&|settings| settings.tips_seen |= bit);
            dom::announce(&tip);
            self.tip.set(tip);
        }
    }

    pub fn hint(&self) {
        self.search(|best| {
            let advice = stage().scene.write().as_mut().and_then(|scene| {
                scene.advised = Some(best);
                words::advice(scene, best, lang())
            });
            match advice {
                Some((letter, reason)) => stage().say(fill(text::HINT_IS, &[&letter, &reason])),
                None => stage().say(t(text::HINT_ONLY).into()),
            }
        });
    }
}
