//! Rule sets in plain words. A rule's messages are found by its name, and are given every rule's value.

use patolli_rules::{Provenance, Rule, RuleValue, Rules, Variant};

use crate::{
    art::Subject,
    say,
    text::{self, Lang, Msg},
};

/// The presets that the Rules screen opens on, with what the picture of each shows.
pub const MAIN_PRESETS: [(Variant, Subject); 3] =
    [(Variant::Classic, Subject::Table), (Variant::Clash, Subject::Meet), (Variant::Race, Subject::Home)];

/// The rules that it shows below them.
pub const MAIN_RULES: &[Rule] = &[
    Rule::Stones,
    Rule::Beads,
    Rule::Start,
    Rule::Capture,
    Rule::Five,
    Rule::Ends,
    Rule::Triangles,
    Rule::Blank,
];

/// A rule set, with the preset that it is named after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedRules {
    /// The rule set.
    pub rules: Rules,
    /// The preset that it is, or else the one that it was made from.
    pub preset: Variant,
}

impl NamedRules {
    /// With no preset `chosen`, it is named after the nearest.
    pub fn new(rules: Rules, chosen: Option<Variant>) -> NamedRules {
        let nearest = NamedRules { rules, preset: Variant::nearest(&rules) };
        chosen
            .filter(|_| !nearest.changes().is_empty())
            .map_or(nearest, |preset| NamedRules { rules, preset })
    }

    /// A preset, for so many players.
    pub fn preset(preset: Variant, players: usize) -> NamedRules {
        NamedRules { rules: preset.rules().with_players(players), preset }
    }

    /// Another rule set, made from the same preset.
    #[must_use]
    pub fn changed_to(self, rules: Rules) -> NamedRules {
        NamedRules::new(rules, Some(self.preset))
    }

    /// Where it differs from its preset. The number of players is no change.
    pub fn changes(&self) -> Vec<RuleValue> {
        self.rules.changes_from(&self.preset.rules().with_players(self.rules.players())).collect()
    }

    /// "Quick", or "Quick, with 2 changes".
    pub fn name(&self, lang: Lang) -> String {
        match (preset_name(self.preset, lang), self.changes().len()) {
            (name, 0) => name,
            (name, changes) => say!(lang, CHANGED_PRESET, preset = name, count = changes),
        }
    }

    /// "Play Quick", for a button.
    pub fn play_label(&self, lang: Lang) -> String {
        format!("{} {}", text::PLAY.get(lang), self.name(lang))
    }

    /// "Rules: Quick".
    pub fn in_force(&self, lang: Lang) -> String {
        say!(lang, RULES_IN_FORCE, rules = self.name(lang))
    }

    /// Where the preset comes from, then a line for each change.
    pub fn summary(&self, lang: Lang) -> Vec<String> {
        let change = |value: RuleValue| {
            let (rule, meaning) = (value.rule(), explain(&self.rules, value.rule(), lang));
            match self.rules.matters(rule) {
                true => say!(lang, CHANGED, change = meaning),
                false => {
                    say!(lang, CHANGED_IDLY, rule = rule_title(rule, lang), value = option_label(value, lang))
                }
            }
        };
        let players = (self.rules.players() > 2).then(|| explain(&self.rules, Rule::Players, lang));
        [preset_source(self.preset, lang)]
            .into_iter()
            .chain(self.changes().into_iter().map(change))
            .chain(players)
            .collect()
    }
}

impl Default for NamedRules {
    fn default() -> NamedRules {
        NamedRules::new(Rules::default(), None)
    }
}

/// How a rule is known.
pub fn provenance_label(provenance: Provenance) -> Msg {
    match provenance {
        Provenance::Recorded => text::RECORDED,
        Provenance::Reconstructed => text::RECONSTRUCTED,
        _ => text::OUR_CHOICE,
    }
}

/// Who records a value, and what speaks against them. Only a recorded value has any evidence.
pub fn evidence(value: RuleValue, lang: Lang) -> Option<String> {
    lang.fill(&format!("rule_{}_evidence", value.rule().name()), &[])
        .filter(|_| value.provenance() == Provenance::Recorded)
}

/// "Quick".
pub fn preset_name(preset: Variant, lang: Lang) -> String {
    lang.fill(&format!("preset_{}", preset.name()), &[]).unwrap_or_default()
}

/// A sentence on where a preset comes from.
pub fn preset_source(preset: Variant, lang: Lang) -> String {
    lang.fill(&format!("preset_{}_source", preset.name()), &[]).unwrap_or_default()
}

/// The heading of a rule's control.
pub fn rule_title(rule: Rule, lang: Lang) -> String {
    lang.fill(&format!("rule_{}", rule.name()), &[]).unwrap_or_default()
}

/// A value as its control shows it. A number is its own label.
pub fn option_label(value: RuleValue, lang: Lang) -> String {
    wording(&Rules::default().set(value), value.rule(), "option", lang).unwrap_or_else(|| value.to_string())
}

/// What a rule means in this rule set, or that it has no effect there.
pub fn explain(rules: &Rules, rule: Rule, lang: Lang) -> String {
    if rules.matters(rule) { instruction(rules, rule, lang) } else { text::NO_EFFECT.get(lang).into() }
}

/// What a player must know of a rule, which is nothing for most that have no effect.
pub(super) fn instruction(rules: &Rules, rule: Rule, lang: Lang) -> String {
    wording(rules, rule, if rules.matters(rule) { "meaning" } else { "idle" }, lang).unwrap_or_default()
}

fn wording(rules: &Rules, rule: Rule, part: &str, lang: Lang) -> Option<String> {
    let values: Vec<_> = Rule::ALL.iter().map(|rule| (rule.name(), rules.value(*rule).to_string())).collect();
    lang.fill(&format!("rule_{}_{part}", rule.name()), &values)
}
