//! A lesson's text has a gap, such as `<!--ways 2-->`, wherever the engine knows better.

use patolli_ai::Outlook;
use patolli_game::Colour;
use patolli_present::{
    art,
    text::{self, Lang},
    words,
};
use patolli_rules::{Dice, Rule, Rules};

use crate::{charts, lab::fair_holes};

/// A change of length below this, in hundredths, is one that a class could not notice.
const NOTICEABLE: u32 = 10;

/// Fills the gaps in some HTML, and leaves any that it cannot. `outlooks` are those of
/// [`Lesson::forecasts`](super::Lesson::forecasts), or none while they are being worked out.
pub fn fill(prose: &str, outlooks: &[Outlook], lang: Lang) -> String {
    let mut pieces = prose.split("<!--");
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let answered = piece.split_once("-->").and_then(|(gap, rest)| {
            let (name, about) = gap.split_once(' ').unwrap_or((gap, ""));
            let answer = picture(name, about)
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

fn picture(name: &str, about: &str) -> Option<String> {
    match name {
        "outcomes" => Some(charts::outcomes(None)),
        "beans" => Some(art::bean_row(u8::from_str_radix(about, 2).ok()?, 0)),
        "board" => Some(art::still_life(&Rules::parse(about).ok()?, &Colour::ALL)),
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
        "games" => lang.number(after.games),
        "throws" => after.median_throws.to_string(),
        "minutes" => words::minutes(after).to_string(),
        "starter" => format!("{}%", after.first_wins_percent),
        "length" => length.get(lang).into(),
        _ => return None,
    })
}

/// How a rule is known, in the words of the Rules screen.
fn provenance(name: &str, about: &str, lang: Lang) -> Option<String> {
    let (rule, value) = about.split_once('=').filter(|_| name == "known")?;
    Some(words::provenance_label(Rule::named(rule)?.value(value)?.provenance()).get(lang).into())
}
