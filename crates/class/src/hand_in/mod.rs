//! One pair's game, tally or answers, with the code that carries it.

pub(crate) mod code;
mod played;

use patolli_game::{Game, Kind, MAX_NAME_CHARS, Player, clip, clip_name};
use patolli_link::class_name;
use patolli_present::words::NamedRules;
use patolli_rules::Dice;
use patolli_store::Save;

pub use self::played::{End, Played};
use crate::{
    lab::{FAIR, MAX_COUNT, Model, Prediction, Tally},
    lesson::{Lesson, MAX_ANSWER_CHARS},
};

/// What was handed in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Work {
    /// A game.
    Game(Box<Played>),
    /// A tally of real beans.
    Tally {
        /// How often each number of holes came up.
        counts: [u32; 6],
        /// What the pair expected beforehand, in the bean lab.
        prediction: Option<Prediction>,
        /// How often it had been changed, so that a correction replaces what it corrects.
        edits: u32,
    },
    /// A lesson's predictions and answers.
    Answers {
        /// Which lesson.
        lesson: Lesson,
        /// Each question's letter, with the number of the chosen option or the words that were typed.
        answers: Vec<(char, String)>,
    },
}

/// Where throws come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// Pupils' own beans.
    Real,
    /// The game's.
    Screen,
}

/// Who hands something in, and when.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sender {
    /// The team's name, or nothing.
    pub name: String,
    /// The class's name, or nothing.
    pub class: String,
    /// The same in every part of one pair's lesson, so that the parts stay together with any name or none.
    pub notebook: Option<u32>,
    /// The sender's clock, in seconds since 1970, so that a corrected name wins whichever code arrives first.
    pub time: u32,
    /// The day that a teacher first took it in. Only a saved class and an exported table give it.
    pub date: String,
}

/// A piece of work on its way to the teacher, or kept there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    /// The same however often, and at whatever stage, the work is handed in.
    id: u32,
    work: Work,
    sender: Sender,
    code: String,
}

impl HandIn {
    /// The longest name for a team, in characters.
    pub const MAX_NAME_CHARS: usize = 32;

    /// Work from nobody in particular; see [`HandIn::sent_by`].
    pub fn new(id: u32, work: Work) -> HandIn {
        HandIn { id, work, sender: Sender::default(), code: String::new() }.sent_by(Sender::default())
    }

    /// A kept game, unless it is damaged.
    pub fn of_save(save: &Save) -> Option<HandIn> {
        let game = save.game().ok()?;
        // Pairs who play on from one shared replay have its id in common, but not their seeds.
        let id = save.id ^ game.seed().for_computer(0) as u32;
        Some(HandIn::new(id, Work::Game(Played::of(&game, save.rules(), save.standing.ended).into())))
    }

    /// A game that came as a replay's link or file, and so is known only by what it holds.
    pub(crate) fn of_record(game: &Game, rules: NamedRules) -> HandIn {
        let id = code::checksum(&game.record().export(game.players()));
        HandIn::new(id, Work::Game(Played::of(game, rules, false).into()))
    }

    /// The same work, from this sender.
    #[must_use]
    pub fn sent_by(self, mut sender: Sender) -> HandIn {
        sender.name = clip_name(&sender.name, HandIn::MAX_NAME_CHARS);
        let mut code = format!("{}-i{:08x}", code::START, self.id);
        let notebook = sender.notebook.map(|id| format!("{id:x}")).unwrap_or_default();
        let time = if sender.time > 0 { format!("{:x}", sender.time) } else { String::new() };
        let optional =
            [('l', &sender.name), ('k', &sender.class), ('n', &notebook), ('w', &time), ('d', &sender.date)];
        for (tag, value) in optional.into_iter().filter(|(_, value)| !value.is_empty()) {
            code::push(&mut code, tag, value);
        }
        match &self.work {
            Work::Game(played) => played.write(&mut code),
            Work::Tally { counts, prediction, edits } => {
                counts.iter().for_each(|count| code::push(&mut code, 'c', &count.to_string()));
                prediction.inspect(|prediction| code::push(&mut code, 'e', &prediction.index().to_string()));
                code::push(&mut code, 'v', &edits.to_string());
            }
            Work::Answers { lesson, answers } => {
                code::push(&mut code, 'q', lesson.name());
                for (letter, answer) in answers {
                    code::push(&mut code, 'a', &format!("{letter}{answer}"));
                }
            }
        }
        HandIn { code: code::seal(code), sender, ..self }
    }

    /// Reads a code without checking its game against the rules.
    pub fn read(code: &str) -> Option<HandIn> {
        (code.starts_with(code::START) && code::is_intact(code)).then_some(())?;
        let fields = code::Fields::of(code);
        let text = |tag| fields.text(tag).unwrap_or_default();
        let sender = Sender {
            name: fields.text('l').map(|name| clip_name(&name, HandIn::MAX_NAME_CHARS)).unwrap_or_default(),
            class: fields.text('k').map(|class| class_name(&class)).unwrap_or_default(),
            notebook: fields.number('n', 16),
            time: fields.number('w', 16).unwrap_or(0),
            date: Some(text('d')).filter(|date| is_date(date)).unwrap_or_default(),
        };
        Some(HandIn { id: fields.number('i', 16)?, work: read_work(&fields)?, sender, code: code.into() })
    }

