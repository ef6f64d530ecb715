//! What is on show, and the one wait that may be under way. Games, lessons and replays all use it.

use std::{cell::RefCell, sync::LazyLock};

use patolli::platform::{audio, clock, dom, motion};
use patolli_game::{
    Pace,
    view::{Scene, Script},
};
use patolli_rules::Position;

use super::acting;
use crate::app::State;

#[derive(Default)]
pub struct Stage {
    pub scene: State<Option<Scene>>,
    /// The position once the animation has caught up with the scene.
    pub settled: State<Option<Position>>,
    pub sentence: State<String>,
    /// For how many milliseconds the beans tumble; 0 when they lie still.
    pub tumble: State<usize>,
    /// Changes whenever what was planned is called off.
    epoch: State<usize>,
}

static STAGE: LazyLock<Stage> = LazyLock::new(Stage::default);

type Next = Box<dyn FnOnce()>;

thread_local! {
    /// What follows the wait under way, if a tap may cut that short.
    static AFTER_WAIT: RefCell<Option<Next>> = const { RefCell::new(None) };
}

pub fn stage() -> &'static Stage {
    &STAGE
}

impl Stage {
    /// Calls off every wait, thought, motion and sound.
    pub fn clear(&self) {
        self.interrupt();
        audio::hush();
    }

    fn interrupt(&self) {
        *self.epoch.write() += 1;
        AFTER_WAIT.take();
        motion::stop();
        self.tumble.set(0);
    }

    /// A test of whether work begun now is still wanted.
    pub fn ticket(&self) -> impl Fn() -> bool + Copy + use<> {
        let epoch = self.epoch.get_untracked();
        move || stage().epoch.get_untracked() == epoch
    }

    /// Shows a scene at once.
    pub fn set(&self, scene: Scene) {
        self.interrupt();
        self.settled.set(Some(scene.position));
        self.scene.set(Some(scene));
    }

    /// Shows a scene, acts out how it came about, and then goes on.
    pub fn perform(&self, scene: Scene, script: Script, pace: Pace, audible: bool, next: Next) {
        self.interrupt();
        let (position, length) = (scene.position, pace.scale(script.length));
        if script.tumbles {
            self.tumble.set(length as usize);
        }
        self.scene.set(Some(scene));
        acting::act(script, pace, audible);
        let settle = move || {
            stage().settled.set(Some(position));
            next();
        };
        if length == 0 { settle() } else { self.wait(length, Box::new(settle)) }
    }

    /// Waits, unless a tap skips it.
    pub fn wait(&self, ms: u32, next: Next) {
        AFTER_WAIT.set(Some(next));
        self.hold(ms, Box::new(|| stage().end_wait()));
    }

    /// Waits, whatever is tapped.
    pub fn hold(&self, ms: u32, next: Next) {
        let wanted = self.ticket();
        clock::after(ms, Box::new(move || wanted().then(next).unwrap_or_default()));
    }

    fn end_wait(&self) {
        if let Some(next) = AFTER_WAIT.take() {
            self.interrupt();
            next();
        }
    }

    /// Cuts short the animation or the pause, and says whether there was one.
    pub fn skip(&self) -> bool {
        let waiting = AFTER_WAIT.with_borrow(Option::is_some);
        if waiting {
            audio::hush();
            self.end_wait();
        }
        waiting
    }

    /// Shows a sentence, and says it to a screen reader.
    pub fn say(&self, sentence: String) {
        dom::announce(&sentence);
        self.sentence.set(sentence);
    }
}
