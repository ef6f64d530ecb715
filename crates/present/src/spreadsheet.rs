//! Tables for a spreadsheet. A table is rows of cells, in which digits are a number and all else is text.

mod xlsx;

pub use xlsx::xlsx;

/// Before a cell, it says that the rest is text.
const TEXT_MARK: char = '\'';

/// A cell that holds one of these and a number is taken for a date.
const MONTHS: &str = "january february march april may june july august september october november december \
    enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre";
const TRUTHS: [&str; 4] = ["true", "false", "verdadero", "falso"];

/// How a spreadsheet writes decimals, which also settles what it expects between cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decimal {
    /// `1.5`, with commas between cells: in English, and in Mexico.
    Point,
    /// `1,5`, with semicolons between cells: in Spain and most of South America.
    Comma,
}

/// Rows as CSV, with decimal points. A cell that a spreadsheet would run as a formula is marked as text.
pub fn csv(rows: &[Vec<String>]) -> String {
    csv_for(Decimal::Point, rows)
}

/// As [`csv()`], for a spreadsheet of either kind. The rows' own decimals have points.
pub fn csv_for(decimal: Decimal, rows: &[Vec<String>]) -> String {
    let written = |cell: &String| match decimal {
        _ if cell.trim_start().starts_with(['=', '+', '-', '@']) => format!("{TEXT_MARK}{cell}"),
        Decimal::Comma if is_number(cell) => cell.replace('.', ","),
        _ => cell.clone(),
    };
    let mut writer = csv::WriterBuilder::new()
        .delimiter(if decimal == Decimal::Comma { b';' } else { b',' })
        // Some programs split at both commas and semicolons, so all text is quoted.
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(csv::Terminator::CRLF)
        .flexible(true)
        .from_writer(Vec::new());
    for row in rows {
        // Writing to memory cannot fail.
        let _ = writer.write_record(row.iter().map(written));
    }
    // Without the byte-order mark, Excel does not read the file as UTF-8.
    format!("\u{feff}{}", String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()))
}

fn is_number(cell: &str) -> bool {
    cell.splitn(2, '.').all(|part| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit()))
}

/// A name as a cell, marked as text if a spreadsheet would take it for a number, a date or a truth value.
pub fn as_text(name: &str) -> String {
    let lower = name.to_lowercase();
    let word = lower.trim_matches(|c: char| !c.is_alphabetic());
    let is_month = word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word));
    let is_value = TRUTHS.contains(&lower.as_str())
        || (is_month && lower.contains(|c: char| c.is_ascii_digit()))
        || lower.starts_with(|c: char| (c.is_ascii() && !c.is_ascii_alphabetic()) || "€£".contains(c));
    if is_value { format!("{TEXT_MARK}{name}") } else { name.into() }
}
