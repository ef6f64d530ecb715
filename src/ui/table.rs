//! A table of figures.

use leptos::prelude::*;

/// The first row and the first column are headings. Where it is too wide it scrolls, so that no number breaks in two.
#[component]
pub fn Table(label: &'static str, rows: Vec<Vec<String>>) -> impl IntoView {
    let cell = |is_heading: bool, text: String| {
        if is_heading { view! { <th>{text}</th> }.into_any() } else { view! { <td>{text}</td> }.into_any() }
    };
    let line = |(row, cells): (usize, Vec<String>)| {
        view! { <tr>{cells.into_iter().enumerate().map(|(column, text)| cell(row == 0 || column == 0, text)).collect_view()}</tr> }
    };
    view! {
        <div class="figures" role="group" tabindex="0" aria-label=label>
            <table><tbody>{rows.into_iter().enumerate().map(line).collect_view()}</tbody></table>
        </div>
    }
}
