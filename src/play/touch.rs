//! Taps on the mat itself: on a stone, a square or the beans.

use patolli::{platform::dom, ui::lang};
use patolli_game::{Command, Game, Phase, art::Point, view::Tap};

use super::{flow::Flow, stage};

impl Flow {
    pub fn tap(&self, point: Point) {
        let tap = stage().scene.read_untracked().as_ref().map(|scene| scene.tap(point, lang()));
        match tap.filter(|_| self.prompt.get_untracked().is_some()) {
            Some(Tap::Move(from)) => self.command(Command::Move(Some(from))),
            Some(Tap::Say(sentence)) if !sentence.is_empty() => self.explain(sentence),
            _ => {}
        }
    }

    fn explain(&self, sentence: String) {
        dom::announce(&sentence);
        self.tip.set(sentence);
    }

    /// Throws if a person may, and says whether it did.
    pub fn throw_if_asked(&self) -> bool {
        let asked = matches!(self.prompt.get_untracked(), Some(Phase::Throw { .. }))
            && self.with_game(Game::real_beans) == Some(false);
        if asked {
            self.command(Command::Throw);
        }
        asked
    }
}
