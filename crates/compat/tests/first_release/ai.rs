use patolli_ai::*;
use patolli_rules::{MAX_SEATS, Position, Preset};
use std::{error::Error, iter::repeat_with};

exhaustive!(Level: Level::Easy, Level::Medium, Level::Hard);
exhaustive!(WeightsError: WeightsError::WrongFormat, WeightsError::Damaged);

implement!([Clone]: Forecast, Review, Search);
implement!([Clone + PartialEq]: Weights);
implement!([Clone + Default + PartialEq]: Report);
implement!([Copy + PartialEq]: Mistake);
implement!([Copy + Eq]: Level, Outlook);
implement!([Copy + Eq + Error]: WeightsError);

fn weights() -> Weights {
    Weights::from_bytes(include_bytes!("../../../ai/weights.bin")).unwrap()
}

fn finish<T>(slice: impl FnMut() -> Option<T>) -> T {
    repeat_with(slice).flatten().next().unwrap()
}

#[test]
fn weights_are_taken_apart_and_put_together() {
    let Weights { duel, crowd } = weights();
    let rebuilt = Weights { duel, crowd };
    assert_eq!(rebuilt.network(&Preset::Quick.rules()), &rebuilt.duel);
    assert_eq!(Weights::from_bytes(&rebuilt.to_bytes()), Ok(weights()));
    assert_eq!(Weights::from_bytes(b"something else"), Err(WeightsError::WrongFormat));
    const { assert!(Weights::LIMIT > 0f32) };
}

#[test]
fn every_level_moves() {
    let (rules, weights) = (Preset::Quick.rules(), weights());
    let position = Position::start(&rules, 0).unwrap();
    assert_eq!(Level::ALL.map(Level::name), ["easy", "medium", "hard"]);
    assert!(Level::named("hard").is_some_and(Level::needs_weights));
    for level in Level::ALL {
        let mut search = Search::new(&rules, &position, 3, level, 7u64);
        assert_eq!(finish(|| search.run(Some(&weights))), 0u8);
    }
}

#[test]
fn a_review_and_a_forecast_give_structs_that_a_caller_can_build() {
    let (rules, weights) = (Preset::Quick.rules(), weights());
    let mut review = Review::new(&rules, 0, vec![(3, Some(0)), (0, None)]);
    let Report { chances, luck, given_away, mistakes } = finish(|| review.run(&weights));
    assert_eq!((chances.len(), given_away, mistakes.len()), (3, [0f32; MAX_SEATS], 0));
    let mistake = Mistake { turn: 0usize, seat: 0usize, played: 0u8, better: 3u8, cost: 0.5f32 };
    assert_ne!(Report { chances, luck, given_away, mistakes: vec![mistake] }, Report::default());

    let mut forecast = Forecast::new(&rules);
    let outlook = finish(|| forecast.run());
    let Outlook { games, median_throws, first_wins_percent, ran_out_percent, .. } = outlook;
    assert!(games > 0u32 && median_throws > 0u32 && first_wins_percent > 0u8);
    assert_eq!(
        outlook,
        Outlook { games, median_throws, first_wins_percent, ran_out_percent, unfinished_percent: 0u8 }
    );
}
