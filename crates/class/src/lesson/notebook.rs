//! What a pair's notebook leads to: the games that they play, and what they hand in.

use patolli_game::{Kind, clip};
use patolli_link::Link;
use patolli_present::text::Lang;
use patolli_store::Notebook;

use super::{Lesson, MAX_ANSWER_CHARS};
use crate::{HandIn, Sender, Work, lab::read_counts};

/// The link for one of the lesson's games, which is played in a frame. `link` is the lesson's own.
///
/// A tablet keeps each class's games apart, so a class of its own keeps this game from every other pair's.
pub fn game_link(lesson: Lesson, notebook: &Notebook, game: usize, link: &Link, lang: Lang) -> Link {
    Link {
        rules: lesson.games().get(game).copied(),
        seats: vec![Kind::Human; 2],
        lang: Some(lang),
        class: Some(format!("{}-{:08x}-{game}", lesson.name(), notebook.id)),
        embed: Some(true),
        lock: Some(true),
        pace: link.pace,
        sound: link.sound,
        speak: link.speak,
        ..Link::default()
    }
}

/// The pair's answers, then their tally and games if they have any.
pub fn hand_ins(lesson: Lesson, notebook: &Notebook, lang: Lang) -> Vec<HandIn> {
    let answers =
        notebook.answers.iter().map(|(letter, answer)| (*letter, clip(answer.trim(), MAX_ANSWER_CHARS)));
    let answers = answers.filter(|(_, answer)| !answer.is_empty()).collect();
    let counts = read_counts(&notebook.tally, lang).counts;
    let tally = (counts != [0; 6]).then_some(Work::Tally { counts, prediction: None, edits: 0 });
    let works = [Work::Answers { lesson, answers }].into_iter().chain(tally);
    let sender = Sender {
        name: notebook.team.clone(),
        class: notebook.class.clone(),
        notebook: Some(notebook.id),
        time: notebook.time,
        date: String::new(),
    };
    let games = notebook.games.values().filter_map(|code| HandIn::read(code));
    works
        .map(|work| HandIn::new(notebook.id, work))
        .chain(games)
        .map(|part| part.sent_by(sender.clone()))
        .collect()
}