    /// All of it, in letters, digits, `-` and `_`.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// The link that brings some hand-ins to the class's page, given the address of any page of the site.
    pub fn link(parts: &[HandIn], page: &str) -> String {
        let codes: String = parts.iter().map(HandIn::code).collect();
        format!("{}teach.html{}{codes}", page.trim_end_matches(|c| c != '/'), code::ROUTE)
    }

    /// A name for its file that no other pair's has.
    pub fn file_name(&self) -> String {
        format!("patolli-{:08x}.txt", self.id)
    }

    /// What it is.
    pub fn work(&self) -> &Work {
        &self.work
    }

    /// Who it is from.
    pub fn sender(&self) -> &Sender {
        &self.sender
    }

    /// The game, if it is one.
    pub fn played(&self) -> Option<&Played> {
        if let Work::Game(played) = &self.work { Some(played) } else { None }
    }

    /// Its throws from one source, or from any.
    pub fn tally(&self, source: Option<Source>) -> Tally {
        match &self.work {
            Work::Game(game) if game.rules.rules.dice() == Dice::Die => {
                Tally::of(Model::Die, game.counts(source))
            }
            Work::Game(game) => Tally::of(Model::Beans(FAIR), game.counts(source)),
            Work::Tally { counts, .. } if source != Some(Source::Screen) => {
                Tally::of(Model::Beans(FAIR), *counts)
            }
            Work::Tally { .. } | Work::Answers { .. } => Tally::new(Model::Beans(FAIR)),
        }
    }

    /// The team's name, or else those that the players typed, in the order of their seats.
    pub fn names(&self) -> Vec<&str> {
        let typed = self.played().into_iter().flat_map(|played| &played.players).map(|player| &*player.name);
        match self.sender.name.as_str() {
            "" => typed.filter(|name| !name.is_empty()).collect(),
            team => vec![team],
        }
    }

    /// A name for each seat of its game. People who typed none go by their team's, with a number if there are several.
    pub fn seat_names(&self) -> Vec<String> {
        let players = self.played().map_or(&[][..], |played| &played.players);
        let people = players.iter().filter(|player| player.kind == Kind::Human).count();
        let name = |(seat, player): (usize, &Player)| match (player.name.as_str(), self.sender.name.as_str())
        {
            ("", team) if team.is_empty() || player.kind != Kind::Human => String::new(),
            ("", team) if people == 1 => team.into(),
            ("", team) => format!("{} {}", clip(team, MAX_NAME_CHARS - 2), seat + 1),
            (own, _) => own.into(),
        };
        players.iter().enumerate().map(name).collect()
    }

    /// What is kept when the same work comes again as `new`: its furthest stage, under its latest name.
    pub(crate) fn updated_by(&self, new: &HandIn) -> HandIn {
        // Codes of the second release have no time, so of two equals the later to arrive is the correction.
        let wins = |order: std::cmp::Ordering| order.is_gt() || (order.is_eq() && new.id == self.id);
        let by_time = new.sender.time.cmp(&self.sender.time);
        let furthest = if wins(new.stage().cmp(&self.stage()).then(by_time)) { new } else { self };
        let [latest, other] = if wins(by_time) { [new, self] } else { [self, new] }.map(HandIn::sender);
        let mut sender = latest.clone();
        if latest.name.is_empty() {
            sender.name.clone_from(&other.name);
            // A game's stage needs no time, so there the time stays with the name, which a later one may correct.
            sender.time =
                if self.played().is_some() && !other.name.is_empty() { other.time } else { latest.time };
        }
        if sender == furthest.sender { furthest.clone() } else { furthest.clone().sent_by(sender) }
    }

    /// Of two stages of one work, the greater is the later, or else the one that says more.
    fn stage(&self) -> (bool, usize, bool, bool, bool) {
        match &self.work {
            Work::Game(game) => {
                let is_stopped = game.end == End::Stopped;
                (game.end == End::Won, game.throws(), is_stopped, game.seed.is_some(), game.has_names())
            }
            Work::Tally { edits, .. } => (false, *edits as usize, false, false, false),
            Work::Answers { .. } => Default::default(),
        }
    }
}

fn read_work(fields: &code::Fields) -> Option<Work> {
    if let Some(lesson) = fields.text('q') {
        let answer = |field: String| {
            let mut characters = field.chars();
            Some((characters.next()?, clip(characters.as_str(), MAX_ANSWER_CHARS)))
        };
        let answers = fields.all('a').filter_map(answer).collect();
        return Some(Work::Answers { lesson: Lesson::named(&lesson)?, answers });
    }
    let counts = fields.all('c').map(|count| count.parse().ok().filter(|count| *count <= MAX_COUNT));
    match counts.collect::<Option<Vec<u32>>>()?.try_into() {
        Ok(counts) => {
            let prediction = fields.number('e', 10).and_then(|index| Prediction::ALL.get(index as usize));
            Some(Work::Tally { counts, prediction: prediction.copied(), edits: fields.number('v', 10)? })
        }
        Err(_) => Played::read(fields).map(|played| Work::Game(played.into())),
    }
}

fn is_date(text: &str) -> bool {
    text.len() == "2026-12-25".len() && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-')
}
