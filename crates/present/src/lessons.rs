//! The three lessons. Their words are in `locales/`, with a gap such as `<!--ways 2-->` wherever the engine knows better.

use patolli_ai::Outlook;
use patolli_game::Colour;
use patolli_rules::{Dice, Rule, Rules};

use crate::{
    art,
    classroom::{fair_holes, grouped},
    text::{self, Lang, Msg},
    words::{self, NamedRules},
};

const SLIDE: &str = "<!--slide-->";
/// A change of length below this, in hundredths, is one that a class could not notice.
const NOTICEABLE: u32 = 10;

/// A lesson of 45 minutes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// How we know about the game.
    Evidence,
    /// Whether the beans are fair.
    Beans,
    /// What a change of rule does.
    Rules,
}

impl Lesson {
    /// In the order that they are offered.
    pub const ALL: [Lesson; 3] = [Lesson::Evidence, Lesson::Beans, Lesson::Rules];
    /// How many slides each has.
    pub const SLIDES: usize = 5;

    /// The name of its text in `locales/`.
    pub fn prose(self) -> &'static str {
        ["lesson-evidence", "lesson-beans", "lesson-rules"][self as usize]
    }

    /// What it is called.
    pub fn title(self) -> Msg {
        [text::TEACH_LESSON_EVIDENCE, text::TEACH_LESSON_BEANS, text::TEACH_LESSON_RULES][self as usize]
    }

    /// Its topic, in a line.
    pub fn topic(self) -> Msg {
        [text::TEACH_LESSON_EVIDENCE_HELP, text::TEACH_LESSON_BEANS_HELP, text::TEACH_LESSON_RULES_HELP]
            [self as usize]
    }

    /// The rule sets whose forecasts it quotes: the one that it starts from, then that with each change.
    pub fn forecasts(self) -> Vec<Rules> {
        let changes = ["", "&beads=2", "&stones=4", "&dice=die", "&capture=none"];
        let rules = changes.iter().filter_map(|change| Rules::parse(&format!("preset=clash{change}")).ok());
        rules.filter(|_| self == Lesson::Rules).collect()
    }
}

/// The pages to print, from a lesson's text.
pub fn sheets(prose: &str) -> &str {
    prose.split(SLIDE).next().unwrap_or_default()
}

/// A slide, counted from 0, from a lesson's text.
pub fn slide(prose: &str, index: usize) -> Option<&str> {
    prose.split(SLIDE).nth(index + 1)
}

/// Fills the gaps in a lesson's text, and leaves any that it does not know. `outlooks` are those of
/// [`Lesson::forecasts`]. `link` gives the address for two people to play a rule set, or else the pupils' bean lab's.
pub fn fill(
    prose: &str,
    outlooks: &[Outlook],
    link: &dyn Fn(Option<NamedRules>) -> String,
    lang: Lang,
) -> String {
    let mut pieces = prose.split("<!--");
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let answered = piece.split_once("-->").and_then(|(gap, rest)| {
            let (name, about) = gap.split_once(' ').unwrap_or((gap, ""));
            let answer = picture(name, about, link)
                .or_else(|| chance(name, about))
                .or_else(|| {
                    forecast(name, outlooks.first()?, outlooks.get(about.parse::<usize>().ok()?)?, lang)
                })
                .or_else(|| provenance(name, about, lang))?;
            Some(answer + rest)
        });
        filled += &answered.unwrap_or_else(|| format!("<!--{piece}"));
    }
    filled
}

fn picture(name: &str, about: &str, link: &dyn Fn(Option<NamedRules>) -> String) -> Option<String> {
    let rules = || Rules::parse(about).ok();
    match name {
        "outcomes" => Some(art::outcomes(None)),
        "beans" => Some(art::bean_row(u8::from_str_radix(about, 2).ok()?, 0)),
        "board" => Some(art::still_life(&rules()?, &Colour::ALL)),
        "code" => art::qr(&link(Some(NamedRules::new(rules()?, None)))),
        "lab-code" => art::qr(&link(None)),
        _ => None,
    }
}

fn chance(name: &str, about: &str) -> Option<String> {
    let numbers: Vec<u64> =
        about.split_whitespace().map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let ways = |holes: u64| Dice::Beans.faces().get(holes as usize).map(|(_, ways)| u64::from(*ways));
    let all_ways = u64::from(Dice::Beans.outcomes());
    let answer = match (name, &numbers[..]) {
        ("ways", []) => all_ways,
        ("ways", holes) => holes.iter().map(|holes| ways(*holes)).sum::<Option<u64>>()?,
        ("expect", [holes, throws]) => ways(*holes)? * throws / all_ways,
        ("fewest-holes", [throws]) => *fair_holes(*throws).start(),
        ("most-holes", [throws]) => *fair_holes(*throws).end(),
        _ => return None,
    };
    Some(answer.to_string())
}

fn forecast(name: &str, before: &Outlook, after: &Outlook, lang: Lang) -> Option<String> {
    let length = match 100 * after.median_throws / before.median_throws.max(1) {
        percent if percent < 100 - NOTICEABLE => text::TEACH_SHORTER,
        percent if percent > 100 + NOTICEABLE => text::TEACH_LONGER,
        _ => text::TEACH_ABOUT_SAME,
    };
    Some(match name {
        "games" => grouped(after.games),
        "throws" => after.median_throws.to_string(),
        "minutes" => words::minutes(after).to_string(),
        "starter" => format!("{}%", after.first_wins_percent),
        "ran-out" => format!("{}%", after.ran_out_percent),
        "length" => length.get(lang).into(),
        _ => return None,
    })
}

/// How a rule is known, in the words of the Rules screen.
fn provenance(name: &str, about: &str, lang: Lang) -> Option<String> {
    let (rule, value) = about.split_once('=').filter(|_| name == "known")?;
    Some(words::provenance_label(Rule::named(rule)?.value(value)?.provenance()).get(lang).into())
}
