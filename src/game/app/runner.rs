//! Carrying out the flow's effects, and feeding it the answers.

use leptos::prelude::*;
use patolli_ai::Search;
use patolli_class::HandIn;
use patolli_flow::{Effect, Flow, Focus, Input, Switch, Ticket};
use patolli_present::text;
use patolli_store::Save;

use super::{App, weights::WeightsCache};
use crate::platform::{
    address,
    audio::Speaker,
    clock, dom, files, host,
    lazy::{self, Lazy},
    motion::Motion,
    speech, storage,
};

/// Opening the speaker is slow, so it waits until the table is painted, but not for the first throw.
const SPEAKER_DELAY_MS: u32 = 120;
/// How long a move or a hint waits for the weights, before it makes do without.
const WEIGHTS_PATIENCE_MS: u32 = 2500;
/// In a challenge, Hard does not make do, but asks for them again this often.
const WEIGHTS_RETRY_MS: u32 = 2000;
/// The same for a review.
const REVIEW_PATIENCE_MS: u32 = 5000;
/// Nobody is waiting for any other study.
const STUDY_PATIENCE_MS: u32 = 30_000;

static GIVE_TO_LESSON: Lazy<fn(&Save)> = Lazy::new();

pub fn provide_lazy_parts() {
    GIVE_TO_LESSON.provide(|save| _ = HandIn::of_save(save).map(|game| dom::tell_lesson(game.code())));
}

/// What the effects are carried out with.
#[derive(Default)]
pub(super) struct Runner {
    pub speaker: Speaker,
    pub motion: Motion,
    pub weights: WeightsCache,
}

impl App {
    pub(super) fn run(self, effects: Vec<Effect>) {
        let mut aloud = String::new();
        for effect in effects {
            match effect {
                Effect::Wait(ticket, ms) => clock::after(ms, move || self.send(Input::Timer(ticket))),
                Effect::Think { ticket, search, needs_weights } => self.think(ticket, search, needs_weights),
                Effect::Animate { script, pace, audible } => {
                    lazy::prefetch();
                    self.animate(script, pace, audible);
                }
                Effect::Study { ticket, is_awaited } => self.study(ticket, is_awaited),
                Effect::Database(request) => leptos::task::spawn_local(async move {
                    self.send(Input::Answered(storage::answer(*request).await.into()));
                }),
                Effect::SaveSettings(settings) => {
                    self.send(Input::SettingsSaved(storage::save_settings(&settings)))
                }
                Effect::RemoveOriginals(erased) => storage::remove_originals(erased),
                Effect::Download { name, text } => files::download(&name, "application/json", &text),
                Effect::StopAnimation => self.stop_animation(),
                Effect::StopSound => {
                    self.runner.read_value().speaker.hush();
                    speech::hush();
                    aloud.clear();
                }
                Effect::StopSpeech if self.settings.read_untracked().is_on(Switch::Speak) => speech::hush(),
                Effect::StopSpeech => {}
                Effect::Announce(sentence) => clock::after_render(move || dom::announce(&sentence)),
                Effect::Speak(sentence) => text::append(&mut aloud, &sentence),
                Effect::Focus(focus) => move_focus(focus),
                Effect::Push(to) => address::push(&to.to_string()),
                Effect::Replace(to) => address::replace(&to.to_string()),
                Effect::Restart(at) => address::restart(&at.to_string()),
                Effect::ApplyUpdate => host::apply_update(),
                Effect::Prepare { weights, sound } => self.prepare(weights, sound),
                Effect::Post(milestone) => dom::tell_parent(milestone.name()),
                Effect::GiveToLesson(save) => leptos::task::spawn_local(async move {
                    GIVE_TO_LESSON.load().await.inspect(|give| give(&save));
                }),
                Effect::ClearAnnouncements => dom::clear_announcements(),
            }
        }
        if !aloud.is_empty() {
            speech::speak(&aloud, self.settings.read_untracked().lang());
        }
    }

    fn prepare(self, weights: bool, sound: bool) {
        host::persist();
        if weights {
            self.fetch_weights();
        }
        if sound {
            clock::after(SPEAKER_DELAY_MS, move || self.runner.read_value().speaker.play(&[]));
        }
    }

    pub fn open_speaker(self) {
        self.runner.read_value().speaker.open();
    }

    fn study(self, ticket: Ticket, is_awaited: bool) {
        let run = move |weights: Option<std::rc::Rc<patolli_ai::Weights>>| {
            clock::in_slices(Box::new(move || {
                let has_more =
                    weights.as_ref().is_some_and(|weights| self.flow.write_value().study(ticket, weights));
                if !has_more {
                    self.send(Input::Studied(ticket));
                }
                !has_more
            }));
        };
        self.with_weights(if is_awaited { REVIEW_PATIENCE_MS } else { STUDY_PATIENCE_MS }, Box::new(run));
    }

    fn think(self, ticket: Ticket, mut search: Box<Search>, needs_weights: bool) {
        let run = move |weights: Option<std::rc::Rc<patolli_ai::Weights>>| {
            if needs_weights && weights.is_none() && self.read(Flow::computer_must_wait) {
                self.send(Input::Notify(text::CHALLENGE_WAITS_FOR_HARD.into()));
                return clock::after(WEIGHTS_RETRY_MS, move || {
                    if self.read(|flow| flow.wants(ticket)) {
                        self.think(ticket, search, needs_weights);
                    }
                });
            }
            if needs_weights && weights.is_none() {
                self.send(Input::WeightsMissing(ticket));
            }
            let answer = move |from| self.send(Input::Thought(ticket, from));
            let is_wanted = move || self.read(|flow| flow.wants(ticket));
            clock::in_slices(Box::new(move || {
                !is_wanted() || search.run(weights.as_deref()).map(answer).is_some()
            }));
        };
        // A dead network must not hold up every move.
        let patience =
            if self.runner.read_value().weights.has_disappointed { 0 } else { WEIGHTS_PATIENCE_MS };
        if needs_weights { self.with_weights(patience, Box::new(run)) } else { run(None) }
    }
}

/// Focus follows play, unless the player has taken it elsewhere.
fn move_focus(focus: Focus) {
    let is_elsewhere = || {
        dom::focused().is_some_and(|focused| {
            focused.matches(".bar :not(h1, #hint), dialog[open], dialog[open] *, .notice *") == Ok(true)
        })
    };
    match focus {
        Focus::Heading => dom::focus_heading(),
        // Before the focused button goes, while the page needs no layout to do it.
        Focus::Rest if !is_elsewhere() => dom::focus_now("#resting-focus"),
        Focus::Rest => {}
        _ => clock::after_render(move || {
            if !is_elsewhere() {
                dom::focus_now(if focus == Focus::Result {
                    "#result-title, #verdict"
                } else {
                    ".console .answer:enabled"
                });
            }
        }),
    }
}
