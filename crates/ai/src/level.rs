//! How well the computer plays.

/// A computer player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// A beginner, whom a child can beat.
    Easy,
    /// Looks one move ahead.
    Medium,
    /// Searches with a trained network.
    Hard,
}

impl Level {
    /// Every level, the weakest first.
    pub const ALL: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

    /// The level as a link spells it.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    /// The level that a link calls `name`.
    pub fn named(name: &str) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.name() == name)
    }

    /// Whether the level plays better with [`Weights`](crate::Weights) than without.
    pub fn needs_weights(self) -> bool {
        self == Level::Hard
    }
}
