//! The maker's controls: words in the language being written, and files to choose.

use leptos::{html, prelude::*};
use patolli_present::{
    art::Icon,
    exhibit::{Content, MOST_TITLE_CHARS, Wording},
    text::{self, Msg},
};
use web_sys::{File, HtmlInputElement};

use super::{pictures, state::use_maker};
use crate::ui::{Button, Options, keyed, t};

/// Finds a field within the exhibit. A card may have gone by the time that it is looked for.
pub trait Place<T>: Fn(&mut Content) -> Option<&mut T> + Copy + Send + Sync + 'static {}

impl<T, F: Fn(&mut Content) -> Option<&mut T> + Copy + Send + Sync + 'static> Place<T> for F {}

/// Chooses the language that the words below it are written in.
#[component]
pub fn WritingIn(name: &'static str) -> impl IntoView {
    let maker = use_maker();
    let offered = move || {
        maker
            .languages
            .get()
            .all()
            .iter()
            .map(|lang| (lang.code(), text::LANGUAGE_NAME.get(*lang)))
            .collect::<Vec<_>>()
    };
    keyed(offered, move |offered| {
        let (tags, labels): (Vec<&str>, Vec<String>) =
            offered.into_iter().map(|(tag, label)| (tag, label.into())).unzip();
        let (known, has_choice) = (tags.clone(), tags.len() > 1);
        let chosen = move || known.iter().position(|tag| *tag == maker.lang().code()).unwrap_or_default();
        let choose = move |index: usize| maker.writing.set(tags[index].into());
        has_choice.then(|| view! { <Options name legend=t(text::MAKER_WRITING_IN) labels chosen=Box::new(chosen) choose=Box::new(choose) /> }).into_any()
    })
}

/// A field for one of the exhibit's texts. While it is empty, it shows the text that visitors would get.
pub fn words(label: Msg, id: String, most: usize, place: impl Place<Wording>) -> AnyView {
    let maker = use_maker();
    let field = move |lang| {
        let wording = place(&mut maker.draft.get_untracked().content).cloned().unwrap_or_default();
        let edit = move |event| {
            maker.edit(|draft| {
                place(&mut draft.content)
                    .into_iter()
                    .for_each(|wording| wording.set(lang, &event_target_value(&event)))
            });
        };
        let is_long = most > 2 * MOST_TITLE_CHARS;
        let control = html::custom(if is_long { "textarea" } else { "input" })
            .attr("type", (!is_long).then_some("text"))
            .attr("rows", is_long.then_some("3"))
            .attr("maxlength", most.to_string())
            .attr("placeholder", wording.get(lang).map(|(_, words)| words.to_owned()))
            .attr("data-testid", id.clone())
            .id(id.clone())
            .lang(lang.code())
            .dir("auto")
            .prop("value", wording.written_in(lang).to_owned())
            .on(leptos::ev::input, edit);
        view! { <label class="field"><span>{t(label)}</span>{control}</label> }.into_any()
    };
    keyed(move || maker.lang(), field)
}

/// A picture, with the means to choose, take and remove it. It is scaled down to `side` pixels.
pub fn picture(label: Msg, id: String, side: u32, place: impl Place<Option<String>>) -> AnyView {
    let maker = use_maker();
    let current = move || place(&mut maker.draft.get().content).cloned().flatten();
    let chosen = move |files: Vec<File>| {
        maker.work(async move {
            for file in files {
                let name = pictures::add(maker, &file.name(), &file, side).await?;
                maker.edit(|draft| {
                    place(&mut draft.content).into_iter().for_each(|picture| *picture = Some(name.clone()))
                });
            }
            Ok(Vec::new())
        });
    };
    let remove = move || {
        maker.remove(text::MAKER_REMOVED, |draft| {
            place(&mut draft.content).into_iter().for_each(|picture| *picture = None)
        })
    };
    let thumbnail = move |name: Option<String>| {
        name.map(|name| view! {
            <div class="thumbnail">
                <img src=maker.picture(&name) alt="" />
                <Button label=t(text::MAKER_REMOVE_PICTURE) icon=Icon::Close class="tool" press=Box::new(remove) />
            </div>
        })
        .into_any()
    };
    view! {
        <div class="row picture-field" role="group" aria-label=t(label)>
            <FileButton label id=id.clone() accept="image/*" chosen=Box::new(chosen) />
            <FileButton label=text::MAKER_CAMERA id=format!("{id}-camera") accept="image/*" from_camera=true chosen=Box::new(chosen) />
            {keyed(current, thumbnail)}
        </div>
    }
    .into_any()
}

#[component]
pub fn FileButton(
    label: Msg,
    #[prop(into)] id: String,
    #[prop(optional)] accept: Option<&'static str>,
    #[prop(optional)] multiple: bool,
    #[prop(optional)] from_camera: bool,
    chosen: Box<dyn Fn(Vec<File>)>,
) -> impl IntoView {
    let changed = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let files: Vec<File> = input
            .files()
            .iter()
            .flat_map(|files| (0..files.length()).filter_map(|index| files.get(index)))
            .collect();
        // So that the same file can be chosen again.
        input.set_value("");
        if !files.is_empty() {
            chosen(files);
        }
    };
    view! {
        <label class="chip file-button" class:camera=from_camera>
            <span class="label">{t(label)}</span>
            <input type="file" data-testid=id.clone() id=id accept=accept multiple=multiple capture=from_camera.then_some("environment") on:change=changed />
        </label>
    }
}
