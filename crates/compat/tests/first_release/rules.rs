use patolli_rules::*;
use std::{error::Error, fmt::Display, hash::Hash};

exhaustive!(Key: Key::Players, Key::Stones, Key::Beads, Key::Board, Key::Dice, Key::Five, Key::Start, Key::Entry,
    Key::Capture, Key::Ends, Key::Triangles, Key::Toll, Key::Blank, Key::Stuck, Key::Prizes, Key::Goal);
exhaustive!(Preset: Preset::Classic, Preset::Quick, Preset::Race, Preset::Strict, Preset::Bead, Preset::Treasure,
    Preset::Bell);
exhaustive!(Dice: Dice::Beans, Dice::Die);
exhaustive!(Start: Start::Easy, Start::Strict, Start::Tries, Start::First);
exhaustive!(Entry: Entry::Centre, Entry::Tip);
exhaustive!(Capture: Capture::Centre, Capture::Anywhere, Capture::None);
exhaustive!(Stuck: Stuck::Off, Stuck::Opponent, Stuck::Pot);
exhaustive!(Goal: Goal::Race, Goal::Beads);
exhaustive!(Marking: Marking::Plain, Marking::Centre, Marking::End, Marking::Triangle);
exhaustive!(Payee: Payee::Seat(_), Payee::Pot);
exhaustive!(Reason: Reason::Toll, Reason::Blank, Reason::Stuck, Reason::Home, Reason::Capture, Reason::Round);
exhaustive!(Victory: Victory::Home, Victory::Beads);
exhaustive!(RulesError: RulesError::UnknownKey, RulesError::BadPreset, RulesError::BadValue(_), RulesError::Repeated(_));
exhaustive!(Refusal: Refusal::Blank, Refusal::NoStone, Refusal::NeedsOne, Refusal::Overshoots { needs: _ },
    Refusal::OwnStone, Refusal::Blocked { by: _ });
exhaustive!(PlayError: PlayError::GameOver, PlayError::NoSuchFace(_), PlayError::MustMove,
    PlayError::Illegal { from: _, why: _ });
exhaustive!(SetupError: SetupError::NoSuchSeat, SetupError::Stones, SetupError::SharedSquare, SetupError::Beads,
    SetupError::Tries);
exhaustive!(Event:
    Event::Thrown { seat: _, face: _ },
    Event::Moved { seat: _, from: _, to: _ },
    Event::Captured { by: _, owner: _, step: _ },
    Event::WentHome { seat: _ },
    Event::NoMove { seat: _ },
    Event::TryAgain { seat: _, left: _ },
    Event::ThrowAgain { seat: _ },
    Event::Paid { from: _, to: _, beads: _, owed: _, reason: _ },
    Event::TookPot { seat: _, beads: _ },
    Event::WentOut { seat: _ },
    Event::WonRound { seat: _ },
    Event::NewRound { round: _, first: _ },
    Event::Won { seat: _, how: _ },
);

implement!([Copy + Eq]: Board, Capture, Dice, Entry, Event, Goal, Marking, Payee, Position, Preset, Reason, Refusal,
    Start, Stuck, Victory);
