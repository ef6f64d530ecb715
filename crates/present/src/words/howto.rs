//! How to play, written from the rules in force so that it is never wrong about them.

use patolli_rules::{Goal, Rule, Rules, Topic};

use super::rules::instruction;
use crate::{
    art::{self, Subject},
    text::{self, Lang, Msg, append},
};

/// One step of the instructions.
#[derive(Clone, Debug)]
pub struct Section {
    /// Its heading.
    pub title: Msg,
    /// A paragraph.
    pub text: String,
    /// SVG, drawn by the real board.
    pub picture: String,
}

/// Every rule is told under its topic.
pub fn how_to_play(rules: &Rules, lang: Lang) -> Vec<Section> {
    let told = |topic: Topic| {
        let about = Rule::ALL.iter().filter(|rule| rule.topic() == topic);
        about.map(|rule| instruction(rules, *rule, lang)).collect::<Vec<_>>()
    };
    let say = |message: Msg| vec![message.get(lang).to_owned()];
    let section = |title: Msg, subject: Subject, sentences: &[Vec<String>]| {
        let mut text = String::new();
        sentences.iter().flatten().for_each(|sentence| append(&mut text, sentence));
        Section { title, text, picture: art::picture(rules, subject) }
    };
    // A marking that does nothing needs no picture, and is mentioned on the way round.
    let (mut marked, mut idle) = (Vec::new(), Vec::new());
    for (acts, title, subject, topic) in [
        (rules.ends(), text::HOW_ENDS, Subject::End, Topic::Ends),
        (rules.matters(Rule::Toll), text::HOW_TRIANGLES, Subject::Triangle, Topic::Triangles),
    ] {
        if acts { marked.push(section(title, subject, &[told(topic)])) } else { idle.extend(told(topic)) }
    }
    let mut sections = vec![
        section(text::HOW_GOAL, Subject::Table, &[told(Topic::Goal)]),
        section(text::HOW_THROW, Subject::Throw, &[told(Topic::Throw), say(text::HOW_LOT)]),
        section(text::HOW_ENTER, Subject::Enter, &[told(Topic::Enter), say(text::HOW_ENTER_STEP)]),
        section(text::HOW_MOVE, Subject::Route, &[say(text::HOW_ONE_STONE), told(Topic::Move), idle]),
        section(text::HOW_CAPTURE, Subject::Meet, &[told(Topic::Meet)]),
    ];
    sections.extend(marked);
    sections.push(section(text::HOW_HOME, Subject::Home, &[say(text::HOW_EXACT)]));
    if rules.beads() > 0 {
        let out = say(if rules.goal() == Goal::Race { text::HOW_OUT_RACE } else { text::HOW_OUT_BEADS });
        let opponent = if rules.players() > 2 { say(text::HOW_OPPONENT) } else { Vec::new() };
        sections.push(section(text::HOW_BEADS, Subject::Beads, &[told(Topic::Beads), out, opponent]));
    }
    sections
}
