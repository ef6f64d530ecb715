//! Everything that the flow can ask for.

use patolli_ai::Search;
use patolli_link::{Address, Pace};
use patolli_present::script::Script;
use patolli_store::{OriginalsOf, Request, Settings};

/// Names a wait or a thought, so that one which has been called off is known when it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(u64);

/// Something for the runner to do.
#[derive(Clone, Debug)]
pub enum Effect {
    /// Answer with [`Input::Timer`](crate::Input::Timer) after so many milliseconds.
    Wait(Ticket, u32),
    /// Run a search while [`Flow::wants`](crate::Flow::wants) it, and answer with
    /// [`Input::Thought`](crate::Input::Thought).
    Think {
        /// For the answer.
        ticket: Ticket,
        /// What to run.
        search: Box<Search>,
        /// Whether it is better with the weights.
        needs_weights: bool,
    },
    /// Call [`Flow::study`](crate::Flow::study) in slices until it has no more to do, or the weights cannot be had,
    /// and answer with [`Input::Studied`](crate::Input::Studied).
    Study {
        /// For the answer.
        ticket: Ticket,
        /// Whether the reader is waiting for it.
        is_awaited: bool,
    },
    /// Run a request in one transaction, and answer with [`Input::Answered`](crate::Input::Answered) once that has
    /// completed or failed.
    Database(Box<Request>),
    /// Write to localStorage, and answer with [`Input::SettingsSaved`](crate::Input::SettingsSaved).
    SaveSettings(Box<Settings>),
    /// Remove from localStorage what earlier releases kept of something that has been erased.
    RemoveOriginals(OriginalsOf),
    /// Offer a JSON file to the reader.
    Download {
        /// The file's name.
        name: String,
        /// What it holds.
        text: String,
    },
    /// Act out how the scene came about.
    Animate {
        /// What to act.
        script: Script,
        /// How quickly.
        pace: Pace,
        /// Whether with its sounds.
        audible: bool,
    },
    /// Leave whatever is moving where it would have ended.
    StopAnimation,
    /// Silence sounds and speech.
    StopSound,
    /// Cut short whatever is being read aloud.
    StopSpeech,
    /// Tell a screen reader.
    Announce(String),
    /// Read aloud.
    Speak(String),
    /// Move the focus, unless the reader has taken it elsewhere.
    Focus(Focus),
    /// Show an address as a new step for the Back button.
    Push(Address),
    /// Show an address in place of this one.
    Replace(Address),
    /// Load the page afresh at an address.
    Restart(Address),
    /// Reload into the newer build.
    ApplyUpdate,
    /// A game is on the table: get ready whatever it will need.
    Prepare {
        /// Whether a player will need the weights.
        weights: bool,
        /// Whether there will be sound.
        sound: bool,
    },
    /// Tell the page that holds this one in a frame.
    Post(Milestone),
    /// Gives a game that has ended to the lesson whose frame this page is in.
    GiveToLesson(Box<patolli_store::Save>),
    /// A kiosk starts afresh: leave nothing of the visitor on the page.
    ClearAnnouncements,
}

/// Something that a museum may count. It says nothing of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    /// The page can be played.
    Ready,
    /// A game begins.
    Start,
    /// A game is won, or ended where it stands.
    Finish,
    /// The lesson is opened.
    Learn,
}

impl Milestone {
    /// As an embedding page hears it.
    pub fn name(self) -> &'static str {
        match self {
            Milestone::Ready => "ready",
            Milestone::Start => "start",
            Milestone::Finish => "finish",
            Milestone::Learn => "learn",
        }
    }
}

/// Where the focus should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// The top of a new screen.
    Heading,
    /// What a person is asked to do.
    Answer,
    /// The result, or the verdict on an answer.
    Result,
    /// Out of the way, while nobody is asked.
    Rest,
}

/// The effects of one update.
#[derive(Default)]
pub(crate) struct Outbox {
    pub effects: Vec<Effect>,
    issued: u64,
}

impl Outbox {
    pub fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn ticket(&mut self) -> Ticket {
        self.issued += 1;
        Ticket(self.issued)
    }

    pub fn wait(&mut self, ms: u32) -> Ticket {
        let ticket = self.ticket();
        self.push(Effect::Wait(ticket, ms));
        ticket
    }
}
