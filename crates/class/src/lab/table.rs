//! The lab's results for a spreadsheet.

use super::{Model, Tally};
use patolli_present::text::{self, Lang, Msg};

const HEADINGS: [Msg; 7] = [
    text::LAB_EXPERIMENT,
    text::LAB_RESULT,
    text::LAB_COUNT,
    text::LAB_EXPECTED,
    text::LAB_SHARE,
    text::LAB_EXPECTED_SHARE,
    text::LAB_HOLE_CHANCE,
];

/// Headings, then a row for each face of each named tally that has throws.
pub fn table(tallies: &[(Msg, Tally)], lang: Lang) -> Vec<Vec<String>> {
    let mut table = vec![HEADINGS.map(|heading| heading.get(lang).to_owned()).to_vec()];
    for (name, tally) in tallies.iter().filter(|(_, tally)| tally.throws() > 0) {
        let chance = match tally.model {
            Model::Beans(percent) => percent.to_string(),
            Model::Die => String::new(),
        };
        let row =
            |figures| [name.get(lang).into()].into_iter().chain(figures).chain([chance.clone()]).collect();
        table.extend(tally.rows().map(row));
    }
    table
}
