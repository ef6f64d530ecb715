//! The top of the home screen as plain markup, which paints before the wasm arrives.
//! It shares the home screen's classes, so that nothing jumps when the real one replaces it.

use patolli_rules::{Rule, Variant};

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
    let way = |class: &str, id: &str, label: String| {
        let glyph = Icon::Play.svg();
        format!(
            r#"<button class="button play{class}" data-testid="{id}"><span class="glyph">{glyph}</span><span class="label">{label}</span><small></small></button>"#
        )
    };
    let full = format!(
        r#"<span class="of-two">{}</span><span class="only">{}</span>"#,
        every(text::PLAY_FULL),
        every(text::PLAY)
    );
    format!(
        r#"{}<main class="home shell"><div class="masthead"><h1>{}</h1><p>{}</p></div><div class="hero">{}</div><div class="lobby"><div class="ways">{}{}</div></div></main>"#,
        art::defs(),
        text::TITLE.get(languages[0]),
        every(text::TAGLINE),
        art::still_life(&Variant::Clash.rules(), &Colour::ALL),
        way(" short", "play-short", every(text::PLAY_SHORT)),
        way("", "play", full),
    )
}

/// The link keys that settle the rules, and so leave Home one way in, with spaces between.
pub fn settling_keys() -> String {
    Rule::ALL.iter().map(|rule| rule.name()).chain(["preset", "lock"]).collect::<Vec<_>>().join(" ")
}
