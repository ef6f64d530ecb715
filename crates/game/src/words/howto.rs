//! How to play, written from the rules in force so that it is never wrong about them.

use patolli_rules::{Goal, Key, Rules};

use super::{explain, has_effect};
use crate::{
    art::{self, Subject},
    text::{self, Lang, Msg, append},
};

pub struct Section {
    pub title: Msg,
    pub text: String,
    /// SVG, drawn by the real board.
    pub picture: String,
}

pub fn how_to_play(rules: &Rules, lang: Lang) -> Vec<Section> {
    let mut sections = Vec::new();
    let mut add = |title: Msg, subject: Subject, before: &[Msg], keys: &[Key], after: &[Msg]| {
        let mut text = String::new();
        before.iter().for_each(|message| append(&mut text, message.get(lang)));
        keys.iter()
            .filter(|key| has_effect(rules, **key))
            .for_each(|key| append(&mut text, &explain(rules, *key, lang)));
        after.iter().for_each(|message| append(&mut text, message.get(lang)));
        sections.push(Section { title, text, picture: art::picture(rules, subject) });
    };
    let staked = rules.beads() > 0;
    let race: &[Msg] = if staked { &[] } else { &[text::RULE_GOAL_RACE] };
    add(text::HOW_GOAL, Subject::Table, &[], &[Key::Players, Key::Stones, Key::Beads, Key::Goal], race);
    add(text::HOW_THROW, Subject::Throw, &[], &[Key::Dice, Key::Five], &[text::HOW_LOT]);
    add(text::HOW_ENTER, Subject::Enter, &[], &[Key::Start, Key::Entry], &[text::HOW_ENTER_STEP]);
    let pass: &[Msg] = if staked { &[] } else { &[text::RULE_STUCK_OFF] };
    add(text::HOW_MOVE, Subject::Route, &[text::HOW_CLOCKWISE], &[Key::Stuck], pass);
    add(text::HOW_CAPTURE, Subject::Meet, &[], &[Key::Capture], &[]);
    if rules.ends() {
        add(text::HOW_ENDS, Subject::End, &[], &[Key::Ends], &[]);
    }
    if has_effect(rules, Key::Toll) {
        add(text::HOW_TRIANGLES, Subject::Triangle, &[], &[Key::Toll], &[]);
    }
    add(text::HOW_HOME, Subject::Home, &[text::HOW_EXACT], &[], &[]);
    if staked {
        let out = if rules.goal() == Goal::Race { text::HOW_OUT_RACE } else { text::HOW_OUT_BEADS };
        let closing = [out, text::HOW_OPPONENT];
        add(
            text::HOW_BEADS,
            Subject::Beads,
            &[],
            &[Key::Blank, Key::Prizes],
            &closing[..1 + usize::from(rules.players() > 2)],
        );
    }
    sections
}
