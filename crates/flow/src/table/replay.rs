//! Stepping through a game that has been played.

use patolli_present::{scene::Scene, script::Script};

use super::{Mode, Next, TableContext, TableDriver};
use crate::{Act, Effect};

const BETWEEN_TURNS_MS: u32 = 700;
/// Even at instant pace, each turn is seen.
const LEAST_PAUSE_MS: u32 = 60;

impl TableDriver {
    pub(super) fn steer(&mut self, act: Act, turn: usize, context: &mut TableContext) {
        match act {
            Act::Seek(turn) => self.seek(turn, context),
            Act::Step => {
                self.stop_at(turn, context);
                self.step(context);
            }
            Act::Run => {
                let turn = if turn == self.game.record().turns().len() { 0 } else { turn };
                self.stop_at(turn, context);
                self.state.mode = Mode::Replay { turn, running: true };
                self.step(context);
            }
            _ => {}
        }
    }

    pub(super) fn seek(&mut self, turn: usize, context: &mut TableContext) {
        self.stop_at(turn, context);
        self.narrate(false, context);
    }

    pub(super) fn stop_at(&mut self, turn: usize, context: &mut TableContext) {
        let turn = turn.min(self.game.record().turns().len());
        context.out.push(Effect::StopAnimation);
        (self.next, self.state.mode) = (None, Mode::Replay { turn, running: false });
        self.state.scene = Scene::after(&self.game, turn);
        (self.state.settled, self.state.quiz, self.state.prompt) = (self.state.scene.position, None, None);
        (self.state.headline, self.state.is_gathered) = (None, turn == 0);
        self.state.tip.clear();
    }

    /// Acts out the next turn, if there is one.
    pub(super) fn step(&mut self, context: &mut TableContext) {
        let Mode::Replay { turn, running } = self.state.mode else { return };
        if turn == self.game.record().turns().len() {
            return self.state.mode = Mode::Replay { turn, running: false };
        }
        self.state.mode = Mode::Replay { turn: turn + 1, running };
        self.animate(
            Scene::after(&self.game, turn + 1),
            Script::turn(self.game.record(), turn, None),
            context,
        );
    }

    pub(super) fn carry_on(&mut self, running: bool, context: &mut TableContext) {
        if running {
            self.wait(
                self.pace(context.settings).scale(BETWEEN_TURNS_MS).max(LEAST_PAUSE_MS),
                Next::ReplayStep,
                context,
            );
        }
    }
}
