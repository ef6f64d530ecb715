//! The kiosk's first screen as this device would show it, drawn small.

use leptos::prelude::*;
use patolli_game::Colour;
use patolli_present::{
    art::{self, Icon},
    exhibit::{Card, Content},
    text::{self, Lang, Msg},
};

use super::state::{Maker, use_maker};
use crate::ui::{Picture, Showcase, every_language, invitation, keyed, live, t};

#[component]
pub fn Preview() -> impl IntoView {
    let maker = use_maker();
    // Only a change that shows draws it again.
    let shown = Memo::new(move |_| {
        let mut content = maker.draft.read().content.clone();
        let card = content.cards.get(maker.card.get()).or(content.cards.last()).cloned();
        content.cards = card.into_iter().collect();
        content.cards.iter_mut().for_each(|card: &mut Card| card.alt = Default::default());
        content
    });
    let screen = live(move || {
        let (content, lang) = (shown.get(), maker.lang());
        untrack(|| screen(maker, &content, lang))
    });
    view! {
        <figure class="preview" data-testid="exhibit-preview">
            <div class="device"><div inert=true aria-hidden="true">{screen}</div></div>
            <figcaption class="note">{t(text::MAKER_PREVIEW)}</figcaption>
        </figure>
    }
}

fn screen(maker: Maker, content: &Content, lang: Lang) -> AnyView {
    let showcase = Showcase { content, lang, address: &|name| maker.picture(name) };
    let board = keyed(
        move || maker.link().rules.unwrap_or_default().rules,
        |rules| view! { <Picture class="still" markup=art::still_life(&rules, &Colour::ALL) /> }.into_any(),
    );
    let next = Some(maker.languages.get().after(lang)).filter(|next| *next != lang);
    let button = |class: &'static str, icon: Icon, label: Msg, lang: Lang| {
        view! { <span class=class><span class="glyph" inner_html=icon.svg()></span><span class="label">{label.get(lang)}</span></span> }
    };
    let controls = view! {
        <div class="ways">
            <span class="button play"><span class="glyph" inner_html=art::hand()></span>{invitation(lang, next)}</span>
        </div>
        <div class="asides">
            {button("button", Icon::Question, text::LEARN, lang)}
            {button("button", Icon::Book, text::ABOUT, lang)}
            {next.map(|next| button("chip language", Icon::Globe, text::LANGUAGE_NAME, next))}
        </div>
        {every_language(maker.languages.get(), lang, |_| ())}
    };
    let accent = content.accent.map_or("var(--cochineal)".into(), |accent| accent.legible().to_string());
    view! {
        <div class="screen" dir=lang.direction() style=format!("--side:{accent}")>
            {showcase.screen("p", board, showcase.cards(), controls.into_any())}
        </div>
        <div class="access" dir=lang.direction()>{button("chip quiet", Icon::Wheelchair, text::ACCESS, lang)}</div>
    }
    .into_any()
}
