//! What a good player looks for, each as the throws that would bring it about.

use patolli_rules::{Face, Position, Rules, Seat, Step, Steps};

/// Something that makes one move better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Idea {
    /// Staying out of a rival's reach.
    Reach,
    /// Waiting where a rival's stone is within one's own.
    Ambush,
    /// Keeping off the triangles.
    Triangle,
    /// Landing on a rounded end, for another throw.
    Again,
    /// The exact throw home.
    Exact,
}

/// Some of the faces of the dice, each with its weight.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Faces {
    /// The lowest first.
    pub each: Vec<(Face, u8)>,
}

impl Faces {
    /// How many of the dice's outcomes show one of them.
    pub fn weight(&self) -> u8 {
        self.each.iter().map(|(_, weight)| weight).sum()
    }

    /// Those with which a `rival`, were it to throw now, could capture one of a seat's stones.
    pub fn capturing(rules: &Rules, position: &Position, rival: Seat, seat: Seat) -> Faces {
        let captures = |to: Step| {
            to < rules.home()
                && position.occupant(rules, rules.square(rival, to)).is_some_and(|(owner, _)| owner == seat)
        };
        Faces::landing(rules, position, rival, &|mut landings| landings.any(captures))
    }

    fn landing(rules: &Rules, position: &Position, seat: Seat, wanted: &dyn Fn(Steps) -> bool) -> Faces {
        let throws = rules.dice().faces().into_iter().zip(position.moves_by_face(rules, seat));
        let good = throws.filter(|((face, _), moves)| wanted(moves.advanced(rules.distance(*face))));
        Faces { each: good.map(|(face, _)| face).collect() }
    }
}

impl Idea {
    /// Every idea, the plainest first.
    pub const ALL: &[Idea] = &[Idea::Again, Idea::Triangle, Idea::Exact, Idea::Reach, Idea::Ambush];

    /// As a link spells it.
    pub fn name(self) -> &'static str {
        ["reach", "ambush", "triangle", "again", "exact"][self as usize]
    }

    /// The idea that a link calls `name`.
    pub fn named(name: &str) -> Option<Idea> {
        Idea::ALL.iter().copied().find(|idea| idea.name() == name)
    }

    /// Whether it is something to seek, and not to avoid.
    pub fn is_welcome(self) -> bool {
        !matches!(self, Idea::Reach | Idea::Triangle)
    }

    /// Whether a seat that moves to a step brings it about at once.
    pub fn comes_at(self, rules: &Rules, position: &Position, seat: Seat, to: Step) -> bool {
        self.steps(rules, position, seat).contains(to) || (self == Idea::Exact && to == rules.home())
    }

    /// The faces that would bring it about for a seat, as the stones now stand: the opponent's faces for
    /// [`Idea::Reach`], and otherwise the seat's own. A triangle counts only where no other move is legal.
    pub fn faces(self, rules: &Rules, position: &Position, seat: Seat) -> Faces {
        if self == Idea::Reach {
            return Faces::capturing(rules, position, position.opponent(seat), seat);
        }
        let steps = self.steps(rules, position, seat);
        Faces::landing(rules, position, seat, &|landings| match self {
            Idea::Exact => landings.contains(rules.home()),
            Idea::Triangle => !landings.is_empty() && landings & steps == landings,
            _ => !(landings & steps).is_empty(),
        })
    }

    fn steps(self, rules: &Rules, position: &Position, seat: Seat) -> Steps {
        match self {
            Idea::Ambush => position.rivals(rules, seat) & rules.capture_steps(),
            Idea::Triangle => rules.toll_steps(),
            Idea::Again => rules.again_steps(),
            Idea::Reach | Idea::Exact => Steps::default(),
        }
    }
}
