//! Saving a table for this device's spreadsheet.

use leptos::prelude::window;
use patolli_present::spreadsheet::{Decimal, csv_for};

use crate::platform::files;

/// The spreadsheet is taken to write numbers as the browser's language does, whatever the page's is.
pub fn save(name: &str, rows: &[Vec<String>]) {
    let locale = window().navigator().language().unwrap_or_else(|| "en".into());
    let has_comma = String::from(js_sys::Number::from(1.5).to_locale_string(&locale)).contains(',');
    files::download(
        name,
        "text/csv",
        &csv_for(if has_comma { Decimal::Comma } else { Decimal::Point }, rows),
    );
}
