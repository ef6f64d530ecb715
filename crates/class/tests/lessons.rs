//! The lessons' texts, what is made of them, and what a pair hands in.
mod support;

use std::{fs, sync::LazyLock};

use patolli_ai::{Forecast, Outlook};
use patolli_class::{
    HandIn,
    lesson::{self, Activity, Lesson, MAX_ANSWER_CHARS, Text},
    results::{self, Results},
};
use patolli_link::Link;
use patolli_present::{art, text::Lang};
use patolli_store::Notebook;
use support::*;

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
    lesson::fill(text, &OUTLOOKS, en())
}

fn gaps(text: &str) -> Vec<&str> {
    text.split("<!--").skip(1).map(|piece| piece.split("-->").next().unwrap()).collect()
}

fn text(lesson: Lesson, lang: Lang) -> Text {
    Text::read(&prose(lesson, lang)).unwrap()
}

/// A pair that has answered everything at length, and played every game.
fn diligent(lesson: Lesson, id: u32, team: &str) -> Notebook {
    let mut notebook = Notebook {
        id,
        lesson: lesson.name().into(),
        class: "5A".into(),
        team: team.into(),
        time: 1_800_000_000,
        ..Notebook::default()
    };
    for question in text(lesson, en()).questions() {
        let written = "Sí, porque él lo vio. ".chars().cycle().take(MAX_ANSWER_CHARS).collect();
        let answer = if question.options.is_empty() { written } else { "1".to_owned() };
        notebook.answers.extend(question.items.iter().map(|item| (item.letter, answer.clone())));
    }
    for (index, named) in lesson.games().iter().enumerate() {
        let played = play(game(&named.rules.to_string(), id.into()), TO_THE_END);
        notebook.games.insert(index, handed(id + 100 * index as u32, &played).code().into());
    }
    notebook.tally[2] = if lesson == Lesson::Beans { "30+2" } else { "" }.into();
    notebook
}

#[test]
fn both_languages_ask_the_same_and_leave_no_gap() {
    for lesson in Lesson::ALL {
        let marks = [en(), es()].map(|lang| gaps(&prose(lesson, lang)).join("|"));
        assert_eq!(marks[0], marks[1]);
        let [english, spanish] = [en(), es()].map(|lang| text(lesson, lang));
        assert!(
            english
                .questions()
                .map(|asked| asked.options.len())
                .eq(spanish.questions().map(|asked| asked.options.len()))
        );
        for (text, lang) in [(english, en()), (spanish, es())] {
            assert_eq!(text.steps.iter().map(|step| step.minutes).sum::<u32>(), 45);
            let mut letters: Vec<char> =
                text.questions().flat_map(|asked| &asked.items).map(|item| item.letter).collect();
            letters.dedup();
            assert!(letters.is_sorted() && letters.len() == diligent(lesson, 1, "").answers.len());
            let games = text.steps.iter().filter_map(|step| {
                if let Some(Activity::Play(game)) = step.activity { Some(game) } else { None }
            });
            assert!(games.eq(0..lesson.games().len()));
            let slides = (0..text.steps.len()).map(|index| lesson::slide(&text, index, lang));
            slides
                .chain([lesson::sheets(lesson, &text, PAGE, lang)])
                .for_each(|part| assert_eq!(gaps(&filled(&part)), [""; 0]));
        }
    }
}

#[test]
fn every_question_is_on_its_slide_and_both_worksheets_and_no_answer_is_on_a_worksheet() {
    for lesson in Lesson::ALL {
        let text = text(lesson, en());
        let sheets = lesson::sheets(lesson, &text, PAGE, en());
        let worksheets: Vec<_> =
            sheets.split(r#"class="leaf "#).filter(|leaf| leaf.starts_with("worksheet")).collect();
        assert_eq!(worksheets.len(), 2);
        for (index, question) in text
            .steps
            .iter()
            .enumerate()
            .flat_map(|(index, step)| step.questions.iter().map(move |asked| (index, asked)))
        {
            assert!(lesson::slide(&text, index, en()).contains(&question.prompt));
            for (worksheet, item) in
                worksheets.iter().flat_map(|sheet| question.items.iter().map(move |item| (sheet, item)))
            {
                assert!(worksheet.contains(&question.prompt) && worksheet.contains(&item.text));
                assert!(!worksheet.contains(&item.answer) && sheets.contains(&item.answer));
            }
        }
    }
}

#[test]
fn the_five_sources_each_tell_leave_out_and_disagree() {
    let sources = lesson::sources(&text(Lesson::Evidence, en()), "h3", en());
    assert!(
        ["Florentine", "Durán", "Magliabechiano", "Xpujil", "Caso"].iter().all(|name| sources.contains(name))
    );
    assert_eq!((sources.matches("<dd>").count(), sources.matches("<dd></dd>").count()), (15, 0));
}

#[test]
fn a_whole_lesson_is_one_code_and_one_pair_with_any_name_or_none() {
    for lesson in Lesson::ALL {
        let sent =
            |id, team| HandIn::link(&lesson::hand_ins(lesson, &diligent(lesson, id, team), en()), PAGE);
        assert!(art::qr(&sent(1, "María José y Sebastián")).is_some());
        let mut results = Results::default();
        let links = [sent(1, "Jagares"), sent(2, "Jaguares"), sent(3, "")].join("\n");
        assert_eq!(receive(&mut results, &find(&links).hand_ins), [3, 0, 0]);
        assert_eq!(receive(&mut results, &find(&sent(1, "Jaguares")).hand_ins), [0, 1, 0]);
        results.apply(&results.move_to(&results.roll(None).all[0], "5B"));
        let (roll, text) = (results.roll(Some("5A")), text(lesson, en()));
        assert_eq!((roll.pairs.len(), results.roll(Some("5B")).all.len()), (2, roll.all.len() / 2));
        let first = text.questions().next().unwrap();
        assert_eq!(first.counts(&first.items[0], &roll.answers(lesson))[..2], [0, 2]);
        let row = results::table(&roll, &[(lesson, &text)], en())[1].concat();
        assert!(row.contains(&format!("→ {}", first.options[1])) && row.contains("Sí, porque él"), "{row}");
    }
}

#[test]
fn no_two_pairs_or_steps_share_a_game() {
    let class = |id, game| {
        lesson::game_link(Lesson::Rules, &diligent(Lesson::Rules, id, ""), game, &Link::default(), en()).class
    };
    assert!(class(1, 0) != class(1, 1) && class(1, 0) != class(2, 0));
}

#[test]
fn the_engine_gives_the_answers() {
    assert_eq!(filled("<!--ways 2--> <!--ways 2 3--> <!--ways--> <!--expect 5 320-->"), "10 20 32 10");
    assert_eq!(filled("<!--fewest-holes 32--> to <!--most-holes 32-->"), "68 to 92");
    assert_eq!(filled("<!--known ends=on-->"), "Reconstructed");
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
