//! Whose turn it is, what they are asked, and what happens without being asked.

use patolli_ai::Level;
use patolli_game::{Command, Game, Phase};
use patolli_link::Pace;
use patolli_present::{layout::Point, scene::Scene, script::Script};
use patolli_rules::Step;

use super::{Mode, Next, Prompt, TableContext, TableDriver, lesson};
use crate::{Act, Effect, Focus};

/// A second tap within so many milliseconds is half of a double.
pub const DOUBLE_TAP_MS: u32 = 350;
/// The result takes no tap until the tapping has stopped for this long.
const QUIET_MS: u32 = 700;
/// A hand points for whoever waits this long. After their first few answers, people are given time to think.
const HESITATION_MS: u32 = 3500;
const LATER_HESITATION_MS: u32 = 9000;
const FIRST_ANSWERS: u32 = 8;
const BETWEEN_ATTRACT_GAMES_MS: u32 = 3300;

/// What comes next if no person is to act, and the pause before it at normal pace, so that people can follow.
pub(super) fn unasked_step(game: &Game) -> Option<(Next, u32)> {
    let is_human = |seat| game.players().is_human(seat);
    Some(match game.phase() {
        Phase::Throw { seat } if !is_human(seat) => {
            // The lot, and a turn with no move, take longer to read.
            let moved = game.record().turns().last().is_some_and(|(_, from)| from.is_some());
            (Next::Apply(Command::Throw), if moved { 650 } else { 1400 })
        }
        Phase::Choose { moves, .. } if moves.is_empty() => (Next::Apply(Command::Move(None)), 300),
        Phase::Choose { seat, mut moves, .. }
            if moves.len() == 1 && (game.auto_move() || !is_human(seat)) =>
        {
            (Next::Apply(Command::Move(moves.next())), if is_human(seat) { 300 } else { 600 })
        }
        Phase::Choose { seat, .. } if !is_human(seat) => (Next::Think, 600),
        _ => return None,
    })
}

impl TableDriver {
    pub(super) fn command(&mut self, command: Command, context: &mut TableContext) {
        let command = match (command, self.state.prompt, self.exercise()) {
            (Command::Undo, _, None) => command,
            (Command::Throw, Some(Prompt::Throw(_)), Some(exercise)) => Command::Show(exercise.face),
            (Command::Throw, Some(Prompt::Throw(_)), None)
            | (Command::Show(_), Some(Prompt::Face(_)), _)
            | (Command::Move(Some(_)), Some(Prompt::Move(_)), _) => command,
            _ => return,
        };
        // The person has heard enough to act, and what they did should be read at once.
        context.out.push(Effect::StopSpeech);
        self.state.tip.clear();
        self.answers += 1;
        self.moved_by_hand = matches!(command, Command::Move(_));
        self.apply(command, context);
    }

    pub(super) fn apply(&mut self, command: Command, context: &mut TableContext) {
        if !self.game.apply(command) {
            context.changes.is_full = self.game.is_full() && self.game.pending().is_none();
            return;
        }
        context.changes.game_changed = true;
        context.changes.was_helped |= command == Command::Undo;
        (self.has_played, self.undone) = (true, command == Command::Undo);
        self.is_hurried &= !self.undone;
        (self.state.prompt, self.state.is_pointing, self.state.is_deaf) = (None, false, false);
        self.state.can_undo = self.state.mode == Mode::Play && self.game.can_undo();
        self.focus(Focus::Rest, context);
        let (scene, record) = (Scene::of(&self.game), self.game.record());
        let script = match command {
            Command::Throw | Command::Show(_) => Script::throw(&scene),
            Command::Move(_) => Script::turn(record, record.turns().len() - 1, self.dropped.take()),
            _ => Script::default(),
        };
        self.animate(scene, script, context);
    }

    /// A stone that has been dragged to its landing moves, as if it had been tapped.
    pub(super) fn drop_stone(&mut self, from: Step, point: Point, context: &mut TableContext) {
        if self.state.scene.takes_drop(from, point) {
            self.dropped = Some(point);
            self.act(Act::Command(Command::Move(Some(from))), context);
            self.dropped = None;
        }
    }

