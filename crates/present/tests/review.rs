//! The figures of a review and of the record agree with each other.
mod support;

use patolli_ai::{Mistake, Report, Review, Weights};
use patolli_present::{
    art::Form,
    practice::Quiz,
    scene::Scene,
    words::{self, Precision},
};
use support::{en, game, play, rules};

/// The number in a text, or 0.
fn number(text: &str) -> i32 {
    text.replace("One point", "1").matches(char::is_numeric).collect::<String>().parse().unwrap_or(0)
}

#[test]
fn a_move_trails_the_best_by_the_difference_between_their_chances() {
    let weights = Weights::from_bytes(include_bytes!("../../ai/weights.bin")).unwrap();
    let mut slight = 0;
    for (query, seed) in
        (0..8).map(|seed| (if seed == 0 { "preset=clash" } else { "preset=clash&stones=3" }, seed))
    {
        let game = play(game(query, seed), 200);
        let mut review = Review::new(game.rules(), game.record().first(), game.record().turns().to_vec());
        let report = std::iter::repeat_with(|| review.run(&weights)).flatten().next().unwrap();
        for mistake in &report.mistakes {
            let scene = Scene::after(&game, mistake.turn)
                .offering(game.record().turns()[mistake.turn].0, mistake.turn);
            let answers =
                Quiz::of_mistake(&review, mistake, Precision::under(game.rules())).answers(&scene, en());
            let best = answers.iter().map(|answer| number(&answer.chance)).max().unwrap();
            for answer in answers {
                assert_eq!(best - number(&answer.chance), number(&answer.standing), "{answer:?}");
                slight += usize::from(answer.standing.starts_with("Slightly worse"));
            }
        }
    }
    assert!(slight > 0, "no move trailed by less than the rounding");
}

#[test]
fn the_mean_accuracy_is_the_mean_of_the_accuracies_listed() {
    let games = [56, 61, 71].map(|accuracy| Form::new(accuracy, 12, false));
    assert_eq!(words::form(games[0], &rules("preset=clash"), en()), "Accuracy about 56% · luck +12");
    assert_eq!(words::latest_form(&games, en()), "In your last 3 games your accuracy was about 63%.");
}

#[test]
fn a_listed_games_luck_is_rounded_as_its_review_rounds_it() {
    assert_eq!(words::form(Form::new(56, 12, false), &rules(""), en()), "Accuracy about 56% · luck +10");
}

#[test]
fn a_sides_mistakes_never_come_to_more_than_their_total() {
    let mistake = |cost| Mistake { turn: 4, seat: 0, played: 0, better: 3, cost };
    for (costs, total) in [(vec![0.021], 2.0), (vec![0.03, 0.03], 10.0)] {
        let given_away = [costs.iter().sum(), 0.0, 0.0, 0.0];
        let report =
            Report { mistakes: costs.into_iter().map(mistake).collect(), given_away, ..Report::default() };
        assert_eq!((Precision::under(&rules("")).report(&report).given_away[0] * 100.0).round(), total);
    }
}
