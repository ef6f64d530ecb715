//! Form controls. They stay in place as their values change, so a screen reader keeps its place.

use leptos::{html::Input, prelude::*};

/// A value that a control follows.
pub type Reading<T> = Box<dyn Fn() -> T + Send + Sync>;

/// One of a few, as radio buttons; or one of many, as a list.
#[component]
pub fn Options(
    #[prop(into)] name: String,
    #[prop(into)] legend: String,
    labels: Vec<String>,
    chosen: Reading<usize>,
    choose: Box<dyn Fn(usize)>,
    #[prop(optional)] as_list: bool,
    #[prop(optional)] disabled: bool,
) -> impl IntoView {
    let chosen = Memo::new(move |_| chosen());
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
    #[prop(optional)] disabled: bool,
) -> impl IntoView {
    view! {
        <label class="toggle">
            <input type="checkbox" name=name prop:checked=on disabled=disabled on:change=move |event| set(event_target_checked(&event)) />
            <span>{label}</span>
        </label>
    }
}

#[component]
pub fn TextField(
    #[prop(into)] label: String,
    #[prop(into)] id: String,
    /// What it shows whenever it is not being typed in, so that it always shows what will be used.
    #[prop(optional)]
    value: Option<Reading<String>>,
    #[prop(optional)] placeholder: &'static str,
    /// The most characters that it takes.
    most: usize,
    #[prop(optional)] has_digits: bool,
    /// Whether it takes the focus when its dialog opens.
    #[prop(optional)]
    autofocus: bool,
    edit: Box<dyn Fn(String)>,
) -> impl IntoView {
    let (field, is_typed_in) = (NodeRef::<Input>::new(), RwSignal::new(false));
    if let Some(value) = value {
        Effect::new(move |_| {
            if let Some(field) = field.get().filter(|_| !is_typed_in.get()) {
                field.set_value(&value());
            }
        });
    }
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                type="text"
                node_ref=field
                id=id
                placeholder=placeholder
                maxlength=most.to_string()
                inputmode=has_digits.then_some("numeric")
                autofocus=autofocus
                autocomplete="off"
                spellcheck="false"
                on:input=move |event| {
                    is_typed_in.set(true);
                    edit(event_target_value(&event));
                }
                on:blur=move |_| _ = is_typed_in.try_set(false)
            />
        </label>
    }
}
