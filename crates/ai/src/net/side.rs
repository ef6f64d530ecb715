//! One seat's prospects: the journey left to it, and what its next throw may bring.

use patolli_rules::{MAX_SEATS, Position, Rules, Seat, Step};

use super::journey::{Cost, Journeys, add};
use super::patience::Patience;

/// Roughly how likely a stone this many squares behind is to land here within a few throws, in 32nds.
const PURSUIT: [u8; 14] = [0, 1, 3, 8, 14, 15, 13, 10, 8, 7, 6, 5, 4, 3];

#[derive(Clone, Copy, Default)]
pub struct Side {
    /// Stones not yet home.
    pub left: usize,
    /// The whole journey, as if the stones travelled in pairs, averaged over the pairings.
    pub journey: Cost,
    /// The journey of the two rearmost stones, which are likely to finish the game.
    pub rear_pair: Cost,
    pub rear: Cost,
    /// The whole journey in turns, for stones that wait for good throws: a little, and a lot.
    pub patient: [f32; 2],
    /// Turns of that journey that the next throw should save.
    pub gain: f32,
    /// Chances that the next throw has no move, must pay a toll, can throw again, can capture.
    pub stuck: f32,
    pub must_pay: f32,
    pub again: f32,
    pub shot: f32,
    /// Turns that it stands to lose to a capture: on a rival's next throw, and soon after.
    pub risk_now: f32,
    pub risk_soon: f32,
}

/// What is worked out once for a rule set.
#[derive(Clone, Debug)]
pub struct Tables {
    journeys: Journeys,
    patience: Patience,
}

impl Tables {
    pub fn new(rules: &Rules) -> Tables {
        Tables { journeys: Journeys::new(rules), patience: Patience::new(rules) }
    }

    /// Every seat's side; those not in the game are left empty.
    pub fn sides(&self, rules: &Rules, position: &Position) -> [Side; MAX_SEATS] {
        let mut sides = [Side::default(); MAX_SEATS];
        for seat in (0..rules.players()).filter(|seat| position.in_game(*seat)) {
            self.plan_journey(&mut sides[seat], rules, position, seat);
            self.look_at_throw(&mut sides, rules, position, seat);
        }
        sides
    }

    #[inline]
    fn plan_journey(&self, side: &mut Side, rules: &Rules, position: &Position, seat: Seat) {
        let mut steps: [Step; 8] = [0; 8];
        side.left = position.waiting(seat).into();
        for step in position.on_board(seat) {
            steps[side.left] = step;
            side.left += 1;
        }
        // A last stone is paired with one that is home.
        steps[side.left] = rules.home();
        let paired = side.left.max(2);
        let share = 1.0 / (paired - 1) as f32;
        for front in 0..paired {
            let [little, lot] = self.patience.turns(steps[front]);
            side.patient = [side.patient[0] + little, side.patient[1] + lot];
            for rear in 0..front {
                add(&mut side.journey, self.journeys.pair(steps[rear], steps[front]), share);
            }
        }
        side.rear_pair = *self.journeys.pair(steps[0], steps[1]);
        side.rear = *self.journeys.alone(steps[0]);
    }

    #[inline]
    fn look_at_throw(&self, sides: &mut [Side; MAX_SEATS], rules: &Rules, position: &Position, seat: Seat) {
        let (faces, moves) = (rules.dice().faces(), position.moves_by_face(rules, seat));
        let one_outcome = 1.0 / f32::from(rules.dice().outcomes());
        let targets = position.rivals(rules, seat) & rules.capture_steps();
        let mut throws = [Default::default(); 6];
        for (index, (face, weight)) in faces.into_iter().enumerate() {
            let distance = rules.distance(face);
            let (landings, odds) = (moves[index].advanced(distance), f32::from(weight) * one_outcome);
            let chance = |happens: bool| odds * f32::from(happens);
            let gains = landings.map(|to| self.patience.gain(to - distance, to));
            let side = &mut sides[seat];
            side.gain +=
                odds * gains.reduce(|most, gain| if gain > most { gain } else { most }).unwrap_or(0.0);
            side.stuck += chance(face > 0 && landings.is_empty());
            side.must_pay += chance(!landings.is_empty() && landings & rules.toll_steps() == landings);
            side.again += chance(!(landings & rules.again_steps()).is_empty());
            side.shot += chance(!(landings & targets).is_empty());
            throws[index] = (landings, odds);
        }
        for target in targets {
            let Some((owner, step)) = position.occupant(rules, rules.square(seat, target)) else { continue };
            let loss = self.journeys.alone(0)[0][0] - self.journeys.alone(step)[0][0];
            let pursuit =
                |from: Step| PURSUIT.get(usize::from(target.wrapping_sub(from))).copied().unwrap_or(0);
            let mut pursuers = pursuit(0) * u8::from(position.waiting(seat) > 0);
            position.on_board(seat).for_each(|from| pursuers += pursuit(from));
            sides[owner].risk_soon += loss * f32::from(pursuers) / 32.0;
            for (landings, odds) in throws {
                sides[owner].risk_now += loss * odds * f32::from(landings.contains(target));
            }
        }
    }
}
