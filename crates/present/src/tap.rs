//! What a tap on the board means. Squares are small, so the nearest legal target wins.

use patolli_rules::{Refusal, Seat, Step};

use crate::{
    layout::{Layout, Point, SQUARE, Stone},
    say,
    scene::Scene,
    text::{self, Lang, append},
    words,
};

/// What a tap on the board comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tap {
    /// The move from a step.
    Move(Step),
    /// Why the tap was refused, or what the square does. Empty where there is nothing to say.
    Say(String),
}

/// How far from a legal target a tap still means it.
const FORGIVEN: i32 = SQUARE * 3 / 2;
/// Within this, a tap is on the thing itself.
const DIRECT: i32 = SQUARE * 6 / 10;

impl Scene {
    /// What a tap at a point means.
    pub fn tap(&self, point: Point, lang: Lang) -> Tap {
        let layout = Layout::new(&self.rules);
        let stones = layout.stones(&self.position);
        let touched = stones
            .iter()
            .filter(|stone| stone.at.within(point, SQUARE * 45 / 100))
            .min_by_key(|stone| stone.at.gap(point));
        let reach = if touched.is_some() { DIRECT } else { FORGIVEN };
        if let Some(from) = self.nearest_move(&layout, &stones, point, reach) {
            return Tap::Move(from);
        }
        let squares = (0..self.rules.board().squares())
            .filter(|square| layout.square(*square).within(point, SQUARE * 3 / 4));
        let square = squares.min_by_key(|square| layout.square(*square).gap(point));
        let mut said = touched.map(|stone| self.refusal(stone, lang)).unwrap_or_default();
        if let Some(square) = square.filter(|_| said.is_empty() || self.choices.is_empty()) {
            append(&mut said, &words::square(&self.rules, self.seated(), square, lang));
        }
        if said.is_empty() {
            said = self.off_the_cross(&layout, point, lang);
        }
        if said.is_empty() && !self.choices.is_empty() {
            said = text::REFUSED_FAR.get(lang).into();
        }
        Tap::Say(said)
    }

    /// Whether the stone from a step, let go at a point, has been dragged far enough to make its move.
    pub fn takes_drop(&self, from: Step, point: Point) -> bool {
        let layout = Layout::new(&self.rules);
        self.choices.iter().filter(|choice| choice.from == from).any(|choice| {
            let path = layout.path(&self.position, self.seat(), from, choice.to);
            let targets = [path[path.len() - 1], layout.step(self.seat(), choice.to)];
            targets
                .iter()
                .any(|target| target.within(point, FORGIVEN) && target.gap(point) < path[0].gap(point))
        })
    }

    /// What the pot or a house is for.
    fn off_the_cross(&self, layout: &Layout, point: Point, lang: Lang) -> String {
        let has_house = |seat: &Seat| {
            (0..self.rules.stones())
                .any(|slot| layout.house(*seat, slot).within(point, layout.house_size() * 6 / 10))
        };
        match (0..self.rules.players()).find(has_house) {
            Some(seat) => say!(lang, HOUSES, name = words::name(self.seated(), seat, lang)),
            None if layout.pot().is_some_and(|pot| pot.within(point, SQUARE)) => {
                words::pot(&self.rules, lang)
            }
            None => String::new(),
        }
    }

    fn nearest_move(&self, layout: &Layout, stones: &[Stone], point: Point, reach: i32) -> Option<Step> {
        let seat = self.seat();
        let mut best = (reach * reach, None);
        for choice in &self.choices {
            let movers = stones.iter().filter(|stone| (stone.seat, stone.step) == (seat, choice.from));
            let drawn = movers.map(|stone| stone.at).chain([layout.landing(&self.position, seat, choice.to)]);
            // The square of home counts too, but yields to a stone that enters on that same square.
            let gaps =
                drawn.map(|target| target.gap(point)).chain([layout.step(seat, choice.to).gap(point) + 1]);
            if let Some(gap) = gaps.min().filter(|gap| *gap < best.0) {
                best = (gap, Some(choice.from));
            }
        }
        best.1
    }

    fn refusal(&self, stone: &Stone, lang: Lang) -> String {
        let name = |seat| words::name(self.seated(), seat, lang);
        let own = Some(stone.seat) == self.position.to_throw() && self.players.is_human(stone.seat);
        match self.thrown.filter(|_| !self.choices.is_empty()) {
            None if own => text::REFUSED_THROW.get(lang).into(),
            None => String::new(),
            Some(_) if !own => say!(lang, REFUSED_THEIRS, name = name(stone.seat)),
            Some((face, _)) => match self.position.refusal(&self.rules, face, stone.step) {
                Some(Refusal::NeedsOne) => text::REFUSED_ONE.get(lang).into(),
                Some(Refusal::Overshoots { needs }) => say!(lang, REFUSED_EXACT, distance = needs),
                Some(Refusal::OwnStone) => text::REFUSED_OWN.get(lang).into(),
                Some(Refusal::Blocked { by }) => say!(lang, REFUSED_BLOCKED, name = name(by)),
                Some(Refusal::Blank | Refusal::NoStone) | None => String::new(),
            },
        }
    }
}
