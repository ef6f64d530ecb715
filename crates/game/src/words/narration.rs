//! One short sentence for each event.

use patolli_rules::{Event, Face, Payee, Position, Reason, Refusal, Rules, Seat, Victory};

use crate::{
    Game, Phase, join,
    text::{self, Lang, Msg, append},
};

#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub game: &'a Game,
    pub lang: Lang,
}

impl Narrator<'_> {
    pub(super) fn name(&self, seat: Seat) -> &str {
        self.game.players().name(seat, self.lang)
    }

    fn about(&self, message: Msg, seat: Seat) -> String {
        message.fill(self.lang, &[&self.name(seat)])
    }

    /// What has just happened: the lot, the pending throw, or the last turn.
    pub fn latest(&self) -> String {
        match (self.game.phase(), self.game.record().turns().len()) {
            (Phase::Choose { seat, face, moves }, _) => {
                let mut said = self.throw(seat, face);
                if self.game.players().is_human(seat) && !moves.is_empty() {
                    append(
                        &mut said,
                        if moves.len() == 1 { text::PICK_ONLY } else { text::PICK }.get(self.lang),
                    );
                }
                said
            }
            (_, 0) => self.lot(),
            (_, turns) => self.turn(turns - 1),
        }
    }

    /// As [`Narrator::latest`], for the one line on the table: the end of a round or of a player
    /// crowds out the payments that led to it.
    pub fn headline(&self) -> String {
        let last = self
            .game
            .record()
            .turns()
            .len()
            .checked_sub(1)
            .filter(|_| !matches!(self.game.phase(), Phase::Choose { .. }));
        let is_ending = |event: &Event| {
            matches!(
                event,
                Event::WentOut { .. } | Event::WonRound { .. } | Event::NewRound { .. } | Event::Won { .. }
            )
        };
        last.map(|turn| self.tell(turn, is_ending))
            .filter(|endings| !endings.is_empty())
            .unwrap_or_else(|| self.latest())
    }

    /// As [`Narrator::latest`], for a listener who has already heard the throw.
    pub fn news(&self) -> String {
        match (self.game.phase(), self.game.record().turns().len()) {
            (Phase::Choose { .. }, _) | (_, 0) => self.latest(),
            (_, turns) => self.consequences(turns - 1),
        }
    }

    pub fn lot(&self) -> String {
        let mut said = String::new();
        if let Some(lot) = self.game.lot() {
            let mut throws = lot
                .throws
                .iter()
                .map(|(seat, face)| text::LOT_THROW.fill(self.lang, &[&self.name(*seat), face]));
            said =
                if lot.tied { text::LOT_TIE } else { text::LOT }.fill(self.lang, &[&join(&mut throws, ", ")]);
        }
        append(&mut said, &self.about(text::STARTS, self.game.record().first()));
        said
    }

    /// A whole turn, counted from 0. A move's sentence gives the distance, so only a pass needs its throw.
    pub fn turn(&self, turn: usize) -> String {
        let record = self.game.record();
        let mut said = match record.turns().get(turn) {
            Some((face, None)) => self.throw(record.seat_at(turn), *face),
            _ => String::new(),
        };
        append(&mut said, &self.consequences(turn));
        said
    }

    pub fn throw(&self, seat: Seat, face: Face) -> String {
        match self.game.rules().distance(face) {
            0 => self.about(text::THROWS_BLANK, seat),
            10 if self.game.rules().dice().has(0) => self.about(text::THROWS_TEN, seat),
            distance => text::THROWS.fill(self.lang, &[&self.name(seat), &distance]),
        }
    }

    fn consequences(&self, turn: usize) -> String {
        self.tell(turn, |_| true)
    }

    fn tell(&self, turn: usize, wanted: fn(&Event) -> bool) -> String {
        let (record, lang) = (self.game.record(), self.lang);
        let mut said = String::new();
        for event in record.events_at(turn).into_iter().filter(wanted) {
            let sentence = match event {
                Event::Thrown { .. } => continue,
                Event::Moved { to, .. } if to == record.rules().home() => continue,
                Event::Moved { seat, from: 0, to } => text::ENTERS.fill(lang, &[&self.name(seat), &to]),
                Event::Moved { seat, from, to } => {
                    text::ADVANCES.fill(lang, &[&self.name(seat), &(to - from)])
                }
                Event::Captured { owner, .. } => self.about(text::CAPTURES, owner),
                Event::WentHome { seat } => self.about(text::GOES_HOME, seat),
                Event::NoMove { seat } => {
                    why_stuck(record.rules(), record.position_at(turn), seat, record.turns()[turn].0)
                        .get(lang)
                        .into()
                }
                Event::TryAgain { left, .. } => text::TRIES_AGAIN.fill(lang, &[&left]),
                Event::ThrowAgain { .. } => text::AGAIN.get(lang).into(),
                Event::Paid { from, beads: 0, owed, .. } => {
                    text::CANNOT_PAY.fill(lang, &[&self.name(from), &owed])
                }
                Event::Paid { from, to: Payee::Pot, .. } => self.about(text::PAYS_POT, from),
                Event::Paid { from, to: Payee::Seat(to), beads, reason, .. } => {
                    let message = if reason == Reason::Toll { text::PAYS_TOLL } else { text::PAYS };
                    message.fill(lang, &[&self.name(from), &self.name(to), &beads])
                }
                Event::TookPot { seat, beads } => text::TAKES_POT.fill(lang, &[&self.name(seat), &beads]),
                Event::WentOut { seat } => self.about(text::GOES_OUT, seat),
                Event::WonRound { seat } => self.about(text::WINS_ROUND, seat),
                Event::NewRound { round, .. } => text::NEW_ROUND.fill(lang, &[&round]),
                Event::Won { seat, .. } => self.about(text::WINS, seat),
            };
            append(&mut said, &sentence);
        }
        said
    }

    /// Who won, and why.
    pub fn result(&self) -> Option<(String, String)> {
        let winner = self.game.position().winner()?;
        let why = match self.game.position().victory()? {
            Victory::Home => self.about(text::WON_HOME, winner),
            Victory::Beads => text::WON_BEADS.fill(self.lang, &[&(self.game.rules().players() - 1)]),
        };
        Some((self.about(text::WINS, winner), why))
    }
}

/// The one reason that every stone shares, if there is one.
pub(super) fn why_stuck(rules: &Rules, position: &Position, seat: Seat, face: Face) -> Msg {
    let mut reasons =
        position.stones(rules, seat).filter_map(|step| match position.refusal(rules, face, step)? {
            Refusal::NeedsOne => Some(text::NO_MOVE_ONE),
            Refusal::Overshoots { .. } => Some(text::NO_MOVE_EXACT),
            Refusal::OwnStone | Refusal::Blocked { .. } => Some(text::NO_MOVE_BLOCKED),
            Refusal::Blank | Refusal::NoStone => None,
        });
    reasons.next().filter(|first| reasons.all(|other| other == *first)).unwrap_or(text::NO_MOVE)
}
