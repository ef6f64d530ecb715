//! Whatever is said of a move or a rule set is so. Each sentence is read as a player would read it, and is
//! judged by playing moves on the engine.
mod support;

use std::collections::{BTreeMap, BTreeSet};

use patolli_game::{Game, Players, Seed};
use patolli_present::{
    scene::{Choice, Scene},
    words::{self, Narrator},
};
use patolli_rules::{Event, Face, Marking, Payee, Position, Reason, Rule, Rules, Seat, Setup, Step, Variant};
use proptest::prelude::*;
use support::{any_rules, en, es, play, rules, seeded, step};

const POSITIONS_EACH: usize = 500;

/// Every preset for two and for four, and mixtures in which several things happen at once.
fn rule_sets() -> Vec<Rules> {
    let presets =
        Variant::ALL.iter().flat_map(|preset| [2, 4].map(|players| preset.rules().with_players(players)));
    let mixtures = [
        "capture=anywhere&prizes=both&beads=2&stones=3&toll=2&triangles=16",
        "capture=anywhere&prizes=both&beads=4&stones=2&players=3&goal=beads&entry=tip&direction=opposed",
        "preset=clash&start=first&dice=die&board=68&ends=off&stones=4",
    ];
    presets.chain(mixtures.map(rules)).collect()
}

/// Seeded games, at each throw that has a move.
fn offers(rules: Rules) -> impl Iterator<Item = Scene> {
    let games = (0..).flat_map(move |seed| {
        let mut game = Game::new(rules, Players::default(), Seed::Drawn(seed));
        std::iter::from_fn(move || step(&mut game).then(|| Scene::of(&game))).take(1000)
    });
    games.filter(|scene| !scene.choices.is_empty()).take(POSITIONS_EACH)
}

/// What the engine makes of one move.
struct Played {
    rules: Rules,
    seat: Seat,
    events: Vec<Event>,
    after: Position,
}

impl Played {
    fn new(rules: Rules, mut position: Position, face: Face, from: Step) -> Played {
        let (seat, mut events) = (position.to_throw().unwrap(), Vec::new());
        position.play_observed(&rules, face, Some(from), |event| events.push(event)).unwrap();
        Played { rules, seat, events, after: position }
    }

    fn offered(scene: &Scene, choice: &Choice) -> Played {
        Played::new(scene.rules, scene.position, scene.thrown.unwrap().0, choice.from)
    }

    fn has(&self, wanted: impl Fn(Event) -> bool) -> bool {
        self.events.iter().copied().any(wanted)
    }

    fn captures(&self) -> bool {
        self.has(|event| matches!(event, Event::Captured { .. }))
    }

    fn goes_home(&self) -> bool {
        self.has(|event| matches!(event, Event::WentHome { .. }))
    }

    fn lands_on(&self, marking: Marking) -> bool {
        let marking_at = |step| self.rules.board().marking(self.rules.square(self.seat, step));
        !self.goes_home()
            && self.has(|event| matches!(event, Event::Moved { to, .. } if marking_at(to) == marking))
    }

    /// The weight of the faces whose moves, were a seat to throw next, are `wanted`.
    fn chance(&self, to_throw: Seat, wanted: impl Fn(&[Played]) -> bool) -> u8 {
        let (rules, after, seats) = (self.rules, self.after, 0..self.rules.players());
        let stones: Vec<Vec<Step>> = seats.map(|seat| after.stones(&rules, seat).collect()).collect();
        // Where a stone may land does not depend on beads.
        let setup = Setup {
            stones: &stones.iter().map(Vec::as_slice).collect::<Vec<_>>(),
            beads: &vec![rules.beads(); rules.players()],
            to_throw,
            entered: std::array::from_fn(|seat| after.has_entered(seat)),
            ..Setup::default()
        };
        let position = Position::set_up(&rules, &setup).unwrap();
        let moves = |face| {
            position
                .moves(&rules, face)
                .map(|from| Played::new(rules, position, face, from))
                .collect::<Vec<_>>()
        };
        rules
            .dice()
            .faces()
            .into_iter()
            .filter(|(face, _)| wanted(&moves(*face)))
            .map(|(_, weight)| weight)
            .sum()
    }

    fn next(&self, wanted: fn(&Played) -> bool) -> u8 {
        self.chance(self.seat, |moves| moves.iter().any(wanted))
    }

    fn forced_tolls(&self) -> u8 {
        self.chance(self.seat, |moves| {
            !moves.is_empty() && moves.iter().all(|next| next.lands_on(Marking::Triangle))
        })
    }

