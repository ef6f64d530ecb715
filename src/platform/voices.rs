//! Choosing a voice from a device's list.

use js_sys::Array;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;

use super::dom::member;

/// Apple lists these among the rest, often first. They are jokes and imitations of old machines.
const NOVELTIES: &str = "albert,bad news,bahh,bells,boing,bubbles,cellos,deranged,eddy,flo,fred,good news,grandma,\
    grandpa,hysterical,jester,junior,kathy,organ,pipe organ,princess,ralph,reed,rocko,sandy,shelley,superstar,\
    trinoids,whisper,wobble,zarvox";
/// The regions whose English and Spanish the game is written in.
const OWN_TAGS: [&str; 2] = ["es-MX", "en-US"];

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = Intl, js_name = getCanonicalLocales)]
    fn canonical_locales(tag: &str) -> Result<Array, JsValue>;
}

/// A language and its region, however a system writes them: `es-MX`, `es_MX` or `spa-MEX-default`.
struct Tag {
    language: String,
    region: String,
}

impl Tag {
    fn read(tag: &str) -> Tag {
        let tag = tag.to_ascii_lowercase();
        let mut parts = tag.split(['-', '_']);
        let language = parts.next().unwrap_or_default();
        // Intl shortens a language's three letters to two.
        let short = canonical_locales(language).ok().and_then(|tags| tags.get(0).as_string());
        Tag {
            language: short.unwrap_or_else(|| language.into()),
            region: parts.next().unwrap_or_default().into(),
        }
    }

    /// Intl knows no region by three letters, but those hold its two in order: MEX and MX, GBR and GB.
    fn is_for(&self, wanted: &Tag) -> bool {
        let mut letters = self.region.chars();
        self.language == wanted.language
            && !wanted.region.is_empty()
            && self.region.chars().next() == wanted.region.chars().next()
            && wanted.region.chars().all(|letter| letters.any(|own| own == letter))
    }
}

fn text_of(voice: &JsValue, property: &str) -> String {
    member(voice, property).as_string().unwrap_or_default()
}

/// A name may be translated, or have its language after it in brackets. Safari's `voiceURI` is neither.
fn is_novelty(voice: &JsValue) -> bool {
    let (name, id) = (text_of(voice, "name").to_lowercase(), text_of(voice, "voiceURI").to_lowercase());
    let (name, id) = (name.split(" (").next(), id.rsplit('.').next());
    NOVELTIES.split(',').any(|novelty| name == Some(novelty) || id == Some(&novelty.replace(' ', "")))
}

/// The best of the voices that the device lists as its own for a language: an ordinary one, then the default, then one
/// for the reader's region.
pub fn best(voices: Array, language: &str) -> Option<JsValue> {
    let (wanted, readers) =
        (Tag::read(language), Tag::read(&window().navigator().language().unwrap_or_default()));
    let own_tags = OWN_TAGS.map(Tag::read);
    let local = voices.into_iter().filter(|voice| member(voice, "localService").is_truthy());
    let tagged = local.map(|voice| (Tag::read(&text_of(&voice, "lang")), voice));
    let rank = |(tag, voice): &(Tag, JsValue)| {
        let is_own = own_tags.iter().any(|own| tag.is_for(own));
        let is_default = member(voice, "default").is_truthy();
        [is_novelty(voice), !is_default, !tag.is_for(&wanted), !tag.is_for(&readers), !is_own]
    };
    tagged.filter(|(tag, _)| tag.language == wanted.language).min_by_key(rank).map(|(_, voice)| voice)
}
