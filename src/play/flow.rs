//! The loop of play: a command changes the game, the game is saved, the change is acted out,
//! and then either a person is asked or the next command follows by itself.

use std::sync::LazyLock;

use patolli::platform::{dom, taps};
use patolli_game::{
    Command, Game, Kind, Pace, Phase,
    lesson::{EXERCISES, Exercise, ROUTE_EXERCISE},
    text,
    view::{Next, Scene, Script, next_step},
};
use patolli_rules::Step;

use super::{stage, thinking::think};
use crate::{
    app::{State, app},
    kiosk,
};

/// The pause after a lesson's move or an attract game's end.
const LINGER_MS: u32 = 1100;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Play,
    /// With the index of the exercise.
    Lesson(usize),
    /// A kiosk plays itself, in silence.
    Attract,
}

#[derive(Default)]
pub struct Flow {
    pub game: State<Option<Game>>,
    pub mode: State<Mode>,
    /// The phase that a person may now act on; `None` while anything else goes on.
    pub prompt: State<Option<Phase>>,
    pub tip: State<String>,
}

static FLOW: LazyLock<Flow> = LazyLock::new(Flow::default);

pub fn flow() -> &'static Flow {
    &FLOW
}

impl Flow {
    pub fn with_game<T>(&self, read: impl FnOnce(&Game) -> T) -> Option<T> {
        self.game.read_untracked().as_ref().map(read)
    }

    pub(super) fn exercise(&self) -> Option<&'static Exercise> {
        if let Mode::Lesson(index) = self.mode.get_untracked() { EXERCISES.get(index) } else { None }
    }

    fn pace(&self) -> Pace {
        if self.mode.get_untracked() == Mode::Attract { Pace::Normal } else { app().pace() }
    }

    /// Puts a game on the stage, and plays on from where it stands.
    pub fn begin(&self, game: Game, mode: Mode) {
        self.show(game, mode);
        self.proceed(true);
    }

    pub(super) fn show(&self, game: Game, mode: Mode) {
        stage().set(Scene::of(&game));
        self.game.set(Some(game));
        self.mode.set(mode);
        self.prompt.set(None);
        self.tip.set(String::new());
        self.narrate(false);
    }

    /// Real beans and forced moves apply at once, even in the middle of a turn.
    pub fn settings_changed(&self) {
        if let Some(mut game) = self.game.get_untracked() {
            game.follow(&app().settings());
            self.begin(game, Mode::Play);
        }
    }

    /// A person's command. It counts only while they are being asked, but for Undo, which always does.
    pub fn command(&self, command: Command) {
        if command != Command::Undo && self.prompt.get_untracked().is_none() {
            return;
        }
        self.tip.set(String::new());
        match (command, self.exercise()) {
            (Command::Throw, Some(exercise)) => self.apply(Command::Show(exercise.face), false),
            _ => self.apply(command, matches!(command, Command::Move(_))),
        }
    }

    /// `moved_by_hand`: the last tap was on a move.
    fn apply(&self, command: Command, moved_by_hand: bool) {
        let mode = self.mode.get_untracked();
        if !self.game.write().as_mut().is_some_and(|game| game.apply(command)) {
            return;
        }
        if mode == Mode::Play
            && self.with_game(|game| app().store(|store| store.save_game(game))) == Some(false)
        {
            return self.follow_other_tab();
        }
        let staged = self.with_game(|game| {
            let script = match command {
                Command::Throw | Command::Show(_) => Script::throw(),
                Command::Move(_) => Script::turn(game.record(), game.record().turns().len() - 1),
                Command::Undo => Script::default(),
            };
            (Scene::of(game), script)
        });
        let Some((scene, script)) = staged else { return };
        self.ask(None);
        // A throw is told when the beans have landed, and a move as it is made.
        let tumbles = script.tumbles;
        if !tumbles {
            self.narrate(command != Command::Undo);
        }
        let settled = move || {
            if tumbles {
                flow().narrate(false);
            }
            flow().offer_tip();
            flow().proceed(!moved_by_hand);
        };
        stage().perform(
            scene,
            script,
            self.pace(),
            mode != Mode::Attract && app().sound(),
            Box::new(settled),
        );
    }

    /// `may_echo`: the last tap may have been where the Throw button is.
    pub(super) fn proceed(&self, may_echo: bool) {
        let mode = self.mode.get_untracked();
        let state =
            self.with_game(|game| (next_step(game), game.phase(), game.record().turns().last().copied()));
        let Some((next, phase, last_turn)) = state else { return };
        let pace = self.pace();
        // Throw and the moves share one place, except at instant pace, which must not wait for taps to die away.
        let lies_under_last_tap = match phase {
            Phase::Over { .. } => false,
            _ if pace != Pace::Instant => true,
            _ => may_echo && matches!(phase, Phase::Throw { .. }),
        };
        match (mode, next, phase, last_turn) {
            (Mode::Lesson(index), _, _, Some((_, from))) if index + 1 < EXERCISES.len() => {
                let linger = pace.scale(if from.is_some() { LINGER_MS / 2 } else { 2 * LINGER_MS });
                stage().wait(linger, Box::new(move || flow().begin_exercise(index + 1)));
            }
            (Mode::Attract, _, Phase::Over { .. }, _) => {
                stage().wait(3 * LINGER_MS, Box::new(kiosk::play_itself))
            }
            (_, Next::Do { command, pause }, ..) => {
                stage().wait(pace.scale(pause), Box::new(move || flow().apply(command, !may_echo)))
            }
            (_, Next::Think { pause }, ..) => stage().wait(
                pace.scale(pause),
                Box::new(|| flow().search(|from| flow().apply(Command::Move(Some(from)), true))),
            ),
            _ if taps::echo() > 0 && lies_under_last_tap => {
                stage().hold(taps::echo() + 5, Box::new(move || flow().ask(Some(phase))));
            }
            _ => self.ask(Some(phase)),
        }
        if self.with_game(Game::is_full) == Some(true) {
            app().notify(text::RECORD_TOO_LONG.into());
        }
    }

    pub fn begin_exercise(&self, index: usize) {
        if let Some(game) = EXERCISES.get(index).and_then(Exercise::game) {
            self.begin(game, Mode::Lesson(index));
        }
        if let Some(scene) = stage().scene.write().as_mut().filter(|_| index == ROUTE_EXERCISE) {
            scene.trail = Some((scene.seat(), 1, scene.rules.home()));
        }
    }

    /// Focus follows play, unless the player has taken it elsewhere.
    fn ask(&self, phase: Option<Phase>) {
        let follows = dom::find(".bar :focus:not(h1, #undo, #hint), dialog[open], .notice :focus").is_none();
        self.prompt.set(phase);
        if follows && self.mode.get_untracked() != Mode::Attract {
            match phase {
                Some(Phase::Over { .. }) => dom::focus("#result-title"),
                Some(_) => dom::focus(".console .answer:enabled"),
                // Before the focused button goes, while the page needs no layout to do it.
                None => dom::focus_now("#resting-focus"),
            }
        }
    }

    pub(super) fn search(&self, done: fn(Step)) {
        let search = self.with_game(|game| {
            let needs_weights = match game.players().get(game.position().to_throw()?).kind {
                Kind::Computer(level) => level.needs_weights(),
                Kind::Human => true,
            };
            Some((game.search()?, needs_weights))
        });
        if let Some((search, needs_weights)) = search.flatten() {
            think(search, needs_weights, done);
        }
    }
}
