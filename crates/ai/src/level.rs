//! How well the computer plays.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

    /// The level as a link spells it.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    pub fn named(name: &str) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.name() == name)
    }

    /// Whether the level plays better with [`Weights`](crate::Weights) than without.
    pub fn needs_weights(self) -> bool {
        self == Level::Hard
    }
}
