//! A game as it is handed in, which can be counted without being played through.

use patolli_game::{Colour, Command, Game, Kind, Phase, Player, Players, Record, Seed};
use patolli_link::Link;
use patolli_present::{scene::leaders, words::NamedRules};
use patolli_rules::{Face, Position, Rules, Seat, Variant};

use super::{Source, code};

/// A throw has six faces and at most six moves, so a turn is one digit in base 36.
const MOVES: u32 = 6;
const RADIX: u32 = 36;
/// Two games that open with so many of the same turns did not do so by chance.
const TELLING_TURNS: usize = 24;

/// How far a game got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// It was still being played.
    Unfinished,
    /// It was stopped with End now.
    Stopped,
    /// Someone won.
    Won,
}

/// A pair's game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    /// Its rule set.
    pub rules: NamedRules,
    /// Who played.
    pub players: Vec<Player>,
    /// Who started.
    pub first: Seat,
    /// The shared seed that gave its throws, with the number of the game.
    pub seed: Option<(String, u32)>,
    /// Whether people tapped in their own throws.
    pub real_beans: bool,
    /// How far it got.
    pub end: End,
    /// The winner, or whoever was ahead.
    pub leaders: Vec<Seat>,
    /// Each is its face's place among the faces, times six, plus its move's among the legal moves.
    turns: String,
    /// Each throw's place among the faces.
    pub(crate) faces: Vec<u8>,
    /// How often each face came up, for each [`Source`].
    counts: [[u32; 6]; 2],
}

impl Played {
    pub(crate) fn of(game: &Game, rules: NamedRules, is_stopped: bool) -> Played {
        let (record, mut turns) = (game.record(), String::new());
        for (turn, &(face, from)) in record.turns().iter().enumerate() {
            let choice =
                record.position_at(turn).moves(game.rules(), face).position(|step| Some(step) == from);
            let digit = u32::from(face - lowest_face(game.rules())) * MOVES + choice.unwrap_or(0) as u32;
            turns.extend(char::from_digit(digit, RADIX));
        }
        let seed = match game.seed() {
            Seed::Shared { text, game: number } if game.inherited().is_none() => {
                Some((text.clone(), *number))
            }
            _ => None,
        };
        let end = match (game.is_over(), is_stopped) {
            (true, _) => End::Won,
            (false, true) => End::Stopped,
            (false, false) => End::Unfinished,
        };
        Played {
            rules,
            players: game.players().first(game.rules().players()).to_vec(),
            first: record.first(),
            seed,
            real_beans: game.real_beans(),
            end,
            leaders: leaders(game.rules(), game.position()),
            turns,
            faces: Vec::new(),
            counts: Default::default(),
        }
        .counted()
    }

    /// The computer throws on the screen even against real beans, and only playing through says which turns were its.
    fn counted(mut self) -> Played {
        let has_computer = self.players.iter().any(|player| player.kind != Kind::Human);
        let mixed = (self.real_beans && has_computer).then(|| self.game()).flatten();
        let lowest = lowest_face(&self.rules.rules);
        self.faces = self.choices().map(|(face, _)| face - lowest).collect();
        for (turn, face) in self.faces.iter().enumerate() {
            let by_person =
                mixed.as_ref().is_none_or(|game| game.players().is_human(game.record().seat_at(turn)));
            let source = if self.real_beans && by_person { Source::Real } else { Source::Screen };
            self.counts[source as usize][usize::from(*face)] += 1;
        }
        self
    }

    pub(crate) fn write(&self, code: &mut String) {
        for player in &self.players {
            let kind = Kind::ALL.iter().position(|kind| *kind == player.kind).unwrap_or(0);
            code::push(code, 'p', &format!("{kind}{}{}", player.colour as usize, player.name));
        }
        code::push(code, 'r', Link::to_rules(self.rules).query().trim_start_matches("?preset="));
        if let Some((text, number)) = &self.seed {
            code::push(code, 's', text);
            code::push(code, 'g', &number.to_string());
        }
        let mut facts = format!("{}{}{}", self.first, usize::from(self.real_beans), self.end as usize);
        self.leaders.iter().for_each(|seat| facts += &seat.to_string());
        code::push(code, 'f', &facts);
        code::push(code, 't', &self.turns);
    }

