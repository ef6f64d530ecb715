//! A kiosk's figures as a table, for the staff page, its codes and its file.

use std::collections::BTreeSet;

use patolli_present::text::{self, Lang, Languages};

use crate::{Period, Usage};

/// A row of headings, then one for each period. What was not counted is left blank.
pub fn figures_table(periods: &[Period], languages: Languages, lang: Lang) -> Vec<Vec<String>> {
    let usages = periods.iter().filter_map(|period| period.usage.as_ref());
    let mut codes = BTreeSet::new();
    usages.for_each(|usage| codes.extend(usage.languages.keys()));
    let name = |code: &&String| {
        languages.find(code).map_or(code.as_str(), |lang| text::LANGUAGE_NAME.get(lang)).to_owned()
    };
    let headings = [
        text::FIGURES_DATE,
        text::FIGURES_VISITS,
        text::FIGURES_STARTED,
        text::FIGURES_FINISHED,
        text::FIGURES_STAY,
        text::LEARN,
        text::ABOUT,
    ];
    // A museum's own language has the visitors' Learn and About, but may lack the other headings.
    let lang = lang.runs(text::FIGURES_DATE.get(lang)).first().map_or(lang, |run| run.0);
    let mut rows = vec![
        headings.iter().map(|heading| heading.get(lang).to_owned()).chain(codes.iter().map(name)).collect(),
    ];
    for period in periods {
        let cell = |read: &dyn Fn(&Usage) -> Option<u32>| {
            period.usage.as_ref().and_then(read).map(|count| count.to_string()).unwrap_or_default()
        };
        let mut row = vec![
            period.date.clone(),
            cell(&|usage| Some(usage.visits)),
            period.started.to_string(),
            cell(&|usage| Some(usage.finished)),
            cell(&Usage::median_stay),
            cell(&|usage| Some(usage.learn)),
            cell(&|usage| Some(usage.about)),
        ];
        row.extend(
            codes.iter().map(|code| cell(&|usage| Some(usage.languages.get(*code).copied().unwrap_or(0)))),
        );
        rows.push(row);
    }
    rows
}
