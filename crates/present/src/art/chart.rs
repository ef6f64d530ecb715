//! Figures as pictures: the chances through a game, accuracy through many, and the odds of a throw.

use patolli_ai::{Report, practice::Faces};

use super::{
    Point, bean_row, draw, line,
    pieces::{paint, stone},
    svg,
};
use crate::join;
use patolli_game::Colour;

pub(super) const WIDTH: i32 = 600;
pub(super) const HEIGHT: i32 = 200;
/// Sides differ by more than colour here too.
const DASHES: [&str; 4] = ["none", "9 5", "2 5", "12 4 2 4"];

/// `colours` has one entry for each player, and `turn` is where the cursor stands.
pub fn chances(report: &Report, colours: &[Colour], turn: usize) -> String {
    let last = report.chances.len().saturating_sub(1).max(1);
    let point = |turn: usize, seat: usize| Point {
        x: (turn * WIDTH as usize / last) as i32,
        y: HEIGHT - report.chances.get(turn).map_or(0, |chances| (chances[seat] * HEIGHT as f32) as i32),
    };
    let mut art = percent_frame() + &line(&format!("M{} 0V{HEIGHT}", point(turn, 0).x), "soot", 2);
    for (seat, colour) in colours.iter().enumerate() {
        let turns = (0..last).step_by(last / WIDTH as usize + 1).chain([last]);
        let line = join(&mut turns.map(|turn| point(turn, seat).to_string()), "L");
        let (stroke, dashes) = (paint(*colour), DASHES[*colour as usize]);
        draw!(
            art,
            r#"<path d="M{line}" fill="none" style="stroke:var(--{stroke})" stroke-width="3" stroke-linejoin="round" stroke-dasharray="{dashes}"/>"#
        );
    }
    for (seat, colour) in colours.iter().enumerate() {
        draw!(
            art,
            r#"<g transform="translate({}) scale(.26)">{}</g>"#,
            point(turn, seat),
            stone(*colour, Point { x: 0, y: 0 })
        );
    }
    svg("chart", [-72, -16, WIDTH + 88, HEIGHT + 32], &art)
}

pub(super) fn percent_frame() -> String {
    format!(
        r#"<path d="M0 0H{WIDTH}V{HEIGHT}H0zM0 100H{WIDTH}" style="fill:var(--lime);stroke:var(--binding)"/><g font-size="21" text-anchor="end" style="fill:var(--soot)"><text x="-8" y="8">100%</text><text x="-8" y="106">50%</text><text x="-8" y="204">0%</text></g>"#
    )
}

/// How one game went for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Form {
    /// In percent.
    pub accuracy: i32,
    /// In points of winning chance.
    pub luck: i32,
    /// Whether Hint or Undo was used.
    pub was_helped: bool,
}

impl Form {
    /// One game's.
    pub fn new(accuracy: i32, luck: i32, was_helped: bool) -> Form {
        Form { accuracy, luck, was_helped }
    }

    /// The mean of some games, which was helped if most of them were.
    pub fn mean(games: &[Form]) -> Form {
        let (mut accuracy, mut luck, mut helped) = (0, 0, 0);
        for game in games {
            (accuracy, luck, helped) =
                (accuracy + game.accuracy, luck + game.luck, helped + i32::from(game.was_helped));
        }
        let count = games.len().max(1) as i32;
        let mean = |sum: i32| (sum as f32 / count as f32).round() as i32;
        Form::new(mean(accuracy), mean(luck), 2 * helped > count)
    }
}

/// Accuracy as dots with a line through their running mean, oldest first; and beneath, set apart, luck as bars.
/// When the games are too many to draw, each dot is the mean of several.
pub fn trend(games: &[Form]) -> String {
    const MOST_DOTS: usize = 50;
    const RUNNING: usize = 5;
    const NO_LUCK: i32 = HEIGHT + 60;
    let dots: Vec<Form> = games.chunks(games.len().div_ceil(MOST_DOTS).max(1)).map(Form::mean).collect();
    let (mut marks, mut mean) = (line(&format!("M0 {NO_LUCK}H{WIDTH}"), "binding", 1), Vec::new());
    for (index, dot) in dots.iter().enumerate() {
        let x = (2 * index as i32 + 1) * WIDTH / (2 * dots.len() as i32);
        let at = |form: Form| Point { x, y: HEIGHT - form.accuracy * HEIGHT / 100 };
        mean.push(at(Form::mean(&dots[(index + 1).saturating_sub(RUNNING)..=index])).to_string());
        marks += &line(&format!("M{}h0", at(*dot)), "soot", 12);
        if dot.was_helped {
            marks += &line(&format!("M{}h0", at(*dot)), "lime", 7);
        }
        marks += &line(&format!("M{x} {NO_LUCK}v{}", -dot.luck.clamp(-100, 100) * 2 / 5), "blue-paint", 7);
    }
    let art = percent_frame() + &line(&format!("M{}", mean.join("L")), "red-paint", 4) + &marks;
    svg("chart", [-72, -16, WIDTH + 88, NO_LUCK + 62], &art)
}

/// Markup with each face as five beans, and how many of the `outcomes` show it.
pub fn odds(faces: &Faces, outcomes: u8) -> String {
    let mut markup = String::new();
    for (face, weight) in &faces.each {
        draw!(markup, "<span>{}{weight}/{outcomes}</span>", bean_row((1 << face) - 1, (*face).into()));
    }
    markup
}
