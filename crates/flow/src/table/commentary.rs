//! What is said during play: the sentence for each event, a first game's tips, hints, and the answer to a tap.

use patolli_game::Command;
use patolli_present::{
    layout::Point,
    tap::Tap,
    text::{self, append},
    words::{self, Narrator},
};
use patolli_rules::Step;

use super::{Mode, Prompt, TableContext, TableDriver};
use crate::{Act, Effect, Switch};

impl TableDriver {
    /// `throw_was_told`: a listener has already heard the throw that this turn was played on.
    pub(super) fn narrate(&mut self, throw_was_told: bool, context: &mut TableContext) {
        let lang = context.settings.lang();
        if let Some(quiz) = &self.state.quiz {
            return self.show_and_say(quiz.sentence(&self.state.scene, lang), context);
        }
        let narrator = Narrator::new(&self.game, lang);
        self.state.headline = self.last_turn().and_then(|turn| narrator.headline(turn));
        let has_won_round = self.state.mode == Mode::Play && self.has_unread_round();
        self.state.round_winner =
            self.state.headline.as_ref().map(|(_, seat)| *seat).filter(|_| has_won_round);
        match (self.state.mode, self.exercise()) {
            (Mode::Attract, _) => {}
            (Mode::Replay { turn, .. }, _) => {
                let sentence = turn.checked_sub(1).map_or_else(|| narrator.lot(), |turn| narrator.turn(turn));
                self.show_and_say(sentence, context);
            }
            (_, Some(exercise)) => {
                let is_thrown = self.game.pending().is_some() || !self.game.record().turns().is_empty();
                let sentence = if is_thrown { exercise.after_throw } else { exercise.before_throw }.get(lang);
                if sentence != self.state.sentence {
                    self.show_and_say(sentence.into(), context);
                }
            }
            (_, None) => {
                self.state.sentence = narrator.latest();
                self.say(if throw_was_told { narrator.news() } else { narrator.latest() }, context);
            }
        }
    }

    /// The turn whose outcome is on show, counted from 0.
    fn last_turn(&self) -> Option<usize> {
        match self.state.mode {
            Mode::Replay { turn, .. } => turn.checked_sub(1),
            _ => self.game.record().turns().len().checked_sub(1).filter(|_| self.game.pending().is_none()),
        }
    }

    /// While a stone is on its way to something that must not be told yet.
    pub(super) fn show_throw_alone(&mut self, context: &TableContext) {
        if let Some(turn) = self.last_turn().filter(|_| self.exercise().is_none()) {
            self.state.sentence = Narrator::new(&self.game, context.settings.lang()).throw_of(turn);
        }
    }

    /// After a change of language.
    pub fn retell(&mut self, context: &mut TableContext) {
        self.state.tip.clear();
        if self.state.tumble == 0 {
            self.narrate(false, context);
        }
    }

    pub(super) fn show_and_say(&mut self, sentence: String, context: &mut TableContext) {
        self.say(sentence.clone(), context);
        self.state.sentence = sentence;
    }

    fn say(&self, sentence: String, context: &mut TableContext) {
        if context.settings.is_on(Switch::Speak) && !self.is_hurried {
            context.out.push(Effect::Speak(sentence.clone()));
        }
        context.out.push(Effect::Announce(sentence));
    }

    /// Reads out the card that ends the lesson or a game, if it is on show. A screen reader follows the focus to it.
    pub(super) fn read_result(&self, context: &mut TableContext) {
        if context.settings.is_on(Switch::Speak) && matches!(self.state.prompt, Some(Prompt::Result(_))) {
            let lang = context.settings.lang();
            let card = match self.exercise() {
                Some(_) => [text::LESSON_DONE, text::LESSON_DONE_MORE, text::LESSON_PRIZE]
                    .map(|line| line.get(lang).into())
                    .to_vec(),
                None => Narrator::new(&self.game, lang).result().map(|(_, why)| why).into_iter().collect(),
            };
            context.out.effects.extend(card.into_iter().map(Effect::Speak));
        }
    }

    /// Reads out what is on show, for someone who has just asked for a voice.
    pub fn read_aloud(&self, context: &mut TableContext) {
        let mut shown = self.state.sentence.clone();
        append(&mut shown, &self.state.tip);
        context.out.push(Effect::Speak(shown));
    }

    /// One tip at a time, and only where a person is playing.
    pub(super) fn offer_tip(&mut self, context: &mut TableContext) {
        let has_people = self.game.players().humans(self.game.rules().players()) > 0;
        if self.state.mode != Mode::Play || !has_people || !self.state.tip.is_empty() {
            return;
        }
        if let Some((bit, tip)) =
            words::tip(&self.game, context.settings.stored.tips_seen, context.settings.lang())
        {
            context.changes.tips_shown |= bit;
            self.explain(tip, context);
        }
    }

    fn explain(&mut self, tip: String, context: &mut TableContext) {
        self.say(tip.clone(), context);
        self.state.tip = tip;
    }

    pub(super) fn advise(&mut self, best: Step, context: &mut TableContext) {
        self.state.scene.advised = Some(best);
        context.changes.was_helped = true;
        self.show_and_say(words::hint(&self.state.scene, best, context.settings.lang()), context);
    }

    pub(super) fn tap(&mut self, point: Point, context: &mut TableContext) {
        match self.state.prompt.map(|_| self.state.scene.tap(point, context.settings.lang())) {
            Some(Tap::Move(from)) => self.act(Act::Command(Command::Move(Some(from))), context),
            Some(Tap::Say(sentence)) if !sentence.is_empty() => self.explain(sentence, context),
            _ => {}
        }
    }
}
