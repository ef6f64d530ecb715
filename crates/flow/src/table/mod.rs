//! The loop that drives a game, the lesson, Practice, a replay and the attract screen: a command changes the game,
//! the change is acted out, and then either a person is asked or the next command follows by itself.

mod commentary;
mod lesson;
mod quiz;
mod replay;
mod state;
mod turns;

pub use lesson::LESSON_STEPS;
use patolli_game::{Command, Game};
use patolli_link::Pace;
use patolli_present::{layout::Point, scene::Scene, script::Script, words::NamedRules};
use patolli_rules::Step;
pub use state::{Mode, Prompt, TableState};
pub use turns::DOUBLE_TAP_MS;

use crate::{Act, Effect, EffectiveSettings, Switch, Ticket, effect::Outbox};

/// What the table is told of the world for one update, and where it leaves its effects.
pub(crate) struct TableContext<'a> {
    pub settings: &'a EffectiveSettings,
    pub out: &'a mut Outbox,
    /// Milliseconds since the last tap that could be the first of a double.
    pub since_tap: u64,
    /// What the table leaves for the flow to deal with.
    pub changes: Changes,
}

#[derive(Default)]
pub(crate) struct Changes {
    pub game_changed: bool,
    /// A hint has been given, or a move taken back.
    pub was_helped: bool,
    /// How a question has just been answered.
    pub was_right: Option<bool>,
    /// The bits of the tips that have just been shown.
    pub tips_shown: u32,
    /// The record can hold no more turns.
    pub is_full: bool,
    /// The attract screen's game is over.
    pub wants_another: bool,
}

/// What follows the wait or the thought under way.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    /// The stone arrives, and so many milliseconds of the animation are left.
    Impact(u32),
    /// The animation ends.
    Settle,
    Proceed,
    Apply(Command),
    Think,
    Exercise(usize),
    Another,
    ReplayStep,
    // A tap cuts short those above, and none of these.
    Ask(Prompt),
    Point,
    Listen,
    Move,
    Advise,
}

pub(crate) struct TableDriver {
    game: Game,
    state: TableState,
    next: Option<(Ticket, Next)>,
    /// Whether a person has tapped a move since the last throw, so that no finger is over Throw.
    moved_by_hand: bool,
    /// Where a person has let go of the stone that is about to move.
    dropped: Option<Point>,
    /// How many throws and moves people have made since the table was laid.
    answers: u32,
    /// Whether the last command was Undo, which keeps the focus.
    undone: bool,
    /// Whether anything has been played since the table was laid.
    has_played: bool,
    is_hurried: bool,
    is_paused: bool,
}

