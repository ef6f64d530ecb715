//! A teacher's choices, which live in the query of the teachers' page so that a reload keeps them.

use patolli_game::Kind;
use patolli_present::{
    text::{Lang, Languages, Phrase},
    words::NamedRules,
};

use crate::link::{Link, pairs};

/// What the teachers' page holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// The link for the class. It always names its rules.
    pub link: Link,
    /// The rules of the printed sheets, once they have been chosen apart from the class's.
    pub sheets: Option<NamedRules>,
    /// The teacher's own language. It is the page's `lang`, so the class's goes by `class-lang`.
    pub page_lang: Option<Lang>,
    /// The link that the game was opened with, to which "To the game" returns.
    pub back: Link,
    /// Whether the game was opened as `index.html`, as it must be on a host that has no folder pages.
    pub names_index: bool,
    /// A tally of real beans as it was typed, by holes, if the address brings one.
    pub tally: Option<[String; 6]>,
}

impl Plan {
    /// The plan that the game's own link to the teachers' page brings.
    pub fn coming_from(link: &Link) -> Plan {
        let rules = Link { rules: link.rules, ..Link::default() };
        Plan { link: rules, page_lang: link.lang, back: link.clone(), ..Plan::default() }
    }

    /// `own` is the device's rule set, which holds unless the query names another.
    pub fn read(query: &str, own: NamedRules, languages: Languages) -> (Plan, Vec<Phrase>) {
        let ((mut link, notices), pairs) = (Link::read(query, languages), pairs::split(query));
        let value = |key: &str| pairs.iter().find(|pair| pair.0 == key).map(|pair| pair.1.as_str());
        link.rules = Some(link.rules_over(own));
        let page_lang =
            std::mem::replace(&mut link.lang, value("class-lang").and_then(|tag| languages.find(tag)));
        let tally = value("tally").map(|tally| {
            let mut counts =
                tally.split(',').map(|count| count.parse().ok().filter(|count: &u32| *count > 0));
            [(); 6].map(|()| counts.next().flatten().map(|count| count.to_string()).unwrap_or_default())
        });
        let back = Link::read(value("back").unwrap_or_default(), languages).0;
        let sheets = value("sheets")
            .and_then(|rules| Link::read(&rules.replace(':', "=").replace(',', "&"), languages).0.rules);
        let mut plan = Plan { link, sheets, page_lang, back, names_index: value("index").is_some(), tally };
        plan.set_kiosk(plan.link.kiosk == Some(true));
        (plan, notices)
    }

    /// With its `?`, or empty. A tally is kept on the device, and so is left out.
    pub fn query(&self) -> String {
        let mut query = Link { lang: self.page_lang, ..self.link.clone() }.query();
        let back =
            Some(pairs::encode(self.back.query().trim_start_matches('?'))).filter(|back| !back.is_empty());
        let class_lang = self.link.lang.map(|lang| lang.code().into());
        let sheets =
            self.sheets.map(|rules| Link::to_rules(rules).query()[1..].replace('=', ":").replace('&', ","));
        for (key, value) in [
            ("class-lang", class_lang),
            ("sheets", sheets),
            ("back", back),
            ("index", self.names_index.then(|| "1".into())),
        ] {
            if let Some(value) = value {
                query += &format!("{}{key}={value}", if query.is_empty() { '?' } else { '&' });
            }
        }
        query
    }

    /// The query that "To the game" opens.
    pub fn way_back(&self) -> String {
        Link { lang: self.back.lang.or(self.page_lang), ..self.back.clone() }.query()
    }

    /// The class's rule set.
    pub fn rules(&self) -> NamedRules {
        self.link.rules.unwrap_or_default()
    }

    /// The rule set of the printed sheets.
    pub fn sheet_rules(&self) -> NamedRules {
        self.sheets.unwrap_or(self.rules())
    }

    /// An added seat is filled like the one before it.
    pub fn set_rules(&mut self, rules: NamedRules) {
        self.link.rules = Some(rules);
        if let Some(&last) = self.link.seats.last() {
            self.link.seats.resize(rules.rules.players(), last);
        }
    }

    /// Fills every seat but the first alike, or leaves the choice to the players.
    pub fn set_opponents(&mut self, kind: Option<Kind>) {
        let seats = 0..self.rules().rules.players();
        let seated = |kind| seats.map(|seat| if seat == 0 { Kind::Human } else { kind }).collect();
        self.link.seats = kind.map_or_else(Vec::new, seated);
    }

    /// Takes a seed as a link would give it back, and in lower case, which is how pupils will type it.
    pub fn set_seed(&mut self, seed: &str) {
        let read = pairs::split(&format!("seed={}", pairs::encode(&seed.to_lowercase())));
        let seed = read.first().map(|(_, seed)| pairs::unpunctuate(seed).to_owned());
        self.link.seed = seed.filter(|seed| !seed.is_empty());
    }

    /// Only a kiosk has an idle time.
    pub fn set_kiosk(&mut self, on: bool) {
        self.link.kiosk = on.then_some(true);
        self.link.idle = self.link.idle.filter(|_| on);
    }
}

/// A seed that is easy to read out, in English or Spanish.
pub fn made_up_seed(random: u64) -> String {
    const WORDS: [&str; 8] = ["agave", "cacao", "chile", "coyote", "iguana", "jaguar", "nopal", "quetzal"];
    format!("{}-{}", WORDS[(random % 8) as usize], 100 + random / 8 % 900)
}
