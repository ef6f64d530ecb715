//! The three ways to finish: a kiosk on this device, one page, or a zip of the site.

use leptos::prelude::*;
use patolli_present::{
    art::Icon,
    exhibit::{Draft, package},
    text::{self, Msg},
};
use patolli_store::Slot;

use super::state::{Maker, Outcome, use_maker};
use crate::{
    platform::{address, files, host},
    teach::{
        app::use_app,
        site::{self, SINGLE_FILE},
    },
    ui::{Button, LiveText, LockSteps, Toggle, keyed, t},
};

#[component]
pub fn Finish() -> impl IntoView {
    let (app, maker, page_is_kiosk) = (use_app(), use_maker(), RwSignal::new(true));
    let button = move |label: Msg, icon: Icon, id: &'static str, press: Box<dyn Fn()>| {
        let class = if id == "start-kiosk" { "button strong" } else { "button" };
        view! { <div class="row"><Button label=t(label) icon class id testid=id press /></div> }
    };
    let remove = move |is_on_device: bool| {
        let remove = move || maker.work(put_on_device(maker, None));
        is_on_device.then(|| view! { <div class="row"><Button label=t(text::MAKER_TAKE_OFF) class="chip" id="remove-exhibit" press=Box::new(remove) /></div> }).into_any()
    };
    let working = t(text::MAKER_WORKING);
    view! {
        // Nothing is finished while a picture is still on its way in.
        <fieldset class="paper finish" disabled={move || maker.jobs.get() > 0}>
            <section>
                <h2>{t(text::MAKER_KIOSK)}</h2>
                <p>{t(text::MAKER_KIOSK_HELP)}</p>
                <LockSteps attr:open=true />
                {button(text::MAKER_START_KIOSK, Icon::Play, "start-kiosk", Box::new(move || maker.work(start_kiosk(maker, app.game_address()))))}
                {keyed(move || maker.is_on_device.get(), remove)}
            </section>
            <section>
                <h2>{t(text::MAKER_PAGE)}</h2>
                <p>{t(text::MAKER_PAGE_HELP)}</p>
                <Toggle label=t(text::MAKER_PAGE_KIOSK) name="page-kiosk" on=Box::new(move || page_is_kiosk.get()) set=Box::new(move |on| page_is_kiosk.set(on)) />
                {button(text::MAKER_SAVE_PAGE, Icon::Save, "save-page", Box::new(move || maker.work(save_page(maker, page_is_kiosk.get_untracked()))))}
            </section>
            <section>
                <h2>{t(text::MAKER_ZIP)}</h2>
                <p>{t(text::MAKER_ZIP_HELP)}</p>
                {button(text::MAKER_SAVE_ZIP, Icon::Save, "save-zip", Box::new(move || maker.work(save_zip(maker))))}
            </section>
        </fieldset>
        <LiveText class="working" role="status" text=Box::new(move || if maker.jobs.get() > 0 { working } else { "" }.into()) />
    }
}

/// Only a page that is asked to be a kiosk is one, whatever the file that the draft came from said.
fn finished(maker: Maker, is_kiosk: bool) -> Draft {
    let (mut draft, mut link) =
        (maker.draft.read_untracked().finished(maker.own()), untrack(|| maker.link()));
    link.kiosk = is_kiosk.then_some(true);
    draft.content.link = link.query().trim_start_matches('?').into();
    draft
}

async fn put_on_device(maker: Maker, draft: Option<Draft>) -> Outcome {
    let is_on_device = draft.is_some();
    maker.store(Slot::Kiosk, draft).await?;
    maker.is_on_device.set(is_on_device);
    Ok(Vec::new())
}

async fn start_kiosk(maker: Maker, game: String) -> Outcome {
    host::persist();
    put_on_device(maker, Some(finished(maker, false))).await?;
    address::leave_for(&format!("{game}?kiosk=1"));
    Ok(Vec::new())
}

async fn save_page(maker: Maker, is_kiosk: bool) -> Outcome {
    let single_file = files::decode(&site::file(SINGLE_FILE).await?)?;
    let page = package::page(&single_file, &maker.files(&finished(maker, is_kiosk)))
        .ok_or_else(|| site::not_fetched(SINGLE_FILE))?;
    files::download("patolli-exhibit.html", "text/html", &page);
    Ok(vec![text::MAKER_PAGE_SAVED.into()])
}

async fn save_zip(maker: Maker) -> Outcome {
    let zip = site::pack(&maker.files(&finished(maker, false))).await?;
    files::download_bytes("patolli-exhibit.zip", "application/zip", &zip);
    Ok(vec![text::MAKER_ZIP_SAVED.into()])
}