    pub(crate) fn read(fields: &code::Fields) -> Option<Played> {
        let (query, mut players) = (fields.text('r')?, Players::default());
        let rules = Rules::parse(&format!("preset={query}")).ok()?;
        for (seat, player) in fields.all('p').enumerate().take(rules.players()) {
            let (marks, name) = player.split_at_checked(2)?;
            let [kind, colour] = digits(marks)?[..] else { return None };
            players.set_kind(seat, *Kind::ALL.get(kind)?);
            players.set_colour(seat, *Colour::ALL.get(colour)?);
            players.set_name(seat, name);
        }
        let [first, real_beans, end, ref leaders @ ..] = digits(&fields.text('f')?)?[..] else {
            return None;
        };
        let played = Played {
            rules: NamedRules::new(rules, query.split('&').next().and_then(Variant::named)),
            players: players.first(rules.players()).to_vec(),
            first,
            seed: fields.text('s').zip(fields.number('g', 10)),
            real_beans: real_beans == 1,
            end: *[End::Unfinished, End::Stopped, End::Won].get(end)?,
            leaders: leaders.to_vec(),
            turns: fields.text('t').filter(|turns| turns.chars().all(|turn| turn.is_digit(RADIX)))?,
            faces: Vec::new(),
            counts: Default::default(),
        };
        leaders.iter().chain([&first]).all(|seat| *seat < rules.players()).then(|| played.counted())
    }

    /// Each turn's face, and its move's place among the legal ones.
    fn choices(&self) -> impl Iterator<Item = (Face, usize)> {
        let lowest = lowest_face(&self.rules.rules);
        let digits = self.turns.chars().filter_map(|turn| turn.to_digit(RADIX));
        digits.map(move |digit| ((digit / MOVES) as Face + lowest, (digit % MOVES) as usize))
    }

    /// How many throws it has.
    pub fn throws(&self) -> usize {
        self.turns.len()
    }

    pub(crate) fn counts(&self, source: Option<Source>) -> [u32; 6] {
        let both = || std::array::from_fn(|face| self.counts[0][face] + self.counts[1][face]);
        source.map_or_else(both, |source| self.counts[source as usize])
    }

    /// Plays it through, unless a turn is not legal.
    pub fn game(&self) -> Option<Game> {
        let rules = self.rules.rules;
        let start = Record::starting_at(rules, Position::start(&rules, self.first).ok()?);
        let mut game = Game::resume(start, Players::seated(&self.players), Seed::Drawn(0), Some(0));
        for (face, choice) in self.choices() {
            let is_thrown = game.apply(Command::Show(face));
            let Phase::Choose { mut moves, .. } = game.phase() else { return None };
            let from = moves.nth(choice);
            (is_thrown && (from.is_some() || choice == 0) && game.apply(Command::Move(from))).then_some(())?;
        }
        Some(game)
    }

    /// Whether the engine finds it legal, with the end that it claims and the throws of the seed that it names.
    pub(crate) fn is_true(&self) -> bool {
        let is_seeded = |(text, game): (String, u32)| {
            let (seed, dice) = (Seed::Shared { text, game }, self.rules.rules.dice());
            self.choices().enumerate().all(|(throw, (face, _))| seed.face(dice, throw) == face)
        };
        self.seed.clone().is_none_or(is_seeded)
            && self.game().is_some_and(|game| {
                game.is_over() == (self.end == End::Won)
                    && leaders(game.rules(), game.position()) == self.leaders
            })
    }

    /// Who won, or alone led when it was stopped.
    pub fn winner(&self) -> Option<Seat> {
        self.leaders.first().copied().filter(|_| self.leaders.len() == 1 && self.end != End::Unfinished)
    }

    /// The turn, counted from 0, at which it and another first differ.
    pub fn parts_from(&self, other: &Played) -> Option<usize> {
        self.turns.bytes().zip(other.turns.bytes()).position(|(ours, theirs)| ours != theirs)
    }

    /// Its first turns, which any copy of it shares.
    pub(crate) fn opening(&self) -> &str {
        &self.turns[..self.turns.len().min(TELLING_TURNS)]
    }

    /// Whether one is a copy of the other, as an export is. Pairs who share a seed may well play alike.
    pub(crate) fn is_copy_of(&self, other: &Played) -> bool {
        let is_alike = || match self.throws().min(other.throws()) {
            TELLING_TURNS.. => self.parts_from(other).is_none(),
            1.. => self.turns == other.turns && self.players == other.players && self.has_names(),
            0 => false,
        };
        (self.seed.is_none() || other.seed.is_none())
            && (self.rules.rules, self.first) == (other.rules.rules, other.first)
            && is_alike()
    }

    /// Whether any player typed a name.
    pub fn has_names(&self) -> bool {
        self.players.iter().any(|player| !player.name.is_empty())
    }
}

fn lowest_face(rules: &Rules) -> Face {
    rules.dice().faces()[0].0
}

fn digits(text: &str) -> Option<Vec<usize>> {
    text.chars().map(|digit| Some(digit.to_digit(10)? as usize)).collect()
}
