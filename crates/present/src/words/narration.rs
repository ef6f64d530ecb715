//! One short sentence for each event.

use patolli_rules::{Event, Face, Payee, Position, Reason, Refusal, Rules, Seat, Victory};

use patolli_game::{Game, Phase};

use crate::{
    join, say,
    text::{self, Lang, Msg, append},
};

/// Tells a game in a language.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub(super) game: &'a Game,
    pub(super) lang: Lang,
}

impl Narrator<'_> {
    /// A narrator for a game as it stands.
    pub fn new(game: &Game, lang: Lang) -> Narrator<'_> {
        Narrator { game, lang }
    }

    /// What a seat's player is called.
    pub fn name(&self, seat: Seat) -> String {
        super::name(self.game.players().first(self.game.rules().players()), seat, self.lang)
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

    /// As [`Narrator::latest`], for a listener who has already heard the throw.
    pub fn news(&self) -> String {
        match (self.game.phase(), self.game.record().turns().len()) {
            (Phase::Choose { .. }, _) | (_, 0) => self.latest(),
            (_, turns) => self.consequences(turns - 1),
        }
    }

    /// Who starts, and why.
    pub fn lot(&self) -> String {
        let mut said = String::new();
        if let Some(lot) = self.game.lot() {
            let mut throws = lot
                .throws
                .iter()
                .map(|(seat, face)| say!(self.lang, LOT_THROW, name = self.name(*seat), face = face));
            let throws = join(&mut throws, ", ");
            said = if lot.tied {
                say!(self.lang, LOT_TIE, throws = throws)
            } else {
                say!(self.lang, LOT, throws = throws)
            };
        }
        append(&mut said, &say!(self.lang, STARTS, name = self.name(self.game.record().first())));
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

    /// The throw of a turn, counted from 0, which stands alone while its move is on the way.
    pub fn throw_of(&self, turn: usize) -> String {
        let record = self.game.record();
        record.turns().get(turn).map(|(face, _)| self.throw(record.seat_at(turn), *face)).unwrap_or_default()
    }

    /// A word or two for a turn that captures, gets home or wins a round, and the seat that did it.
    pub fn headline(&self, turn: usize) -> Option<(String, Seat)> {
        let lang = self.lang;
        self.game.record().events_at(turn).into_iter().rev().find_map(|event| match event {
            Event::Captured { by, .. } => Some((text::HEADLINE_CAPTURE.get(lang).into(), by)),
            Event::WentHome { seat } => Some((text::WILL_GO_HOME.get(lang).into(), seat)),
            Event::WonRound { seat } if self.is_you(seat) => {
                Some((text::YOU_WIN_ROUND.get(lang).into(), seat))
            }
            Event::WonRound { seat } => Some((say!(lang, HEADLINE_ROUND, name = self.name(seat)), seat)),
            _ => None,
        })
    }

    fn is_you(&self, seat: Seat) -> bool {
        self.game.players().is_human(seat) && self.game.players().humans(self.game.rules().players()) == 1
    }

    fn throw(&self, seat: Seat, face: Face) -> String {
        match self.game.rules().distance(face) {
            0 => say!(self.lang, THROWS_BLANK, name = self.name(seat)),
            10 if self.game.rules().dice().has(0) => say!(self.lang, THROWS_TEN, name = self.name(seat)),
            distance if distance != face => {
                say!(self.lang, THROWS_COUNTING, name = self.name(seat), face = face, distance = distance)
            }
            _ => say!(self.lang, THROWS, name = self.name(seat), face = face),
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
                Event::Moved { seat, from: 0, to } => {
                    say!(lang, ENTERS, name = self.name(seat), distance = to)
                }
                Event::Moved { seat, from, to } => {
                    say!(lang, ADVANCES, name = self.name(seat), count = (to - from))
                }
                Event::Captured { owner, .. } => say!(self.lang, CAPTURES, name = self.name(owner)),
                Event::WentHome { seat } => say!(self.lang, GOES_HOME, name = self.name(seat)),
                Event::NoMove { seat } => {
                    why_stuck(record.rules(), record.position_at(turn), seat, record.turns()[turn].0)
                        .get(lang)
                        .into()
                }
                Event::TryAgain { left, .. } => say!(lang, TRIES_AGAIN, count = left),
                Event::ThrowAgain { .. } => text::AGAIN.get(lang).into(),
                Event::Paid { from, beads: 0, owed, .. } => {
                    say!(lang, CANNOT_PAY, name = self.name(from), count = owed)
                }
                Event::Paid { from, to: Payee::Pot, .. } => say!(self.lang, PAYS_POT, name = self.name(from)),
                Event::Paid { from, to: Payee::Seat(to), beads, reason, .. } => {
                    say!(
                        lang,
                        PAYS,
                        reason = spelled(reason),
                        name = self.name(from),
                        payee = self.name(to),
                        count = beads
                    )
                }
                Event::TookPot { seat, beads } => {
                    say!(lang, TAKES_POT, name = self.name(seat), count = beads)
                }
                Event::WentOut { seat } => say!(self.lang, GOES_OUT, name = self.name(seat)),
                Event::WonRound { seat } => say!(self.lang, WINS_ROUND, name = self.name(seat)),
                Event::NewRound { round, .. } => say!(lang, NEW_ROUND, number = round),
                Event::Won { seat, .. } => say!(self.lang, WINS, name = self.name(seat)),
            };
            append(&mut said, &sentence);
        }
        said
    }

    /// Every bead that changed hands in the last turn.
    pub fn last_payments(&self) -> String {
        let is_payment =
            |event: &Event| matches!(event, Event::Paid { beads: 1.., .. } | Event::TookPot { .. });
        self.tell(self.game.record().turns().len().saturating_sub(1), is_payment)
    }

    /// Who won, and why.
    pub fn result(&self) -> Option<(String, String)> {
        let winner = self.game.position().winner()?;
        let why = match self.game.position().victory()? {
            Victory::Home if self.is_you(winner) => text::YOU_WON_HOME.get(self.lang).into(),
            Victory::Home => say!(self.lang, WON_HOME, name = self.name(winner)),
            Victory::Beads => self.ruin()?,
        };
        let title = match self.is_you(winner) {
            true => text::YOU_WIN.get(self.lang).into(),
            false => say!(self.lang, WINS, name = self.name(winner)),
        };
        Some((title, why))
    }

    /// Who lost their last bead, and how.
    fn ruin(&self) -> Option<String> {
        let record = self.game.record();
        // Nothing is paid after the payment that ends a game.
        record.events_at(record.turns().len().checked_sub(1)?).into_iter().rev().find_map(|event| match event
        {
            Event::Paid { from, reason, .. } => {
                Some(say!(self.lang, WON_BEADS, name = self.name(from), reason = spelled(reason)))
            }
            _ => None,
        })
    }
}

/// As the messages select on it.
fn spelled(reason: Reason) -> &'static str {
    match reason {
        Reason::Toll => "toll",
        Reason::Blank => "blank",
        Reason::Stuck => "stuck",
        Reason::Home => "home",
        Reason::Capture => "capture",
        Reason::Round => "round",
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
