//! A teacher's choices, which live in the query of the teachers' page so that a reload keeps them.

use patolli_rules::Rules;

use super::MAX_COUNT;
use crate::{
    Kind, Link, join,
    text::{Lang, Phrase},
};

/// The page's `lang` is the teacher's own, so the class's goes by another key.
const CLASS_LANG: &str = "class-lang=";
const TALLY: &str = "tally=";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The link for the class. It always names its rules.
    pub link: Link,
    pub page_lang: Option<Lang>,
    /// The class's throws of real beans, by holes.
    pub tally: [u32; 6],
}

impl Plan {
    /// `own` is the device's rule set, which holds unless the query names another.
    pub fn read(query: &str, own: Rules) -> (Plan, Vec<Phrase>) {
        let (mut link, notices) = Link::read(query);
        let value = |key: &str| query.split(['?', '&']).find_map(|pair| pair.strip_prefix(key));
        link.rules = Some(link.rules_over(own));
        let page_lang = std::mem::replace(&mut link.lang, value(CLASS_LANG).and_then(Lang::from_tag));
        let mut counts = value(TALLY).unwrap_or_default().split(',');
        let tally = [(); 6]
            .map(|()| counts.next().and_then(|count| count.parse().ok()).filter(|count| *count <= MAX_COUNT));
        let mut plan = Plan { link, page_lang, tally: tally.map(Option::unwrap_or_default) };
        if plan.link.kiosk != Some(true) {
            plan.set_kiosk(false);
        }
        (plan, notices)
    }

    pub fn query(&self) -> String {
        let mut query = Link { lang: self.page_lang, ..self.link.clone() }.query();
        if let Some(lang) = self.link.lang {
            query += &format!("&{CLASS_LANG}{}", lang.code());
        }
        if self.tally != [0; 6] {
            query += &format!("&{TALLY}{}", join(&mut self.tally.iter().map(u32::to_string), ","));
        }
        query
    }

    pub fn rules(&self) -> Rules {
        self.link.rules.unwrap_or_default()
    }

    /// An added seat is filled like the one before it.
    pub fn set_rules(&mut self, rules: Rules) {
        self.link.rules = Some(rules);
        if let Some(&last) = self.link.seats.last() {
            self.link.seats.resize(rules.players(), last);
        }
    }

    /// Fills every seat but the first alike, or leaves the choice to the players.
    pub fn set_opponents(&mut self, kind: Option<Kind>) {
        let players = self.rules().players();
        self.link.seats = kind.map_or_else(Vec::new, |kind| {
            (0..players).map(|seat| if seat == 0 { Kind::Human } else { kind }).collect()
        });
    }

    pub fn set_seed(&mut self, seed: &str) {
        // What a link would give back: it drops the spaces and punctuation at a value's end.
        let typed = Link { seed: Some(seed.into()), ..Link::default() };
        self.link.seed = Link::read(&typed.query()).0.seed;
    }

    pub fn set_kiosk(&mut self, on: bool) {
        self.link.kiosk = on.then_some(true);
        self.link.idle = self.link.idle.filter(|_| on);
    }
}

/// A seed that is easy to read out, in either language.
pub fn made_up_seed(random: u64) -> String {
    const WORDS: [&str; 8] = ["agave", "cacao", "chile", "coyote", "iguana", "jaguar", "nopal", "quetzal"];
    format!("{}-{}", WORDS[(random % 8) as usize], 100 + random / 8 % 900)
}
