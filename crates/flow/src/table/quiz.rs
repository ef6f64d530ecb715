//! A question on the board: a position of Practice, or a costly move to try again.

use patolli_ai::practice::Puzzle;
use patolli_game::{Command, Game, Kind, Players, Record, Seed};
use patolli_present::{practice::Quiz, scene::Scene, words::NamedRules};
use patolli_rules::Step;

use super::{Mode, Prompt, Surroundings, Table};
use crate::{Effect, Focus};

impl Table {
    /// One position of Practice, which has this index in its set. The reader keeps their own colour.
    pub fn practice(puzzle: &Puzzle, index: usize, own: Players) -> Option<Table> {
        let (rules, mut players) = (Puzzle::rules(), own.with_kinds(&[Kind::Human]));
        (0..rules.players()).for_each(|seat| players.set_name(seat, ""));
        let mut game =
            Game::resume(Record::starting_at(rules, puzzle.position), players, Seed::Drawn(0), None);
        game.apply(Command::Show(puzzle.face)).then(|| {
            let mut table = Table::new(game, NamedRules::new(rules, None), Mode::Practice(index));
            table.stage.quiz = Some(Quiz::of_puzzle(puzzle));
            table
        })
    }

    /// In a replay: offers a turn's moves again.
    pub fn retry(&mut self, turn: usize, quiz: &Quiz, around: &mut Surroundings) {
        let (Mode::Replay { .. }, Some(&(face, Some(_)))) =
            (self.stage.mode, self.game.record().turns().get(turn))
        else {
            return;
        };
        self.stop_at(turn, around);
        self.stage.scene = Scene::after(&self.game, turn).offering(face, turn);
        self.stage.quiz = Some(quiz.clone());
        self.pose(around);
    }

    pub(super) fn pose(&mut self, around: &mut Surroundings) {
        (self.stage.prompt, self.stage.is_gathered) = (Some(Prompt::Move(self.stage.scene.seat())), false);
        self.narrate(false, around);
        around.out.push(Effect::Focus(Focus::Answer));
    }

    pub(super) fn is_asking(&self) -> bool {
        self.stage.quiz.as_ref().is_some_and(|quiz| !quiz.is_answered)
    }

    /// Takes the reader's move, or none if they would rather be told. The stones stay, to be compared.
    pub(super) fn answer(&mut self, chosen: Option<Step>, around: &mut Surroundings) {
        let is_offered =
            chosen.is_none_or(|from| self.stage.scene.choices.iter().any(|choice| choice.from == from));
        let Some(quiz) = self.stage.quiz.as_mut().filter(|_| is_offered) else { return };
        (quiz.chosen, quiz.is_answered) = (chosen, true);
        around.news.was_right = Some(quiz.is_right());
        (self.stage.scene.advised, self.stage.prompt) = (Some(quiz.best), None);
        self.stage.tip.clear();
        self.narrate(false, around);
        around.out.push(Effect::Focus(Focus::Result));
    }
}
