//! The coach's words: hints, second thoughts on a move, and a fact to end on.

use patolli_game::Game;
use patolli_rules::Step;

use super::{Reason, name};
use crate::{
    say,
    scene::{Choice, Scene},
    text::{self, Lang, Msg},
};

/// Why the offered move from `best` is better than all the others or, failing that, than one that it names.
pub fn hint(scene: &Scene, best: Step, lang: Lang) -> String {
    let (chosen, others): (Vec<&Choice>, Vec<&Choice>) =
        scene.choices.iter().partition(|choice| choice.from == best);
    let ([best], [_, ..]) = (&chosen[..], &others[..]) else { return text::HINT_ONLY.get(lang).into() };
    let reason = |others: &[&Choice]| reason(scene, best, others, lang);
    let against_one = |other: &&Choice| {
        Some(say!(lang, HINT_UNLIKE, letter = best.letter, other = other.letter, reason = reason(&[other])?))
    };
    let against_all = |reason: String| say!(lang, HINT_IS, letter = best.letter, reason = reason);
    let found = reason(&others).map(against_all).or_else(|| others.iter().find_map(against_one));
    found.unwrap_or_else(|| against_all(text::HINT_BEST.get(lang).into()))
}

/// Why the move from `better` was better than the one `played`.
pub fn second_thought(scene: &Scene, played: Step, better: Step, lang: Lang) -> Option<String> {
    let choice = |from: Step| scene.choices.iter().find(|choice| choice.from == from);
    let (played, better) = (choice(played)?, choice(better)?);
    let reason = reason(scene, better, &[played], lang).unwrap_or_else(|| text::HINT_BEST.get(lang).into());
    let name = name(scene.seated(), scene.seat(), lang);
    Some(say!(lang, BETTER, name = name, played = played.letter, better = better.letter, reason = reason))
}

fn reason(scene: &Scene, best: &Choice, others: &[&Choice], lang: Lang) -> Option<String> {
    Some(Reason::find(scene, best, others)?.say(scene.position.beads(scene.seat()), lang))
}

/// A sourced fact to go with a game's result.
pub fn fact(game: &Game) -> Msg {
    use text::*;
    let facts = [FACT_MAT, FACT_RUBBER, FACT_TEN, FACT_ON_END, FACT_FOUR, FACT_XPUJIL, FACT_NAME];
    facts[game.record().turns().len() % facts.len()]
}
