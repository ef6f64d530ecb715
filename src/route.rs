//! Each screen's address. Routes live in the fragment, so any static host can serve them.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Route {
    #[default]
    Home,
    Game,
    Learn,
    Rules,
    HowToPlay,
    About,
    Games,
    Settings,
    /// A game kept on this device, by its id.
    Replay(u32),
    Review(u32),
    /// A whole game in the address: its query.
    Shared(String),
}

const PLAIN: [(Route, &str); 7] = [
    (Route::Game, "game"),
    (Route::Learn, "learn"),
    (Route::Rules, "rules"),
    (Route::HowToPlay, "how"),
    (Route::About, "about"),
    (Route::Games, "games"),
    (Route::Settings, "settings"),
];

impl Route {
    /// Anything unknown is Home.
    pub fn read(fragment: &str) -> Route {
        let path = fragment.trim_matches('/');
        let id = |prefix: &str| path.strip_prefix(prefix)?.parse().ok();
        let plain = PLAIN.into_iter().find(|(_, name)| *name == path).map(|(route, _)| route);
        let shared =
            || path.strip_prefix("replay").map(|query| Route::Shared(query.trim_start_matches("%3F").into()));
        plain
            .or(id("replay/").map(Route::Replay))
            .or(id("review/").map(Route::Review))
            .or_else(shared)
            .unwrap_or(Route::Home)
    }

    pub fn fragment(&self) -> String {
        match self {
            Route::Replay(id) => format!("/replay/{id}"),
            Route::Review(id) => format!("/review/{id}"),
            Route::Shared(query) => format!("/replay{query}"),
            plain => PLAIN
                .iter()
                .find(|(route, _)| route == plain)
                .map(|(_, name)| format!("/{name}"))
                .unwrap_or_default(),
        }
    }
}

#[test]
fn released_addresses_keep_their_screens() {
    let others = [
        (Route::Home, ""),
        (Route::Replay(7), "/replay/7"),
        (Route::Review(7), "/review/7"),
        (Route::Shared("?preset=quick&first=0&turns=3:0".into()), "/replay?preset=quick&first=0&turns=3:0"),
        (Route::Game, "/game"),
        (Route::Learn, "/learn"),
        (Route::Rules, "/rules"),
        (Route::HowToPlay, "/how"),
        (Route::About, "/about"),
        (Route::Games, "/games"),
        (Route::Settings, "/settings"),
    ];
    for (route, fragment) in others {
        assert_eq!((Route::read(fragment), route.fragment().as_str()), (route.clone(), fragment));
    }
    assert_eq!(Route::read("/nowhere"), Route::Home);
}
