//! The rules on which a rule set chooses, and their values.

mod declare;
pub(crate) mod declared;

use core::fmt;

use declared::AnyValue;
pub use declared::Rule;

/// How a value is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Provenance {
    /// A source of the 1500s gives it.
    Recorded,
    /// A modern reconstruction has it.
    Reconstructed,
    /// It is this game's own choice.
    Ours,
}

impl Provenance {
    /// An identifier in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Provenance::Recorded => "recorded",
            Provenance::Reconstructed => "reconstructed",
            Provenance::Ours => "ours",
        }
    }
}

/// A part of How to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Topic {
    /// Who plays, with what, and to what end.
    Goal,
    /// Throwing.
    Throw,
    /// Bringing a stone in.
    Enter,
    /// Moving round the board.
    Move,
    /// Meeting another stone.
    Meet,
    /// The rounded ends.
    Ends,
    /// The triangles.
    Triangles,
    /// Paying and earning beads.
    Beads,
}

#[derive(Clone, Copy)]
enum Spelling {
    Number(u8),
    Word(&'static str),
}

/// The type of one rule's values.
trait Choice: Sized {
    const CLASSIC: Self;
    const IS_COUNT: bool;

    fn nth(index: usize) -> Option<Self>;
    fn describe(self) -> (Spelling, Provenance);
}

impl Rule {
    /// The rule that a link calls `name`.
    pub fn named(name: &str) -> Option<Rule> {
        Rule::ALL.iter().copied().find(|rule| rule.name() == name)
    }

    /// Every value that the rule may take: a count's from the lowest, any other's from Classic's.
    pub fn values(self) -> impl Iterator<Item = RuleValue> {
        (0..).map_while(move |index| self.nth(index)).map(RuleValue)
    }

    /// Reads a value as a link spells it.
    pub fn value(self, text: &str) -> Option<RuleValue> {
        self.values().find(|value| match value.spelling() {
            Spelling::Number(number) => text.parse() == Ok(number),
            Spelling::Word(word) => text == word,
        })
    }
}

/// A rule with one of its values. It displays as the value's spelling in a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RuleValue(pub(crate) AnyValue);

impl RuleValue {
    /// The rule that it is a value of.
    pub fn rule(self) -> Rule {
        let (rule, _) = self.0.describe();
        rule
    }

    /// How it is known.
    pub fn provenance(self) -> Provenance {
        let (_, (_, provenance)) = self.0.describe();
        provenance
    }

    fn spelling(self) -> Spelling {
        let (_, (spelling, _)) = self.0.describe();
        spelling
    }
}

impl fmt::Display for RuleValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.spelling() {
            Spelling::Number(number) => number.fmt(f),
            Spelling::Word(word) => f.write_str(word),
        }
    }
}
