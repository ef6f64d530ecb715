//! Numbers as English and Mexican Spanish both write them.

/// `12,345`.
pub fn grouped(number: u32) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// A fraction, rounded to one decimal place; 0.0 if it is a part of nothing.
pub fn tenths(part: u64, whole: u64) -> String {
    let rounded = (part * 10 + whole / 2).checked_div(whole).unwrap_or(0);
    format!("{}.{}", rounded / 10, rounded % 10)
}

#[test]
fn groups_and_rounds() {
    assert_eq!([0, 999, 1000, 1_000_050].map(grouped), ["0", "999", "1,000", "1,000,050"]);
    assert_eq!([tenths(2, 3), tenths(999, 1000), tenths(0, 0)], ["0.7", "1.0", "0.0"]);
}
