use patolli_rules::{Provenance, Rule, Rules, Variant};

fn rules(query: &str) -> Rules {
    Rules::parse(query).unwrap()
}

#[test]
fn presets_keep_their_meanings() {
    let meanings = [
        ("classic", ""),
        ("quick", "stones=2&beads=5"),
        ("race", "stones=3&beads=0"),
        ("strict", "start=strict"),
        (
            "bead",
            "beads=8&start=tries&entry=tip&triangles=16&blank=off&stuck=opponent&prizes=none&goal=beads",
        ),
        ("treasure", "beads=6&start=strict&prizes=both&goal=beads"),
        ("bell", "beads=20&board=60&start=first&capture=none&toll=2&blank=off&stuck=pot"),
        ("clash", "stones=2&beads=7&direction=opposed&zone=12"),
    ];
    assert_eq!(Variant::ALL.len(), meanings.len());
    for (variant, (name, changes)) in Variant::ALL.iter().zip(meanings) {
        assert_eq!((variant.name(), variant.rules()), (name, rules(changes)));
        assert_eq!(Variant::nearest(&variant.rules().with_players(3)), *variant);
    }
    assert_eq!(Variant::nearest(&rules("stones=2")), Variant::Classic, "the first on a tie");
}

#[test]
fn later_keys_are_written_only_when_they_differ_from_classic() {
    let classic = "players=2&stones=6&beads=10&board=52&dice=beans&five=10&start=easy&entry=centre\
        &capture=centre&ends=on&triangles=8&toll=1&blank=pot&stuck=off&prizes=home&goal=race";
    assert_eq!(rules("direction=clockwise&zone=4").to_string(), classic);
    assert_eq!(rules("zone=12").to_string(), format!("{classic}&zone=12"));
    assert!(Variant::Clash.rules().to_string().ends_with("goal=race&direction=opposed&zone=12"));
}

#[test]
fn only_three_values_are_recorded() {
    let values = Rule::ALL.iter().flat_map(|rule| rule.values());
    let recorded = values.filter(|value| value.provenance() == Provenance::Recorded);
    let spelt: Vec<String> = recorded.map(|value| format!("{}={value}", value.rule().name())).collect();
    assert_eq!(spelt, ["stones=6", "dice=beans", "five=10"]);
}

#[test]
fn a_rule_matters_only_where_the_others_let_it() {
    for (query, idle) in [
        ("", &[][..]),
        ("capture=anywhere&dice=die", &[Rule::Blank, Rule::Zone]),
        ("triangles=0", &[Rule::Toll]),
        ("beads=0", &[Rule::Triangles, Rule::Toll, Rule::Blank, Rule::Stuck, Rule::Prizes, Rule::Goal]),
    ] {
        assert!(Rule::ALL.iter().filter(|rule| !rules(query).matters(**rule)).eq(idle), "{query}");
    }
}

#[test]
fn an_impossible_number_of_players_changes_nothing() {
    let three = rules("players=3");
    assert_eq!([0, 1, 4, 5, 258].map(|players| three.with_players(players).players()), [3, 3, 4, 3, 3]);
}
