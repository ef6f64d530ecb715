use patolli_rules::{PlayError, Position, QueryError, Refusal, Rule, Rules, Setup, SetupError};

fn position(rules: &Rules, stones: &[&[u8]]) -> Result<Position, SetupError> {
    Position::set_up(rules, &Setup { stones, beads: &[10, 10], ..Setup::default() })
}

#[test]
fn invalid_rule_sets_are_typed_errors() {
    for (query, error) in [
        ("stones=7", QueryError::BadValue(Rule::Stones)),
        ("zone=5", QueryError::BadValue(Rule::Zone)),
        ("board", QueryError::BadValue(Rule::Board)),
        ("dice=0", QueryError::BadValue(Rule::Dice)),
        ("stones=2&stones=3", QueryError::Repeated(Rule::Stones)),
        ("preset=nope", QueryError::BadPreset),
        ("colour=red", QueryError::UnknownKey),
    ] {
        assert_eq!(query.parse::<Rules>(), Err(error), "{query}");
    }
}

#[test]
fn each_illegal_move_names_its_cause() {
    let rules: Rules = "stones=5&start=strict".parse().unwrap();
    let mut position = position(&rules, &[&[0, 3, 5, 28, 51], &[0, 0, 0, 0, 4]]).unwrap();
    for (face, from, why) in [
        (2, 0, Refusal::NeedsOne),
        (2, 3, Refusal::OwnStone),
        (2, 28, Refusal::Blocked { by: 1 }),
        (2, 51, Refusal::Overshoots { needs: 1 }),
        (2, 200, Refusal::NoStone),
        (0, 3, Refusal::Blank),
    ] {
        assert_eq!(position.play(&rules, face, Some(from)), Err(PlayError::Illegal { from, why }));
    }
    assert_eq!(position.play(&rules, 2, None), Err(PlayError::MustMove));
    assert_eq!(position.play(&rules, 6, None), Err(PlayError::NoSuchFace(6)));
}

#[test]
fn impossible_positions_cannot_be_set_up() {
    let rules: Rules = "stones=1".parse().unwrap();
    assert_eq!(position(&rules, &[&[27], &[1]]), Err(SetupError::SharedSquare));
    assert_eq!(position(&rules, &[&[53], &[1]]), Err(SetupError::Stones));
    assert_eq!(position(&rules, &[&[1]]), Err(SetupError::Stones));
    assert_eq!(position(&"stones=1&beads=3".parse().unwrap(), &[&[1], &[1]]), Err(SetupError::Beads));
    assert_eq!(Position::start(&rules, 2), Err(SetupError::NoSuchSeat));
}
