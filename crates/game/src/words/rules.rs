//! Rule sets in plain words, and how each rule is known.

use patolli_rules::{Dice, Key, Preset, Rules, Setting, Start};

use crate::{
    link::{nearest_preset, with_players},
    text::{self, Lang, Msg},
};

/// The choices that the Rules screen shows first.
pub const MAIN_KEYS: [Key; 8] =
    [Key::Stones, Key::Beads, Key::Start, Key::Capture, Key::Five, Key::Ends, Key::Triangles, Key::Blank];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Provenance {
    Recorded,
    Reconstructed,
    Ours,
}

impl Provenance {
    pub fn of(setting: Setting) -> Provenance {
        match (setting.key(), setting.to_string().as_str()) {
            (Key::Stones, "6") | (Key::Dice, "beans") | (Key::Five, "10") => Provenance::Recorded,
            (Key::Stones | Key::Beads | Key::Five, _)
            | (Key::Players, "3" | "4")
            | (Key::Board, "68")
            | (Key::Start, "easy")
            | (Key::Capture, "anywhere")
            | (Key::Ends, "off")
            | (Key::Triangles, "0")
            | (Key::Prizes, "capture") => Provenance::Ours,
            _ => Provenance::Reconstructed,
        }
    }

    pub fn label(self) -> Msg {
        [text::RECORDED, text::RECONSTRUCTED, text::OUR_CHOICE][self as usize]
    }

    /// A CSS class.
    pub fn name(self) -> &'static str {
        ["recorded", "reconstructed", "ours"][self as usize]
    }
}

pub fn preset_name(preset: Preset) -> Msg {
    use text::*;
    [CLASSIC, QUICK, RACE, STRICT, BEAD, TREASURE, BELL][preset as usize]
}

pub fn preset_source(preset: Preset) -> Msg {
    use text::*;
    [CLASSIC_SOURCE, QUICK_SOURCE, RACE_SOURCE, STRICT_SOURCE, BEAD_SOURCE, TREASURE_SOURCE, BELL_SOURCE]
        [preset as usize]
}

/// "Quick", or "Quick, with 2 changes". The number of players is no change.
pub fn rules_name(rules: &Rules, lang: Lang) -> String {
    let (preset, changes) = nearest_preset(&with_players(*rules, 2));
    let name = preset_name(preset).get(lang);
    if changes.is_empty() { name.into() } else { text::CHANGED_PRESET.fill(lang, &[&name, &changes.len()]) }
}

/// "Rules: Quick".
pub fn rules_in_force(rules: &Rules, lang: Lang) -> String {
    text::RULES_IN_FORCE.fill(lang, &[&rules_name(rules, lang)])
}

/// A key's title, then for each value its label and its sentence. Numbers are their own labels.
fn wording(key: Key) -> (Msg, &'static [Msg], &'static [Msg]) {
    use text::*;
    match key {
        Key::Players => (KEY_PLAYERS, &[], &[RULE_PLAYERS]),
        Key::Stones => (KEY_STONES, &[], &[RULE_STONES]),
        Key::Beads => (KEY_BEADS, &[], &[RULE_NO_BEADS, RULE_BEADS]),
        Key::Board => (KEY_BOARD, &[], &[RULE_BOARD]),
        Key::Dice => (KEY_DICE, &[OPTION_BEANS, OPTION_DIE], &[RULE_DICE_BEANS, RULE_DICE_DIE]),
        Key::Five => (KEY_FIVE, &[], &[RULE_FIVE]),
        Key::Start => (
            KEY_START,
            &[OPTION_ANY_THROW, OPTION_ONE, OPTION_TRIES, OPTION_FIRST],
            &[RULE_START_EASY, RULE_START_STRICT, RULE_START_TRIES, RULE_START_FIRST],
        ),
        Key::Entry => (KEY_ENTRY, &[OPTION_CENTRE, OPTION_TIP], &[RULE_ENTRY_CENTRE, RULE_ENTRY_TIP]),
        Key::Capture => (
            KEY_CAPTURE,
            &[OPTION_CENTRE, OPTION_ANYWHERE, OPTION_NEVER],
            &[RULE_CAPTURE_CENTRE, RULE_CAPTURE_ANYWHERE, RULE_CAPTURE_NONE],
        ),
        Key::Ends => (KEY_ENDS, &[OPTION_AGAIN, OPTION_NOTHING], &[RULE_ENDS_ON, RULE_ENDS_OFF]),
        Key::Triangles => (KEY_TRIANGLES, &[], &[RULE_TRIANGLES, RULE_TRIANGLES, RULE_NO_TRIANGLES]),
        Key::Toll => (KEY_TOLL, &[], &[RULE_TOLL]),
        Key::Blank => (KEY_BLANK, &[OPTION_PAY_POT, OPTION_NOTHING], &[RULE_BLANK_POT, RULE_BLANK_OFF]),
        Key::Stuck => (
            KEY_STUCK,
            &[OPTION_NOTHING, OPTION_PAY_OPPONENT, OPTION_PAY_POT],
            &[RULE_STUCK_OFF, RULE_STUCK_OPPONENT, RULE_STUCK_POT],
        ),
        Key::Prizes => (
            KEY_PRIZES,
            &[OPTION_HOME, OPTION_NONE, OPTION_CAPTURE, OPTION_BOTH],
            &[RULE_PRIZES_HOME, RULE_PRIZES_NONE, RULE_PRIZES_CAPTURE, RULE_PRIZES_BOTH],
        ),
        Key::Goal => (KEY_GOAL, &[OPTION_RACE, OPTION_ROUNDS], &[RULE_GOAL_RACE, RULE_GOAL_BEADS]),
    }
}

pub fn key_title(key: Key) -> Msg {
    wording(key).0
}

pub fn option_label(setting: Setting, lang: Lang) -> String {
    wording(setting.key())
        .1
        .get(setting.index())
        .map_or_else(|| setting.to_string(), |label| label.get(lang).into())
}

/// Whether a key matters, given the others.
pub fn has_effect(rules: &Rules, key: Key) -> bool {
    match key {
        Key::Toll => !rules.toll_steps().is_empty(),
        Key::Blank => rules.beads() > 0 && rules.dice() == Dice::Beans,
        Key::Triangles | Key::Stuck | Key::Prizes | Key::Goal => rules.beads() > 0,
        _ => true,
    }
}

/// What a key's value means under these rules.
pub fn explain(rules: &Rules, key: Key, lang: Lang) -> String {
    let (setting, sentences) = (rules.get(key), wording(key).2);
    let sentence = if !has_effect(rules, key) {
        text::NO_EFFECT
    } else if key == Key::Blank && rules.blank_pays() && rules.start() == Start::Tries {
        text::RULE_BLANK_POT_TRIES
    } else {
        // The last sentence serves every later value.
        sentences[setting.index().min(sentences.len() - 1)]
    };
    sentence.fill(lang, &[&setting])
}

/// As [`explain`], for a list with no headings, where "no effect" would not say of what.
pub fn explain_change(rules: &Rules, key: Key, lang: Lang) -> String {
    let meaning = explain(rules, key, lang);
    if has_effect(rules, key) {
        return meaning;
    }
    format!("{}: {}. {meaning}", key_title(key).get(lang), option_label(rules.get(key), lang))
}

/// Playing time at four seconds a throw: its animation at normal pace, two taps and a thought.
pub fn minutes(throws: u32) -> u32 {
    ((throws * 4 + 30) / 60).max(1)
}
