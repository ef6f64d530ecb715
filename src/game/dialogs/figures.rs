//! A kiosk's figures, and the ways that they leave it.

use leptos::prelude::*;
use patolli_flow::{Input, StaffInput, StaffState};
use patolli_present::{art, say, text};
use patolli_store::{Period, by_month, figures_table};

use crate::{
    game::app::use_app,
    ui::{Button, ExportButtons, LiveText, Options, Table, keyed, lang, live, t, use_language},
};

/// More would make a code too dense for a phone's camera.
const ROWS_TO_A_CODE: usize = 16;

#[component]
pub fn Figures() -> impl IntoView {
    let app = use_app();
    let figures = live(move || match app.figures.get() {
        None => ().into_any(),
        Some(days) if days.is_empty() => view! { <p>{t(text::NO_COUNTS)}</p> }.into_any(),
        Some(days) => view! { <Counted days=days.to_vec() months=by_month(&days) /> }.into_any(),
    });
    let fault = move || match *app.staff.read() {
        StaffState { has_failed_erase: true, .. } => t(text::FIGURES_NOT_ERASED).into(),
        StaffState { has_partial_figures: true, .. } => t(text::FIGURES_PARTIAL).into(),
        _ => String::new(),
    };
    view! { <h3>{t(text::FIGURES)}</h3>{figures}<LiveText class="fault" role="alert" text=Box::new(fault) /> }
}

#[component]
fn Counted(days: Vec<Period>, months: Vec<Period>) -> impl IntoView {
    let (languages, lang, chosen) = (use_language().all, lang(), RwSignal::new(0_u32));
    // The file has days only, so that each column can be summed.
    let file = figures_table(&days, languages, lang);
    let mut labels = vec![t(text::FIGURES_BY_MONTH).to_owned()];
    labels.extend(months.iter().map(|month| say!(lang, FIGURES_BY_DAY, month = month.date)));
    let show = move |chosen: u32| {
        let periods: Vec<Period> = match chosen.checked_sub(1) {
            Some(month) => days
                .iter()
                .filter(|day| day.date.starts_with(&months[month as usize].date))
                .cloned()
                .collect(),
            None => months.clone(),
        };
        let code = |part: &[Period]| {
            let lines: Vec<String> =
                figures_table(part, languages, lang).iter().map(|row| row.join(",")).collect();
            view! { <div role="img" aria-label=t(text::FIGURES_CODE) data-testid="figures-code" inner_html=art::qr(&lines.join("\n"))></div> }
        };
        view! {
            <Table label=t(text::FIGURES) rows=figures_table(&periods, languages, lang) />
            <div class="codes">{periods.chunks(ROWS_TO_A_CODE).map(code).collect_view()}</div>
        }
        .into_any()
    };
    view! {
        <p class="note">{t(text::FIGURES_HELP)}</p>
        <Options
            name="period"
            legend=t(text::FIGURES_DATE)
            as_list=true
            labels
            chosen=Box::new(move || chosen.get() as usize)
            choose=Box::new(move |index| chosen.set(index as u32))
        />
        {keyed(move || chosen.get(), show)}
        <div class="row">
            <ExportButtons id="save-figures" name="patolli-figures" rows=Box::new(move || file.clone()) />
            <Reset />
        </div>
    }
}

/// It takes a second, separate tap.
#[component]
fn Reset() -> impl IntoView {
    let (app, is_asking) = (use_app(), RwSignal::new(false));
    let button = move |asks: bool| {
        match asks {
        true => view! {
            <Button label=t(text::CANCEL) id="reset-figures" press=Box::new(move || is_asking.set(false)) />
            <Button label=t(text::FIGURES_REALLY) class="button strong" id="erase-figures" press=app.sends(Input::Staff(StaffInput::EraseFigures)) />
        }
        .into_any(),
        false => view! { <Button label=t(text::FIGURES_RESET) id="reset-figures" press=Box::new(move || is_asking.set(true)) /> }.into_any(),
    }
    };
    keyed(move || is_asking.get(), button)
}
