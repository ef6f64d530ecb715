//! One pair's game or tally, with the code that carries it.

use patolli_game::{Game, clip};
use patolli_present::{
    classroom::{FAIR, MAX_COUNT, Model, Prediction, Tally},
    say,
    text::{self, Lang},
    words::{self, NamedRules},
};
use patolli_rules::Dice;
use patolli_store::Save;

use super::{End, Played, code};

/// What was handed in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Work {
    /// A game.
    Game(Box<Played>),
    /// A tally of real beans.
    Tally {
        /// What the pair expected beforehand.
        prediction: Option<Prediction>,
        /// How often it had been changed, so that a correction replaces what it corrects.
        edits: u32,
    },
}

/// A game or a tally on its way to the teacher, or kept there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    /// The same however often, and at whatever stage, the work is handed in.
    id: u32,
    label: String,
    work: Work,
    counts: [u32; 6],
    code: String,
}

impl HandIn {
    /// The longest name for a team, in characters.
    pub const MAX_LABEL_CHARS: usize = 32;

    /// A kept game, unless it is damaged.
    pub fn of_save(save: &Save) -> Option<HandIn> {
        let game = save.game().ok()?;
        // Pairs who play on from one shared replay have its id in common, but not their seeds.
        let id = save.id ^ game.seed().for_computer(0) as u32;
        Some(HandIn::of_game(id, Played::of(&game, save.rules(), save.standing.ended)))
    }

    /// A game that came as a replay's link or file, and so is known only by what it holds.
    pub(super) fn of_record(game: &Game, rules: NamedRules) -> HandIn {
        let id = code::checksum(&game.record().export(game.players()));
        HandIn::of_game(id, Played::of(game, rules, false))
    }

    fn of_game(id: u32, played: Played) -> HandIn {
        HandIn::new(id, played.counts(), Work::Game(played.into()))
    }

    /// A tally that has no history, and so is known only by its counts and its label.
    pub fn of_counts(counts: [u32; 6], label: &str) -> HandIn {
        let id = code::checksum(&format!("{counts:?}{label}"));
        HandIn::new(id, counts, Work::Tally { prediction: None, edits: 0 }).labelled(label)
    }

    pub(super) fn new(id: u32, counts: [u32; 6], work: Work) -> HandIn {
        HandIn { id, label: String::new(), work, counts, code: String::new() }.labelled("")
    }

    /// The same, under a team's name.
    #[must_use]
    pub fn labelled(mut self, label: &str) -> HandIn {
        let mut code = format!("{}-i{:08x}", code::START, self.id);
        self.label = clip(label.trim_ascii(), HandIn::MAX_LABEL_CHARS);
        if !self.label.is_empty() {
            code::push(&mut code, 'l', &self.label);
        }
        match &self.work {
            Work::Game(played) => played.write(&mut code),
            Work::Tally { prediction, edits } => {
                self.counts.iter().for_each(|count| code::push(&mut code, 'c', &count.to_string()));
                prediction.inspect(|prediction| code::push(&mut code, 'e', &prediction.index().to_string()));
                code::push(&mut code, 'v', &edits.to_string());
            }
        }
        HandIn { code: code::seal(code), ..self }
    }

    /// Reads a code without playing its game through.
    pub(crate) fn read(code: &str) -> Option<HandIn> {
        (code.starts_with(code::START) && code::is_intact(code)).then_some(())?;
        let number = |tag| code::value(code, tag)?.parse::<u32>().ok();
        let counts =
            code::values(code, 'c').map(|count| count.parse().ok().filter(|count| *count <= MAX_COUNT));
        let (counts, work) = match counts.collect::<Option<Vec<u32>>>()?.try_into() {
            Ok(counts) => {
                let prediction = number('e').and_then(|index| Prediction::ALL.get(index as usize).copied());
                (counts, Work::Tally { prediction, edits: number('v')? })
            }
            Err(_) => Played::read(code).map(|played| (played.counts(), Work::Game(played.into())))?,
        };
        let id = u32::from_str_radix(&code::value(code, 'i')?, 16).ok()?;
        let label = clip(&code::value(code, 'l').unwrap_or_default(), HandIn::MAX_LABEL_CHARS);
        Some(HandIn { id, label, work, counts, code: code.into() })
    }

    /// All of it, in letters, digits, `-` and `_`.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// The link that brings it to the class's page, given the address of any page of the site.
    pub fn link(&self, page: &str) -> String {
        format!("{}teach.html{}{}", page.trim_end_matches(|c| c != '/'), code::ROUTE, self.code)
    }

    /// A name for its file that no other pair's has.
    pub fn file_name(&self) -> String {
        format!("patolli-{:08x}.txt", self.id)
    }

    /// What it is.
    pub fn work(&self) -> &Work {
        &self.work
    }

    /// The game, if it is one.
    pub fn played(&self) -> Option<&Played> {
        if let Work::Game(played) = &self.work { Some(played) } else { None }
    }

    /// Its throws.
    pub fn tally(&self) -> Tally {
        let dice = self.played().map_or(Dice::Beans, |played| played.rules.rules.dice());
        Tally::of(if dice == Dice::Die { Model::Die } else { Model::Beans(FAIR) }, self.counts)
    }

    pub(super) fn label(&self) -> &str {
        &self.label
    }

    /// The team's name, or else those that the players typed, in the order of their seats.
    pub(super) fn names(&self) -> Vec<&str> {
        let typed = self.played().into_iter().flat_map(|played| &played.players).map(|player| &*player.name);
        if self.label.is_empty() {
            typed.filter(|name| !name.is_empty()).collect()
        } else {
            vec![&self.label]
        }
    }

    /// Whether it is the same work as another, perhaps at another stage.
    pub(super) fn is_same_as(&self, other: &HandIn) -> bool {
        match (self.played(), other.played()) {
            (Some(ours), Some(theirs)) => {
                (self.id == other.id && ours.rules.rules == theirs.rules.rules) || ours.is_copy_of(theirs)
            }
            (ours, theirs) => self.id == other.id && ours == theirs,
        }
    }

    /// Of two stages of one work, the greater is the later, or else the one that says more.
    pub(super) fn stage(&self) -> (bool, usize, bool, bool, bool) {
        let is_named = !self.names().is_empty();
        match &self.work {
            Work::Game(game) => {
                (game.end == End::Won, game.throws(), game.end == End::Stopped, game.seed.is_some(), is_named)
            }
            Work::Tally { edits, .. } => (false, *edits as usize, false, false, is_named),
        }
    }

    /// How it came out, as in "Ana won".
    pub fn outcome(&self, lang: Lang) -> String {
        let Some(Played { players, leaders, end, .. }) = self.played() else {
            return text::TEACH_TALLY.get(lang).into();
        };
        match (end, &leaders[..]) {
            (End::Won, [winner]) => say!(lang, TEACH_WON, name = words::name(players, *winner, lang)),
            (End::Stopped, _) => say!(lang, TEACH_STOPPED, lead = words::lead(players, leaders, lang)),
            _ => text::UNFINISHED.get(lang).into(),
        }
    }
}
