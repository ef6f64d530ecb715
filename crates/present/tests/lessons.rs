//! The lessons' texts, and the answers that the engine puts in them.
mod support;

use std::{fs, sync::LazyLock};

use patolli_ai::{Forecast, Outlook};
use patolli_present::{
    lessons::{Lesson, fill, sheets, slide},
    text::Lang,
};
use support::{en, es};

static OUTLOOKS: LazyLock<Vec<Outlook>> = LazyLock::new(|| {
    let run = |mut forecast: Forecast| std::iter::repeat_with(|| forecast.run()).flatten().next().unwrap();
    Lesson::Rules.forecasts().iter().map(Forecast::new).map(run).collect()
});

fn prose(lesson: Lesson, lang: Lang) -> String {
    let path =
        format!("{}/../../locales/{}/{}.html", env!("CARGO_MANIFEST_DIR"), lang.code(), lesson.prose());
    fs::read_to_string(path).unwrap()
}

fn filled(text: &str) -> String {
    fill(text, &OUTLOOKS, &|_| "https://example.org/".into(), en())
}

fn gaps(text: &str) -> Vec<&str> {
    text.split("<!--").skip(1).map(|piece| piece.split("-->").next().unwrap()).collect()
}

#[test]
fn every_lesson_has_four_sheets_and_its_slides_with_no_gap_left() {
    for lesson in Lesson::ALL {
        let [english, spanish] = [en(), es()].map(|lang| prose(lesson, lang));
        assert_eq!(gaps(&english), gaps(&spanish), "{lesson:?}");
        for text in [english, spanish] {
            assert_eq!(sheets(&text).matches(r#"class="leaf "#).count(), 4);
            assert_eq!(slide(&text, Lesson::SLIDES), None);
            let slides = (0..Lesson::SLIDES).map(|index| slide(&text, index).unwrap());
            slides.chain([sheets(&text)]).for_each(|part| assert_eq!(gaps(&filled(part)), [""; 0]));
        }
    }
}

#[test]
fn no_worksheet_holds_an_answer() {
    for lesson in Lesson::ALL {
        let text = prose(lesson, en());
        let worksheets: Vec<_> =
            sheets(&text).split(r#"class="leaf "#).filter(|leaf| leaf.starts_with("worksheet")).collect();
        assert_eq!(worksheets.len(), 2);
        for gap in worksheets.into_iter().flat_map(gaps) {
            assert!(
                ["code", "lab-code", "beans"].contains(&gap.split(' ').next().unwrap()),
                "{lesson:?}: {gap}"
            );
        }
    }
}

#[test]
fn the_engine_gives_the_answers() {
    assert_eq!(filled("<!--ways 2--> <!--ways 2 3--> <!--ways--> <!--expect 5 320-->"), "10 20 32 10");
    assert_eq!(filled("<!--fewest-holes 32--> to <!--most-holes 32-->"), "68 to 92");
    assert_eq!(filled("<!--known five=10-->; <!--known ends=on-->"), "Recorded in the 1500s; Reconstructed");
    assert_eq!(filled("<!--ways 6--><!--throws 9--><!-- a"), "<!--ways 6--><!--throws 9--><!-- a");
}

/// The teacher's sheet says why each change does what it does, so that must be what it does.
#[test]
fn the_explanations_agree_with_the_forecast() {
    assert_eq!(
        filled("<!--length 1-->, <!--length 2-->, <!--length 3-->, <!--length 4-->"),
        "Shorter, Longer, Shorter, About the same"
    );
    assert!(OUTLOOKS[1].ran_out_percent > 50 && OUTLOOKS[0].ran_out_percent < 20);
    assert!(OUTLOOKS.iter().all(|outlook| (42..=58).contains(&outlook.first_wins_percent)));
}
