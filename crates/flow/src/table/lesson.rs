//! The played lesson: six throws on the real engine, each from a set position with a set face.

use patolli_game::{Game, Record, Seed};
use patolli_present::{
    text::{self, Msg},
    words::NamedRules,
};
use patolli_rules::{Face, Position, Rules, Setup, Step};
use patolli_store::Settings;

use super::{Mode, TableContext, TableDriver};

/// How many exercises the lesson has.
pub const LESSON_STEPS: usize = EXERCISES.len();
/// The pause after an exercise's move.
pub const LINGER_MS: u32 = 550;

pub struct Exercise {
    red: Step,
    blue: Step,
    beads: [u8; 2],
    pub face: Face,
    pub before_throw: Msg,
    pub after_throw: Msg,
}

const fn exercise(
    red: Step,
    blue: Step,
    beads: [u8; 2],
    face: Face,
    before_throw: Msg,
    after_throw: Msg,
) -> Exercise {
    Exercise { red, blue, beads, face, before_throw, after_throw }
}

/// The exercise that traces the whole way round.
const ROUTE_EXERCISE: usize = 1;

const EXERCISES: [Exercise; 6] = [
    exercise(0, 0, [5, 5], 3, text::LESSON_THROW, text::LESSON_ENTER),
    exercise(3, 0, [5, 5], 4, text::LESSON_END, text::LESSON_END_MOVE),
    exercise(7, 0, [5, 5], 3, text::LESSON_TRIANGLE, text::LESSON_TRIANGLE_MOVE),
    exercise(10, 40, [4, 6], 4, text::LESSON_CAPTURE, text::LESSON_CAPTURE_MOVE),
    exercise(50, 21, [4, 6], 3, text::LESSON_EXACT, text::LESSON_EXACT_MISS),
    exercise(50, 22, [4, 6], 2, text::LESSON_HOME, text::LESSON_HOME_MOVE),
];

impl Exercise {
    fn game(&self) -> Option<Game> {
        let rules: Rules = "stones=1&beads=5".parse().ok()?;
        let setup = Setup { stones: &[&[self.red], &[self.blue]], beads: &self.beads, ..Setup::default() };
        let record = Record::starting_at(rules, Position::set_up(&rules, &setup).ok()?);
        Some(Game::resume(record, Settings::default().players(), Seed::Drawn(0), None))
    }
}

impl TableDriver {
    /// The lesson, at one of its exercises.
    pub fn lesson(index: usize) -> Option<TableDriver> {
        let game = EXERCISES.get(index)?.game()?;
        let rules = NamedRules::new(*game.rules(), None);
        let mut table = TableDriver::new(game, rules, Mode::Lesson(index));
        table.state.scene.trail = (index == ROUTE_EXERCISE).then(|| (0, 1, rules.rules.home()));
        Some(table)
    }

    pub(super) fn exercise(&self) -> Option<&'static Exercise> {
        if let Mode::Lesson(index) = self.state.mode { EXERCISES.get(index) } else { None }
    }

    pub(super) fn begin_exercise(&mut self, index: usize, context: &mut TableContext) {
        if let Some(table) = TableDriver::lesson(index) {
            *self = table;
            self.begin(0, context);
        }
    }
}
