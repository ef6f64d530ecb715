//! How either app starts, and what is on its page whatever the screen.

use leptos::prelude::*;
use patolli_link::Link;
use patolli_present::{
    art::{self, Icon},
    text::{self, Phrase},
};

use super::{AppSignal, Exhibit, Language, Picture, Tool, lang, live, t, use_exhibit, use_language};
use crate::platform::{address, dom, host, languages, lazy, storage, taps};

/// Puts an app in place of the shell, once storage has been read. What was `Stored` is in its context.
pub fn mount<V: IntoView + 'static>(app: fn() -> V) {
    host::report_panics();
    taps::guard();
    address::close_dialogs_on_back();
    let (root, languages) =
        dom::find("#app").zip(languages::read()).expect("the page has its root and its languages");
    let class = Link::read(&address::read().query, languages).0.class;
    wasm_bindgen_futures::spawn_local(async move {
        // A kiosk, or any screen but Home, starts with all of its code or not at all. A kiosk then tries again by itself.
        if dom::find("html[data-deep]").is_some() && !lazy::load().await {
            return host::crashed();
        }
        let Some(stored) = storage::open(&class.unwrap_or_default()).await else { return host::crashed() };
        let Some(exhibit) = Exhibit::open(languages, &stored).await else { return host::crashed() };
        // An exhibit may name any language, as its default or as a stand-in. Otherwise the loader knows which is in use.
        let in_use =
            [dom::find("html").map(|page| page.lang()).unwrap_or_default(), stored.settings.lang.clone()];
        for &lang in languages.all() {
            if !exhibit.is_empty() || in_use.iter().any(|code| code == lang.code()) {
                languages::load(lang).await;
            }
        }
        root.set_inner_html("");
        let start = move || {
            provide_context(Language::new(exhibit.languages, languages::preferred(exhibit.languages)));
            provide_context(exhibit);
            provide_context(stored);
            app()
        };
        leptos::mount::mount_to(root, start).forget();
        host::started();
    });
}

/// The shapes that pictures share, and the notices, above the screen.
#[component]
pub fn Frame(
    notices: AppSignal<Vec<Phrase>>,
    dismiss: Callback<()>,
    /// A button to go under the notices.
    #[prop(optional)]
    offer: Option<Box<dyn Fn() -> AnyView + Send>>,
    children: Children,
) -> impl IntoView {
    let language = use_language();
    let notice_box = live(move || {
        language.track();
        let messages =
            notices.get().into_iter().map(|notice| view! { <p>{notice.say(lang())}</p> }).collect_view();
        let shown = view! {
            <div class="notice" data-testid="notice">
                <div>{messages}{offer.as_ref().map(|offer| offer())}</div>
                <Tool label=t(text::CLOSE) icon=Icon::Close press=Box::new(move || dismiss.run(())) />
            </div>
        };
        (!notices.read().is_empty()).then_some(shown).into_any()
    });
    view! {
        <Picture class="defs" markup=art::defs() />
        <div role="alert" class="notices on-screen">{notice_box}</div>
        {children()}
    }
}

pub fn set_title(title: &str) {
    let exhibit = use_exhibit();
    let whole = exhibit.title.get(lang()).map_or(t(text::TITLE), |(_, title)| title);
    document().set_title(&if title == t(text::TITLE) { whole.into() } else { format!("{title} · {whole}") });
}
