//! Illustrations, drawn by the real board under the rules in force.

use patolli_rules::{Capture, MAX_SEATS, Rules, Step};

use super::{
    Layout, Point,
    board::{BRUSH, painted_mat, painting},
    brush::curve,
    draw, line,
    marks::{landing, trail},
    mat::on_palm,
    pieces::{paint, pot_shapes, stone},
    signs::Sign,
    svg,
    throw::throw_shapes,
};
use patolli_game::Colour;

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
    let first = |steps: patolli_rules::Steps| steps.into_iter().find(|step| *step > 3).unwrap_or(4);
    let hop = |to: Step, awaits: &[Sign], met: bool| close_up(rules, to - 3, to, awaits, met);
    match subject {
        Subject::Table => {
            svg("picture", layout.view_box(), &(board() + &scattered(rules, &Colour::ALL, &[])))
        }
        Subject::Throw => svg("picture", [-170, -170, 340, 340], &throw_shapes(rules.dice(), 3, 1)),
        Subject::Enter => {
            let furthest = if rules.start() == patolli_rules::Start::Easy { 3 } else { 1 };
            close_up(rules, 0, furthest, &[], false)
        }
        Subject::Route => {
            let route: Vec<Point> = (1..=rules.home()).map(|step| layout.step(0, step)).collect();
            let line = line(&format!("M{}", curve(&route)), paint(RED), 26);
            svg("picture", layout.view_box(), &(board() + &line + &stone(RED, route[2])))
        }
        Subject::Meet => hop(
            first(rules.capture_steps()),
            if rules.capture() == Capture::None { &[] } else { &[Sign::Fret] },
            true,
        ),
        Subject::End => hop(first(rules.again_steps()), &[Sign::Beans], false),
        Subject::Triangle => hop(first(rules.toll_steps()), &[Sign::Toll], false),
        Subject::Home => hop(rules.home(), &[Sign::Banner], false),
        Subject::Beads => svg("picture", [-85, -85, 170, 170], &pot_shapes(5)),
    }
}

/// Red's move between two steps, with what awaits it at the end, where a stone of Blue's may be `met`.
fn close_up(rules: &Rules, from: Step, to: Step, awaits: &[Sign], met: bool) -> String {
    let layout = Layout::new(rules);
    let (start, end) =
        (if from == 0 { layout.waiting(0, 0) } else { layout.step(0, from) }, layout.step(0, to));
    // The palm runs on past the mat's edge, to fill a picture of an arm's tip.
    let mut art = on_palm(2 * layout.half(), &painting(&layout, &Colour::ALL, BRUSH));
    art += &(trail(&layout, 0, from + 1..to, RED) + &stone(RED, start));
    if met {
        art += &stone(Colour::Blue, end);
    }
    // A stone that cannot be captured bars the way, so there is no landing to show.
    if !met || !awaits.is_empty() {
        art += &landing(end, RED, awaits);
    }
    let side = (start.x - end.x).abs().max((start.y - end.y).abs()).max(220) + 280;
    svg("picture close", [(start.x + end.x - side) / 2, (start.y + end.y - side) / 2, side, side], &art)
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

/// A game under way, for the first screen. With two players the beans and the pot fill the empty gaps.
pub fn still_life(rules: &Rules, colours: &[Colour; MAX_SEATS]) -> String {
    let layout = Layout::new(rules);
    let mut art = painted_mat(&layout, colours) + &scattered(rules, colours, &[3, 19, 37]);
    if rules.players() == 2 {
        let across = layout.half() - 185;
        draw!(
            art,
            r#"<g transform="translate({across}) rotate(-90)">{}</g>"#,
            throw_shapes(rules.dice(), 3, 1)
        );
        if rules.beads() > 0 {
            draw!(art, r#"<g transform="translate(-{across}) scale(1.9)">{}</g>"#, pot_shapes(5));
        }
    }
    svg("picture", layout.view_box(), &art)
}
