//! A question on the board: a position of Practice, or a costly move to try again.

use patolli_ai::practice::Puzzle;
use patolli_game::{Command, Game, Kind, Players, Record, Seed};
use patolli_present::{practice::Quiz, scene::Scene, words::NamedRules};
use patolli_rules::Step;

use super::{Mode, Prompt, TableContext, TableDriver};
use crate::{Effect, Focus};

impl TableDriver {
    /// One position of Practice, which has this index in its set. The reader keeps their own colour.
    pub fn practice(puzzle: &Puzzle, index: usize, own: Players) -> Option<TableDriver> {
        let (rules, mut players) = (Puzzle::rules(), own.with_kinds(&[Kind::Human]));
        (0..rules.players()).for_each(|seat| players.set_name(seat, ""));
        let mut game =
            Game::resume(Record::starting_at(rules, puzzle.position), players, Seed::Drawn(0), None);
        game.apply(Command::Show(puzzle.face)).then(|| {
            let mut table = TableDriver::new(game, NamedRules::new(rules, None), Mode::Practice(index));
            table.state.quiz = Some(Quiz::of_puzzle(puzzle));
            table
        })
    }

    /// In a replay: offers a turn's moves again.
    pub fn retry(&mut self, turn: usize, quiz: &Quiz, context: &mut TableContext) {
        let (Mode::Replay { .. }, Some(&(face, Some(_)))) =
            (self.state.mode, self.game.record().turns().get(turn))
        else {
            return;
        };
        self.stop_at(turn, context);
        self.state.scene = Scene::after(&self.game, turn).offering(face, turn);
        self.state.quiz = Some(quiz.clone());
        self.pose(context);
    }

    pub(super) fn pose(&mut self, context: &mut TableContext) {
        (self.state.prompt, self.state.is_gathered) = (Some(Prompt::Move(self.state.scene.seat())), false);
        self.narrate(false, context);
        context.out.push(Effect::Focus(Focus::Answer));
    }

    pub(super) fn is_asking(&self) -> bool {
        self.state.quiz.as_ref().is_some_and(|quiz| !quiz.is_answered)
    }

    /// Takes the reader's move, or none if they would rather be told. The stones stay, to be compared.
    pub(super) fn answer(&mut self, chosen: Option<Step>, context: &mut TableContext) {
        let is_offered =
            chosen.is_none_or(|from| self.state.scene.choices.iter().any(|choice| choice.from == from));
        let Some(quiz) = self.state.quiz.as_mut().filter(|_| is_offered) else { return };
        (quiz.chosen, quiz.is_answered) = (chosen, true);
        context.changes.was_right = Some(quiz.is_right());
        (self.state.scene.advised, self.state.prompt) = (Some(quiz.best), None);
        self.state.tip.clear();
        self.narrate(false, context);
        context.out.push(Effect::Focus(Focus::Result));
    }
}