    /// Decides what follows the position on show.
    pub(super) fn proceed(&mut self, context: &mut TableContext) {
        let pace = self.pace(context.settings);
        let (position, seats) = (self.game.position(), 0..self.game.rules().players());
        let mut people = seats.filter(|seat| self.game.players().is_human(*seat)).peekable();
        let (has_people, has_players) = (people.peek().is_some(), people.any(|seat| position.in_game(seat)));
        self.state.can_hurry = has_people && !has_players && !self.game.is_over() && !self.is_hurried;
        self.state.is_gathered = matches!(self.game.phase(), Phase::Throw { .. })
            && match self.state.mode {
                Mode::Play | Mode::Attract => true,
                Mode::Lesson(_) => self.game.record().turns().is_empty(),
                Mode::Practice(_) | Mode::Replay { .. } => false,
            };
        match (self.state.mode, self.game.phase(), unasked_step(&self.game)) {
            (Mode::Replay { running, .. }, ..) => self.carry_on(running, context),
            (Mode::Practice(_), ..) => {}
            (Mode::Attract, Phase::Over { .. }, _) => {
                self.wait(BETWEEN_ATTRACT_GAMES_MS, Next::Another, context)
            }
            (_, Phase::Over { winner }, _) => self.ask(Prompt::Result(winner), context),
            (Mode::Lesson(index), ..) if !self.game.record().turns().is_empty() => {
                match self.game.record().turns() {
                    [.., (_, Some(_))] => {
                        self.wait(pace.scale(lesson::LINGER_MS), Next::Exercise(index + 1), context)
                    }
                    _ => self.ask_soon(Prompt::GoOn, context),
                }
            }
            (Mode::Play, _, Some(_)) if has_players && self.has_unread_round() => {
                self.ask_soon(Prompt::GoOn, context)
            }
            (_, _, Some((next, pause))) => {
                self.state.prompt = None;
                self.wait(pace.scale(pause), next, context);
            }
            (_, Phase::Choose { seat, .. }, None) => self.ask_soon(Prompt::Move(seat), context),
            (_, Phase::Throw { seat }, None) if self.game.real_beans() => {
                self.ask_soon(Prompt::Face(seat), context)
            }
            (_, _, None) => self.ask_soon(Prompt::Throw(self.state.scene.seat()), context),
        }
    }

    /// Whether the last turn ended a round.
    pub(super) fn has_unread_round(&self) -> bool {
        let record = self.game.record();
        let before = record.position_at(record.turns().len().saturating_sub(1));
        self.game.pending().is_none() && before.round() != record.position().round()
    }

    pub(super) fn go_on(&mut self, context: &mut TableContext) {
        match (self.state.prompt, self.state.mode) {
            (Some(Prompt::GoOn), Mode::Lesson(index)) => self.begin_exercise(index + 1, context),
            (Some(Prompt::GoOn), _) => self.apply(Command::Throw, context),
            _ => {}
        }
    }

    /// Throw and the moves share one place, so neither appears until the last tap could no longer be doubled.
    /// At instant pace they lie apart, so as not to wait.
    fn ask_soon(&mut self, prompt: Prompt, context: &mut TableContext) {
        let echo = u64::from(DOUBLE_TAP_MS).saturating_sub(context.since_tap) as u32;
        let lies_apart = self.pace(context.settings) == Pace::Instant
            && (self.moved_by_hand || matches!(prompt, Prompt::Move(_)));
        if echo == 0 || lies_apart || self.state.prompt == Some(prompt) {
            self.ask(prompt, context);
        } else {
            self.wait(echo + 5, Next::Ask(prompt), context);
        }
    }

    pub(super) fn ask(&mut self, prompt: Prompt, context: &mut TableContext) {
        let is_result = matches!(prompt, Prompt::Result(_));
        if self.state.prompt.replace(prompt) != Some(prompt) {
            self.focus(if is_result { Focus::Result } else { Focus::Answer }, context);
            self.read_result(context);
        }
        if is_result {
            self.listen(context);
        } else {
            let patience = if self.answers < FIRST_ANSWERS { HESITATION_MS } else { LATER_HESITATION_MS };
            self.wait(patience, Next::Point, context);
        }
    }

    /// Keeps the result deaf while the taps that hurried the last move go on.
    pub(super) fn listen(&mut self, context: &mut TableContext) {
        let left = u64::from(QUIET_MS).saturating_sub(context.since_tap) as u32;
        self.state.is_deaf = left > 0 && self.has_played;
        if self.state.is_deaf {
            self.wait(left, Next::Listen, context);
        }
    }

    pub(super) fn think(&mut self, purpose: Next, context: &mut TableContext) {
        let Some(search) = self.game.search() else { return };
        let level = self.game.players().get(self.state.scene.seat()).kind.level();
        let ticket = context.out.ticket();
        self.next = Some((ticket, purpose));
        context.out.push(Effect::Think {
            ticket,
            search: Box::new(search),
            needs_weights: level.is_none_or(Level::needs_weights),
        });
    }

    fn focus(&self, focus: Focus, context: &mut TableContext) {
        if self.state.mode != Mode::Attract && !self.undone {
            context.out.push(Effect::Focus(focus));
        }
    }
}
