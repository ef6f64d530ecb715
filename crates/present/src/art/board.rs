//! The cross, painted in black on the mat.

use patolli_game::Colour;
use patolli_rules::{Capture, MAX_SEATS, Marking, Rules, Seat, Square};

use super::{
    Layout, Point, SQUARE,
    brush::{curve, run, stroke},
    dashed, draw, fill, line,
    mat::on_mat,
    pieces::paint,
    signs::Sign,
    svg,
};

/// The width of the lines between squares.
pub(super) const BRUSH: i32 = 8;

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
    let mut art = String::new();
    // The arms share their strokes, so that a page which shows the board compresses well.
    let lines = lines(layout, brush);
    for layer in [[0, 1, 2, 3].map(|corner| washes(layout, corner)), [&lines; 4].map(String::clone)] {
        for (corner, arm) in (0..).zip(layer) {
            draw!(art, r#"<g transform="rotate({})">{arm}</g>"#, heading(corner));
        }
    }
    (0..layout.rules().board().squares()).for_each(|square| art += &signs(layout, colours, square));
    art + &home_places(layout, colours)
}

/// Arms are drawn pointing down, then turned by this many degrees.
fn heading(corner: u8) -> i32 {
    45 + 90 * i32::from(corner)
}

/// The seat that is on this square at the given step.
fn owner(rules: &Rules, step: u8, square: Square) -> Option<Seat> {
    (0..rules.players()).find(|seat| rules.square(*seat, step) == square)
}

fn captures(rules: &Rules, square: Square) -> bool {
    (0..rules.players()).any(|seat| rules.capture_steps().contains(rules.step_at(seat, square)))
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
        fill(&shape, Sign::Fret.ground())
    } else if marking == Marking::End && rules.ends() {
        fill(&shape, Sign::Beans.ground())
    } else {
        String::new()
    };
    if marking == Marking::Triangle {
        let wedge = format!(
            "M{edge} {top}v100q{} -20 {} -50Q{} {} {edge} {top}",
            -lane * 44,
            -lane * 92,
            lane * 50,
            top + 22
        );
        art += &match rules.toll() {
            0 => fill(&wedge, "shadow"),
            _ => fill(&wedge, "wedge") + &line(&wedge, "soot", 3),
        };
    }
    art
}

/// One arm's strokes: the line between its lanes, its rungs, and one heavy stroke all round.
fn lines(layout: &Layout, brush: i32) -> String {
    /// Half a circle, drawn wide because a stroke cuts its corners.
    const TIP: [(i32, i32); 7] = [(94, 39), (72, 72), (39, 94), (0, 102), (-39, 94), (-72, 72), (-94, 39)];
    let (shaft, point) = (layout.shaft(), |x, y| Point { x, y });
    let straight = |from, to, salt| stroke(&run(from, to).collect::<Vec<_>>(), brush, salt);
    let mut strokes = straight(point(0, -3), point(0, shaft + SQUARE), 20);
    for row in 1..=i32::from(layout.rules().board().arm()) {
        strokes += &straight(point(-102, row * SQUARE), point(102, row * SQUARE), 20 + row);
    }
    let round: Vec<Point> = run(point(100, 95), point(100, shaft))
        .chain(TIP.map(|(x, y)| point(x, shaft + y)))
        .chain(run(point(-100, shaft), point(-100, 95)))
        .collect();
    fill(&(strokes + &stroke(&round, brush * 7 / 4, 30)), "soot")
        // Where the brush ran dry, the palm shows.
        + &dashed(&format!("M{}", curve(&round)), "dry-brush", 2, "17 9 5 83 31 6 8 127")
}

