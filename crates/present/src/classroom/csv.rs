//! The lab's results for a spreadsheet.

use super::{Model, Tally};
use crate::text::{self, Lang, Msg};

const HEADINGS: [Msg; 7] = [
    text::LAB_EXPERIMENT,
    text::LAB_RESULT,
    text::LAB_COUNT,
    text::LAB_EXPECTED,
    text::LAB_SHARE,
    text::LAB_EXPECTED_SHARE,
    text::LAB_HOLE_CHANCE,
];

/// One table, with a row for each face of each named tally that has throws.
pub fn csv(tallies: &[(Msg, Tally)], lang: Lang) -> String {
    let quoted = |message: Msg| format!("\"{}\"", message.get(lang).replace('"', "\"\""));
    // Without the byte-order mark, Excel does not read the file as UTF-8.
    let mut table = format!("\u{feff}{}\r\n", HEADINGS.map(quoted).join(","));
    for (name, tally) in tallies.iter().filter(|(_, tally)| tally.throws() > 0) {
        let chance = match tally.model {
            Model::Beans(percent) => percent.to_string(),
            Model::Die => String::new(),
        };
        for row in tally.rows() {
            table += &format!("{},{},{chance}\r\n", quoted(*name), row.join(","));
        }
    }
    table
}
