//! A museum's words and pictures on the page, for the game and for the maker's preview. Its words are only ever text.

use leptos::{html, prelude::*};
use patolli_present::{
    exhibit::{Card, Content, Wording},
    text::{self, Lang, Languages},
};

use super::{Button, Prose, lang, use_exhibit};

/// An exhibit, as a reader of one language sees it.
pub struct Showcase<'a> {
    pub content: &'a Content,
    pub lang: Lang,
    /// Gives a picture's address.
    pub address: &'a dyn Fn(&str) -> String,
}

/// Shows something of the exhibit that this page has.
pub fn showcase<T>(show: impl FnOnce(&Showcase<'_>) -> T) -> T {
    let exhibit = use_exhibit();
    show(&Showcase { content: &exhibit, lang: lang(), address: &|path| exhibit.picture(path) })
}

impl Showcase<'_> {
    /// A kiosk's first screen, which reads from across a room: the name, the board, one card, and what to touch.
    pub fn screen(&self, heading: &'static str, board: AnyView, card: AnyView, controls: AnyView) -> AnyView {
        let (tag, title) = self.title();
        let name = html::custom(heading).class("name").tabindex("-1").translate("no").lang(tag).dir("auto");
        view! {
            <div class="showcase">
                <div class="nameplate">{name.style(fit(title)).child(title.to_owned())}{self.credit()}</div>
                <div class="hero">{board}</div>
                <div class="turning" data-testid="story">{card}</div>
                <div class="lobby">{controls}</div>
            </div>
        }
        .into_any()
    }

    /// The exhibit's name or the game's, after the tag of its language.
    pub fn title(&self) -> (String, &str) {
        let (tag, title) = self.content.title.get(self.lang).unwrap_or(("", text::TITLE.get(self.lang)));
        (self.language_of(tag), title)
    }

    /// The logo and the credit.
    pub fn credit(&self) -> AnyView {
        let words = self.words("span", &self.content.credit);
        // Beside the credit, a logo says nothing more.
        let alt = if words.is_some() { &Wording::default() } else { &self.content.title };
        let logo = self.content.logo.as_deref().map(|path| self.picture(path, alt));
        (logo.is_some() || words.is_some())
            .then(|| view! { <div class="credit">{logo}{words}</div> })
            .into_any()
    }

    /// Every card: the exhibit's, or else the game's own.
    pub fn cards(&self) -> AnyView {
        if self.content.cards.is_empty() {
            return view! { <Prose name="cards" class="story" language=self.lang /> }.into_any();
        }
        let cards = self.content.cards.iter().map(|card| self.card(card)).collect_view();
        view! { <div class="story">{cards}</div> }.into_any()
    }

    /// One of those cards. Any number will do, since the count goes round.
    pub fn one_card(&self, pick: usize) -> AnyView {
        let cards = &self.content.cards;
        if !cards.is_empty() {
            return view! { <div class="story">{self.card(&cards[pick % cards.len()])}</div> }.into_any();
        }
        let adapt = move |markup: String| {
            markup.trim().split_inclusive("</article>").cycle().nth(pick).unwrap_or_default().to_owned()
        };
        view! { <Prose name="cards" class="story" language=self.lang adapt=Box::new(adapt) /> }.into_any()
    }

    pub fn card(&self, card: &Card) -> AnyView {
        let described = if card.alt.is_empty() { &card.title } else { &card.alt };
        let picture = card.picture.as_deref().map(|path| self.picture(path, described));
        let (title, text) = (self.words("h2", &card.title), self.words("p", &card.text));
        view! { <article>{picture}<div>{title}{text}</div></article> }.into_any()
    }

    fn words(&self, element: &'static str, wording: &Wording) -> Option<AnyView> {
        let (tag, words) = wording.get(self.lang)?;
        let element = html::custom(element).lang(self.language_of(tag)).dir("auto");
        Some(element.style(fit(words)).child(words.to_owned()).into_any())
    }

    /// One that cannot be shown leaves no hole.
    fn picture(&self, path: &str, alt: &Wording) -> AnyView {
        let failed = |event: web_sys::ErrorEvent| event_target::<web_sys::Element>(&event).remove();
        let alt = alt.get(self.lang).map_or("", |(_, words)| words).to_owned();
        view! { <img src=(self.address)(path) alt=alt on:error=failed /> }.into_any()
    }

    fn language_of(&self, tag: &str) -> String {
        if tag.is_empty() { self.lang.code() } else { tag }.into()
    }
}

/// Ten times the root of a text's length. Type whose size is divided by that keeps any text within the same area.
fn fit(text: &str) -> String {
    format!("--root:{}", (text.chars().count() * 100).isqrt().max(1))
}

/// The words of the button that starts a visit, in a reader's language and in one `other`.
pub fn invitation(lang: Lang, other: Option<Lang>) -> AnyView {
    let words = |lang: Lang| text::TOUCH_TO_PLAY.get(lang);
    let mut shown: Vec<Lang> =
        other.filter(|other| words(*other) != words(lang)).into_iter().chain([lang]).collect();
    // The button's name is the same whichever of the two is the reader's.
    shown.sort_by_key(|lang| lang.code());
    let line = |shown: Lang| {
        let (speaker, words) = shown.runs(words(shown))[0];
        view! { <span class:second={shown != lang} lang=speaker.code() dir="auto">{words}</span> }
    };
    view! { <span class="invitation">{shown.into_iter().map(line).collect_view()}</span> }.into_any()
}

/// A button for each language, where there are more than the one switch can name.
pub fn every_language(all: Languages, current: Lang, choose: impl Fn(Lang) + Copy + 'static) -> AnyView {
    let button = |lang: &Lang| {
        let lang = *lang;
        view! {
            <Button
                label=text::LANGUAGE_NAME.get(lang)
                class="chip repeats"
                id=format!("choose-{}", lang.code())
                pressed={lang == current}
                press=Box::new(move || choose(lang))
                attr:lang=lang.code()
            />
        }
    };
    (all.all().len() > 2)
        .then(|| view! { <div class="every-language">{all.all().iter().map(button).collect_view()}</div> })
        .into_any()
}
