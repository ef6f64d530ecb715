//! Reading a link. What is wrong gets a notice, and the rest still applies.

use patolli_rules::{Key, MAX_SEATS, Preset, Rules, Setting};

use super::{IDLE_SECONDS, Link, MAX_LINK_BYTES, pairs};
use crate::{
    Kind, Pace, join,
    text::{self, Lang, Phrase, clip},
};

const OTHER_KEYS: [&str; 9] = ["preset", "seats", "lang", "pace", "seed", "sound", "lock", "kiosk", "idle"];

#[derive(PartialEq)]
enum Value {
    Preset(Preset),
    Rule(Setting),
    Seats(Vec<Kind>),
    Lang(Lang),
    Pace(Pace),
    Seed(String),
    Sound(bool),
    Lock(bool),
    Kiosk(bool),
    Idle(u32),
}

impl Link {
    /// Reads a query, with or without its `?`. Keys that are not Patolli's are ignored.
    pub fn read(query: &str) -> (Link, Vec<Phrase>) {
        if query.len() > MAX_LINK_BYTES {
            return (Link::default(), vec![text::LINK_TOO_LONG.into()]);
        }
        let pairs = pairs::split(query);
        let (mut link, mut notices) = (Link::default(), Vec::new());
        let mut names_players = false;
        // The preset comes first, so that the rule keys apply over it wherever they stand.
        for name in OTHER_KEYS.into_iter().chain(Key::all().map(Key::name)) {
            if !pairs.iter().any(|pair| pair.0 == name) {
                continue;
            }
            if name == "preset" || Key::named(name).is_some() {
                link.rules.get_or_insert_with(Rules::default);
            }
            match only_value(name, &pairs, &mut notices) {
                Some(Value::Preset(preset)) => link.rules = Some(preset.rules()),
                Some(Value::Rule(setting)) => {
                    names_players |= setting.key() == Key::Players;
                    link.rules = link.rules.map(|rules| rules.with(setting));
                }
                Some(Value::Seats(seats)) => link.seats = seats,
                Some(Value::Lang(lang)) => link.lang = Some(lang),
                Some(Value::Pace(pace)) => link.pace = Some(pace),
                Some(Value::Seed(seed)) => link.seed = Some(seed).filter(|seed| !seed.is_empty()),
                Some(Value::Sound(on)) => link.sound = Some(on),
                Some(Value::Lock(on)) => link.lock = on,
                Some(Value::Kiosk(on)) => link.kiosk = Some(on),
                Some(Value::Idle(seconds)) => link.idle = Some(seconds),
                None => {}
            }
        }
        if !link.seats.is_empty() {
            let players = match link.rules {
                Some(rules) if names_players => rules.players(),
                _ => link.seats.len().max(2),
            };
            if link.seats.len() > players {
                notices.push(text::LINK_EXTRA_SEATS.with(&[&players]));
            }
            link.seats.resize(players, Kind::Human);
            link.rules = link.rules.map(|rules| super::with_players(rules, players));
        }
        (link, notices)
    }
}

/// The one good value that the link gives a key, with at most one notice about the others.
fn only_value(name: &str, pairs: &[(String, String)], notices: &mut Vec<Phrase>) -> Option<Value> {
    let (mut found, mut bad) = (None, None);
    for (_, given) in pairs.iter().filter(|pair| pair.0 == name) {
        match read_value(name, given) {
            None => bad = Some(given),
            Some(value) if found.as_ref().is_some_and(|earlier| *earlier != value) => {
                notices.push(text::LINK_REPEATED.with(&[&name, &allowed(name)]));
                return None;
            }
            value => found = value,
        }
    }
    if let Some(given) = bad {
        notices.push(text::LINK_BAD_VALUE.with(&[&name, &clip(given, 24), &allowed(name)]));
    }
    found
}

fn read_value(name: &str, given: &str) -> Option<Value> {
    let given = pairs::unpunctuate(given);
    let word = given.to_ascii_lowercase();
    let switch = match word.as_str() {
        "on" | "true" | "1" | "yes" => Some(true),
        "off" | "false" | "0" | "no" => Some(false),
        _ => None,
    };
    match name {
        "preset" => Preset::named(&word).map(Value::Preset),
        "seats" => {
            let seats: Option<Vec<Kind>> =
                word.split(',').map(|seat| Kind::named(seat.trim_ascii())).collect();
            seats.filter(|seats| seats.len() <= MAX_SEATS).map(Value::Seats)
        }
        "lang" => Lang::from_tag(&word).map(Value::Lang),
        "pace" => Pace::named(&word).map(Value::Pace),
        "seed" => Some(Value::Seed(given.into())),
        "sound" => switch.map(Value::Sound),
        "lock" => switch.map(Value::Lock),
        "kiosk" => switch.map(Value::Kiosk),
        "idle" => word.parse().ok().filter(|seconds| IDLE_SECONDS.contains(seconds)).map(Value::Idle),
        _ => {
            let synonym = match switch {
                Some(true) => "on",
                Some(false) => "off",
                None if word == "center" => "centre",
                None => "",
            };
            let key = Key::named(name)?;
            key.setting(&word).or_else(|_| key.setting(synonym)).ok().map(Value::Rule)
        }
    }
}

/// The values that a key may take, as a link spells them.
pub fn allowed(name: &str) -> String {
    let list = |names: &[&str]| join(&mut names.iter().map(ToString::to_string), ", ");
    match (name, Key::named(name)) {
        (_, Some(key @ (Key::Players | Key::Stones | Key::Beads))) => {
            let spell =
                |setting: Option<Setting>| setting.map(|setting| setting.to_string()).unwrap_or_default();
            format!("{}–{}", spell(key.settings().next()), spell(key.settings().last()))
        }
        (_, Some(key)) => join(&mut key.settings().map(|setting| setting.to_string()), ", "),
        ("preset", _) => list(&Preset::ALL.map(Preset::name)),
        ("seats", _) => format!("2–{MAX_SEATS} × {}", list(&Kind::ALL.map(Kind::name))),
        ("lang", _) => list(&Lang::ALL.map(Lang::code)),
        ("pace", _) => list(&Pace::ALL.map(Pace::name)),
        ("sound", _) => "on, off".into(),
        ("idle", _) => format!("{}–{}", IDLE_SECONDS.start(), IDLE_SECONDS.end()),
        ("seed", _) => "abc…".into(),
        _ => "1, 0".into(),
    }
}
