//! What a screen offers is what happens. In every mode, from every route, on a device that holds named games: each
//! way into a game plays what it names, and no input, offered or not, reaches what the mode forbids.
mod support;

use patolli_flow::{Change, Dialog, Effect, GameLength, Input, Mode, StaffInput};
use patolli_game::{Command, Kind, Seed};
use patolli_link::{Address, Route};
use patolli_rules::Variant;
use proptest::{prelude::*, sample::select};
use support::{Disk, Tab, file, rule, seeded};

const NAME: &str = "Ximena";
const SHARED: &str = "preset=quick&first=0&turns=3:0";

/// An address and an exhibit's link, with what they should mean. The policy is not asked, since it is under test.
#[derive(Clone, Copy, Debug)]
struct Setting {
    query: &'static str,
    exhibit: &'static str,
    /// Every game must be Quick, between two people, with the throws of the seed `x`.
    is_fixed: bool,
    /// Nothing of the device's owner may be seen or changed.
    is_public: bool,
}

const FIXED: &str = "preset=quick&seats=human,human&seed=x&lock=1";

fn settings() -> Vec<Setting> {
    let plain = Setting { query: "", exhibit: "", is_fixed: false, is_public: false };
    let (fixed, public) = (Setting { is_fixed: true, ..plain }, Setting { is_public: true, ..plain });
    vec![
        plain,
        Setting { query: "preset=bell&seed=y", ..plain },
        Setting { exhibit: "preset=race", ..plain },
        Setting { query: FIXED, ..fixed },
        Setting { query: "help=off&class=5A", exhibit: FIXED, ..fixed },
        Setting { query: "embed=1", ..public },
        Setting { query: "embed=1&class=5A", exhibit: FIXED, is_fixed: true, ..public },
        Setting { query: "kiosk=1", exhibit: "preset=race", ..public },
        Setting { query: "kiosk=1", exhibit: FIXED, is_fixed: true, ..public },
    ]
}

/// A finished game and three unfinished ones, all with a name in them. `last` says which is the current one.
fn stocked(last: usize) -> Disk {
    let disk = Disk::default();
    disk.open("").change(Change::Name(0, NAME.into()));
    let mut links = ["stones=1&beads=0", "preset=classic", "preset=quick", "preset=quick&seed=x"];
    links.swap(last, 3);
    for link in links {
        let mut tab = disk.open(&format!("?{link}&seats=human,human&pace=instant"));
        if link.starts_with("stones") {
            tab.start().finish()
        } else {
            tab.start().play_to(3)
        };
    }
    disk
}

fn routes(disk: &Disk) -> Vec<Route> {
    let stored = disk.games().into_iter().flat_map(|save| [Route::Replay(save.id), Route::Review(save.id)]);
    let named = ["", "game", "learn", "rules", "how", "about", "games", "settings", "practice", "today"];
    let shared = [Route::Shared(SHARED.into()), Route::SharedReview(SHARED.into())];
    named
        .iter()
        .map(|name| Route::read(&Address::read(&format!("#/{name}"))))
        .chain(stored)
        .chain(shared)
        .collect()
}

fn inputs(disk: &Disk) -> Vec<Input> {
    let easy = Kind::named("easy").unwrap();
    let mut inputs = vec![
        Input::PlayAgain,
        Input::PlayOnShared(Some(Kind::Human)),
        Input::PlayOnShared(Some(easy)),
        Input::PlayFromHere(Some(easy)),
        Input::PlayAgainst(easy),
        Input::BeginVisit,
        Input::EndGame,
        Input::Close,
        Input::BackUp,
        Input::AskNewClass,
        Input::Import(patolli_store::Import::read(&file("preset=quick", "3:0")).into()),
        Input::Paste("?preset=bell".into()),
        Input::Staff(StaffInput::LeaveKiosk),
        Input::Change(Change::Preset(Variant::Bead)),
        Input::Change(Change::Rule(rule("stones", "1"))),
        Input::Change(Change::DropLinkRules),
        Input::Change(Change::Kind(1, easy)),
        Input::Change(Change::Name(0, NAME.to_uppercase())),
    ];
    inputs.extend([Dialog::ShareRules, Dialog::HandIn, Dialog::LeaveUnsaved].map(Input::Open));
    inputs.extend(
        [GameLength::Short, GameLength::Full]
            .into_iter()
            .flat_map(|length| [Input::Play(length), Input::Start(length)]),
    );
    inputs.extend(disk.games().iter().map(|save| Input::PlayOn(save.id)));
    inputs.extend(routes(disk).into_iter().map(Input::Go));
    inputs
}

