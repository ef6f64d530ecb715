//! Which moves a throw allows, and why the others are refused.

use crate::{Face, MAX_SEATS, MAX_TRIES, Position, Refusal, Rules, Seat, Start, Step, Steps};

impl Position {
    /// The legal moves for the seat to throw; none once the game is won, or for a face that the dice lack.
    #[inline]
    pub fn moves(&self, rules: &Rules, face: Face) -> Steps {
        if face == 0 || self.victory.is_some() || !rules.dice().has(face) {
            return Steps::default();
        }
        self.moves_onto(rules, self.current(), face, self.open_steps(rules, self.current()))
    }

    /// The moves that a seat would have with each of [`Dice::faces`](crate::Dice::faces), were it to throw now.
    #[inline]
    pub fn moves_by_face(&self, rules: &Rules, seat: Seat) -> [Steps; 6] {
        let open = self.open_steps(rules, seat);
        let mut moves = [Steps::default(); 6];
        for (moves, (face, _)) in
            moves.iter_mut().zip(rules.dice().faces()).filter(|(_, (face, _))| *face > 0)
        {
            *moves = self.moves_onto(rules, seat, face, open);
        }
        moves
    }

    /// The steps on which a seat may land.
    #[inline]
    fn open_steps(&self, rules: &Rules, seat: Seat) -> Steps {
        let blocked = self.on_board(seat).0 | (self.rivals(rules, seat).0 & !rules.capture_steps().0);
        Steps((rules.lap().0 & !blocked) | rules.home_step().0)
    }

    #[inline]
    fn moves_onto(&self, rules: &Rules, seat: Seat, face: Face, open: Steps) -> Steps {
        let entering = (self.waiting(seat) > 0) & self.may_enter(rules, seat, face);
        Steps((self.on_board(seat).0 | u128::from(entering)) & (open.0 >> (rules.distance(face) % 64)))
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
        if !rules.clockwise(1) {
            return self.rivals_either_way(rules, seat);
        }
        let (board, players) = (rules.board(), rules.players());
        // One path is another turned by whole arms. `% 64` changes nothing, but lets the compiler use a short shift.
        let seen = |other: Seat, arms_ahead: u8| {
            let (theirs, ahead) = (self.on_board(other).0, arms_ahead * board.period());
            (theirs << (ahead % 64)) | (theirs >> ((board.squares() - ahead) % 64))
        };
        let steps = if players == 2 {
            seen(seat ^ 1, 2)
        } else {
            (1..4).fold(0, |steps, arms| steps | seen((seat % 4 + usize::from(arms)) % 4, arms))
        };
        Steps(steps & rules.lap().0)
    }

    fn rivals_either_way(&self, rules: &Rules, seat: Seat) -> Steps {
        let (squares, seat) = (rules.board().squares(), seat % MAX_SEATS);
        let seen = |other: Seat| {
            let (theirs, start) = (self.on_board(other).0, rules.starts_seen_by(seat)[other]);
            let (theirs, ahead) = if rules.clockwise(other) == rules.clockwise(seat) {
                (theirs, start - 1)
            } else {
                // Read backwards, a path has its start square last.
                (theirs.reverse_bits() >> (126 - squares), start)
            };
            (theirs << ahead) | (theirs >> (squares - ahead))
        };
        let others = (0..rules.players()).filter(|other| *other != seat);
        Steps(others.fold(0, |steps, other| steps | seen(other)) & rules.lap().0)
    }
}
