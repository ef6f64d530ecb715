//! Illustrations, drawn by the real board under the rules in force.

use patolli_game::{Colour, Game, Players, Record, Seed};
use patolli_rules::{Face, MAX_SEATS, Position, Rules, Setup, Start, Step, Steps};

use super::{
    Layout, Point,
    board::{BRUSH, painted_mat, painting},
    draw,
    mat::on_palm,
    moves::{route, whole_offer},
    pieces::{pot_shapes, stone},
    placed, svg,
    throw::throw_shapes,
};
use crate::scene::Scene;

/// What an illustration shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The board before the first throw.
    Table,
    /// The beans, or the die.
    Throw,
    /// A stone enters.
    Enter,
    /// The way round.
    Route,
    /// A stone meets a rival.
    Meet,
    /// A stone lands on a rounded end.
    End,
    /// A stone lands on a triangle.
    Triangle,
    /// A stone comes home.
    Home,
    /// The pot.
    Beads,
}

const RED: Colour = Colour::Red;

/// For How to play and the rule sheet.
pub fn picture(rules: &Rules, subject: Subject) -> String {
    let layout = Layout::new(rules);
    let board = || painted_mat(&layout, &Colour::ALL);
    // No stone of Blue's can lie on the square that it goes home from.
    let blue_step = |step: Step| rules.step_at(1, rules.square(0, step));
    let first = |steps: Steps| {
        steps.into_iter().find(|step| *step > 3 && blue_step(*step) != rules.home()).unwrap_or(4)
    };
    let hop = |to: Step| close_up(rules, to - 3, 3, 0);
    match subject {
        Subject::Table => {
            svg("picture", layout.view_box(), &(board() + &scattered(rules, &Colour::ALL, &[])))
        }
        Subject::Throw => svg("picture", [-185, -185, 370, 370], &throw_shapes(rules.dice(), 3, 1)),
        Subject::Enter => close_up(rules, 0, if rules.start() == Start::Easy { 3 } else { 1 }, 0),
        Subject::Route => svg("picture", layout.view_box(), &(board() + &route(&layout, 0, RED))),
        Subject::Meet => {
            let to = first(rules.capture_steps());
            close_up(rules, to - 3, 3, blue_step(to))
        }
        Subject::End => hop(first(rules.again_steps())),
        Subject::Triangle => hop(first(rules.toll_steps())),
        Subject::Home => hop(rules.home()),
        Subject::Beads => svg("picture", [-85, -85, 170, 170], &pot_shapes(5)),
    }
}

/// Red's move from a step, as the table would offer it while Blue has a stone on `blue_step`.
fn close_up(rules: &Rules, from: Step, face: Face, blue_step: Step) -> String {
    let (layout, seats) = (Layout::new(rules), rules.players());
    let mut steps = [[0; 6]; MAX_SEATS];
    (steps[0][0], steps[1][0]) = (from, blue_step);
    let stones = steps.each_ref().map(|steps| &steps[..rules.stones().into()]);
    let beads = [rules.beads(); MAX_SEATS];
    let setup = Setup { stones: &stones[..seats], beads: &beads[..seats], ..Setup::default() };
    let Ok(position) = Position::set_up(rules, &setup) else { return String::new() };
    let game = Game::resume(Record::starting_at(*rules, position), Players::default(), Seed::Drawn(0), None);
    let mut scene = Scene::of(&game).offering(face, 0);
    scene.choices.retain(|choice| choice.from == from);

    let mut path = layout.path(&position, 0, from, from + face);
    let (offer, signs) = whole_offer(&scene);
    path.extend(signs);
    let span = |axis: fn(&Point) -> i32| {
        let (least, most) =
            path.iter().map(axis).fold((i32::MAX, i32::MIN), |(a, b), at| (a.min(at), b.max(at)));
        ((least + most) / 2, most - least)
    };
    let ((x, width), (y, height)) = (span(|at| at.x), span(|at| at.y));
    let side = width.max(height).max(280) + 220;
    // The palm runs on past the mat's edge, to fill a picture of an arm's tip.
    let art = on_palm(2 * layout.half(), &painting(&layout, &Colour::ALL, BRUSH)) + &offer;
    svg("picture close", [x - side / 2, y - side / 2, side, side], &art)
}

/// Each seat's stones: some on the given steps, and the rest waiting.
fn scattered(rules: &Rules, colours: &[Colour; MAX_SEATS], steps: &[Step]) -> String {
    let layout = Layout::new(rules);
    let mut art = String::new();
    let out = steps.len().min(usize::from(rules.stones()) / 2);
    for (seat, colour) in colours.iter().enumerate().take(rules.players()) {
        steps
            .iter()
            .take(out)
            .for_each(|step| art += &stone(*colour, layout.step(seat, step + seat as Step % 2)));
        (0..rules.stones() - out as u8).for_each(|slot| art += &stone(*colour, layout.waiting(seat, slot)));
    }
    art
}

/// A game under way, for the first screen. The beans and the pot fill the empty gaps.
pub fn still_life(rules: &Rules, colours: &[Colour; MAX_SEATS]) -> String {
    let layout = Layout::new(rules);
    let mut art = painted_mat(&layout, colours) + &scattered(rules, colours, &[3, 19, 37]);
    if rules.players() == 2 {
        let (across, beans) = (layout.half() - 170, throw_shapes(rules.dice(), 3, 1));
        draw!(art, r#"<g transform="translate(-{across}) rotate(90)">{beans}</g>"#);
    }
    art.extend(layout.pot().map(|at| placed(at, 190, &pot_shapes(5))));
    svg("picture", layout.view_box(), &art)
}
