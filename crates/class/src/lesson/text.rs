//! Reading a lesson's text. It is HTML in pieces, each begun by a mark such as `<!--@step 6-->`.
//!
//! | Mark | What follows it |
//! |---|---|
//! | `about`, `care`, `more` | The plan's introduction, its warning, and what to do with more time |
//! | `step MINUTES` | A step's title. Each step is a slide, a screen and a row of the plan |
//! | `say`, `picture`, `reveal`, `teacher` | Its words, its picture, what the slide holds back, and its row of the plan |
//! | `play N`, `tally THROWS`, `simulate`, `check`, `copy` | Nothing: it names the step's [`Activity`] |
//! | `source`, then `what`, `tells`, `silent`, `disagrees` | A piece of evidence |
//! | `ask LETTER RIGHT`, `predict LETTER` | A question. Hand-ins name it by its letter, which must never be reused |
//! | `options` | Its choices, with `\|` between them. With none, the answer is written |
//! | `item LETTER RIGHT` | One of several things that the question asks about, when it has no letter of its own |
//! | `harder`, `answer` | What the second worksheet adds; the explanation of the last question or item |
//!
//! Titles, questions, options and items are plain text.

const MARK: &str = "<!--@";

/// A whole lesson.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    pub(super) about: String,
    pub(super) care: String,
    pub(super) more: String,
    /// The last is for handing in.
    pub steps: Vec<Step>,
}

/// One slide, and one screen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// How long the plan gives it.
    pub minutes: u32,
    /// Its heading.
    pub title: String,
    /// What pupils read, as HTML.
    pub say: String,
    /// HTML.
    pub picture: String,
    /// HTML that the slide shows only when asked.
    pub reveal: String,
    pub(super) teacher: String,
    /// What pupils do.
    pub activity: Option<Activity>,
    /// What they weigh.
    pub sources: Vec<Source>,
    /// What they answer.
    pub questions: Vec<Question>,
}

/// What pupils do in a step, besides reading and answering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// They play one of [`Lesson::games`](super::Lesson::games).
    Play(usize),
    /// They throw real beans so many times.
    Tally(u32),
    /// The computer throws for them.
    Simulate,
    /// They check their predictions and their own games against the forecast.
    Check,
    /// On paper, they copy the typical lengths from the class's results.
    Copy,
}

/// A piece of historical evidence.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Source {
    pub(super) title: String,
    pub(super) what: String,
    /// What it tells, what it cannot tell, and where it disagrees with others.
    pub(super) notes: [String; 3],
}

/// Something that pupils choose, sort or write.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Question {
    /// What is asked.
    pub prompt: String,
    /// A prediction stands once the pair has moved on.
    pub is_prediction: bool,
    /// Empty if the answer is written.
    pub options: Vec<String>,
    /// One with no text, or several to sort.
    pub items: Vec<Item>,
    pub(super) harder: String,
}

/// One thing to answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Item {
    /// Its name in a hand-in.
    pub letter: char,
    /// Empty if it is the question's only one.
    pub text: String,
    /// The right option, where there is just one.
    pub right: Option<usize>,
    /// The explanation, as HTML.
    pub answer: String,
}

impl Text {
    /// `None` if a mark is unknown or out of place, or if there are no steps.
    pub fn read(prose: &str) -> Option<Text> {
        let mut text = Text::default();
        for piece in prose.split(MARK).skip(1) {
            let (mark, content) = piece.split_once("-->")?;
            let (name, argument) = mark.split_once(' ').unwrap_or((mark, ""));
            let content = content.trim().to_owned();
            match name {
                "about" => text.about = content,
                "care" => text.care = content,
                "more" => text.more = content,
                "step" => text.steps.push(Step {
                    minutes: argument.parse().ok()?,
                    title: content,
                    ..Step::default()
                }),
                _ => text.steps.last_mut()?.add(name, argument, content)?,
            }
        }
        (!text.steps.is_empty()).then_some(text)
    }

    /// Every question, in order.
    pub fn questions(&self) -> impl Iterator<Item = &Question> {
        self.steps.iter().flat_map(|step| &step.questions)
    }

    /// A pair's `answers` in words, each after what it answers.
    pub fn say_answers(&self, answers: &[(char, String)]) -> Vec<(String, String)> {
        let mut said = Vec::new();
        for (question, item) in
            self.questions().flat_map(|question| question.items.iter().map(move |item| (question, item)))
        {
            let Some(given) = item.given_in(answers) else { continue };
            let option = given.parse().ok().and_then(|index: usize| question.options.get(index));
            let asked = if item.text.is_empty() { &question.prompt } else { &item.text };
            said.push((asked.clone(), option.map_or(given, String::as_str).into()));
        }
        said
    }
}

impl Step {
    fn add(&mut self, name: &str, argument: &str, content: String) -> Option<()> {
        match name {
            "say" => self.say = content,
            "picture" => self.picture = content,
            "reveal" => self.reveal = content,
            "teacher" => self.teacher = content,
            "play" => self.activity = Some(Activity::Play(argument.parse().ok()?)),
            "tally" => self.activity = Some(Activity::Tally(argument.parse().ok()?)),
            "simulate" => self.activity = Some(Activity::Simulate),
            "check" => self.activity = Some(Activity::Check),
            "copy" => self.activity = Some(Activity::Copy),
            "source" => self.sources.push(Source { title: content, ..Source::default() }),
            "what" => self.sources.last_mut()?.what = content,
            "tells" => self.sources.last_mut()?.notes[0] = content,
            "silent" => self.sources.last_mut()?.notes[1] = content,
            "disagrees" => self.sources.last_mut()?.notes[2] = content,
            "ask" | "predict" => self.questions.push(Question {
                prompt: content,
                is_prediction: name == "predict",
                items: Item::read(argument, String::new()).into_iter().collect(),
                ..Question::default()
            }),
            "options" => {
                self.questions.last_mut()?.options =
                    content.split('|').map(|option| option.trim().into()).collect()
            }
            "item" => self.questions.last_mut()?.items.push(Item::read(argument, content)?),
            "harder" => self.questions.last_mut()?.harder = content,
            "answer" => self.questions.last_mut()?.items.last_mut()?.answer = content,
            _ => return None,
        }
        Some(())
    }
}

impl Question {
    /// The right option of one of its items in bold, if there is one, and then why.
    pub fn explanation(&self, item: &Item) -> String {
        let right = item.right.and_then(|right| self.options.get(right));
        right.map(|right| format!("<b>{right}.</b> ")).unwrap_or_default() + &item.answer
    }

    /// How many of a class's pairs chose each option of one of its items.
    pub fn counts(&self, item: &Item, class: &[Vec<(char, String)>]) -> Vec<usize> {
        let chosen: Vec<usize> =
            class.iter().filter_map(|answers| item.given_in(answers)?.parse().ok()).collect();
        (0..self.options.len())
            .map(|option| chosen.iter().filter(|chosen| **chosen == option).count())
            .collect()
    }
}

impl Item {
    fn read(argument: &str, text: String) -> Option<Item> {
        let (letter, right) = argument.split_once(' ').unwrap_or((argument, ""));
        Some(Item { letter: letter.parse().ok()?, text, right: right.parse().ok(), answer: String::new() })
    }

    /// What one pair gave for it.
    pub fn given_in<'a>(&self, answers: &'a [(char, String)]) -> Option<&'a str> {
        answers.iter().find(|(letter, _)| *letter == self.letter).map(|(_, answer)| answer.as_str())
    }
}