    fn danger(&self) -> u8 {
        let hits = |next: &Played| {
            next.has(|event| matches!(event, Event::Captured { owner, .. } if owner == self.seat))
        };
        let rivals =
            (0..self.rules.players()).filter(|rival| *rival != self.seat && self.after.in_game(*rival));
        rivals.map(|rival| self.chance(rival, |moves| moves.iter().any(hits))).sum()
    }
}

fn reaches_an_end(played: &Played) -> bool {
    played.rules.ends() && played.lands_on(Marking::End)
}

/// Whether a reason, in English, is true of `best` and false of `other`.
fn is_so(reason: &str, best: &Played, other: &Played) -> bool {
    let only = |claim: fn(&Played) -> bool| claim(best) && !claim(other);
    let likelier = |claim: fn(&Played) -> bool| !claim(other) && best.next(claim) > other.next(claim);
    match reason {
        "wins" => only(|played| played.after.winner() == Some(played.seat)),

        "does not run out of beads" => only(|played| played.after.in_game(played.seat)),
        "captures" => only(Played::captures),
        "takes a stone home while the throw is exact" => only(Played::goes_home),
        "reaches a rounded end for another throw" => {
            only(reaches_an_end) && best.after.to_throw() == Some(best.seat)
        }
        "keeps off the triangle" => {
            best.rules.beads() > 0 && only(|played| !played.lands_on(Marking::Triangle))
        }
        "leaves no stone within a rival’s reach" => only(|played| played.danger() == 0),
        "leaves a rival fewer throws that capture" => best.danger() < other.danger(),
        "gives a better chance of a capture next throw" => likelier(Played::captures),
        "gives a better chance of a rounded end next throw" => likelier(reaches_an_end),
        "gives a better chance of getting home next throw" => likelier(Played::goes_home),
        "leaves fewer throws that force a triangle next" => {
            best.rules.beads() > 0
                && !best.lands_on(Marking::Triangle)
                && best.forced_tolls() < other.forced_tolls()
        }
        "brings in another stone" => {
            only(|played| played.has(|event| matches!(event, Event::Moved { from: 0, .. })))
        }
        _ => panic!("nothing judges “{reason}”"),
    }
}

/// How many reasons [`is_so`] knows, all of which must come up.
const REASONS: usize = 13;
/// Said where no reason is found. It claims only that the computer chose the move.
const NO_REASON: &str = "gives a better chance of winning";

/// The claim that ends a sentence, without any aside after its comma.
fn claim<'a>(sentence: &'a str, opening: &str) -> Option<&'a str> {
    sentence.strip_prefix(opening)?.split([',', '.']).next()
}

#[test]
fn each_reason_in_a_hint_or_a_review_is_true_of_its_move_and_false_of_the_other() {
    let mut given: BTreeMap<String, usize> = BTreeMap::new();
    for scene in rule_sets().into_iter().flat_map(offers) {
        let mut judge = |reason: &str, best: &Choice, other: &Choice| {
            if reason != NO_REASON {
                let is_so = is_so(reason, &Played::offered(&scene, best), &Played::offered(&scene, other));
                assert!(
                    is_so,
                    "from {} and not {}, “{reason}”, under {}: {:?} {:?}",
                    best.from, other.from, scene.rules, scene.thrown, scene.position
                );
                *given.entry(reason.into()).or_default() += 1;
            }
        };
        // Any move may be the one that the computer prefers.
        for best in &scene.choices {
            let (hint, letter) = (words::hint(&scene, best.from, en()), best.letter);
            assert_eq!(hint == "There is only one move.", scene.choices.len() == 1);
            for other in scene.choices.iter().filter(|other| other.from != best.from) {
                let against_it = claim(&hint, &format!("Hint: move {letter}. Unlike {}, it ", other.letter));
                match against_it.or(claim(&hint, &format!("Hint: move {letter} "))) {
                    Some(reason) => judge(reason, best, other),
                    None => assert!(hint.starts_with(&format!("Hint: move {letter}. Unlike ")), "{hint}"),
                }
                let review = words::second_thought(&scene, other.from, best.from, en()).unwrap();
                let mover = words::name(scene.seated(), scene.seat(), en());
                let opening = format!("{mover} played {}. {letter} was better: it ", other.letter);
                judge(claim(&review, &opening).unwrap(), best, other);
            }
        }
    }
    assert_eq!(given.len(), REASONS, "{given:#?}");
}

