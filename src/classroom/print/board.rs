//! The board for real pebbles.

use leptos::prelude::*;
use patolli::ui::{Options, fill, keyed, lang, lines, live, picture, t};
use patolli_game::{art::Tiling, text, words};
use patolli_rules::{Key, Rules};

use crate::rules::{rule_choice, rules, rules_in_force};

/// The choices, and the sheets.
pub fn board() -> (AnyView, AnyView) {
    let picked = RwSignal::new(None);
    let tiling = move || picked.get().unwrap_or_else(|| Tiling::roomy(&rules()));
    let sizes = move || {
        let label =
            |tiling: Tiling| fill(text::PRINT_SIZE_IS, &[&tiling.sheets(), &tiling.square_mm(&rules())]);
        view! {
            <Options
                name="size".into()
                legend=t(text::PRINT_SIZE).into()
                labels=Tiling::ALL.map(label).into()
                chosen=Box::new(move || Tiling::ALL.iter().position(|size| *size == tiling()).unwrap_or_default())
                choose=Box::new(move |index| picked.set(Some(Tiling::ALL[index])))
            />
        }
        .into_any()
    };
    let choices = view! { {rule_choice()}{keyed(|| rules().board().squares().into(), sizes)} };
    (choices.into_any(), live(move || leaves(&rules(), tiling())))
}

fn leaves(rules: &Rules, tiling: Tiling) -> AnyView {
    let leaf = |(number, part): (i32, String)| {
        let joining = (tiling.sheets() > 1).then(|| {
            view! { <p><b>{fill(text::PRINT_PART, &[&number, &tiling.sheets()])}". "</b>{t(text::PRINT_JOIN)}</p> }
        });
        view! {
            <div class="leaf board-leaf">
                {picture("part", part)}
                <div class="legend">
                    <h2>{t(text::TITLE)}</h2>
                    <p class="note">{rules_in_force(rules)}</p>
                    {joining}
                    {(number == 1).then(|| lines(reminders(rules)))}
                </div>
            </div>
        }
        .into_any()
    };
    (1..).zip(tiling.parts(rules)).map(leaf).collect::<Vec<_>>().into_any()
}

/// What the marks on the board mean.
fn reminders(rules: &Rules) -> Vec<String> {
    let keys = [Key::Capture, Key::Ends, Key::Toll].into_iter().filter(|key| words::has_effect(rules, *key));
    [t(text::PRINT_WAITING).into()]
        .into_iter()
        .chain(keys.map(|key| words::explain(rules, key, lang())))
        .collect()
}
