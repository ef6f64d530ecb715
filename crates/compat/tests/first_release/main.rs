//! A caller of the first release's documented items. If this stops compiling, mend the crate and not the caller.

/// Compiles only while the patterns cover the type, with no wildcard.
macro_rules! exhaustive {
    ($type:ty: $($pattern:pat),+ $(,)?) => {
        const _: fn($type) = |value| match value { $($pattern => {})+ };
    };
}

/// Compiles only while each type has the traits.
macro_rules! implement {
    ([$($traits:tt)+]: $($type:ty),+ $(,)?) => {
        const _: () = {
            const fn check<T: $($traits)+ + std::fmt::Debug + Send + Sync>() {}
            $(check::<$type>();)+
        };
    };
}

mod ai;
mod game;
mod rules;
