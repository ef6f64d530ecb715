//! The macros that turn the declarations into types.

/// One rule's type. A `count` is Classic's number, then the range; `numbers` and `words` are enums.
macro_rules! declare_type {
    ($(#[$doc:meta])* $Type:ident count { $classic:literal: $known:ident, $low:literal..=$high:literal: $others:ident }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $Type(pub(crate) u8);

        impl Choice for $Type {
            const CLASSIC: Self = $Type($classic);
            const IS_COUNT: bool = true;

            fn nth(index: usize) -> Option<Self> {
                ($low..=$high).nth(index).map($Type)
            }

            fn describe(self) -> (Spelling, Provenance) {
                let provenance = if self == Self::CLASSIC { Provenance::$known } else { Provenance::$others };
                (Spelling::Number(self.0), provenance)
            }
        }
    };
    ($(#[$doc:meta])* $Type:ident numbers { $($Value:ident = $number:literal: $known:ident),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $Type {
            $($Value = $number),+
        }

        $crate::rule::declare::declare_type!(@listed $Type { $($Value, Spelling::Number($number), $known;)+ });
    };
    ($(#[$doc:meta])* $Type:ident words {
        $($(#[$about:meta])* $Value:ident = $word:literal: $known:ident),+ $(,)?
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $Type {
            $($(#[$about])* $Value),+
        }

        $crate::rule::declare::declare_type!(@listed $Type { $($Value, Spelling::Word($word), $known;)+ });
    };
    (@listed $Type:ident { $($Value:ident, $spelling:expr, $known:ident;)+ }) => {
        impl Choice for $Type {
            const CLASSIC: Self = [$($Type::$Value),+][0];
            const IS_COUNT: bool = false;

            fn nth(index: usize) -> Option<Self> {
                [$($Type::$Value),+].get(index).copied()
            }

            fn describe(self) -> (Spelling, Provenance) {
                match self {
                    $($Type::$Value => ($spelling, Provenance::$known)),+
                }
            }
        }
    };
}

/// Each rule's type, and everything that has one case for each rule.
macro_rules! declare_rules {
    ($($(#[$doc:meta])* $Rule:ident($key:ident, $Topic:ident) $kind:ident $values:tt)+) => {
        $($crate::rule::declare::declare_type!($(#[$doc])* $Rule $kind $values);)+

        /// A point on which the sources are doubtful, and a rule set must choose.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Rule {
            $($(#[$doc])* $Rule),+
        }

        impl Rule {
            /// Every rule, in the order of a link.
            pub const ALL: &'static [Rule] = &[$(Rule::$Rule),+];

            /// The rule's key in a link.
            pub fn name(self) -> &'static str {
                match self {
                    $(Rule::$Rule => stringify!($key)),+
                }
            }

            /// The part of How to play that explains the rule.
            pub fn topic(self) -> Topic {
                match self {
                    $(Rule::$Rule => Topic::$Topic),+
                }
            }

            /// Whether the values are a range of numbers, rather than a few to pick from.
            pub fn is_count(self) -> bool {
                match self {
                    $(Rule::$Rule => $Rule::IS_COUNT),+
                }
            }

            pub(super) fn nth(self, index: usize) -> Option<AnyValue> {
                match self {
                    $(Rule::$Rule => $Rule::nth(index).map(AnyValue::$Rule)),+
                }
            }
        }

        /// A value of any one rule.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum AnyValue {
            $($Rule($Rule)),+
        }

        impl AnyValue {
            pub(super) fn describe(self) -> (Rule, (Spelling, Provenance)) {
                match self {
                    $(AnyValue::$Rule(value) => (Rule::$Rule, value.describe())),+
                }
            }
        }

        /// A value for every rule.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) struct Values {
            $(pub $key: $Rule),+
        }

        impl Values {
            pub const CLASSIC: Values = Values { $($key: $Rule::CLASSIC),+ };

            pub fn get(&self, rule: Rule) -> AnyValue {
                match rule {
                    $(Rule::$Rule => AnyValue::$Rule(self.$key)),+
                }
            }

            pub fn set(&mut self, value: AnyValue) {
                match value {
                    $(AnyValue::$Rule(value) => self.$key = value),+
                }
            }
        }
    };
}

pub(super) use {declare_rules, declare_type};
