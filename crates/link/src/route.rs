//! Each screen's address. Routes live in the fragment, so any static host can serve them.

use patolli_present::practice::Set;

use crate::Address;

const PLACE: &str = "turn=";

/// A screen of the game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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
    /// Positions to solve.
    Practice(Set),
    /// A game kept on this device, by its id.
    Replay(u32),
    /// The same, with the coach's review.
    Review(u32),
    /// A whole game in the address: its query.
    Shared(String),
    /// The same, with the coach's review.
    SharedReview(String),
    /// Today's game, or the result of a day such as 20261225.
    Today(Option<u32>),
    /// A friend's challenge, or the comparison of its two games: its query.
    Challenge(String),
}

/// The name in the address of every screen that needs nothing more.
const NAMED: [(&str, Route); 7] = [
    ("game", Route::Game),
    ("learn", Route::Learn),
    ("rules", Route::Rules),
    ("how", Route::HowToPlay),
    ("about", Route::About),
    ("games", Route::Games),
    ("settings", Route::Settings),
];

impl Route {
    /// Anything unknown is Home.
    pub fn read(address: &Address) -> Route {
        let (path, query) = address.screen();
        let rest: Vec<&str> = query.split('&').filter(|pair| !pair.starts_with(PLACE)).collect();
        let query = rest.join("&");
        match path.split_once('/').map_or((path.as_str(), None), |(name, id)| (name, id.parse().ok())) {
            ("replay", Some(id)) => Route::Replay(id),
            ("review", Some(id)) => Route::Review(id),
            ("replay", None) => Route::Shared(query),
            ("review", None) if !query.is_empty() => Route::SharedReview(query),
            ("today", day) => Route::Today(day),
            ("challenge", None) => Route::Challenge(query),
            ("practice", None) => {
                Route::Practice(value(address, "set=").and_then(Set::named).unwrap_or_default())
            }
            _ => {
                NAMED.into_iter().find(|(name, _)| *name == path).map(|(_, route)| route).unwrap_or_default()
            }
        }
    }

    /// Without its `#`.
    pub fn fragment(&self) -> String {
        match self {
            Route::Home => String::new(),
            Route::Practice(set) if *set == Set::default() => "/practice".into(),
            Route::Practice(set) => format!("/practice?set={}", set.name()),
            Route::Replay(id) => format!("/replay/{id}"),
            Route::Review(id) => format!("/review/{id}"),
            Route::Shared(query) => format!("/replay?{query}"),
            Route::SharedReview(query) => format!("/review?{query}"),
            Route::Today(None) => "/today".into(),
            Route::Today(Some(day)) => format!("/today/{day}"),
            Route::Challenge(query) => format!("/challenge?{query}"),
            named => {
                let (name, _) =
                    NAMED.iter().find(|(_, route)| route == named).expect("every other route is in NAMED");
                format!("/{name}")
            }
        }
    }

    /// The set of Practice that an address names, if there is no such set.
    pub fn unknown_set(address: &Address) -> Option<&str> {
        value(address, "set=").filter(|name| address.screen().0 == "practice" && Set::named(name).is_none())
    }

    /// The turn at which an address opens a replay.
    pub fn place(address: &Address) -> Option<usize> {
        value(address, PLACE)?.parse().ok()
    }

    /// The fragment of a replay that stands at a turn.
    pub fn fragment_at(&self, turn: usize) -> String {
        let fragment = self.fragment();
        let mark = if fragment.contains('?') { '&' } else { '?' };
        if turn == 0 { fragment } else { format!("{fragment}{mark}{PLACE}{turn}") }
    }

    /// Whether it is a replay with the coach's review.
    pub fn is_review(&self) -> bool {
        matches!(self, Route::Review(_) | Route::SharedReview(_))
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

/// What follows a `key`, with its `=`, in the fragment's own query. A sentence may have ended right after it.
fn value<'a>(address: &'a Address, key: &str) -> Option<&'a str> {
    let value = address.screen().1.split('&').find_map(|pair| pair.strip_prefix(key))?;
    Some(value.trim_end_matches(|end: char| !end.is_ascii_alphanumeric()))
}
