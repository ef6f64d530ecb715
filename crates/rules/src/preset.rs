//! The named rule sets. Printed links depend on them, so their meanings never change.

use crate::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Classic,
    Quick,
    Race,
    Strict,
    Bead,
    Treasure,
    Bell,
}

impl Preset {
    pub const ALL: [Preset; 7] = [
        Preset::Classic,
        Preset::Quick,
        Preset::Race,
        Preset::Strict,
        Preset::Bead,
        Preset::Treasure,
        Preset::Bell,
    ];

    pub fn named(name: &str) -> Option<Preset> {
        Preset::ALL.into_iter().find(|preset| preset.name() == name)
    }

    pub fn name(self) -> &'static str {
        ["classic", "quick", "race", "strict", "bead", "treasure", "bell"][self as usize]
    }

    pub fn rules(self) -> Rules {
        let changes = match self {
            Preset::Classic => "",
            Preset::Quick => "stones=2&beads=5",
            Preset::Race => "stones=3&beads=0",
            Preset::Strict => "start=strict",
            Preset::Bead => {
                "beads=8&start=tries&entry=tip&triangles=16&blank=off&stuck=opponent&prizes=none&goal=beads"
            }
            Preset::Treasure => "beads=6&start=strict&prizes=both&goal=beads",
            Preset::Bell => "beads=20&board=60&start=first&capture=none&toll=2&blank=off&stuck=pot",
        };
        changes.parse().expect("a preset is a valid rule set")
    }
}
