//! Saving a table for a spreadsheet. Every table leaves through here.

use std::rc::Rc;

use leptos::prelude::*;
use patolli_present::{
    art::Icon,
    spreadsheet::{Decimal, csv_for, xlsx},
    text,
};

use super::{Button, t};
use crate::platform::files;

const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/// A button for each format. The CSV's has the `id`, and the workbook's has `ID-xlsx`.
#[component]
pub fn ExportButtons(
    id: &'static str,
    /// The file's name, without its extension.
    #[prop(into)]
    name: String,
    rows: Box<dyn Fn() -> Vec<Vec<String>>>,
    #[prop(default = "button")] class: &'static str,
    #[prop(optional)] disabled: bool,
) -> impl IntoView {
    let table = Rc::new((name, rows));
    let workbook = table.clone();
    let save_xlsx =
        move || files::download_bytes(&format!("{}.xlsx", workbook.0), XLSX, &xlsx(&workbook.1()));
    let save_csv =
        move || files::download(&format!("{}.csv", table.0), "text/csv", &csv_for(decimal(), &table.1()));
    view! {
        <Button label=t(text::SAVE_XLSX) icon=Icon::Save class id=format!("{id}-xlsx") disabled press=Box::new(save_xlsx) />
        <Button label=t(text::SAVE_CSV) class id disabled press=Box::new(save_csv) />
    }
}

/// A page cannot see the system's regional setting, so a CSV follows the browser's language.
fn decimal() -> Decimal {
    let locale = window().navigator().language().unwrap_or_else(|| "en".into());
    let has_comma = String::from(js_sys::Number::from(1.5).to_locale_string(&locale)).contains(',');
    if has_comma { Decimal::Comma } else { Decimal::Point }
}
