//! Illustrations, drawn by the real board under the rules in force.

use patolli_rules::{Capture, MAX_SEATS, Rules, Step};

use super::{
    Icon, Layout, Point,
    board::painting,
    draw,
    marks::{landing, trail},
    pieces::{paint, pot_shapes, stone},
    svg,
    throw::throw_shapes,
};
use crate::join;
use patolli_game::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The board before the first throw.
    Table,
    Throw,
    Enter,
    Route,
    Meet,
    End,
    Triangle,
    Home,
    Beads,
}

const RED: Colour = Colour::Red;

pub fn picture(rules: &Rules, subject: Subject) -> String {
    let layout = Layout::new(rules);
    let board = || painting(rules, &Colour::ALL);
    let first = |steps: patolli_rules::Steps| steps.into_iter().find(|step| *step > 3).unwrap_or(4);
    let hop = |to: Step, icon: Icon| {
        close_up(rules, (to - 3..=to).map(|step| layout.step(0, step)).collect(), icon)
    };
    match subject {
        Subject::Table => {
            svg("picture", layout.view_box(), &(board() + &scattered(rules, &Colour::ALL, &[])))
        }
        Subject::Throw => svg("picture", [-170, -170, 340, 340], &throw_shapes(rules.dice(), 3, 1)),
        Subject::Enter => {
            let furthest = if rules.start() == patolli_rules::Start::Easy { 3 } else { 1 };
            let path =
                [layout.waiting(0, 0)].into_iter().chain((1..=furthest).map(|step| layout.step(0, step)));
            close_up(rules, path.collect(), Icon::Enter)
        }
        Subject::Route => {
            let route: Vec<Point> = (1..=rules.home()).map(|step| layout.step(0, step)).collect();
            let points = join(&mut route.iter().map(Point::to_string), "L");
            let line = format!(
                r#"<path d="M{points}" fill="none" stroke="{}" stroke-width="30" stroke-linejoin="round"/>"#,
                paint(RED).body
            );
            svg("picture", layout.view_box(), &(board() + &line + &stone(RED, route[2])))
        }
        Subject::Meet => hop(
            first(rules.capture_steps()),
            if rules.capture() == Capture::None { Icon::Close } else { Icon::Burst },
        ),
        Subject::End => hop(first(rules.again_steps()), Icon::Again),
        Subject::Triangle => hop(first(rules.toll_steps()), Icon::Triangle),
        Subject::Home => hop(rules.home(), Icon::House),
        Subject::Beads => svg("picture", [-85, -85, 170, 170], &pot_shapes(5)),
    }
}

/// Red's move along a path, with what awaits it at the end.
fn close_up(rules: &Rules, path: Vec<Point>, awaits: Icon) -> String {
    let (start, end) = (path[0], path[path.len() - 1]);
    let mut art = painting(rules, &Colour::ALL) + &trail(&path, RED) + &stone(RED, start);
    match awaits {
        Icon::Burst | Icon::Close => {
            art += &(stone(Colour::Blue, end) + &awaits.at(end, 150, paint(RED).body))
        }
        _ => art += &(landing(end, RED) + &awaits.at(end, 48, paint(RED).shade)),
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
    let mut art = painting(rules, colours) + &scattered(rules, colours, &[3, 19, 37]);
    if rules.players() == 2 {
        let across = layout.half() - 165;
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
