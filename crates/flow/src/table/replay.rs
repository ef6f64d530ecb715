//! Stepping through a game that has been played.

use patolli_present::{scene::Scene, script::Script};

use super::{Mode, Next, Surroundings, Table};
use crate::{Act, Effect};

const BETWEEN_TURNS_MS: u32 = 700;
/// Even at instant pace, each turn is seen.
const LEAST_PAUSE_MS: u32 = 60;

impl Table {
    pub(super) fn steer(&mut self, act: Act, turn: usize, around: &mut Surroundings) {
        match act {
            Act::Seek(turn) => self.seek(turn, around),
            Act::Step => {
                self.stop_at(turn, around);
                self.step(around);
            }
            Act::Run => {
                let turn = if turn == self.game.record().turns().len() { 0 } else { turn };
                self.stop_at(turn, around);
                self.stage.mode = Mode::Replay { turn, running: true };
                self.step(around);
            }
            _ => {}
        }
    }

    pub(super) fn seek(&mut self, turn: usize, around: &mut Surroundings) {
        self.stop_at(turn, around);
        self.narrate(false, around);
    }

    pub(super) fn stop_at(&mut self, turn: usize, around: &mut Surroundings) {
        let turn = turn.min(self.game.record().turns().len());
        around.out.push(Effect::StopAnimation);
        (self.next, self.stage.mode) = (None, Mode::Replay { turn, running: false });
        self.stage.scene = Scene::after(&self.game, turn);
        (self.stage.settled, self.stage.quiz, self.stage.prompt) = (self.stage.scene.position, None, None);
        (self.stage.headline, self.stage.is_gathered) = (None, turn == 0);
        self.stage.tip.clear();
    }

    /// Acts out the next turn, if there is one.
    pub(super) fn step(&mut self, around: &mut Surroundings) {
        let Mode::Replay { turn, running } = self.stage.mode else { return };
        if turn == self.game.record().turns().len() {
            return self.stage.mode = Mode::Replay { turn, running: false };
        }
        self.stage.mode = Mode::Replay { turn: turn + 1, running };
        self.perform(
            Scene::after(&self.game, turn + 1),
            Script::turn(self.game.record(), turn, None),
            around,
        );
    }

    pub(super) fn carry_on(&mut self, running: bool, around: &mut Surroundings) {
        if running {
            self.wait(
                self.pace(around.settings).scale(BETWEEN_TURNS_MS).max(LEAST_PAUSE_MS),
                Next::ReplayStep,
                around,
            );
        }
    }
}