fn open(disk: &Disk, setting: Setting, route: &Route) -> Tab {
    let address = format!("?{}&pace=instant#{}", setting.query, route.fragment());
    disk.open_with(&address, |device| device.defaults = setting.exhibit.into())
}

fn is_playing(tab: &Tab) -> bool {
    tab.flow.table_state().is_some_and(|state| state.mode == Mode::Play)
}

fn assert_nothing_forbidden(tab: &Tab, setting: Setting) {
    let flow = &tab.flow;
    if setting.is_fixed && is_playing(tab) {
        let game = tab.game();
        assert_eq!((game.rules(), game.players().humans(2)), (&Variant::Quick.rules(), 2));
        assert!(matches!(game.seed(), Seed::Shared { text, .. } if text == "x"));
    }
    if setting.is_fixed || setting.is_public {
        assert!(!matches!(flow.dialog(), Some(Dialog::LeaveUnsaved | Dialog::NewClass(_))));
    }
    if setting.is_public {
        let seen =
            (flow.game(), flow.table_state(), flow.games(), flow.to_hand_in(), flow.settings().players());
        assert!(!format!("{seen:?}").to_lowercase().contains(&NAME.to_lowercase()), "{:?}", tab.route());
        assert!(!matches!(tab.route(), Route::Games | Route::Rules | Route::Settings | Route::Practice(_)));
        assert!(!matches!(flow.dialog(), Some(Dialog::ShareRules | Dialog::HandIn)));
        assert_eq!(tab.count(|effect| matches!(effect, Effect::Download { .. } | Effect::Restart(_))), 0);
    }
}

/// Sends an input. If it is a way into a game, the table must then have the rules that its button would have named.
fn send(tab: &mut Tab, input: Input) {
    let (flow, settings) = (&tab.flow, tab.flow.settings());
    let stored = |id: Option<u32>| tab.disk.games().into_iter().find(|save| Some(save.id) == id);
    let named = match input {
        Input::Start(length) => Some(settings.rules_for(length)),
        Input::Play(length) if !flow.has_game_in_progress() => Some(settings.rules_for(length)),
        Input::PlayAgain => flow.next_game().map(|length| settings.rules_for(length)),
        Input::Go(Route::Game) if flow.has_game_in_progress() => {
            Some(stored(flow.current_id()).map_or(settings.rules(), |save| save.rules()))
        }
        _ => None,
    };
    let resumed =
        if let Input::PlayOn(id) = input { stored(Some(id)).filter(|save| !save.standing.won) } else { None };
    tab.send(Input::DismissNotices).send(input);
    if let Some(named) = named {
        assert_eq!((is_playing(tab), tab.game().rules()), (true, &named.rules));
    }
    // Your games lists every game, so one that is refused must say why.
    if let Some(save) = resumed.filter(|_| tab.flow.settings().policy().allows(&Route::Games)) {
        assert!(!tab.notices().is_empty() || (is_playing(tab) && tab.flow.current_id() == Some(save.id)));
    }
}

#[test]
fn no_route_opens_on_what_its_mode_forbids() {
    for disk in [0, 1, 2, 3].map(stocked) {
        for setting in settings() {
            for route in routes(&disk) {
                let mut tab = open(&disk.copy(), setting, &route);
                assert_nothing_forbidden(&tab, setting);
                send(&mut tab, Input::Go(Route::Game));
                assert_nothing_forbidden(&tab, setting);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_order_of_inputs_plays_other_rules_or_reaches_what_is_forbidden(
        setting in select(settings()),
        last in 0..4usize,
        steps in prop::collection::vec(any::<prop::sample::Index>(), 0..40),
    ) {
        Tab::rewind_chance();
        let disk = stocked(last);
        let (inputs, games, own) = (inputs(&disk), disk.games(), disk.stored(1, "").settings);
        let mut tab = open(&disk, setting, &Route::Home);
        for step in steps {
            send(&mut tab, step.get(&inputs).clone());
            assert_nothing_forbidden(tab.command(Command::Throw), setting);
        }
        if setting.is_public {
            let now = tab.send(Input::NewClass).disk.stored(1, "").settings;
            prop_assert_eq!((now.rules(), now.players()), (own.rules(), own.players()));
            prop_assert!(games.iter().all(|save| disk.games().contains(save)));
        }
    }
}
