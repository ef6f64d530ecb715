//! The manual keeps up with the engine.

use patolli_rules::{Rule, Variant};

#[test]
fn every_rule_and_preset_has_its_row() {
    let manual = include_str!("../../../docs/rules.md");
    let names =
        Rule::ALL.iter().map(|rule| rule.name()).chain(Variant::ALL.iter().map(|preset| preset.name()));
    let missing: Vec<_> = names.filter(|name| !manual.contains(&format!("\n| `{name}` |"))).collect();
    assert!(missing.is_empty(), "docs/rules.md has no row for {missing:?}");
}
