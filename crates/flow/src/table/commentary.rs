//! What is said during play: the sentence for each event, a first game's tips, hints, and the answer to a tap.

use patolli_game::Command;
use patolli_present::{
    layout::Point,
    tap::Tap,
    text::{self, append},
    words::{self, Narrator},
};
use patolli_rules::Step;

use super::{Mode, Prompt, Surroundings, Table};
use crate::{Act, Effect, Switch};

impl Table {
    /// `throw_was_told`: a listener has already heard the throw that this turn was played on.
    pub(super) fn narrate(&mut self, throw_was_told: bool, around: &mut Surroundings) {
        let lang = around.settings.lang();
        if let Some(quiz) = &self.stage.quiz {
            return self.show_and_say(quiz.sentence(&self.stage.scene, lang), around);
        }
        let narrator = Narrator::new(&self.game, lang);
        self.stage.headline = self.last_turn().and_then(|turn| narrator.headline(turn));
        let has_won_round = self.stage.mode == Mode::Play && self.has_unread_round();
        self.stage.round_winner =
            self.stage.headline.as_ref().map(|(_, seat)| *seat).filter(|_| has_won_round);
        match (self.stage.mode, self.exercise()) {
            (Mode::Attract, _) => {}
            (Mode::Replay { turn, .. }, _) => {
                let sentence = turn.checked_sub(1).map_or_else(|| narrator.lot(), |turn| narrator.turn(turn));
                self.show_and_say(sentence, around);
            }
            (_, Some(exercise)) => {
                let is_thrown = self.game.pending().is_some() || !self.game.record().turns().is_empty();
                let sentence = if is_thrown { exercise.after_throw } else { exercise.before_throw }.get(lang);
                if sentence != self.stage.sentence {
                    self.show_and_say(sentence.into(), around);
                }
            }
            (_, None) => {
                self.stage.sentence = narrator.latest();
                self.say(if throw_was_told { narrator.news() } else { narrator.latest() }, around);
            }
        }
    }

    /// The turn whose outcome is on show, counted from 0.
    fn last_turn(&self) -> Option<usize> {
        match self.stage.mode {
            Mode::Replay { turn, .. } => turn.checked_sub(1),
            _ => self.game.record().turns().len().checked_sub(1).filter(|_| self.game.pending().is_none()),
        }
    }

    /// While a stone is on its way to something that must not be told yet.
    pub(super) fn show_throw_alone(&mut self, around: &Surroundings) {
        if let Some(turn) = self.last_turn().filter(|_| self.exercise().is_none()) {
            self.stage.sentence = Narrator::new(&self.game, around.settings.lang()).throw_of(turn);
        }
    }

    /// After a change of language.
    pub fn retell(&mut self, around: &mut Surroundings) {
        self.stage.tip.clear();
        if self.stage.tumble == 0 {
            self.narrate(false, around);
        }
    }

    pub(super) fn show_and_say(&mut self, sentence: String, around: &mut Surroundings) {
        self.say(sentence.clone(), around);
        self.stage.sentence = sentence;
    }

    fn say(&self, sentence: String, around: &mut Surroundings) {
        if around.settings.is_on(Switch::Speak) && !self.is_hurried {
            around.out.push(Effect::Speak(sentence.clone()));
        }
        around.out.push(Effect::Announce(sentence));
    }

    /// Reads out the card that ends the lesson or a game, if it is on show. A screen reader follows the focus to it.
    pub(super) fn read_result(&self, around: &mut Surroundings) {
        if around.settings.is_on(Switch::Speak) && matches!(self.stage.prompt, Some(Prompt::Result(_))) {
            let lang = around.settings.lang();
            let card = match self.exercise() {
                Some(_) => [text::LESSON_DONE, text::LESSON_DONE_MORE, text::LESSON_PRIZE]
                    .map(|line| line.get(lang).into())
                    .to_vec(),
                None => Narrator::new(&self.game, lang).result().map(|(_, why)| why).into_iter().collect(),
            };
            around.out.effects.extend(card.into_iter().map(Effect::Speak));
        }
    }

    /// Reads out what is on show, for someone who has just asked for a voice.
    pub fn read_aloud(&self, around: &mut Surroundings) {
        let mut shown = self.stage.sentence.clone();
        append(&mut shown, &self.stage.tip);
        around.out.push(Effect::Speak(shown));
    }

    /// One tip at a time, and only where a person is playing.
    pub(super) fn offer_tip(&mut self, around: &mut Surroundings) {
        let has_people = self.game.players().humans(self.game.rules().players()) > 0;
        if self.stage.mode != Mode::Play || !has_people || !self.stage.tip.is_empty() {
            return;
        }
        if let Some((bit, tip)) =
            words::tip(&self.game, around.settings.stored.tips_seen, around.settings.lang())
        {
            around.news.tips_shown |= bit;
            self.explain(tip, around);
        }
    }

    fn explain(&mut self, tip: String, around: &mut Surroundings) {
        self.say(tip.clone(), around);
        self.stage.tip = tip;
    }

    pub(super) fn advise(&mut self, best: Step, around: &mut Surroundings) {
        self.stage.scene.advised = Some(best);
        around.news.was_helped = true;
        self.show_and_say(words::hint(&self.stage.scene, best, around.settings.lang()), around);
    }

    pub(super) fn tap(&mut self, point: Point, around: &mut Surroundings) {
        match self.stage.prompt.map(|_| self.stage.scene.tap(point, around.settings.lang())) {
            Some(Tap::Move(from)) => self.act(Act::Command(Command::Move(Some(from))), around),
            Some(Tap::Say(sentence)) if !sentence.is_empty() => self.explain(sentence, around),
            _ => {}
        }
    }
}
