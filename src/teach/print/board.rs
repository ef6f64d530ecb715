//! The board for real pebbles.

use leptos::prelude::*;
use patolli_present::{
    art::Tiling,
    say, text,
    words::{self, NamedRules},
};
use patolli_rules::{Rule, Rules};

use crate::ui::{AppSignal, Lines, Options, Picture, keyed, lang, live, t};

/// The size that was picked, which outlasts a change of screen or of language.
#[derive(Clone, Copy, Default)]
pub struct ChosenSize(AppSignal<Option<Tiling>>);

impl ChosenSize {
    fn or_roomy(self, rules: &Rules) -> Tiling {
        self.0.get().unwrap_or_else(|| Tiling::roomy(rules))
    }
}

#[component]
pub fn Sizes(rules: Signal<NamedRules>) -> impl IntoView {
    let size: ChosenSize = expect_context();
    let options = move |_| {
        let label = |tiling: Tiling| {
            say!(lang(), PRINT_SIZE_IS, count = tiling.sheets(), side = tiling.square_mm(&rules.get().rules))
        };
        view! {
            <Options
                name="size"
                legend=t(text::PRINT_SIZE)
                labels=Tiling::ALL.map(label).into()
                chosen=Box::new(move || Tiling::ALL.iter().position(|tiling| *tiling == size.or_roomy(&rules.get().rules)).unwrap_or_default())
                choose=Box::new(move |index| size.0.set(Some(Tiling::ALL[index])))
            />
        }
        .into_any()
    };
    keyed(move || u32::from(rules.get().rules.board().squares()), options)
}

#[component]
pub fn Leaves(rules: Signal<NamedRules>) -> impl IntoView {
    let size: ChosenSize = expect_context();
    live(move || {
        let (named, tiling) = (rules.get(), size.or_roomy(&rules.get().rules));
        let leaf = |(sheet, markup): (i32, String)| {
            let part = say!(lang(), PRINT_PART, number = sheet + 1, count = tiling.sheets());
            view! {
                <div class=if tiling.legend_first(sheet) { "leaf board-leaf legend-first" } else { "leaf board-leaf" }>
                    <Picture class="part" markup />
                    <div class="legend">
                        <h2>{t(text::TITLE)}</h2>
                        <p class="note">{named.in_force(lang())}</p>
                        {(tiling.sheets() > 1).then(|| view! { <p><b>{part}". "</b>{t(text::PRINT_JOIN)}</p> })}
                        {(sheet == 0).then(|| view! { <Lines lines=reminders(&named.rules) /> })}
                    </div>
                </div>
            }
        };
        (0..).zip(tiling.parts(&named.rules)).map(leaf).collect_view().into_any()
    })
}

/// What the marks on the board mean.
fn reminders(rules: &Rules) -> Vec<String> {
    let marked =
        [Rule::Entry, Rule::Capture, Rule::Ends, Rule::Toll].into_iter().filter(|rule| rules.matters(*rule));
    [t(text::PRINT_WAITING).into()]
        .into_iter()
        .chain(marked.map(|rule| words::explain(rules, rule, lang())))
        .collect()
}
