//! Fractions as text.

/// A fraction, rounded to one decimal place; 0.0 if it is a part of nothing.
pub fn tenths(part: u64, whole: u64) -> String {
    let rounded = (part * 10 + whole / 2).checked_div(whole).unwrap_or(0);
    format!("{}.{}", rounded / 10, rounded % 10)
}

#[test]
fn rounds() {
    assert_eq!([tenths(2, 3), tenths(999, 1000), tenths(0, 0)], ["0.7", "1.0", "0.0"]);
}
