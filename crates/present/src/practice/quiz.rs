//! Which move is best? The question, the verdict, and what each move was worth.

use patolli_ai::{
    Mistake, Review,
    practice::{Idea, Puzzle},
};
use patolli_rules::Step;

use crate::{
    art, say,
    scene::{Choice, Scene},
    text::{self, Lang},
    words::{self, Precision, Reason},
};

/// A question on the moves that a [`Scene`] offers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quiz {
    /// Each move's step, its chance of winning, and how far it trails the best, in points as they are shown.
    moves: Vec<(Step, i32, i32)>,
    precision: Precision,
    /// The best move.
    pub best: Step,
    /// In Practice: what the position is about.
    pub idea: Option<Idea>,
    /// In Review: the move that was made in the game.
    pub played: Option<Step>,
    /// The reader's move, unless they have made none.
    pub chosen: Option<Step>,
    /// Whether the answer is on show.
    pub is_answered: bool,
}

/// One move, as the verdict lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The move's letter on the board.
    pub letter: char,
    /// Whether it is the best, or as good.
    pub is_best: bool,
    /// Its chance of winning, in words.
    pub chance: String,
    /// How it compares with the best, and who chose it.
    pub standing: String,
    /// In Practice: the odds that it leaves, in words.
    pub odds: String,
    /// The throws that make up those odds, as markup.
    pub beans: String,
}

impl Quiz {
    /// A position of Practice.
    pub fn of_puzzle(puzzle: &Puzzle) -> Quiz {
        let best = puzzle.chances.iter().max_by_key(|(_, chance)| *chance).map_or(0, |(from, _)| *from);
        let chances = puzzle.chances.map(|(from, chance)| (from, f32::from(chance) / 1000.0));
        Quiz { idea: Some(puzzle.idea), ..Quiz::new(&chances, best, Precision::under(&Puzzle::rules())) }
    }

    /// A mistake that a review has found.
    pub fn of_mistake(review: &Review, mistake: &Mistake, precision: Precision) -> Quiz {
        Quiz {
            played: Some(mistake.played),
            ..Quiz::new(review.moves_at(mistake.turn), mistake.better, precision)
        }
    }

    fn new(chances: &[(Step, f32)], best: Step, precision: Precision) -> Quiz {
        let top = chances.iter().find(|(from, _)| *from == best).map_or(0.0, |(_, chance)| *chance);
        let shown = |(from, chance): &(Step, f32)| {
            let cost = precision.cost(top - chance);
            // Taking the rounded cost from the rounded best keeps the two figures from disagreeing.
            (*from, precision.points(top) - if precision.is_slight(cost) { 0 } else { cost }, cost)
        };
        let moves = chances.iter().map(shown).collect();
        Quiz { moves, precision, best, idea: None, played: None, chosen: None, is_answered: false }
    }

    fn cost(&self, from: Step) -> i32 {
        self.moves.iter().find(|known| known.0 == from).map_or(0, |known| known.2)
    }

    /// Whether the reader has chosen the best move, or one too close to it to call.
    pub fn is_right(&self) -> bool {
        self.chosen.is_some_and(|chosen| self.cost(chosen) == 0)
    }

    /// The question or, once it is answered, the verdict.
    pub fn sentence(&self, scene: &Scene, lang: Lang) -> String {
        let name = words::name(scene.seated(), scene.seat(), lang);
        let face = scene.thrown.map_or(0, |(face, _)| face);
        self.verdict(scene, lang).unwrap_or_else(|| say!(lang, QUIZ_ASK, name = name, face = face))
    }

    fn verdict(&self, scene: &Scene, lang: Lang) -> Option<String> {
        let choice = |from: Step| scene.choices.iter().find(|choice| choice.from == from);
        let best = choice(self.best).filter(|_| self.is_answered)?;
        let Some(chosen) = self.chosen.and_then(choice) else {
            return words::second_thought(scene, self.played?, self.best, lang);
        };
        let reason = |other: &Choice| {
            let found = match self.idea {
                Some(idea) => Reason::of_idea(idea, scene, best, other),
                None => Reason::find(scene, best, &[other]),
            };
            let beads = scene.position.beads(scene.seat());
            found.map_or_else(|| text::HINT_BEST.get(lang).into(), |reason| reason.say(beads, lang))
        };
        Some(if chosen == best {
            let other = self.played.and_then(choice).or(scene.choices.iter().find(|other| *other != best))?;
            say!(lang, QUIZ_RIGHT, letter = best.letter, reason = reason(other))
        } else if self.is_right() {
            say!(lang, QUIZ_AS_GOOD, letter = chosen.letter)
        } else {
            say!(lang, QUIZ_WRONG, chosen = chosen.letter, letter = best.letter, reason = reason(chosen))
        })
    }

    /// Every move on offer, by letter.
    pub fn answers(&self, scene: &Scene, lang: Lang) -> Vec<Answer> {
        scene.choices.iter().map(|choice| self.answer(scene, choice, lang)).collect()
    }

    fn answer(&self, scene: &Scene, choice: &Choice, lang: Lang) -> Answer {
        let (rough, cost) = (self.precision.is_rough(), self.cost(choice.from));
        let mut standing = vec![match cost {
            _ if choice.from == self.best => text::QUIZ_BEST.get(lang).into(),
            0 => text::QUIZ_EQUAL.get(lang).into(),
            _ if self.precision.is_slight(cost) => text::QUIZ_SLIGHTLY_LESS.get(lang).into(),
            _ => say!(lang, QUIZ_LESS, rough = rough, count = cost),
        }];
        for (whose, label) in [(self.chosen, text::QUIZ_CHOSEN), (self.played, text::QUIZ_PLAYED)] {
            standing.extend((whose == Some(choice.from)).then(|| label.get(lang).to_owned()));
        }
        let percent = self.moves.iter().find(|known| known.0 == choice.from).map_or(0, |known| known.1);
        let (odds, beans) = self.idea.map(|idea| odds(idea, scene, choice, lang)).unwrap_or_default();
        Answer {
            letter: choice.letter,
            is_best: cost == 0,
            chance: say!(lang, QUIZ_WINS, rough = rough, percent = percent),
            standing: standing.join(" · "),
            odds,
            beans,
        }
    }
}

/// How likely a move makes an idea, in words and in beans.
fn odds(idea: Idea, scene: &Scene, choice: &Choice, lang: Lang) -> (String, String) {
    let (rules, seat) = (&scene.rules, scene.seat());
    if idea.comes_at(rules, &scene.position, seat, choice.to) {
        return (say!(lang, ODDS_NOW, idea = idea.name()), String::new());
    }
    let (faces, outcomes) = (idea.faces(rules, &choice.after, seat), rules.dice().outcomes());
    let said = say!(lang, ODDS_NEXT, idea = idea.name(), count = faces.weight(), outcomes = outcomes);
    (said, art::odds(&faces, outcomes))
}
