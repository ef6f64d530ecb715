//! The coach's words. The computer picks the move; this finds what sets it apart from the others.

use patolli_rules::{Position, Rules, Seat, Step, Steps};

use crate::{
    Game, Record,
    text::{self, Lang, Msg},
    view::{Choice, Effect, Scene},
};

/// The letter of the offered move from `best`, and why it is best. A lone move needs no reason.
pub fn advice(scene: &Scene, best: Step, lang: Lang) -> Option<(char, String)> {
    let choice =
        scene.choices.iter().find(|choice| choice.from == best).filter(|_| scene.choices.len() > 1)?;
    let beads = scene.position.beads(scene.seat());
    Some((choice.letter, reason(scene, choice).fill(lang, &[&beads])))
}

fn reason(scene: &Scene, best: &Choice) -> Msg {
    let (rules, seat) = (&scene.rules, scene.seat());
    let others = || scene.choices.iter().filter(|other| other.from != best.from);
    let pays = |choice: &Choice| choice.effects.iter().any(|effect| matches!(effect, Effect::Pays(_)));
    // True only of a move that is top on a measure, and better there than some other move.
    let excels = |measure: &dyn Fn(&Choice) -> i32| {
        others().all(|other| measure(other) <= measure(best))
            && others().any(|other| measure(other) < measure(best))
    };
    let reach = |choice: &Choice, steps: Steps| {
        odds_of_reaching(rules, &choice.after, seat, &|to| steps.contains(to))
    };
    match best.effects.first() {
        Some(Effect::Wins) => text::HINT_WINS,
        Some(Effect::Captures) => text::HINT_CAPTURES,
        Some(Effect::Home) => text::HINT_HOME,
        Some(Effect::Again) => text::HINT_AGAIN,
        Some(Effect::Pays(_) | Effect::GoesOut) => text::HINT_PAYS,
        None if others().any(pays) && scene.position.beads(seat) == 0 => text::HINT_AVOIDS_TOLL_BROKE,
        None if others().any(pays) => text::HINT_AVOIDS_TOLL,
        None if excels(&|choice| -exposure(rules, &choice.after, seat)) => {
            let escapes = exposure(rules, &best.after, seat) < exposure(rules, &scene.position, seat);
            if escapes { text::HINT_ESCAPES } else { text::HINT_SAFE }
        }
        None if excels(&|choice| odds_of_reaching(rules, &choice.after, seat, &|to| to == rules.home())) => {
            text::HINT_EASIER_HOME
        }
        None if excels(&|choice| reach(choice, rules.again_steps())) => text::HINT_MORE_ENDS,
        None if excels(&|choice| -reach(choice, rules.toll_steps())) => text::HINT_FEWER_TOLLS,
        None if best.from == 0 => text::HINT_ENTERS,
        None => text::HINT_BEST,
    }
}

/// The weight of the faces with which one of a seat's stones would reach a wanted step.
fn odds_of_reaching(rules: &Rules, position: &Position, seat: Seat, wanted: &dyn Fn(Step) -> bool) -> i32 {
    let reaches = |face| {
        let mut movers = position
            .stones(rules, seat)
            .filter(|from| *from < rules.home() && (*from > 0 || position.may_enter(rules, seat, face)));
        face > 0 && movers.any(|from| wanted(from + rules.distance(face)))
    };
    rules
        .dice()
        .faces()
        .into_iter()
        .filter(|(face, _)| reaches(*face))
        .map(|(_, weight)| i32::from(weight))
        .sum()
}

/// How likely rivals' next throws are to land on a seat's stones where they can capture.
fn exposure(rules: &Rules, position: &Position, seat: Seat) -> i32 {
    let rivals = (0..rules.players()).filter(|rival| *rival != seat && position.in_game(*rival));
    let threat = |rival| {
        let captures = |to| {
            rules.capture_steps().contains(to)
                && position.on_board(seat).contains(rules.step_at(seat, rules.square(rival, to)))
        };
        odds_of_reaching(rules, position, rival, &captures)
    };
    rivals.map(threat).sum()
}

/// For each face: how often a seat threw it, and ten times how often the odds expect it.
pub fn tally(record: &Record, seat: Seat) -> [(u32, u32); 6] {
    let dice = record.rules().dice();
    let thrown = || record.turns().iter().enumerate().filter(|(turn, _)| record.seat_at(*turn) == seat);
    let (throws, outcomes) = (thrown().count() as u32, u32::from(dice.outcomes()));
    dice.faces().map(|(face, weight)| {
        (
            thrown().filter(|(_, turn)| turn.0 == face).count() as u32,
            (throws * u32::from(weight) * 10 + outcomes / 2) / outcomes,
        )
    })
}

/// A sourced fact to go with a game's result.
pub fn fact(game: &Game) -> Msg {
    use text::*;
    let facts = [FACT_MAT, FACT_RUBBER, FACT_TEN, FACT_ON_END, FACT_FOUR, FACT_XPUJIL, FACT_NAME];
    facts[game.record().turns().len() % facts.len()]
}