/// The words by which a player should learn of an event before choosing its move.
fn announcement(event: Event, mover: Seat) -> Option<String> {
    Some(match event {
        Event::Captured { .. } => "Capture!".into(),
        Event::WentHome { .. } => "Home!".into(),
        Event::ThrowAgain { .. } => "Move and throw".into(),
        Event::Paid { from, owed: 1, .. } if from == mover => "Pay a bead".into(),
        Event::Paid { from, owed, .. } if from == mover => format!("Pay {owed} beads"),
        Event::Paid { beads: 1.., reason: Reason::Home | Reason::Capture, .. } => "Earn a bead".into(),
        Event::WentOut { seat } => if seat == mover { "Run out of beads" } else { "Rival out" }.into(),
        Event::WonRound { .. } => "Win the round!".into(),
        Event::Won { seat, .. } if seat == mover => "Win!".into(),
        _ => return None,
    })
}

#[test]
fn every_effect_of_a_move_is_shown_before_it_is_made_and_nothing_else_is() {
    let mut met = BTreeSet::new();
    for scene in rule_sets().into_iter().flat_map(offers) {
        let legal: BTreeSet<Step> = scene.position.moves(&scene.rules, scene.thrown.unwrap().0).collect();
        assert_eq!(scene.choices.iter().map(|choice| choice.from).collect::<BTreeSet<_>>(), legal);
        for choice in &scene.choices {
            let played = Played::offered(&scene, choice);
            let due: BTreeSet<String> =
                played.events.iter().filter_map(|event| announcement(*event, played.seat)).collect();
            let caption = words::caption(choice, en(), false);
            assert_eq!(words::caption(choice, es(), true).len(), caption.len());
            let shown: BTreeSet<String> = caption
                .iter()
                .filter(|words| !["Enter", "Move"].contains(&words.as_str()))
                .cloned()
                .collect();
            // The end of a game, of a round or of a player stands for what led to it.
            let ending = ["Win!", "Run out of beads", "Win the round!"]
                .into_iter()
                .find(|ending| due.contains(*ending));
            let is_shown =
                ending.map_or(shown == due, |ending| shown.contains(ending) && shown.is_subset(&due));
            assert!(is_shown, "{caption:?} for {:?}", played.events);
            let heard = caption.join(" ") + &words::description(choice, en(), &caption);
            assert!(due.iter().all(|words| heard.contains(words)), "{heard} for {:?}", played.events);
            met.extend(due);
        }
    }
    assert_eq!(met.len(), 10, "{met:#?}");
}

#[test]
fn every_payment_is_told() {
    let mut reasons = Vec::new();
    for (rules, seed) in rule_sets().into_iter().flat_map(|rules| (0..3).map(move |seed| (rules, seed))) {
        let game = play(Game::new(rules, Players::default(), Seed::Drawn(seed)), 1500);
        let narrator = Narrator::new(&game, en());
        for turn in 0..game.record().turns().len() {
            for event in game.record().events_at(turn) {
                let Event::Paid { from, to, beads: 1.., reason, .. } = event else { continue };
                let due = match to {
                    Payee::Pot => format!("{} puts a bead in the pot", narrator.name(from)),
                    Payee::Seat(to) => format!("{} pays {}", narrator.name(from), narrator.name(to)),
                };
                assert!(narrator.turn(turn).contains(&due), "{}: {event:?}", narrator.turn(turn));
                reasons.extend((!reasons.contains(&reason)).then_some(reason));
            }
        }
    }
    assert_eq!(reasons.len(), 6, "{reasons:?}");
}

fn instructions(rules: &Rules) -> [String; 2] {
    [en(), es()].map(|lang| words::how_to_play(rules, lang).into_iter().map(|section| section.text).collect())
}

/// All that happens in some seeded games.
fn happenings(rules: Rules) -> Vec<Vec<Event>> {
    let games = (0..4).map(|seed| play(Game::new(rules, Players::default(), Seed::Drawn(seed)), 600));
    games
        .flat_map(|game| (0..game.record().turns().len()).map(move |turn| game.record().events_at(turn)))
        .collect()
}

/// Changes each rule to each of its other values.
fn assert_every_change_that_matters_is_told(base: Rules) {
    let (told, played) = (instructions(&base), happenings(base));
    for value in Rule::ALL.iter().flat_map(|rule| rule.values()).filter(|value| base.set(*value) != base) {
        let changed = base.set(value);
        if instructions(&changed).iter().zip(&told).any(|(one, other)| one == other) {
            assert!(
                happenings(changed) == played,
                "{base} reads the same with {}={value}",
                value.rule().name()
            );
        }
    }
}

#[test]
fn presets_that_are_changed_to_play_differently_read_differently() {
    Variant::ALL.iter().for_each(|preset| assert_every_change_that_matters_is_told(preset.rules()));
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn any_rule_sets_that_play_differently_read_differently(rules in any_rules(), has_beads: bool) {
        let no_beads = Rule::Beads.value("0").unwrap();
        assert_every_change_that_matters_is_told(if has_beads { rules } else { rules.set(no_beads) });
    }
}
