//! What the screen of a challenge or of a day's game shows, given what has been played on this device.

use patolli_ai::Review;
use patolli_game::Game;
use patolli_link::{Challenge, Entry, Terms};
use patolli_present::{
    scene::Scene,
    words::{Performance, Rivals},
};
use patolli_store::{FirstTry, Save, Tries};

/// The screen of a challenge or of a day's game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChallengePage {
    /// What is played.
    pub terms: Terms,
    /// What [`ChallengeAct::Play`](crate::ChallengeAct::Play) would do; `None` where it is not offered.
    pub next: Option<NextTry>,
    /// The rest.
    pub content: Content,
}

/// A way to play a page's throws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextTry {
    /// They have not been played here.
    First,
    /// A game with them has begun, and is not over.
    Continue,
    /// They have been played here before.
    Second,
}

/// What a page has to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// The reader has no result yet. Of a challenger it holds only the name, which may be empty.
    Invitation(Option<String>),
    /// The first try at a day's game.
    Day(Box<Played>),
    /// Two games, side by side.
    Comparison(Box<Comparison>),
}

/// One person's finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    /// As a link holds it.
    pub entry: Entry,
    /// Played through.
    pub game: Game,
}

impl Played {
    fn new(terms: &Terms, entry: Entry) -> Option<Played> {
        Some(Played { game: terms.replay(&entry.choices)?, entry })
    }

    /// How it went, with its accuracy if it has a whole `review`.
    pub fn performance(&self, review: Option<&Review>) -> Performance {
        let mut seats = 0..self.game.rules().players();
        let seat = seats.find(|seat| self.game.players().is_human(*seat)).unwrap_or_default();
        Performance {
            name: self.entry.name.clone(),
            won: self.game.position().winner() == Some(seat),
            help: self.entry.help,
            accuracy: review.and_then(|review| review.accuracy(seat)),
        }
    }
}

/// Two games of one challenge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// The challenger's, and then the friend's.
    pub games: [Played; 2],
    /// Which was played on this device, if either was.
    pub own: Option<usize>,
}

impl Comparison {
    /// How both went, with their accuracies if there are `reviews`.
    pub fn rivals(&self, reviews: &[Review]) -> Rivals {
        Rivals { games: [0, 1].map(|index| self.games[index].performance(reviews.get(index))), own: self.own }
    }

    /// The first turn in which they differ, and its board with just those two moves, in the order of the games.
    pub fn parting(&self) -> Option<(usize, Scene)> {
        let [first, second] = self.games.each_ref().map(|played| played.game.record().turns());
        let turn = first.iter().zip(second).position(|(one, other)| one != other)?;
        let mut scene = Scene::after(&self.games[0].game, turn).offering(first[turn].0, turn);
        let made = |turns: &[patolli_game::Turn]| {
            scene.choices.iter().find(|choice| Some(choice.from) == turns[turn].1).cloned()
        };
        scene.choices = vec![made(first)?, made(second)?];
        (scene.choices[0].letter, scene.choices[1].letter) = ('A', 'B');
        Some((turn, scene))
    }
}

impl ChallengePage {
    /// A day's page. Only today's game can be begun.
    pub(super) fn of_day(terms: Terms, is_today: bool, tries: &Tries) -> ChallengePage {
        let played = first_entry(tries).and_then(|entry| Played::new(&terms, entry));
        let next = Some(next_try(tries)).filter(|next| is_today || *next == NextTry::Continue);
        ChallengePage {
            next,
            content: played.map_or(Content::Invitation(None), |day| Content::Day(day.into())),
            terms,
        }
    }

    /// The challenger's game stays hidden until the reader's own is over, unless the link is one that was sent back.
    pub(super) fn of_challenge(challenge: &Challenge, tries: &Tries) -> ChallengePage {
        let Challenge { terms, challenger, reply } = challenge.clone();
        let is_midway = first_entry(tries).is_none() && next_try(tries) == NextTry::Continue;
        let is_own_link = tries.first.as_ref().is_some_and(|first| first.is_challenger)
            && first_entry(tries).is_some_and(|entry| entry.choices == challenger.choices);
        let (reply, own) = match reply {
            Some(reply) => {
                let own = own_game(challenge, &reply, tries);
                (Some(reply).filter(|_| own.is_some() || !is_midway), own)
            }
            None => (first_entry(tries).filter(|_| !is_own_link), Some(1)),
        };
        let invitation = Content::Invitation(Some(challenger.name.clone()));
        let compared =
            reply.and_then(|reply| Some([Played::new(&terms, challenger)?, Played::new(&terms, reply)?]));
        ChallengePage {
            next: (compared.is_none() || own == Some(1)).then(|| next_try(tries)),
            content: compared
                .map_or(invitation, |games| Content::Comparison(Comparison { games, own }.into())),
            terms,
        }
    }

    /// The games whose accuracy it shows.
    pub(super) fn games(&self) -> &[Played] {
        match &self.content {
            Content::Invitation(_) => &[],
            Content::Day(played) => std::slice::from_ref(played),
            Content::Comparison(comparison) => &comparison.games,
        }
    }
}

fn first_entry(tries: &Tries) -> Option<Entry> {
    tries.first.as_ref().and_then(FirstTry::entry)
}

fn next_try(tries: &Tries) -> NextTry {
    match (tries.unfinished().filter(|save| save.has_begun()), &tries.first) {
        (Some(_), _) => NextTry::Continue,
        (None, Some(_)) => NextTry::Second,
        (None, None) => NextTry::First,
    }
}

/// Which of a link's two games was played here. If both were played alike, a device that took up the challenge
/// is the friend's.
fn own_game(challenge: &Challenge, reply: &Entry, tries: &Tries) -> Option<usize> {
    let played: Vec<Entry> =
        first_entry(tries).into_iter().chain(tries.games.iter().filter_map(Save::entry)).collect();
    let is_own =
        |entry: &Entry| played.iter().any(|own| (&own.choices, own.help) == (&entry.choices, entry.help));
    let invitation = Challenge { reply: None, ..challenge.clone() }.query();
    let has_answered = tries.games.iter().any(|save| save.challenge == invitation);
    match (is_own(&challenge.challenger), is_own(reply)) {
        (true, true) => Some(has_answered.into()),
        (true, false) => Some(0),
        (false, is_friend) => is_friend.then_some(1),
    }
}
