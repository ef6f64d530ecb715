//! Form controls. They stay in place as their values change, so a screen reader keeps its place.

use leptos::prelude::*;

/// A value that a control follows.
pub type Reading<T> = Box<dyn Fn() -> T + Send + Sync>;

/// One of a few, as radio buttons; or one of many, as a list.
#[component]
pub fn Options(
    name: String,
    legend: String,
    labels: Vec<String>,
    chosen: Reading<usize>,
    choose: Box<dyn Fn(usize)>,
    #[prop(optional)] as_list: bool,
    #[prop(optional)] disabled: bool,
) -> impl IntoView {
    let chosen = super::memo(chosen);
    let on_change = move |event| choose(event_target_value(&event).parse().unwrap_or_default());
    let is_chosen = move |index: usize| -> Reading<bool> { Box::new(move || chosen.get() == index) };
    let mut items = Vec::new();
    for (index, label) in labels.into_iter().enumerate() {
        items.push(if as_list {
            view! { <option value=index.to_string() prop:selected=is_chosen(index)>{label}</option> }.into_any()
        } else {
            view! {
                <label>
                    <input type="radio" name=name.clone() value=index.to_string() prop:checked=is_chosen(index) />
                    <span>{label}</span>
                </label>
            }
            .into_any()
        });
    }
    let control = if as_list {
        view! { <select name=name aria-label=legend.clone()>{items}</select> }.into_any()
    } else {
        view! { <div class="segments">{items}</div> }.into_any()
    };
    view! {
        <fieldset class="options" disabled=disabled on:change=on_change>
            <legend>{legend}</legend>
            {control}
        </fieldset>
    }
}

#[component]
pub fn Toggle(
    label: &'static str,
    name: &'static str,
    on: Reading<bool>,
    set: Box<dyn Fn(bool)>,
) -> impl IntoView {
    view! {
        <label class="toggle">
            <input type="checkbox" name=name prop:checked=on on:change=move |event| set(event_target_checked(&event)) />
            <span>{label}</span>
        </label>
    }
}

#[component]
pub fn TextField(
    label: String,
    id: String,
    #[prop(optional)] value: String,
    #[prop(optional)] placeholder: String,
    /// The most characters that it takes.
    most: usize,
    edit: Box<dyn Fn(String)>,
) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                type="text"
                id=id
                value=value
                placeholder=placeholder
                maxlength=most.to_string()
                autocomplete="off"
                spellcheck="false"
                on:input=move |event| edit(event_target_value(&event))
            />
        </label>
    }
}
