//! Playing one throw: the move, the payments, and the end of a round or of the game.

use core::hint::select_unpredictable;

use crate::{
    Event, Face, Goal, MAX_SEATS, Payee, PlayError, Position, Reason, Refusal, Rules, Seat, Step, Steps,
    Stuck, Victory,
};

impl Position {
    /// Plays a throw, with the step moved from if there is a legal move. An error changes nothing.
    #[inline]
    pub fn play(&mut self, rules: &Rules, face: Face, from: Option<Step>) -> Result<(), PlayError> {
        self.play_observed(rules, face, from, drop)
    }

    /// As [`Position::play`], telling `observe` what happens.
    #[inline]
    pub fn play_observed(
        &mut self,
        rules: &Rules,
        face: Face,
        from: Option<Step>,
        observe: impl FnMut(Event),
    ) -> Result<(), PlayError> {
        let seat = self.to_throw().ok_or(PlayError::GameOver)?;
        if !rules.dice().has(face) {
            return Err(PlayError::NoSuchFace(face));
        }
        let moves = self.moves(rules, face);
        match from {
            None if !moves.is_empty() => return Err(PlayError::MustMove),
            Some(from) if !moves.contains(from) => {
                let why = self.refusal(rules, face, from).unwrap_or(Refusal::NoStone);
                return Err(PlayError::Illegal { from, why });
            }
            _ => {}
        }
        Turn { position: self, rules, seat, observe }.play(face, from);
        Ok(())
    }

    /// Throws, and makes any legal move with equal odds, from 64 random bits. A won game stays as it is.
    /// Simulations use this because it finds the legal moves once, not twice.
    #[inline]
    pub fn play_at_random(&mut self, rules: &Rules, bits: u64) {
        let Some(seat) = self.to_throw() else { return };
        let face = rules.dice().face(bits & u64::from(u32::MAX));
        let from = self.moves(rules, face).pick((bits >> 32) as u32);
        Turn { position: self, rules, seat, observe: drop }.play(face, from);
    }
}

struct Turn<'a, F> {
    position: &'a mut Position,
    rules: &'a Rules,
    seat: Seat,
    observe: F,
}

/// `None` once the game is won, so that `?` skips the rest of the turn.
type GoesOn = Option<()>;

