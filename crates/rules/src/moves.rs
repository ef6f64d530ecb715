//! Which moves a throw allows, and why the others are refused.

use crate::{Face, MAX_TRIES, Position, Refusal, Rules, Seat, Start, Step, Steps};

impl Position {
    /// The legal moves for the seat to throw; none once the game is won, or for a face that the dice lack.
    #[inline]
    pub fn moves(&self, rules: &Rules, face: Face) -> Steps {
        if face == 0 || self.victory.is_some() || !rules.dice().has(face) {
            return Steps::default();
        }
        let seat = self.current();
        let distance = rules.distance(face);
        let own = self.on_board[seat].0;
        let entering = self.waiting[seat] > 0 && self.may_enter(rules, seat, face);
        let home = 1 << rules.home();
        let blocked = own | (self.rivals(rules, seat).0 & !rules.capture_steps().0);
        let open = home | ((home - 1) & !blocked);
        Steps((own | u128::from(entering)) & (open >> distance))
    }

    /// Why the seat to throw may not move from a step; `None` if it may.
    pub fn refusal(&self, rules: &Rules, face: Face, from: Step) -> Option<Refusal> {
        if self.moves(rules, face).contains(from) {
            return None;
        }
        let seat = self.current();
        let present = if from == 0 { self.waiting[seat] > 0 } else { self.on_board[seat].contains(from) };
        let to = from.saturating_add(rules.distance(face));
        Some(if !present {
            Refusal::NoStone
        } else if face == 0 {
            Refusal::Blank
        } else if from == 0 && !self.may_enter(rules, seat, face) {
            Refusal::NeedsOne
        } else if to > rules.home() {
            Refusal::Overshoots { needs: rules.home().saturating_sub(from) }
        } else {
            match self.occupant(rules, rules.square(seat, to)) {
                Some((by, _)) if by != seat => Refusal::Blocked { by },
                _ => Refusal::OwnStone,
            }
        })
    }

    /// Whether `start` lets this face bring in a stone of this seat.
    #[inline]
    pub fn may_enter(&self, rules: &Rules, seat: Seat, face: Face) -> bool {
        match rules.start() {
            Start::Easy => face > 0,
            Start::First if !self.has_entered(seat) => face > 0,
            Start::First | Start::Strict | Start::Tries => face == 1,
        }
    }

    /// Throws left to find a 1, the next included, while the seat to throw has such tries.
    #[inline]
    pub fn tries_left(&self, rules: &Rules) -> Option<u8> {
        let trying = rules.start() == Start::Tries && self.on_board[self.current()].is_empty();
        (trying && self.victory.is_none()).then(|| MAX_TRIES - self.tries_used)
    }

    /// The steps of `seat`'s path that hold other players' stones.
    #[inline]
    pub fn rivals(&self, rules: &Rules, seat: Seat) -> Steps {
        let board = rules.board();
        let mut steps = 0;
        for other in (0..rules.players()).filter(|other| *other != seat) {
            let ahead = (rules.corner(other) + 4 - rules.corner(seat)) % 4 * board.period();
            let theirs = self.on_board(other).0;
            steps |= (theirs << ahead) | (theirs >> (board.squares() - ahead));
        }
        Steps(steps & ((1 << board.squares()) - 1) << 1)
    }
}
