//! The loop that drives a game, the lesson, Practice, a replay and the attract screen: a command changes the game,
//! the change is acted out, and then either a person is asked or the next command follows by itself.

mod commentary;
mod lesson;
mod quiz;
mod replay;
mod stage;
mod turns;

pub use lesson::LESSON_STEPS;
use patolli_game::{Command, Game};
use patolli_link::Pace;
use patolli_present::{layout::Point, scene::Scene, script::Script, words::NamedRules};
use patolli_rules::Step;
pub use stage::{Mode, Prompt, Stage};
pub use turns::DOUBLE_TAP_MS;

use crate::{Act, Effect, EffectiveSettings, Switch, Ticket, effect::Outbox};

/// What the table is told of the world for one update, and where it leaves its effects.
pub(crate) struct Surroundings<'a> {
    pub settings: &'a EffectiveSettings,
    pub out: &'a mut Outbox,
    /// Milliseconds since the last tap that could be the first of a double.
    pub since_tap: u64,
    /// What the table leaves for the flow to deal with.
    pub news: News,
}

#[derive(Default)]
pub(crate) struct News {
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

pub(crate) struct Table {
    game: Game,
    stage: Stage,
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

impl Table {
    /// Nothing happens until it is told to [`Table::begin`].
    pub fn new(game: Game, rules: NamedRules, mode: Mode) -> Table {
        let stage = Stage {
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
        Table {
            game,
            stage,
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

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// Plays on from where the game stands. If the computer is next, it first waits for so many milliseconds.
    pub fn begin(&mut self, delay: u32, around: &mut Surroundings) {
        match self.stage.mode {
            Mode::Replay { turn, .. } => self.seek(turn, around),
            Mode::Practice(_) => self.pose(around),
            _ => {
                self.follow_settings(around.settings);
                self.narrate(false, around);
                match turns::unasked_step(&self.game) {
                    Some(_) if delay > 0 => self.wait(delay, Next::Proceed, around),
                    _ => self.proceed(around),
                }
            }
        }
    }

    pub fn act(&mut self, act: Act, around: &mut Surroundings) {
        match (act, self.stage.mode) {
            _ if self.is_paused => {}
            (Act::Skip, _) => self.skip(around),
            (Act::Command(Command::Move(from @ Some(_))), _) if self.is_asking() => self.answer(from, around),
            (Act::Tap(point), _) if self.is_asking() => self.tap(point, around),
            (Act::Drop(from, point), _) => self.drop_stone(from, point, around),
            (Act::Reveal, Mode::Replay { .. }) if self.is_asking() => self.answer(None, around),
            (Act::Seek(index), Mode::Lesson(_)) => self.begin_exercise(index, around),
            (_, Mode::Attract | Mode::Practice(_)) => {}
            (_, Mode::Replay { turn, .. }) => self.steer(act, turn, around),
            (Act::Hint | Act::Command(Command::Undo), _) if !around.settings.policy().may_help => {}
            (Act::Command(command), _) => self.command(command, around),
            (Act::Tap(point), _) => self.tap(point, around),
            (Act::GoOn, _) => self.go_on(around),
            (Act::Hint, Mode::Play) if matches!(self.stage.prompt, Some(Prompt::Move(_))) => {
                self.think(Next::Advise, around)
            }
            (Act::Hurry, _) if self.stage.can_hurry => {
                (self.is_hurried, self.stage.can_hurry) = (true, false);
                self.skip(around);
            }
            _ => {}
        }
    }

    pub fn wants(&self, ticket: Ticket) -> bool {
        self.next.is_some_and(|(wanted, _)| wanted == ticket)
    }

    /// The wait under way is over.
    pub fn wake(&mut self, around: &mut Surroundings) {
        let Some((_, next)) = self.next.take() else { return };
        match next {
            Next::Impact(left) => {
                self.narrate(true, around);
                self.wait(left, Next::Settle, around);
            }
            Next::Settle => self.settle(around),
            Next::Proceed => self.proceed(around),
            Next::Apply(command) => self.apply(command, around),
            Next::Think => self.think(Next::Move, around),
            Next::Exercise(index) => self.begin_exercise(index, around),
            Next::Another => around.news.wants_another = true,
            Next::ReplayStep => self.step(around),
            Next::Ask(prompt) => self.ask(prompt, around),
            Next::Point => self.stage.is_pointing = true,
            Next::Listen => self.listen(around),
            Next::Move | Next::Advise => {}
        }
    }

    /// The thought under way has chosen a move.
    pub fn conclude(&mut self, from: Step, around: &mut Surroundings) {
        match self.next.take() {
            Some((_, Next::Move)) => self.apply(Command::Move(Some(from)), around),
            Some((_, Next::Advise)) => self.advise(from, around),
            other => self.next = other,
        }
    }

    /// Whether a tap would cut something short.
    pub fn can_skip(&self) -> bool {
        let is_firm =
            |next| matches!(next, Next::Ask(_) | Next::Point | Next::Listen | Next::Move | Next::Advise);
        self.next.is_some_and(|(_, next)| !is_firm(next))
    }

    fn skip(&mut self, around: &mut Surroundings) {
        if self.can_skip() {
            around.out.push(Effect::StopAnimation);
            if matches!(self.next, Some((_, Next::Impact(_)))) {
                self.wake(around);
            }
            self.wake(around);
        }
    }

    /// Nothing happens while a dialog is open.
    pub fn set_paused(&mut self, paused: bool, around: &mut Surroundings) {
        if paused == self.is_paused {
            return;
        }
        if paused && matches!(self.next, Some((_, Next::Impact(_) | Next::Settle))) {
            self.skip(around);
        }
        (self.is_paused, self.next) = (paused, None);
        if !paused {
            self.follow_settings(around.settings);
            self.proceed(around);
        }
    }

    fn follow_settings(&mut self, settings: &EffectiveSettings) {
        if self.stage.mode == Mode::Play {
            self.game.set_options(settings.is_on(Switch::RealBeans), settings.is_on(Switch::AutoMove));
            self.stage.can_undo = self.game.can_undo();
        }
    }

    fn pace(&self, settings: &EffectiveSettings) -> Pace {
        match self.stage.mode {
            Mode::Attract => Pace::Normal,
            _ if self.is_hurried => Pace::Instant,
            _ => settings.pace(),
        }
    }

    fn wait(&mut self, ms: u32, next: Next, around: &mut Surroundings) {
        self.next = Some((around.out.wait(ms), next));
    }

    /// Shows a scene at once, and acts out how it came about. So the acting can be cut short anywhere.
    fn perform(&mut self, scene: Scene, script: Script, around: &mut Surroundings) {
        let pace = self.pace(around.settings);
        let length = pace.scale(script.length);
        let audible =
            self.stage.mode != Mode::Attract && !self.is_hurried && around.settings.is_on(Switch::Sound);
        let (impact, tumbles) = (script.impact.map(|ms| pace.scale(ms)).filter(|ms| *ms > 0), script.tumbles);
        (self.stage.scene, self.stage.tumble) = (scene, if tumbles { length } else { 0 });
        (self.stage.headline, self.stage.round_winner, self.stage.is_gathered) = (None, None, false);
        around.out.push(Effect::Perform { script, pace, audible });
        // A throw is told when the beans have landed, a capture or a homecoming when it happens, and the rest at once.
        if let Some(impact) = impact {
            self.show_throw_alone(around);
            return self.wait(impact, Next::Impact(length - impact), around);
        } else if !tumbles {
            self.narrate(!self.undone, around);
        }
        if length == 0 { self.settle(around) } else { self.wait(length, Next::Settle, around) }
    }

    fn settle(&mut self, around: &mut Surroundings) {
        (self.stage.settled, self.stage.tumble, self.next) = (self.stage.scene.position, 0, None);
        if !matches!(self.stage.mode, Mode::Replay { .. }) {
            if self.game.pending().is_some() && !self.undone {
                self.narrate(false, around);
            }
            self.offer_tip(around);
        }
        self.proceed(around);
    }
}
