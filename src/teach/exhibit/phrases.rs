//! Translating what a kiosk's visitor meets, one plain line at a time.

use leptos::{html, prelude::*};
use patolli_present::{
    art::{self, Subject},
    exhibit::{PHRASES, PhraseGroup},
    say,
    text::{self, Lang, Line, Translatable},
};
use patolli_rules::Variant;

use super::{languages::MOST_NAME_CHARS, state::use_maker};
use crate::ui::{Button, LiveText, Picture, lang, t};

/// A line may be this much longer than its original, and still fit where that does.
const ROOM: (usize, usize) = (2, 16);
/// For each group of phrases, the moment of play that it belongs to.
const SUBJECTS: [Subject; PHRASES.len()] = [
    Subject::Table,
    Subject::Throw,
    Subject::Meet,
    Subject::Beads,
    Subject::Home,
    Subject::Enter,
    Subject::Route,
];

#[component]
pub fn Phrases(target: Lang) -> impl IntoView {
    let groups = PHRASES.iter().zip(SUBJECTS).enumerate();
    view! {
        <div class="phrases" data-testid="phrases">
            <p class="note">{t(text::MAKER_PHRASES_HELP)}</p>
            <Phrase id=text::LANGUAGE_NAME.id() target />
            {groups.map(|(index, (group, subject))| view! { <Group group subject target is_open={index == 0} /> }).collect_view()}
        </div>
    }
}

#[component]
fn Group(group: &'static PhraseGroup, subject: Subject, target: Lang, is_open: bool) -> impl IntoView {
    let (maker, lang) = (use_maker(), lang());
    let progress = move || {
        let translated = maker.languages.get().find(target.code());
        let done = group.ids().filter(|id| translated.is_some_and(|lang| lang.has(id))).count();
        say!(lang, MAKER_PROGRESS, number = done, count = group.ids().count())
    };
    view! {
        <details open=is_open>
            <summary>
                <Picture class="figure" markup=art::picture(&Variant::Clash.rules(), subject) attr:aria-hidden="true" />
                <span>{t(group.title)}<small prop:textContent=progress></small></span>
            </summary>
            {group.ids().map(|id| view! { <Phrase id target /> }).collect_view()}
        </details>
    }
}

/// A field for each line of one message.
#[component]
fn Phrase(id: &'static str, target: Lang) -> impl IntoView {
    let (maker, tag) = (use_maker(), target.code());
    let phrase = Translatable::new(id, lang(), target)?;
    let message = maker.draft.read_untracked().translations.get(tag)?.get(id).cloned().unwrap_or_default();
    let (lines, typed) = (phrase.lines(), RwSignal::new(phrase.typed(&message)));
    let set = Callback::new(move |(index, line): (usize, String)| {
        typed.update(|typed| typed[index] = line);
        let message = phrase.message(&typed.read_untracked());
        maker.edit(|draft| {
            let messages = draft.translations.entry(tag.into()).or_default();
            if message.is_empty() {
                messages.remove(id)
            } else {
                messages.insert(id.into(), message)
            };
        });
    });
    let is_partial = move || {
        typed.with(|typed| {
            typed.iter().any(|line| line.trim().is_empty()) && !typed.concat().trim().is_empty()
        })
    };
    let partial = t(text::MAKER_EVERY_LINE);
    Some(view! {
        <div class="phrase" on:change=move |_| maker.read_languages()>
            {lines.into_iter().enumerate().map(|(index, line)| view! { <LineField id index line target typed set /> }).collect_view()}
            <LiveText class="warning" text=Box::new(move || if is_partial() { partial } else { "" }.into()) />
        </div>
    })
}

#[component]
fn LineField(
    id: &'static str,
    index: usize,
    line: Line,
    target: Lang,
    typed: RwSignal<Vec<String>>,
    set: Callback<(usize, String)>,
) -> impl IntoView {
    let (maker, field, lang) = (use_maker(), NodeRef::<html::Input>::new(), lang());
    let (original, most) = match id == text::LANGUAGE_NAME.id() {
        true => (t(text::MAKER_LANGUAGE_NAME).into(), MOST_NAME_CHARS),
        false => (line.original.clone(), line.original.chars().count() * ROOM.0 + ROOM.1),
    };
    let insert = move |blank: &String| {
        let blank = blank.clone();
        let label = blank.clone();
        let press = move || {
            let Some(field) = field.get_untracked() else { return };
            let caret = field.selection_end().ok().flatten().unwrap_or_default();
            let after = caret + blank.encode_utf16().count() as u32;
            let _ = field.set_range_text_with_start_and_end(&blank, caret, caret);
            let _ = field.focus().and(field.set_selection_range(after, after));
            set.run((index, field.value()));
            maker.read_languages();
        };
        view! { <Button label class="chip repeats" press=Box::new(press) /> }
    };
    let blanks = line.blanks.iter().map(insert).collect_view();
    let lacking = move || {
        let typed = &typed.read()[index];
        let lacking = line.blanks.iter().find(|blank| !typed.trim().is_empty() && !typed.contains(*blank));
        lacking.map(|blank| say!(lang, MAKER_LACKS_BLANK, blank = blank)).unwrap_or_default()
    };
    let mut counts: Vec<String> = line.counts.iter().take(3).map(u32::to_string).collect();
    counts.last_mut().filter(|_| line.counts.len() > 3).into_iter().for_each(|last| last.push('…'));
    view! {
        <div class="row">
            <label class="field">
                <span>{original}" "{(!counts.is_empty()).then(|| view! { <small>{say!(lang, MAKER_FOR_COUNTS, counts = counts.join(", "))}</small> })}</span>
                <input
                    type="text"
                    node_ref=field
                    id=format!("phrase-{id}-{index}")
                    lang=target.code()
                    dir="auto"
                    maxlength=most.to_string()
                    autocomplete="off"
                    spellcheck="false"
                    prop:value=typed.read_untracked()[index].clone()
                    on:input=move |event| set.run((index, event_target_value(&event)))
                />
            </label>
            {blanks}
        </div>
        <LiveText class="note" text=Box::new(lacking) />
    }
}
