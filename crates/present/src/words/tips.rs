//! Each rule explains itself once, when it first matters.

use patolli_game::{Game, Phase};
use patolli_rules::{Dice, Event, Goal, Reason, Rule};

use super::{explain, narration::why_stuck};
use crate::{
    scene::{Choice, Consequence},
    text::{self, Lang, Msg},
};

/// The order is stored, as bits of `tips_seen`: add to the end.
#[derive(Clone, Copy)]
enum Tip {
    Path,
    Entering,
    Five,
    Capture,
    End,
    Triangle,
    Exact,
    Blank,
    Stuck,
    Prize,
    LowOnBeads,
    Rounds,
}

/// The first unseen tip that the latest throw or move calls for: its bit, and its text.
pub fn tip(game: &Game, seen: u32, lang: Lang) -> Option<(u32, String)> {
    let tip = called_for(game).into_iter().find(|tip| seen & 1 << *tip as u32 == 0)?;
    let rules = game.rules();
    let (say, rule) = (|message: Msg| message.get(lang).to_owned(), |key| explain(rules, key, lang));
    let text = match tip {
        Tip::Path => say(if rules.dice() == Dice::Beans { text::TIP_BEANS } else { text::TIP_DIE }),
        Tip::Entering => rule(Rule::Start),
        Tip::Five => rule(Rule::Five),
        Tip::Capture => rule(Rule::Capture),
        Tip::End => rule(Rule::Ends),
        Tip::Triangle => rule(Rule::Toll),
        Tip::Exact => say(text::HOW_EXACT),
        Tip::Blank => rule(Rule::Blank),
        Tip::Stuck => rule(Rule::Stuck),
        Tip::Prize => rule(Rule::Prizes),
        Tip::LowOnBeads => {
            say(if rules.goal() == Goal::Race { text::HOW_OUT_RACE } else { text::HOW_OUT_BEADS })
        }
        Tip::Rounds => rule(Rule::Goal),
    };
    Some((1 << tip as u32, text))
}

fn called_for(game: &Game) -> Vec<Tip> {
    let (rules, position) = (game.rules(), game.position());
    let mut tips = Vec::new();
    if let Phase::Choose { seat, face, moves } = game.phase() {
        if face == 5 && rules.distance(face) != face {
            tips.push(Tip::Five);
        }
        if !game.players().is_human(seat) {
            return tips;
        }
        match why_stuck(rules, position, seat, face) {
            _ if !moves.is_empty() => tips.push(Tip::Path),
            why if why == text::NO_MOVE_ONE => tips.push(Tip::Entering),
            why if why == text::NO_MOVE_EXACT => tips.push(Tip::Exact),
            _ => {}
        }
        for consequence in Choice::all(rules, position, face).iter().flat_map(|choice| &choice.consequences) {
            tips.push(match consequence {
                Consequence::Captures => Tip::Capture,
                Consequence::Again => Tip::End,
                Consequence::Pays(_) => Tip::Triangle,
                Consequence::Home | Consequence::Wins => Tip::Exact,
                Consequence::Earns => Tip::Prize,
                Consequence::WinsRound => Tip::Rounds,
                Consequence::GoesOut | Consequence::PutsOut => Tip::LowOnBeads,
            });
        }
    } else if let Some(turn) = game.record().turns().len().checked_sub(1).filter(|_| !game.is_over()) {
        for event in game.record().events_at(turn) {
            match event {
                Event::Captured { .. } => tips.push(Tip::Capture),
                Event::ThrowAgain { .. } => tips.push(Tip::End),
                Event::WonRound { .. } => tips.insert(0, Tip::Rounds),
                Event::Paid { from, reason, .. } => {
                    tips.push(match reason {
                        Reason::Toll => Tip::Triangle,
                        Reason::Blank => Tip::Blank,
                        Reason::Stuck => Tip::Stuck,
                        Reason::Home | Reason::Capture => Tip::Prize,
                        Reason::Round => Tip::Rounds,
                    });
                    tips.extend((position.beads(from) <= 1).then_some(Tip::LowOnBeads));
                }
                _ => {}
            }
        }
    }
    tips
}