/// What is painted on one square.
fn signs(layout: &Layout, colours: &[Colour; MAX_SEATS], square: Square) -> String {
    let (rules, at) = (layout.rules(), layout.square(square));
    let marking = rules.board().marking(square);
    let own = |seat: Seat| paint(colours[seat]);
    if let Some(seat) = owner(rules, 1, square) {
        cartouche(at, own(seat)) + &Sign::Start.at(at, bearing(layout, seat, square), 82, "lime")
    } else if let Some(seat) = owner(rules, rules.home(), square) {
        cartouche(at, "lime") + &Sign::Banner.at(at, 0, 86, own(seat))
    } else if marking == Marking::End && rules.ends() {
        let ground =
            if captures(rules, square) { cartouche(at, Sign::Beans.ground()) } else { String::new() };
        ground + &Sign::Beans.at(at, 0, 85, "again-sign")
    } else if let Some(seat) = walker(layout, square) {
        let is_one_way = (0..rules.players()).all(|seat| rules.clockwise(seat));
        let foot = footprint(layout, seat, square, 84, if is_one_way { "soot" } else { own(seat) });
        format!(r#"<g opacity=".62">{foot}</g>"#)
    } else if captures(rules, square) && marking != Marking::Triangle {
        Sign::Fret.at(at, 0, if rules.capture() == Capture::Anywhere { 52 } else { 68 }, "capture-sign")
    } else {
        String::new()
    }
}

/// A left foot or a right, pointing the way that a seat goes on.
fn footprint(layout: &Layout, seat: Seat, square: Square, percent: i32, paint: &str) -> String {
    let foot = if square.is_multiple_of(2) { Sign::Left } else { Sign::Right };
    foot.at(layout.square(square), bearing(layout, seat, square), percent, paint)
}

/// A ground for a sign, which leaves the square's wash showing round it.
fn cartouche(at: Point, paint: &str) -> String {
    const DAUB: &str = "M-36-41Q0-44 37-40 42 0 40 38 0 43-38 40-43 0-36-41z";
    format!(r#"<g transform="translate({at}) rotate(45) scale(.92)">{}</g>"#, fill(DAUB, paint))
}

/// Whose footprints cross a square. Each lane has those of the seat that starts or finishes nearest,
/// and beside them those of the nearest seat that comes the other way, if any does.
fn walker(layout: &Layout, square: Square) -> Option<Seat> {
    let rules = layout.rules();
    let nearest = |among: &dyn Fn(&Seat) -> bool| {
        (0..rules.players()).filter(among).min_by_key(|seat| {
            let step = rules.step_at(*seat, square);
            step.min(rules.home() + 3 - step)
        })
    };
    let first = nearest(&|_| true)?;
    match layout.row_and_lane(square).0 {
        2 => Some(first),
        3 => nearest(&|seat| rules.clockwise(*seat) != rules.clockwise(first)).or(Some(first)),
        _ => None,
    }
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

/// A ring with a banner for each stone that comes home.
fn home_places(layout: &Layout, colours: &[Colour; MAX_SEATS]) -> String {
    /// One turn of the brush, thick on one side and thin on the other.
    const RING: &str = "M-2-43C23-44 43-25 42 1S22 43-2 42-44 21-42-4-25-42-2-43M-3-39C-23-38-38-22-39-3S-22 37-2 37 36 22 36 1 19-40-3-39z";
    let rules = layout.rules();
    let mut art = String::new();
    for (seat, colour) in colours.iter().enumerate().take(rules.players()) {
        for slot in 0..rules.stones() {
            let (at, turn) = (layout.home(seat, slot), 77 * i32::from(slot));
            draw!(art, r#"<g transform="translate({at}) rotate({turn})">{}</g>"#, fill(RING, paint(*colour)));
            art += &Sign::Banner.at(at, 0, 68, paint(*colour));
        }
    }
    art
}

#[cfg(test)]
mod tests {
    use patolli_rules::{Position, Setup};

    use super::*;
    use crate::scene::{Choice, Effect};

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
            Choice::all(rules, &position, 1).iter().any(|choice| choice.effects.contains(&Effect::Captures))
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
                    let art = signs(&layout, &Colour::ALL, rules.square(seat, step));
                    let is_foot =
                        ["#sign-Left", "#sign-Right", "#sign-Start"].iter().any(|id| art.contains(id));
                    if !is_foot || !(art.contains(paint(Colour::ALL[seat])) || art.contains("soot")) {
                        continue;
                    }
                    let turn = art.rsplit("rotate(").next().unwrap().split(')').next().unwrap();
                    let (across, up) = turn.parse::<f64>().unwrap().to_radians().sin_cos();
                    let (here, next) = (layout.step(seat, step), layout.step(seat, step + 1));
                    let advance = across * f64::from(next.x - here.x) - up * f64::from(next.y - here.y);
                    assert!(advance > 95.0, "{query}, seat {seat}, step {step}");
                    footprints += 1;
                }
                assert!(footprints >= 3, "{query}, seat {seat}");
            }
        }
    }
}
