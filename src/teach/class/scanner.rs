//! Scanning one pair's code after another, with a sign and a sound for each.

use std::collections::BTreeMap;

use gloo_timers::future::TimeoutFuture;
use leptos::{html::Video, prelude::*, task::spawn_local};
use patolli_class::intake::{self, FILTERS};
use patolli_present::{
    sound::Sound,
    text::{self, Lang},
};

use super::inbox::{Inbox, Origin, use_inbox};
use crate::{
    platform::{
        audio::Speaker,
        camera::{Camera, NoCamera},
        clock, files,
    },
    ui::{LiveText, keyed, lang, t},
};

const FRAME_SIDE: u32 = 1280;
/// The rest between frames, in which the page answers taps.
const REST_MS: u32 = 60;
/// A code is taken for a new showing only after it has been out of sight for this long.
const FORGET_MS: f64 = 5000.0;

/// What the camera's picture is covered with after a code.
#[derive(Clone, PartialEq, Eq)]
struct Sign {
    /// Makes each sign a new one, so that it is shown afresh.
    number: u32,
    class: &'static str,
    mark: &'static str,
    words: String,
}

#[component]
pub fn Scanner(is_on: RwSignal<bool>) -> impl IntoView {
    let (fault, lang) = (RwSignal::new(None), lang());
    let why = move || {
        let why = fault.get().map(|fault| match fault {
            NoCamera::Insecure => text::TEACH_CAMERA_INSECURE,
            NoCamera::Missing => text::TEACH_CAMERA_MISSING,
            NoCamera::Refused => text::TEACH_CAMERA_REFUSED,
            NoCamera::Busy => text::TEACH_CAMERA_BUSY,
        });
        why.map(|why| format!("{} {}", why.get(lang), text::TEACH_OTHER_WAYS.get(lang))).unwrap_or_default()
    };
    let fail = Callback::new(move |why| {
        fault.set(Some(why));
        is_on.set(false);
    });
    let picture = move |is_on: bool| {
        if is_on {
            fault.set(None);
        }
        is_on.then(|| view! { <Viewfinder fail /> }).into_any()
    };
    view! {
        {keyed(move || is_on.get(), picture)}
        <LiveText class="warning" role="alert" text=Box::new(why) attr:id="no-camera" />
    }
}

#[component]
fn Viewfinder(fail: Callback<NoCamera>) -> impl IntoView {
    let (inbox, lang, video, sign) =
        (use_inbox(), lang(), NodeRef::<Video>::new(), RwSignal::new(None::<Sign>));
    video.on_load(move |video| {
        spawn_local(async move {
            let fault = match Camera::open(video).await {
                Ok(camera) => watch(&camera, inbox, sign, lang).await,
                Err(fault) => Some(fault),
            };
            fault.filter(|_| !sign.is_disposed()).map(|fault| fail.try_run(fault));
        });
    });
    let shown = |sign: Option<Sign>| {
        sign.map(|Sign { class, mark, words, .. }| view! { <p class=format!("scanned {class}")><b aria-hidden="true">{mark}</b><bdi>{words}</bdi></p> }).into_any()
    };
    view! {
        <div class="viewfinder">
            <video node_ref=video autoplay=true playsinline=true aria-hidden="true"></video>
            <div data-testid="scanned">{keyed(move || sign.get(), shown)}</div>
        </div>
        <p class="note">{t(text::TEACH_SCAN_HELP)}</p>
    }
}

/// Reads frames until the picture is closed, or the camera fails.
async fn watch(camera: &Camera, inbox: Inbox, sign: RwSignal<Option<Sign>>, lang: Lang) -> Option<NoCamera> {
    let (speaker, mut last_seen, mut shown) = (Speaker::default(), BTreeMap::<String, f64>::new(), 0);
    // The filter that has just worked is tried again first.
    let mut filter = 0;
    while !sign.is_disposed() {
        if !camera.is_on() {
            return Some(NoCamera::Busy);
        }
        let frame = camera.frame(FRAME_SIDE).filter(|_| !document().hidden());
        let links =
            frame.map(|frame| intake::scan(&frame.rgba, frame.width, FILTERS[filter])).unwrap_or_default();
        filter = (filter + usize::from(links.is_empty())) % FILTERS.len();
        for link in links {
            if last_seen.get(&link).is_none_or(|seen| clock::now() - seen > FORGET_MS) {
                let found = intake::find(&link, inbox.languages, files::decode);
                inbox.receive(vec![(Origin::Called(text::TEACH_SCANNED), found)]).await;
                shown += 1;
                let (next, sound) = answer(inbox, shown, lang);
                speaker.play(&[(0, sound)]);
                sign.try_set(Some(next));
            }
            last_seen.insert(link, clock::now());
        }
        TimeoutFuture::new(REST_MS).await;
    }
    None
}

/// The sign and the sound for what has just been received.
fn answer(inbox: Inbox, number: u32, lang: Lang) -> (Sign, Sound) {
    let receipt = &inbox.report.read_untracked().receipt;
    let (class, mark, sound) = match (receipt.added + receipt.updated, receipt.repeated) {
        (0, 0) => {
            return (
                Sign {
                    number, class: "refused", mark: "✕", words: text::TEACH_NOT_COUNTED.get(lang).into()
                },
                Sound::Miss,
            );
        }
        (0, _) => ("repeated", "=", Sound::Hop),
        _ => ("kept", "✓", Sound::Home),
    };
    let names = Some(receipt.names.clone())
        .filter(|names| !names.is_empty() && !inbox.view.hides_names.get_untracked());
    let words = names.into_iter().chain([receipt.say(lang)]).collect::<Vec<_>>().join(" · ");
    (Sign { number, class, mark, words }, sound)
}