implement!([Copy + Eq + Error]: PlayError, RulesError, SetupError);
implement!([Copy + Eq + Hash]: Key, Steps);
implement!([Copy + Eq + Display]: Rules, Setting);
implement!([Copy + Default]: Rules, Setup<'static>, Steps);
implement!([ExactSizeIterator<Item = u8>]: Steps);

#[test]
fn keys_and_presets_keep_their_names_and_order() {
    let keys: [Key; Key::COUNT] = Key::all().collect::<Vec<_>>().try_into().unwrap();
    assert_eq!(
        keys.map(Key::name).join(" "),
        "players stones beads board dice five start entry capture ends triangles toll blank stuck prizes goal"
    );
    assert_eq!((Key::named("goal"), Key::Goal as usize), (Some(Key::Goal), 15));
    assert_eq!(
        Preset::ALL.map(Preset::name),
        ["classic", "quick", "race", "strict", "bead", "treasure", "bell"]
    );
    assert_eq!(Preset::named("quick").map(Preset::rules), "stones=2&beads=5".parse().ok());

    let setting: Setting = Key::Board.setting("60").unwrap();
    assert_eq!((setting.key(), setting.index(), setting.to_string()), (Key::Board, 1, "60".into()));
    assert_eq!(Key::Board.settings().nth(1), Some(Rules::default().with(setting).get(Key::Board)));
    assert_eq!("stones=7".parse::<Rules>(), Err(RulesError::BadValue(Key::Stones)));
    assert_eq!("toll=1&toll=2".parse::<Rules>(), Err(RulesError::Repeated(Key::Toll)));
    assert_eq!("colour=red".parse::<Rules>(), Err(RulesError::UnknownKey));
    assert_eq!("preset=chess".parse::<Rules>(), Err(RulesError::BadPreset));
}

#[test]
fn classic_reads_as_it_did() {
    let rules = Rules::default();
    assert_eq!(rules.to_string().parse(), Ok(Preset::Classic.rules()));
    assert_eq!((rules.players(), rules.stones(), rules.beads(), rules.toll()), (2usize, 6u8, 10u8, 1u8));
    assert_eq!((rules.dice(), rules.start(), rules.entry()), (Dice::Beans, Start::Easy, Entry::Centre));
    assert_eq!((rules.capture(), rules.stuck(), rules.goal()), (Capture::Centre, Stuck::Off, Goal::Race));
    assert!(rules.ends() && rules.blank_pays() && rules.home_prize() && !rules.capture_prize());
    assert_eq!((rules.distance(5), rules.home(), rules.corner(0)), (10u8, 52u8, 0u8));
    assert_eq!([rules.again_steps().len(), rules.toll_steps().len()], [8, 8]);
    assert!((rules.capture_steps() & rules.again_steps()).is_empty());
    assert_eq!((MAX_SEATS, MAX_TRIES), (4usize, 5u8));

    let (board, square): (Board, Square) = (rules.board(), rules.square(1, 1));
    assert_eq!((board.squares(), board.period(), board.arm()), (52u8, 13u8, 6u8));
    assert_eq!((board.marking(square), rules.step_at(1, square)), (Marking::Centre, 1u8));
    assert_eq!((Dice::Beans.faces()[2], Dice::Beans.outcomes()), ((2u8, 10u8), 32u8));
    assert!(Dice::Die.has(Dice::Die.face(0u64)) && !Dice::Die.has(0));
}

#[test]
fn a_position_is_set_up_asked_and_played() {
    let rules = Preset::Quick.rules();
    let setup = Setup {
        stones: &[&[0, 2], &[0, 0]],
        beads: &[5, 4],
        to_throw: 0,
        tries_used: 0,
        entered: [true, false, false, false],
    };
    let mut position = Position::set_up(&rules, &setup).unwrap();
    let (seat, face, from): (Seat, Face, Step) = (0usize, 2u8, 2u8);
    assert_eq!((position.to_throw(), position.winner(), position.victory()), (Some(seat), None, None));
    assert_eq!(
        (position.waiting(0), position.home(0), position.beads(1), position.pot()),
        (1u8, 0u8, 4u8, 1u8)
    );
    assert_eq!((position.round(), position.opponent(0), position.tries_left(&rules)), (1u32, 1, None));
    assert!(position.in_game(1) && position.has_entered(0) && position.may_enter(&rules, 0, 3));
    assert!(position.rivals(&rules, 0).is_empty() && position.on_board(0).advanced(1).contains(3));
    assert_eq!(position.occupant(&rules, rules.square(0, 2)), Some((seat, from)));
    assert_eq!(position.moves(&rules, face), position.moves_by_face(&rules, seat)[2]);
    assert_eq!(position.refusal(&rules, face, 0), Some(Refusal::OwnStone));
    assert_eq!(position.play(&rules, face, None), Err(PlayError::MustMove));

    let mut events = Vec::new();
    position.play_observed(&rules, face, Some(from), |event| events.push(event)).unwrap();
    assert_eq!(events, [Event::Thrown { seat, face }, Event::Moved { seat, from, to: 4 }]);
    assert_eq!(position.stones(&rules, 0).collect::<Vec<Step>>(), [0, 4]);
    let before = position;
    position.play_at_random(&rules, 3u64);
    assert_ne!(position, before);
    assert_eq!(perft(&rules, &Position::start(&rules, 0).unwrap(), 1u32), 6u64);
}
