//! What sets one move apart from another. The computer picks the move; this finds something true to say of it.

use patolli_ai::practice::{Faces, Idea};
use patolli_rules::{Position, Rules, Seat};

use crate::{
    say,
    scene::{Choice, Consequence, Scene},
    text::{self, Lang},
};

/// Something that is true of one move, and false of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It wins the game.
    Wins,
    /// It does not cost the last bead.
    Survives,
    /// It captures.
    Captures,
    /// It takes a stone home.
    Home,
    /// It gives another throw.
    Again,
    /// It pays no toll.
    AvoidsToll,
    /// It leaves no stone where a rival's next throw could capture it.
    Safe,
    /// It leaves a rival fewer throws that capture.
    Safer,
    /// It leaves more throws with which to capture.
    Threatens,
    /// It leaves more throws that take a stone home.
    EasierHome,
    /// It leaves more throws that reach a rounded end.
    MoreEnds,
    /// It leaves fewer throws that force a toll.
    FewerTolls,
    /// It brings a stone in.
    Enters,
}

impl Reason {
    /// The weightiest reason that holds for `best` against every one of the `others`.
    pub fn find(scene: &Scene, best: &Choice, others: &[&Choice]) -> Option<Reason> {
        use Reason::*;
        let all = [
            Wins, Survives, Captures, Home, Again, AvoidsToll, Safe, Safer, Threatens, EasierHome, MoreEnds,
            FewerTolls, Enters,
        ];
        all.into_iter().find(|reason| others.iter().all(|other| reason.holds(scene, best, other)))
    }

    /// The way in which an idea speaks for `best` against the `other`.
    pub fn of_idea(idea: Idea, scene: &Scene, best: &Choice, other: &Choice) -> Option<Reason> {
        let reasons = match idea {
            Idea::Reach => [Reason::Safe, Reason::Safer],
            Idea::Ambush => [Reason::Captures, Reason::Threatens],
            Idea::Triangle => [Reason::AvoidsToll, Reason::FewerTolls],
            Idea::Again => [Reason::Again, Reason::MoreEnds],
            Idea::Exact => [Reason::Home, Reason::EasierHome],
            _ => return None,
        };
        reasons.into_iter().find(|reason| reason.holds(scene, best, other))
    }

    fn holds(self, scene: &Scene, best: &Choice, other: &Choice) -> bool {
        let (rules, seat) = (&scene.rules, scene.seat());
        let does = |choice: &Choice, effect: Consequence| choice.consequences.contains(&effect);
        let only = |effect| does(best, effect) && !does(other, effect);
        let pays =
            |choice: &Choice| choice.consequences.iter().any(|effect| matches!(effect, Consequence::Pays(_)));
        let goes_on = |choice: &Choice| {
            ![Consequence::Wins, Consequence::WinsRound, Consequence::GoesOut]
                .iter()
                .any(|end| does(choice, *end))
        };
        let danger = |choice: &Choice| danger(rules, &choice.after, seat);
        let next = |choice: &Choice, idea: Idea| idea.faces(rules, &choice.after, seat).weight();
        let likelier = |idea| next(best, idea) > next(other, idea);
        match self {
            Reason::Wins => only(Consequence::Wins),
            Reason::Survives => !does(best, Consequence::GoesOut) && does(other, Consequence::GoesOut),
            Reason::Captures => only(Consequence::Captures),
            Reason::Home => only(Consequence::Home),
            Reason::Again => only(Consequence::Again),
            Reason::AvoidsToll => !pays(best) && pays(other),
            Reason::Enters => best.from == 0 && other.from > 0,
            _ if !goes_on(best) || !goes_on(other) => false,
            Reason::Safe => danger(best) == 0 && danger(other) > 0,
            Reason::Safer => danger(best) < danger(other),
            // A chance of something next throw is no merit beside a move that does it now.
            Reason::Threatens => !does(other, Consequence::Captures) && likelier(Idea::Ambush),
            Reason::EasierHome => !does(other, Consequence::Home) && likelier(Idea::Exact),
            Reason::MoreEnds => !does(other, Consequence::Again) && likelier(Idea::Again),
            Reason::FewerTolls => !pays(best) && next(best, Idea::Triangle) < next(other, Idea::Triangle),
        }
    }

    /// What follows "it", for a mover who holds so many `beads`.
    pub(crate) fn say(self, beads: u8, lang: Lang) -> String {
        let message = match self {
            Reason::AvoidsToll => return say!(lang, HINT_AVOIDS_TOLL, count = beads),
            Reason::Wins => text::HINT_WINS,
            Reason::Survives => text::HINT_SURVIVES,
            Reason::Captures => text::HINT_CAPTURES,
            Reason::Home => text::HINT_HOME,
            Reason::Again => text::HINT_AGAIN,
            Reason::Safe => text::HINT_SAFE,
            Reason::Safer => text::HINT_SAFER,
            Reason::Threatens => text::HINT_THREATENS,
            Reason::EasierHome => text::HINT_EASIER_HOME,
            Reason::MoreEnds => text::HINT_MORE_ENDS,
            Reason::FewerTolls => text::HINT_FEWER_TOLLS,
            Reason::Enters => text::HINT_ENTERS,
        };
        message.get(lang).into()
    }
}

/// The weight of the faces with which each rival could capture one of a seat's stones.
fn danger(rules: &Rules, position: &Position, seat: Seat) -> u8 {
    let rivals = (0..rules.players()).filter(|rival| *rival != seat && position.in_game(*rival));
    rivals.map(|rival| Faces::capturing(rules, position, rival, seat).weight()).sum()
}