impl<F: FnMut(Event)> Turn<'_, F> {
    #[inline]
    fn tell(&mut self, event: Event) {
        (self.observe)(event);
    }

    /// The move must be legal.
    #[inline]
    fn play(mut self, face: Face, from: Option<Step>) {
        self.tell(Event::Thrown { seat: self.seat, face });
        // A victory cuts the turn short; that is all that `None` means here.
        let _ = match from {
            Some(from) => self.advance(from, from + self.rules.distance(face)),
            None => self.forfeit(face),
        };
    }

    #[inline]
    fn advance(&mut self, from: Step, to: Step) -> GoesOn {
        let (seat, rules) = (self.seat, self.rules);
        self.position.tries_used = 0;
        self.position.entered[seat] = true;
        self.position.waiting[seat] -= u8::from(from == 0);
        self.position.on_board[seat].0 &= !(1 << from);
        self.tell(Event::Moved { seat, from, to });
        if to == rules.home() {
            return self.arrive_home();
        }
        let captures = self.position.rivals(rules, seat).contains(to);
        let victim = if captures { self.position.occupant(rules, rules.square(seat, to)) } else { None };
        self.position.on_board[seat].0 |= 1 << to;
        if let Some((owner, step)) = victim {
            self.capture(owner, step)?;
        }
        if rules.toll_steps().contains(to) {
            self.pay(seat, self.opponent(), rules.toll(), Reason::Toll)?;
        }
        let again = rules.again_steps().contains(to);
        if again {
            self.tell(Event::ThrowAgain { seat });
        }
        self.position.seat = select_unpredictable(again, seat, self.position.opponent(seat)) as u8;
        Some(())
    }

    fn capture(&mut self, owner: Seat, step: Step) -> GoesOn {
        self.position.on_board[owner].0 &= !(1 << step);
        self.position.waiting[owner] += 1;
        self.tell(Event::Captured { by: self.seat, owner, step });
        if self.rules.capture_prize() {
            self.pay(owner, Payee::Seat(self.seat), 1, Reason::Capture)?;
        }
        Some(())
    }

    fn arrive_home(&mut self) -> GoesOn {
        let seat = self.seat;
        self.position.home[seat] += 1;
        self.tell(Event::WentHome { seat });
        if self.rules.home_prize() {
            self.collect(Reason::Home)?;
        }
        if self.position.home[seat] < self.rules.stones() {
            return self.pass();
        }
        match self.rules.goal() {
            Goal::Race => self.win(seat),
            Goal::Beads => self.end_round(),
        }
    }

    fn end_round(&mut self) -> GoesOn {
        self.tell(Event::WonRound { seat: self.seat });
        self.take_pot(self.seat);
        self.collect(Reason::Round)?;
        (0..self.rules.players()).for_each(|seat| self.recall_stones(seat));
        self.position.entered = [false; MAX_SEATS];
        self.position.round = self.position.round.saturating_add(1);
        self.pass()?;
        self.tell(Event::NewRound { round: self.position.round, first: self.position.current() });
        Some(())
    }

    fn forfeit(&mut self, face: Face) -> GoesOn {
        let seat = self.seat;
        self.tell(Event::NoMove { seat });
        let tries = self.position.tries_left(self.rules);
        if let Some(left @ 2..) = tries {
            self.position.tries_used += 1;
            self.tell(Event::TryAgain { seat, left: left - 1 });
            return Some(());
        }
        self.position.tries_used = 0;
        if face == 0 && tries.is_none() && self.rules.blank_pays() {
            self.pay(seat, Payee::Pot, 1, Reason::Blank)?;
        } else {
            match self.rules.stuck() {
                Stuck::Off => {}
                Stuck::Opponent => self.pay(seat, self.opponent(), 1, Reason::Stuck)?,
                Stuck::Pot => self.pay(seat, Payee::Pot, 1, Reason::Stuck)?,
            }
        }
        self.pass()
    }

    #[inline]
    fn pass(&mut self) -> GoesOn {
        self.position.seat = self.position.opponent(self.seat) as u8;
        Some(())
    }

    fn opponent(&self) -> Payee {
        Payee::Seat(self.position.opponent(self.seat))
    }

    /// One bead from the thrower's opponent.
    fn collect(&mut self, reason: Reason) -> GoesOn {
        self.pay(self.position.opponent(self.seat), Payee::Seat(self.seat), 1, reason)
    }

    fn pay(&mut self, from: Seat, to: Payee, owed: u8, reason: Reason) -> GoesOn {
        let beads = owed.min(self.position.beads[from]);
        self.position.beads[from] -= beads;
        match to {
            Payee::Seat(seat) => self.position.beads[seat] += beads,
            Payee::Pot => self.position.pot += beads,
        }
        self.tell(Event::Paid { from, to, beads, owed, reason });
        let ruined = self.rules.goal() == Goal::Beads && self.position.beads[from] == 0;
        if beads < owed || ruined { self.put_out(from) } else { Some(()) }
    }

    fn put_out(&mut self, seat: Seat) -> GoesOn {
        self.position.leave_game(seat);
        self.tell(Event::WentOut { seat });
        let survivor = self.position.opponent(seat);
        if self.position.opponent(survivor) == survivor {
            return self.win(survivor);
        }
        self.recall_stones(seat);
        Some(())
    }

    fn recall_stones(&mut self, seat: Seat) {
        self.position.on_board[seat] = Steps::default();
        self.position.home[seat] = 0;
        self.position.waiting[seat] = self.rules.stones();
    }

    fn take_pot(&mut self, seat: Seat) {
        let beads = core::mem::take(&mut self.position.pot);
        self.position.beads[seat] += beads;
        if beads > 0 {
            self.tell(Event::TookPot { seat, beads });
        }
    }

    fn win(&mut self, seat: Seat) -> GoesOn {
        let raced = self.rules.goal() == Goal::Race && self.position.home[seat] == self.rules.stones();
        let how = if raced { Victory::Home } else { Victory::Beads };
        self.take_pot(seat);
        self.position.seat = seat as u8;
        self.position.victory = Some(how);
        self.tell(Event::Won { seat, how });
        None
    }
}
