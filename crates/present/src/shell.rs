//! The top of the home screen as plain markup, which paints before the wasm arrives.
//! It shares the home screen's classes, so that nothing jumps when the real one replaces it.

use patolli_rules::Rules;

use crate::{
    art::{self, Icon},
    text::{self, Lang, Msg},
};
use patolli_game::Colour;

/// In every language; the first gives the title.
pub fn html(languages: &[Lang]) -> String {
    // The stylesheet hides every language but the page's.
    let every = |message: Msg| {
        let escaped = |lang| message.get(lang).replace('&', "&amp;").replace('<', "&lt;");
        languages
            .iter()
            .map(|lang| format!(r#"<span lang="{}">{}</span>"#, lang.code(), escaped(*lang)))
            .collect::<String>()
    };
    format!(
        r#"{}<main class="home shell"><div class="masthead"><h1>{}</h1><p>{}</p></div><div class="hero">{}</div><div class="lobby"><button class="button play" data-testid="play"><span class="glyph">{}</span><span class="label">{}</span></button></div></main>"#,
        art::defs(),
        text::TITLE.get(languages[0]),
        every(text::TAGLINE),
        art::still_life(&Rules::default(), &Colour::ALL),
        Icon::Play.svg(),
        every(text::PLAY),
    )
}
