//! How quickly play goes.

use patolli_present::text::{self, Msg};
use serde::{Deserialize, Serialize};

/// The speed of animations and pauses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    /// Nearly twice as long.
    Slow,
    /// As a script is written.
    #[default]
    Normal,
    /// Half as long.
    Fast,
    /// No animation and no pause.
    Instant,
}

impl Pace {
    /// From the slowest.
    pub const ALL: &[Pace] = &[Pace::Slow, Pace::Normal, Pace::Fast, Pace::Instant];

    /// As a link spells it.
    pub fn name(self) -> &'static str {
        self.details().0
    }

    /// The pace that a link spells so.
    pub fn named(name: &str) -> Option<Pace> {
        Pace::ALL.iter().copied().find(|pace| pace.name() == name)
    }

    /// As a control shows it.
    pub fn label(self) -> Msg {
        self.details().1
    }

    /// How long something takes that takes `normal` milliseconds at normal pace.
    pub fn scale(self, normal: u32) -> u32 {
        normal * self.details().2 / 100
    }

    fn details(self) -> (&'static str, Msg, u32) {
        match self {
            Pace::Slow => ("slow", text::PACE_SLOW, 180),
            Pace::Normal => ("normal", text::PACE_NORMAL, 100),
            Pace::Fast => ("fast", text::PACE_FAST, 50),
            Pace::Instant => ("instant", text::PACE_INSTANT, 0),
        }
    }
}
