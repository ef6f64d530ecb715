//! The flow's stage, split into signals so that a change redraws only its own part.

use leptos::prelude::*;
use patolli_flow::{Act, Input, Prompt, Stage};
use patolli_present::scene::Scene;
use patolli_rules::Position;

use super::marks::{Hand, Marks};
use crate::{
    game::app::{App, use_app},
    platform::dom,
    ui::Board,
};

#[derive(Clone, Copy)]
pub struct Shown {
    pub stage: Memo<Stage>,
    pub scene: Memo<Scene>,
    pub settled: Memo<Position>,
    pub tumble: Memo<u32>,
    pub prompt: Memo<Option<Prompt>>,
}

impl Shown {
    /// `None` on a screen that has no table.
    pub fn new(app: App) -> Option<Shown> {
        // The flow clears its stage a moment before the screen goes.
        let first = app.stage.get_untracked()?;
        let stage = Memo::new(move |last: Option<&Stage>| {
            app.stage.get().unwrap_or_else(|| last.unwrap_or(&first).clone())
        });
        Some(Shown {
            stage,
            scene: Memo::new(move |_| stage.read().scene.clone()),
            settled: Memo::new(move |_| stage.read().settled),
            tumble: Memo::new(move |_| stage.read().tumble),
            prompt: Memo::new(move |_| stage.read().prompt),
        })
    }
}

/// The board, with the flow behind it.
#[component]
pub fn ShownBoard(shown: Shown) -> impl IntoView {
    let (app, Shown { scene, settled, tumble, .. }) = (use_app(), shown);
    let tap = move |point| app.send_from(dom::find(".offers").map(Into::into), Input::Act(Act::Tap(point)));
    view! {
        <Board scene settled tumble tap=Box::new(tap)>
            <Marks shown />
            <Hand shown />
        </Board>
    }
}
