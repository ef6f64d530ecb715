//! A lesson's sheets and slides, with the engine's answers in their gaps.

use leptos::{ev, prelude::*};
use patolli_class::{Plan, Task};
use patolli_game::Kind;
use patolli_link::Link;
use patolli_present::{
    art::Icon,
    lessons::{self, Lesson},
    say, text,
    words::NamedRules,
};

use super::{app::use_app, forecasts::Forecasts};
use crate::{
    platform::address,
    ui::{Button, LiveText, Prose, keyed, lang, t},
};

#[component]
pub fn Sheets(lesson: Lesson) -> impl IntoView {
    filled(lesson, |prose| lessons::sheets(prose).into())
}

#[component]
pub fn Slides(lesson: Lesson) -> impl IntoView {
    // The address holds the slide's number, so that Back from the class's results returns to it.
    let number = address::read().screen().1.parse().unwrap_or(1usize);
    let (app, slide, lang) = (use_app(), RwSignal::new(number.clamp(1, Lesson::SLIDES) - 1), lang());
    let turn = move |by: isize| {
        slide.update(|slide| *slide = slide.saturating_add_signed(by).min(Lesson::SLIDES - 1));
        app.set_screen_query(&(slide.get_untracked() + 1).to_string());
    };
    // A presenter's clicker sends Page Up and Page Down.
    let keys = window_event_listener(ev::keydown, move |event| {
        let by = match event.key().as_str() {
            _ if event.alt_key() || event.meta_key() => return,
            "ArrowRight" | "PageDown" => 1,
            "ArrowLeft" | "PageUp" => -1,
            _ => return,
        };
        event.prevent_default();
        turn(by);
    });
    on_cleanup(move || keys.remove());
    let step = move |by: isize, label, icon, id: &'static str, last: usize| {
        keyed(
            move || slide.get() == last,
            move |disabled| {
                view! { <Button label=t(label) icon class="button repeats" id disabled press=Box::new(move || turn(by)) /> }.into_any()
            },
        )
    };
    let place = move || say!(lang, TEACH_SLIDE_OF, number = slide.get() + 1, count = Lesson::SLIDES);
    view! {
        <div class="slides">
            <div class="paper" aria-live="polite">{filled(lesson, move |prose| lessons::slide(prose, slide.get()).unwrap_or_default().into())}</div>
            <div class="row">
                {step(-1, text::TEACH_PREVIOUS, Icon::Back, "previous", 0)}
                <LiveText class="note" text=Box::new(place) />
                {step(1, text::TEACH_NEXT, Icon::Forward, "next", Lesson::SLIDES - 1)}
            </div>
        </div>
    }
}

/// A `part` of the lesson's text, once its forecasts are in.
fn filled(lesson: Lesson, part: impl Fn(&str) -> String + Send + 'static) -> AnyView {
    let (game, forecasts, lang) = (use_app().game_address(), expect_context::<Forecasts>(), lang());
    let awaited: Vec<_> = lesson.forecasts().iter().map(|rules| forecasts.of(rules)).collect();
    let link = move |rules: Option<NamedRules>| {
        let mut plan = Plan::default();
        match rules {
            Some(rules) => {
                plan.link = Link::to_rules(rules);
                plan.set_opponents(Some(Kind::Human));
                // Its games are to be compared, so they keep their rules and end with Hand in.
                plan.link.lock = (lesson == Lesson::Rules).then_some(true);
            }
            None => plan.set_task(Task::BeanLab),
        }
        plan.address(&game)
    };
    let adapt = move |prose: String| match awaited.iter().map(Get::get).collect::<Option<Vec<_>>>() {
        Some(outlooks) => lessons::fill(&part(&prose), &outlooks, &link, lang),
        None => {
            format!(r#"<p class="working">{}</p>"#, text::FORECAST_WORKING.get(lang).replace('<', "&lt;"))
        }
    };
    view! { <Prose name=lesson.prose() adapt=Box::new(adapt) /> }.into_any()
}
