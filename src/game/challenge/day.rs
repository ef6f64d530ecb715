//! The result of a day's first try, as a short text to share.

use leptos::{html::Textarea, prelude::*};
use patolli_flow::{NextTry, Played};
use patolli_game::Colour;
use patolli_link::{Route, Terms, day_of};
use patolli_present::{
    art::{self, Icon},
    say, text, words,
};

use super::{AnalysisStatus, PlayButton, TermsLine, entries::ChallengeButton, send::link_to};
use crate::{
    game::app::use_app,
    platform::device,
    ui::{Button, LiveText, Picture, lang, t},
};

#[component]
pub fn DayResult(terms: Terms, next: Option<NextTry>, played: Played) -> impl IntoView {
    let (app, day, lang) = (use_app(), day_of(terms.seed).unwrap_or_default(), lang());
    let title =
        say!(lang, TODAY_RESULT, won = played.performance(None).won, date = words::day_name(day, lang));
    let link = link_to(&Route::Today(None));
    let message = Memo::new(move |_| {
        let analysis = app.analysis.get().unwrap_or_default();
        let text = played.performance(analysis.reviews().first()).day_text(day, lang);
        [text].into_iter().chain(link.clone()).collect::<Vec<_>>().join("\n")
    });
    let markup = art::still_life(&terms.rules.rules, &Colour::ALL);
    view! {
        <div class="with-board day-result" data-testid="day-result">
            <Picture class="board-picture" markup />
            <section class="paper">
                <h2>{title}</h2>
                <TermsLine terms />
                <ShareText message />
                <AnalysisStatus />
                <div class="row actions">
                    <ChallengeButton />
                    <PlayButton next class="chip" />
                    {next.is_none().then(|| view! { <TodayButton /> })}
                </div>
            </section>
        </div>
    }
}

#[component]
pub fn TodayButton() -> impl IntoView {
    view! { <Button label=t(text::TODAY) icon=Icon::Forward class="chip" id="today" press=use_app().goes(Route::Today(None)) /> }
}

#[component]
fn ShareText(message: Memo<String>) -> impl IntoView {
    let (field, status, lang) = (NodeRef::<Textarea>::new(), RwSignal::new(String::new()), lang());
    let copied = move |worked: bool| {
        // A plain http page has no clipboard.
        if let Some(field) = field.try_get_untracked().flatten().filter(|_| !worked) {
            let _ = field.focus();
            field.select();
        }
        status.try_set(if worked { text::COPIED } else { text::TODAY_COPY_BY_HAND }.get(lang).into());
    };
    let copy = move || _ = message.try_with_untracked(|message| device::copy(message, copied));
    let send = move || device::share_text(&message.get_untracked(), copy);
    view! {
        <textarea node_ref=field rows="4" readonly=true aria-label=t(text::TODAY_SHARE) data-testid="day-text" prop:textContent=move || message.get()></textarea>
        <div class="row actions">
            <Button label=t(text::COPY) class="button strong" id="copy" press=Box::new(copy) />
            {device::can_share().then(|| view! { <Button label=t(text::SEND) icon=Icon::Share id="send" press=Box::new(send) /> })}
        </div>
        <LiveText class="note" role="status" text=Box::new(move || status.get()) />
    }
}