impl TableDriver {
    /// Nothing happens until it is told to [`TableDriver::begin`].
    pub fn new(game: Game, rules: NamedRules, mode: Mode) -> TableDriver {
        let state = TableState {
            mode,
            rules,
            scene: Scene::of(&game),
            settled: *game.position(),
            sentence: String::new(),
            headline: None,
            round_winner: None,
            tip: String::new(),
            prompt: None,
            quiz: None,
            tumble: 0,
            is_gathered: game.record().turns().is_empty() && game.pending().is_none(),
            is_pointing: false,
            is_deaf: false,
            can_undo: false,
            can_hurry: false,
        };
        TableDriver {
            game,
            state,
            next: None,
            moved_by_hand: false,
            dropped: None,
            answers: 0,
            undone: false,
            has_played: false,
            is_hurried: false,
            is_paused: false,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn table_state(&self) -> &TableState {
        &self.state
    }

    /// Plays on from where the game stands. If the computer is next, it first waits for so many milliseconds.
    pub fn begin(&mut self, delay: u32, context: &mut TableContext) {
        match self.state.mode {
            Mode::Replay { turn, .. } => self.seek(turn, context),
            Mode::Practice(_) => self.pose(context),
            _ => {
                self.follow_settings(context.settings);
                self.narrate(false, context);
                match turns::unasked_step(&self.game) {
                    Some(_) if delay > 0 => self.wait(delay, Next::Proceed, context),
                    _ => self.proceed(context),
                }
            }
        }
    }

    pub fn act(&mut self, act: Act, context: &mut TableContext) {
        match (act, self.state.mode) {
            _ if self.is_paused => {}
            (Act::Skip, _) => self.skip(context),
            (Act::Command(Command::Move(from @ Some(_))), _) if self.is_asking() => {
                self.answer(from, context)
            }
            (Act::Tap(point), _) if self.is_asking() => self.tap(point, context),
            (Act::Drop(from, point), _) => self.drop_stone(from, point, context),
            (Act::Reveal, Mode::Replay { .. }) if self.is_asking() => self.answer(None, context),
            (Act::Seek(index), Mode::Lesson(_)) => self.begin_exercise(index, context),
            (_, Mode::Attract | Mode::Practice(_)) => {}
            (_, Mode::Replay { turn, .. }) => self.steer(act, turn, context),
            (Act::Hint | Act::Command(Command::Undo), _) if !context.settings.policy().may_help => {}
            (Act::Command(command), _) => self.command(command, context),
            (Act::Tap(point), _) => self.tap(point, context),
            (Act::GoOn, _) => self.go_on(context),
            (Act::Hint, Mode::Play) if matches!(self.state.prompt, Some(Prompt::Move(_))) => {
                self.think(Next::Advise, context)
            }
            (Act::Hurry, _) if self.state.can_hurry => {
                (self.is_hurried, self.state.can_hurry) = (true, false);
                self.skip(context);
            }
            _ => {}
        }
    }

    pub fn wants(&self, ticket: Ticket) -> bool {
        self.next.is_some_and(|(wanted, _)| wanted == ticket)
    }

    /// The wait under way is over.
    pub fn wake(&mut self, context: &mut TableContext) {
        let Some((_, next)) = self.next.take() else { return };
        match next {
            Next::Impact(left) => {
                self.narrate(true, context);
                self.wait(left, Next::Settle, context);
            }
            Next::Settle => self.settle(context),
            Next::Proceed => self.proceed(context),
            Next::Apply(command) => self.apply(command, context),
            Next::Think => self.think(Next::Move, context),
            Next::Exercise(index) => self.begin_exercise(index, context),
            Next::Another => context.changes.wants_another = true,
            Next::ReplayStep => self.step(context),
            Next::Ask(prompt) => self.ask(prompt, context),
            Next::Point => self.state.is_pointing = true,
            Next::Listen => self.listen(context),
            Next::Move | Next::Advise => {}
        }
    }

    /// The thought under way has chosen a move.
    pub fn conclude(&mut self, from: Step, context: &mut TableContext) {
        match self.next.take() {
            Some((_, Next::Move)) => self.apply(Command::Move(Some(from)), context),
            Some((_, Next::Advise)) => self.advise(from, context),
            other => self.next = other,
        }
    }

    /// Whether a tap would cut something short.
    pub fn can_skip(&self) -> bool {
        let is_firm =
            |next| matches!(next, Next::Ask(_) | Next::Point | Next::Listen | Next::Move | Next::Advise);
        self.next.is_some_and(|(_, next)| !is_firm(next))
    }

    fn skip(&mut self, context: &mut TableContext) {
        if self.can_skip() {
            context.out.push(Effect::StopAnimation);
            if matches!(self.next, Some((_, Next::Impact(_)))) {
                self.wake(context);
            }
            self.wake(context);
        }
    }

    /// Nothing happens while a dialog is open.
    pub fn set_paused(&mut self, paused: bool, context: &mut TableContext) {
        if paused == self.is_paused {
            return;
        }
        if paused && matches!(self.next, Some((_, Next::Impact(_) | Next::Settle))) {
            self.skip(context);
        }
        (self.is_paused, self.next) = (paused, None);
        if !paused {
            self.follow_settings(context.settings);
            self.proceed(context);
        }
    }

    fn follow_settings(&mut self, settings: &EffectiveSettings) {
        if self.state.mode == Mode::Play {
            self.game.set_options(settings.is_on(Switch::RealBeans), settings.is_on(Switch::AutoMove));
            self.state.can_undo = self.game.can_undo();
        }
    }

    fn pace(&self, settings: &EffectiveSettings) -> Pace {
        match self.state.mode {
            Mode::Attract => Pace::Normal,
            _ if self.is_hurried => Pace::Instant,
            _ => settings.pace(),
        }
    }

    fn wait(&mut self, ms: u32, next: Next, context: &mut TableContext) {
        self.next = Some((context.out.wait(ms), next));
    }

    /// Shows a scene at once, and acts out how it came about. So the acting can be cut short anywhere.
    fn animate(&mut self, scene: Scene, script: Script, context: &mut TableContext) {
        let pace = self.pace(context.settings);
        let length = pace.scale(script.length);
        let audible =
            self.state.mode != Mode::Attract && !self.is_hurried && context.settings.is_on(Switch::Sound);
        let (impact, tumbles) = (script.impact.map(|ms| pace.scale(ms)).filter(|ms| *ms > 0), script.tumbles);
        (self.state.scene, self.state.tumble) = (scene, if tumbles { length } else { 0 });
        (self.state.headline, self.state.round_winner, self.state.is_gathered) = (None, None, false);
        context.out.push(Effect::Animate { script, pace, audible });
        // A throw is told when the beans have landed, a capture or a homecoming when it happens, and the rest at once.
        if let Some(impact) = impact {
            self.show_throw_alone(context);
            return self.wait(impact, Next::Impact(length - impact), context);
        } else if !tumbles {
            self.narrate(!self.undone, context);
        }
        if length == 0 { self.settle(context) } else { self.wait(length, Next::Settle, context) }
    }

    fn settle(&mut self, context: &mut TableContext) {
        (self.state.settled, self.state.tumble, self.next) = (self.state.scene.position, 0, None);
        if !matches!(self.state.mode, Mode::Replay { .. }) {
            if self.game.pending().is_some() && !self.undone {
                self.narrate(false, context);
            }
            self.offer_tip(context);
        }
        self.proceed(context);
    }
}
