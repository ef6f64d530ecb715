//! Each screen's address. Routes live in the fragment, so any static host can serve them.

use crate::link::Address;

/// A screen of the game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Route {
    /// The first screen.
    #[default]
    Home,
    /// The game on the table.
    Game,
    /// The played lesson.
    Learn,
    /// Choosing the rules.
    Rules,
    /// The instructions.
    HowToPlay,
    /// The history.
    About,
    /// The games kept on this device.
    Games,
    /// Preferences.
    Settings,
    /// A game kept on this device, by its id.
    Replay(u32),
    /// The same, with the coach's review.
    Review(u32),
    /// A whole game in the address: its query.
    Shared(String),
    /// The same, with the coach's review.
    SharedReview(String),
}

impl Route {
    /// Anything unknown is Home.
    pub fn read(address: &Address) -> Route {
        let (path, query) = address.screen();
        match path.split_once('/').map_or((path.as_str(), None), |(name, id)| (name, id.parse().ok())) {
            ("replay", Some(id)) => Route::Replay(id),
            ("review", Some(id)) => Route::Review(id),
            ("replay", None) => Route::Shared(query.into()),
            ("review", None) if !query.is_empty() => Route::SharedReview(query.into()),
            _ => {
                use Route::*;
                let plain = [Game, Learn, Rules, HowToPlay, About, Games, Settings];
                plain.into_iter().find(|route| route.fragment()[1..] == path).unwrap_or_default()
            }
        }
    }

    /// Without its `#`.
    pub fn fragment(&self) -> String {
        match self {
            Route::Home => String::new(),
            Route::Game => "/game".into(),
            Route::Learn => "/learn".into(),
            Route::Rules => "/rules".into(),
            Route::HowToPlay => "/how".into(),
            Route::About => "/about".into(),
            Route::Games => "/games".into(),
            Route::Settings => "/settings".into(),
            Route::Replay(id) => format!("/replay/{id}"),
            Route::Review(id) => format!("/review/{id}"),
            Route::Shared(query) => format!("/replay?{query}"),
            Route::SharedReview(query) => format!("/review?{query}"),
        }
    }

    /// For a replay, the same game with the coach's review.
    pub fn review(&self) -> Option<Route> {
        match self {
            Route::Replay(id) => Some(Route::Review(*id)),
            Route::Shared(query) => Some(Route::SharedReview(query.clone())),
            _ => None,
        }
    }
}
