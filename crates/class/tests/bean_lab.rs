//! The bean lab's throws, findings, typed counts and export.
mod support;

use patolli_class::{
    charts,
    lab::{
        Experiment, FAIR, MAX_THROWS, Model, Prediction, Tally, fairness, read_count, so_far, table, verdict,
    },
};
use patolli_present::{spreadsheet::csv, text};
use support::{en, es};

fn thrown(hole_percent: u8, throws: u32) -> Experiment {
    let mut experiment = Experiment::new(hole_percent, 7);
    assert!(experiment.ask(throws));
    experiment.finish();
    experiment
}

fn real(counts: [u32; 6]) -> Tally {
    Tally::of(Model::Beans(FAIR), counts)
}

#[test]
fn throws_follow_the_chances() {
    let (fair, biased) = (thrown(FAIR, 50_000), thrown(80, 50_000));
    let cases = [
        (fair.beans, [1.0, 5.0, 10.0, 10.0, 5.0, 1.0].map(|ways| ways / 32.0)),
        (fair.die, [1.0 / 6.0; 6]),
        (biased.beans, [0.00032, 0.0064, 0.0512, 0.2048, 0.4096, 0.32768]),
    ];
    for (tally, chances) in cases {
        let expected = chances.map(|chance| chance * 50_000.0);
        let misfit = |(count, expected): (u32, f64)| (f64::from(count) - expected).powi(2) / expected;
        let chi_square: f64 = tally.counts.into_iter().zip(expected).map(misfit).sum();
        assert!(chi_square < 20.5, "one run in a thousand is as far off as {tally:?}");
        assert_eq!(tally.rows().map(|row| row[2].clone()), expected.map(|count| format!("{count:.1}")));
    }
}

#[test]
fn the_last_throw_is_the_one_counted() {
    let experiment = thrown(FAIR, 1);
    let (holes, face) = experiment.last.unwrap();
    assert_eq!(experiment.beans.commonest(), [holes.count_ones() as u8]);
    assert_eq!(experiment.die.commonest(), [face]);
}

#[test]
fn throws_past_the_limit_are_refused_and_nothing_is_lost() {
    let mut experiment = thrown(FAIR, 10);
    assert!(!experiment.ask(u32::MAX) && !experiment.is_busy());
    assert!(experiment.ask(MAX_THROWS - 10));
    assert!(!experiment.ask(1));
    assert_eq!(experiment.beans.throws(), 10);
}

#[test]
fn a_prediction_is_judged_by_the_true_chances() {
    let judge = |prediction, tally: Tally| verdict(prediction, &tally, en());
    let freak = real([100, 0, 0, 0, 0, 0]);
    assert_eq!(judge(Prediction::Holes(3), freak), "Well predicted! Most likely in the long run: 2 and 3.");
    assert!(judge(Prediction::Holes(0), freak).starts_with("Not"));
    assert!(judge(Prediction::AllAlike, freak).starts_with("Not"));
    assert!(judge(Prediction::Holes(5), thrown(90, 100).beans).starts_with("Well"));
    assert!(judge(Prediction::Holes(3), thrown(FAIR, 99).beans).starts_with("Throw at least 100"));
}

#[test]
fn ties_are_all_named() {
    assert_eq!(
        so_far(&real([0, 400, 400, 0, 400, 0]), es()),
        "1,200 tiradas. Lo que más ha salido: 1, 2 y 4."
    );
}

#[test]
fn real_beans_are_called_biased_only_beyond_chance() {
    let finding = |counts| fairness(&real(counts), en());
    assert_eq!(finding([0; 6]), "");
    assert!(finding([0, 0, 0, 0, 0, 19]).contains("too few"));
    assert!(finding([0, 2, 4, 7, 6, 1]).contains("60.0% of the time. Fair beans could"));
    assert!(finding([0, 2, 4, 6, 7, 1]).contains("61.0% of the time. Fair beans would seldom"));
    assert!(finding([0, 1, 19, 0, 0, 0]).contains("seldom"));
    assert!(finding([100_000; 6]).contains("50.0%"));
}

#[test]
fn counts_are_read_as_people_type_them() {
    for (typed, count) in
        [("", 0), (" 12 ", 12), ("007", 7), ("4 + 7+5", 16), ("4+", 4), ("1,250", 1250), ("100000", 100_000)]
    {
        assert_eq!(read_count(typed, 2, en()), (count, String::new()), "{typed}");
    }
    for typed in ["-1", "2.5", "2,5", ",", "1 2", "1e3", "ten", "=2", "٣"] {
        let (0, problem) = read_count(typed, 1, en()) else { panic!("{typed} was counted") };
        assert!(problem.starts_with("1 hole: “") && problem.contains("not a whole number"), "{problem}");
    }
    for typed in ["100001", "60000+60000", &"9".repeat(400)] {
        assert_eq!(
            read_count(typed, 5, en()),
            (0, "5 holes: the most is 100,000, so this is left out.".into())
        );
    }
}

#[test]
fn the_export_is_one_table_of_plain_numbers() {
    let die = Tally::of(Model::Die, [1200, 0, 0, 0, 0, 0]);
    let tallies = [
        (text::LAB_BEANS, real([0; 6])),
        (text::LAB_DIE, die),
        (text::TEACH_REAL_BEANS, real([2, 4, 10, 10, 5, 1])),
    ];
    for lang in [en(), es()] {
        let table = csv(&table(&tallies, lang));
        assert!(table.starts_with('\u{feff}') && table.ends_with("\r\n"));
        assert_eq!(table.lines().map(|line| line.split(',').count()).collect::<Vec<_>>(), [7; 13]);
    }
    let table = csv(&table(&tallies, es()));
    assert!(table.contains("\r\n\"Un dado\",1,1200,200.0,100.0,16.7,\"\"\r\n"));
    assert!(table.contains("\r\n\"Frijoles de verdad\",0,2,1.0,6.3,3.1,50\r\n"));
}

#[test]
fn all_32_outcomes_are_pictured_and_one_is_ringed() {
    let picture = charts::outcomes(Some(0b10110));
    assert_eq!(picture.matches("<ellipse").count(), 32 * 5);
    assert_eq!(picture.matches("<circle").count(), 32 * 5 / 2);
    let ringed: Vec<&str> = picture.split("<g ").filter(|way| way.contains(r#"stroke-width="4""#)).collect();
    assert_eq!(ringed.iter().map(|way| way.matches("<circle").count()).collect::<Vec<_>>(), [3]);
}

#[test]
fn only_the_part_of_a_sum_that_is_no_number_is_left_out() {
    let (count, problem) = read_count("10+12+9x", 2, en());
    assert_eq!(count, 22);
    assert!(problem.contains("“9x” is not a whole number"), "{problem}");
}

#[test]
fn half_the_holes_in_the_wrong_shape_is_not_called_fair() {
    for counts in [[100; 6], [0, 0, 0, 20, 0, 0]] {
        assert!(fairness(&real(counts), en()).contains("seldom give that pattern"), "{counts:?}");
    }
}

#[test]
fn a_run_that_is_cut_short_still_has_every_throw() {
    let mut experiment = Experiment::new(FAIR, 7);
    assert!(experiment.ask(10_000));
    experiment.advance();
    experiment.finish();
    assert_eq!((experiment.beans, experiment.die.throws()), (thrown(FAIR, 10_000).beans, 10_000));
}
