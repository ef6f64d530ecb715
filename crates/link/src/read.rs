//! Reading a link. What is wrong gets a notice, and the rest still applies.

use patolli_game::{Kind, clip};
use patolli_present::{
    phrase,
    text::{self, Languages, Phrase},
    words::{self, NamedRules},
};
use patolli_rules::{MAX_SEATS, Rule, Rules, Variant};

use super::{IDLE_SECONDS, Link, MAX_LINK_BYTES, class_name, pairs};
use crate::Pace;

impl Link {
    /// Reads a query, with or without its `?`. Keys that are not Patolli's are ignored.
    pub fn read(query: &str, languages: Languages) -> (Link, Vec<Phrase>) {
        if query.len() > MAX_LINK_BYTES {
            return (Link::default(), vec![text::LINK_TOO_LONG.into()]);
        }
        let mut reader = Reader { pairs: pairs::split(query), notices: Vec::new() };
        let (rules, players) = reader.rules();
        let kinds = list(Kind::ALL.iter().map(|kind| kind.name()));
        let idle = format!("{}–{}", IDLE_SECONDS.start(), IDLE_SECONDS.end());
        let mut link = Link {
            rules,
            seats: reader.word("seats", &format!("2–{MAX_SEATS} × {kinds}"), seats).unwrap_or_default(),
            lang: reader.word("lang", &list(languages.all().iter().map(|lang| lang.code())), |tag| {
                languages.find(tag)
            }),
            pace: reader.word("pace", &list(Pace::ALL.iter().map(|pace| pace.name())), Pace::named),
            seed: reader.only("seed", "abc…", &|one, other| one == other).filter(|seed| !seed.is_empty()),
            class: reader.class(),
            sound: reader.word("sound", "on, off", switch),
            speak: reader.word("speak", "on, off", switch),
            table: reader.word("table", "1, 0", switch),
            embed: reader.word("embed", "1, 0", switch),
            help: reader.word("help", "on, off", switch),
            real_throws: reader.word("throws", "real, screen", |word| {
                matches!(word, "real" | "screen").then_some(word == "real")
            }),
            lock: reader.word("lock", "1, 0", switch),
            kiosk: reader.word("kiosk", "1, 0", switch),
            idle: reader.word("idle", &idle, |word| {
                word.parse().ok().filter(|seconds| IDLE_SECONDS.contains(seconds))
            }),
        };
        if link.real_throws == Some(true) && link.seed.take().is_some() {
            reader.notices.push(text::LINK_SEED_UNUSED.into());
        }
        if !link.seats.is_empty() {
            let players = players.unwrap_or(link.seats.len().max(2));
            if link.seats.len() > players {
                reader.notices.push(phrase!(LINK_EXTRA_SEATS, count = players));
            }
            link.seats.resize(players, Kind::Human);
            link.rules = link.rules.map(|named| named.changed_to(named.rules.with_players(players)));
        }
        (link, reader.notices)
    }
}

struct Reader {
    pairs: Vec<(String, String)>,
    notices: Vec<Phrase>,
}

impl Reader {
    /// The rule keys over the preset, wherever each stands; and the number of players, if that is given.
    fn rules(&mut self) -> (Option<NamedRules>, Option<usize>) {
        if !self.pairs.iter().any(|(name, _)| name == "preset" || Rule::named(name).is_some()) {
            return (None, None);
        }
        let preset = self.word("preset", &words::allowed_presets(), Variant::named);
        let (mut rules, mut players) = (preset.map_or_else(Rules::default, Variant::rules), None);
        for &rule in Rule::ALL {
            let value = |word: &str| rule.value(word).or_else(|| rule.value(synonym(word)));
            if let Some(value) = self.word(rule.name(), &words::allowed_values(rule), value) {
                rules = rules.set(value);
                players = players.or((rule == Rule::Players).then(|| rules.players()));
            }
        }
        (Some(NamedRules::new(rules, preset)), players)
    }

    fn class(&mut self) -> Option<String> {
        self.only("class", "5A", &|one, other| one.to_lowercase() == other.to_lowercase())?;
        let (_, given) = self.pairs.iter().find(|pair| pair.0 == "class")?;
        Some(class_name(given)).filter(|name| !name.is_empty())
    }

    /// A key's value, in whatever case it is written.
    fn word<T: PartialEq>(
        &mut self,
        name: &str,
        allowed: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        let read = |given: &str| read(&given.to_ascii_lowercase());
        read(&self.only(name, allowed, &|one, other| read(one).is_some_and(|one| Some(one) == read(other)))?)
    }

    /// The one good value that a key is given, with at most one notice about the others.
    /// Two values `agree` if they mean the same, and a bad one agrees with nothing.
    fn only(&mut self, name: &str, allowed: &str, agree: &dyn Fn(&str, &str) -> bool) -> Option<String> {
        let (mut found, mut bad) = (None, None);
        for (_, given) in self.pairs.iter().filter(|pair| pair.0 == name) {
            let value = pairs::unpunctuate(given);
            if !agree(value, value) {
                bad = Some(given);
            } else if !agree(found.get_or_insert(value), value) {
                self.notices.push(phrase!(LINK_REPEATED, key = name, allowed = allowed));
                return None;
            }
        }
        self.notices.extend(
            bad.map(|bad| phrase!(LINK_BAD_VALUE, key = name, value = clip(bad, 24), allowed = allowed)),
        );
        found.map(String::from)
    }
}

fn list<'a>(names: impl Iterator<Item = &'a str>) -> String {
    names.collect::<Vec<_>>().join(", ")
}

fn seats(word: &str) -> Option<Vec<Kind>> {
    let seats: Option<Vec<Kind>> = word.split(',').map(|seat| Kind::named(seat.trim())).collect();
    seats.filter(|seats| seats.len() <= MAX_SEATS)
}

fn switch(word: &str) -> Option<bool> {
    match word {
        "on" | "true" | "1" | "yes" => Some(true),
        "off" | "false" | "0" | "no" => Some(false),
        _ => None,
    }
}

fn synonym(word: &str) -> &str {
    match (switch(word), word) {
        (Some(true), _) => "on",
        (Some(false), _) => "off",
        (None, "center") => "centre",
        (None, _) => word,
    }
}
