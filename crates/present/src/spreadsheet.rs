//! Tables for a spreadsheet.

/// Rows as CSV. A cell that a spreadsheet would run as a formula is marked as text.
pub fn csv(rows: &[Vec<String>]) -> String {
    let as_text = |cell: &String| {
        if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell.clone() }
    };
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).flexible(true).from_writer(Vec::new());
    for row in rows {
        // Writing to memory cannot fail.
        let _ = writer.write_record(row.iter().map(as_text));
    }
    // Without the byte-order mark, Excel does not read the file as UTF-8.
    format!("\u{feff}{}", String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()))
}
