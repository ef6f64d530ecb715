//! The cross, painted in black on the mat.

use std::cmp::Ordering;

use patolli_game::Colour;
use patolli_rules::{Capture, MAX_SEATS, Marking, Rules, Seat, Square};

use super::{
    Layout, Point, SQUARE,
    brush::{curve, run, stroke},
    dashed, fill, line,
    mat::on_mat,
    pieces::paint,
    placed,
    signs::{Sign, star},
    svg,
};

/// The width of the lines between squares.
pub(super) const BRUSH: i32 = 8;
const FOOTPRINTS: usize = 3;

/// The mat with its cross. Nothing in it changes during a game.
pub fn board(rules: &Rules, colours: &[Colour; MAX_SEATS]) -> String {
    let layout = Layout::new(rules);
    svg("cross", layout.view_box(), &painted_mat(&layout, colours))
}

pub(super) fn painted_mat(layout: &Layout, colours: &[Colour; MAX_SEATS]) -> String {
    on_mat(layout.half(), &painting(layout, colours, BRUSH))
}

/// The paint alone, with lines as wide as `brush`.
pub(super) fn painting(layout: &Layout, colours: &[Colour; MAX_SEATS], brush: i32) -> String {
    let arms = |draw_arm: &dyn Fn(u8) -> String| -> String {
        let arm = |corner| format!(r#"<g transform="rotate({})">{}</g>"#, heading(corner), draw_arm(corner));
        (0..4).map(arm).collect()
    };
    // The arms share their strokes, so that a page which shows the board compresses well.
    let lines = lines(layout, brush);
    let mut art = arms(&|corner| washes(layout, corner)) + &zone_emblem(layout) + &arms(&|_| lines.clone());
    (0..layout.rules().board().squares()).for_each(|square| art += &sign(layout, colours, square));
    art + &houses(layout, colours)
}

/// Arms are drawn pointing down, then turned by this many degrees.
fn heading(corner: u8) -> i32 {
    45 + 90 * i32::from(corner)
}

fn captures(rules: &Rules, square: Square) -> bool {
    (0..rules.players()).any(|seat| rules.capture_steps().contains(rules.step_at(seat, square)))
}

/// How many rows of each arm the capture zone covers, where it is the middle of the board alone.
fn zone_rows(rules: &Rules) -> i32 {
    match rules.capture() {
        Capture::Centre => 1 + i32::from(captures(rules, 1)),
        _ => 0,
    }
}

/// One burst across the whole zone, like that which a capture makes.
fn zone_emblem(layout: &Layout) -> String {
    match zone_rows(layout.rules()) {
        0 => String::new(),
        rows => fill(&star(12, 30 + 62 * rows, 18 + 34 * rows), "capture-sign"),
    }
}

/// The colour under one arm's lines: a thin coat of lime, with the marked squares over it.
fn washes(layout: &Layout, corner: u8) -> String {
    let period = layout.rules().board().period();
    let mut art = fill(&format!("M0 0H100V{}a100 100 0 0 1-200 0V100H0z", layout.shaft()), "lane");
    art.extend((corner * period..(corner + 1) * period).map(|square| wash(layout, square)));
    art
}

fn wash(layout: &Layout, square: Square) -> String {
    let (rules, (row, lane)) = (layout.rules(), layout.row_and_lane(square));
    let (top, edge, marking) = (row * SQUARE, lane * SQUARE, rules.board().marking(square));
    let shape = match marking {
        Marking::End => {
            format!("M0 {top}H{edge}V{}a100 100 0 0 {} {} 100z", layout.shaft(), (lane + 1) / 2, -edge)
        }
        _ => format!("M0 {top}H{edge}v100H0z"),
    };
    let mut art = if captures(rules, square) {
        fill(&shape, "capture")
    } else if marking == Marking::End && rules.ends() {
        fill(&shape, "again")
    } else {
        String::new()
    };
    if marking == Marking::Triangle && rules.toll() > 0 {
        let wedge = format!(
            "M{edge} {top}v100q{} -20 {} -50Q{} {} {edge} {top}",
            -lane * 44,
            -lane * 92,
            lane * 50,
            top + 22
        );
        art += &(fill(&wedge, "wedge") + &line(&wedge, "soot", 3));
    }
    art
}

/// One arm's strokes: the line between its lanes, its rungs, and one heavy stroke all round.
fn lines(layout: &Layout, brush: i32) -> String {
    /// Half a circle, drawn wide because a stroke cuts its corners.
    const TIP: [(i32, i32); 7] = [(94, 39), (72, 72), (39, 94), (0, 102), (-39, 94), (-72, 72), (-94, 39)];
    let (shaft, point) = (layout.shaft(), |x, y| Point { x, y });
    let straight = |from, to, width, salt| stroke(&run(from, to).collect::<Vec<_>>(), width, salt);
    // Within the zone the lines are fine and its edge is heavy, so that it is seen as one area.
    let zone = zone_rows(layout.rules());
    let mut strokes = straight(point(0, -3), point(0, zone * SQUARE), brush / 2, 19)
        + &straight(point(0, zone * SQUARE), point(0, shaft + SQUARE), brush, 20);
    for row in 1..=i32::from(layout.rules().board().arm()) {
        let width = match row.cmp(&zone) {
            Ordering::Less => brush / 2,
            Ordering::Equal => brush * 7 / 4,
            Ordering::Greater => brush * 3 / 4,
        };
        strokes += &straight(point(-102, row * SQUARE), point(102, row * SQUARE), width, 20 + row);
    }
    let round: Vec<Point> = run(point(100, 95), point(100, shaft))
        .chain(TIP.map(|(x, y)| point(x, shaft + y)))
        .chain(run(point(-100, shaft), point(-100, 95)))
        .collect();
    fill(&(strokes + &stroke(&round, brush * 7 / 4, 30)), "soot")
        // Where the brush ran dry, the palm shows.
        + &dashed(&format!("M{}", curve(&round)), "dry-brush", 2, "17 9 5 83 31 6 8 127")
}

/// What is painted on one square, if a rule acts there or a side's path begins.
fn sign(layout: &Layout, colours: &[Colour; MAX_SEATS], square: Square) -> String {
    let (rules, at) = (layout.rules(), layout.square(square));
    let seats = || 0..rules.players();
    if let Some(seat) = seats().find(|seat| rules.square(*seat, rules.home()) == square) {
        Sign::House.at(at, 0, 62, paint(colours[seat]))
    } else if let Some(seat) = seats().find(|seat| first_squares(rules, *seat).any(|first| first == square)) {
        let foot = if square.is_multiple_of(2) { Sign::Left } else { Sign::Right };
        foot.at(at, bearing(layout, seat, square), 100, paint(colours[seat]))
    } else if !acts(rules, square) {
        String::new()
    } else if rules.board().marking(square) == Marking::End {
        Sign::Again.at(at, 0, 76, "again-sign")
    } else {
        // The bead that a triangle takes lies in its broad end.
        let outwards = layout.row_and_lane(square).1 * 14;
        let Point { x, y } = Point { x: outwards, y: outwards }.turned(square / rules.board().period());
        placed(at.shifted(x, y), 125, &(line("M-16 0h7", "lime", 4) + r##"<use href="#bead" x="5"/>"##))
    }
}

/// Whether landing on a square gives another throw or costs beads.
fn acts(rules: &Rules, square: Square) -> bool {
    match rules.board().marking(square) {
        Marking::End => rules.ends(),
        Marking::Triangle => rules.toll() > 0,
        Marking::Centre | Marking::Plain => false,
    }
}

/// The squares that bear a seat's footprints: the first few on its way that are otherwise bare.
fn first_squares(rules: &Rules, seat: Seat) -> impl Iterator<Item = Square> {
    let is_bare = move |square: &Square| !acts(rules, *square) && *square != rules.square(seat, rules.home());
    (1..rules.home()).map(move |step| rules.square(seat, step)).filter(is_bare).take(FOOTPRINTS)
}

/// The way that a seat leaves a square, in degrees clockwise from straight up.
fn bearing(layout: &Layout, seat: Seat, square: Square) -> i32 {
    let rules = layout.rules();
    let ((row, lane), clockwise) = (layout.row_and_lane(square), rules.clockwise(seat));
    let arm = heading(square / rules.board().period());
    match (row, (lane == 1) == clockwise) {
        // A centre square belongs to the arm that it leads into clockwise.
        (0, false) => arm + 90,
        (_, true) => arm + 180,
        (_, false) => arm,
    }
}

/// A house for each stone that must come home.
fn houses(layout: &Layout, colours: &[Colour; MAX_SEATS]) -> String {
    let mut art = String::new();
    for (seat, colour) in colours.iter().enumerate().take(layout.rules().players()) {
        for slot in 0..layout.rules().stones() {
            art += &Sign::House.at(layout.house(seat, slot), 0, layout.house_size(), paint(*colour));
        }
    }
    art
}

#[cfg(test)]
mod tests {
    use patolli_rules::{Position, Setup};

    use super::*;
    use crate::scene::{Choice, Consequence};

    /// Whether the engine lets any seat capture any other by stepping on to this square.
    fn can_capture(rules: &Rules, square: Square) -> bool {
        (0..4).flat_map(|mover| (0..4).map(move |victim| (mover, victim))).any(|(mover, victim)| {
            let mut stones = [[0; 2]; 4];
            stones[mover][0] = rules.step_at(mover, square) - 1;
            stones[victim][1] = rules.step_at(victim, square);
            let stones = stones.each_ref().map(|steps| &steps[..]);
            let setup =
                Setup { stones: &stones, beads: &[rules.beads(); 4], to_throw: mover, ..Setup::default() };
            let position = Position::set_up(rules, &setup).unwrap();
            Choice::all(rules, &position, 1)
                .iter()
                .any(|choice| choice.consequences.contains(&Consequence::Captures))
        })
    }

    #[test]
    fn the_capture_wash_lies_exactly_where_the_engine_allows_a_capture() {
        for (query, count) in [
            ("capture=centre", 4),
            ("zone=12", 12),
            ("zone=12&direction=opposed&board=60", 12),
            ("zone=12&entry=tip&board=68", 12),
            ("zone=12&capture=none", 0),
            ("capture=anywhere", 52),
        ] {
            let rules: Rules = format!("players=4&stones=2&{query}").parse().unwrap();
            let is_washed = |art: &str| art.matches("var(--capture)").count();
            for square in 0..rules.board().squares() {
                let washed = is_washed(&wash(&Layout::new(&rules), square)) == 1;
                assert_eq!(washed, can_capture(&rules, square), "{query}, square {square}");
            }
            assert_eq!(is_washed(&board(&rules, &Colour::ALL)), count, "{query}");
        }
    }

    #[test]
    fn a_square_is_bare_unless_a_rule_acts_there_or_a_path_begins() {
        for (query, signs) in [("preset=clash", 24), ("preset=race", 16), ("preset=race&ends=off", 8)] {
            let rules: Rules = query.parse().unwrap();
            let is_signed = |square: &Square| !sign(&Layout::new(&rules), &Colour::ALL, *square).is_empty();
            assert_eq!((0..52).filter(is_signed).count(), signs, "{query}");
            assert_eq!(board(&rules, &Colour::ALL).contains("wedge"), rules.beads() > 0, "{query}");
        }
    }

    #[test]
    fn every_seat_has_footprints_and_they_point_to_its_next_square() {
        for query in ["players=2", "players=3&board=60", "players=4&board=68"]
            .into_iter()
            .flat_map(|table| ["clockwise", "opposed"].map(|way| format!("{table}&direction={way}")))
            .flat_map(|query| ["centre", "tip"].map(|entry| format!("{query}&entry={entry}")))
        {
            let rules: Rules = query.parse().unwrap();
            let layout = Layout::new(&rules);
            for seat in 0..rules.players() {
                let mut footprints = 0;
                for step in 1..rules.home() - 1 {
                    let art = sign(&layout, &Colour::ALL, rules.square(seat, step));
                    let is_foot = ["#sign-Left", "#sign-Right"].iter().any(|id| art.contains(id));
                    if !is_foot || !art.contains(paint(Colour::ALL[seat])) {
                        continue;
                    }
                    let turn = art.rsplit("rotate(").next().unwrap().split(')').next().unwrap();
                    let (across, up) = turn.parse::<f64>().unwrap().to_radians().sin_cos();
                    let (here, next) = (layout.step(seat, step), layout.step(seat, step + 1));
                    let advance = across * f64::from(next.x - here.x) - up * f64::from(next.y - here.y);
                    assert!(advance > 95.0, "{query}, seat {seat}, step {step}");
                    footprints += 1;
                }
                assert_eq!(footprints, 3, "{query}, seat {seat}");
            }
        }
    }
}
