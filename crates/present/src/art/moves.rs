//! The moves on offer: each is one line, in a paint of its own, from its stone to a faint copy of that stone.

use patolli_game::Colour;
use patolli_rules::{Marking, Seat, Step};

use super::{
    Layout, ONE_SQUARE, Point,
    brush::curve,
    dashed, draw, fill, line,
    pieces::{flat_stone, outline, paint, stone},
    placed,
    signs::{Sign, burst_shapes, medal_shapes},
    svg,
    throw::tossed,
};
use crate::{
    layout::Pose,
    scene::{Choice, Consequence, Scene},
};

/// How far from the middle of the lane each of several lines runs, outwards, where they share squares.
const TRACKS: [i32; 6] = [-48, 60, 8, 88, 34, -84];
/// The radius of the disc that shows a consequence.
const DISC: i32 = 68;

/// The paint of the move with this index among those on offer. No side has any of them.
pub fn move_paint(index: usize) -> &'static str {
    ["move-1", "move-2", "move-3", "move-4", "move-5", "move-6"][index % 6]
}

/// A move, laid out on the mat.
struct Offer<'a> {
    choice: &'a Choice,
    paint: &'static str,
    /// From the stone to its copy.
    line: Vec<Point>,
    /// Where the stone that it would capture lies.
    victim: Option<Point>,
    /// The consequences that are shown beside the landing, and where.
    signs: Vec<(Consequence, Point)>,
}

impl Offer<'_> {
    fn ends(&self) -> (Point, Point) {
        (self.line[0], self.line[self.line.len() - 1])
    }
}

fn lay_out<'a>(scene: &'a Scene, layout: &Layout) -> Vec<Offer<'a>> {
    let shares_squares = |a: &Choice, b: &Choice| a.from != b.from && a.from < b.to && b.from < a.to;
    let mut offers: Vec<Offer> = Vec::new();
    let mut tracks: Vec<i32> = Vec::new();
    for (index, choice) in scene.choices.iter().enumerate() {
        let is_free = |track: &i32| {
            !offers
                .iter()
                .zip(&tracks)
                .any(|(other, taken)| taken == track && shares_squares(choice, other.choice))
        };
        let is_alone = !scene.choices.iter().any(|other| shares_squares(choice, other));
        let is_taken =
            |step| scene.position.occupant(&scene.rules, scene.rules.square(scene.seat(), step)).is_some();
        let track = match is_alone {
            // A line that ran under another stone would seem to come from it.
            true if (choice.from + 1..choice.to).any(is_taken) => TRACKS[1],
            true => 0,
            false => TRACKS.into_iter().find(is_free).unwrap_or(0),
        };
        tracks.push(track);
        let victim = scene.victim(choice).map(|(seat, step)| layout.step(seat, step));
        let mut line = spine(scene, layout, choice, track);
        if let ([.., before, end], Some(_)) = (&mut line[..], victim) {
            // The copy stops short, so that it is seen to strike the rival.
            *end = end.towards(*before, 62);
        }
        offers.push(Offer { choice, paint: move_paint(index), line, victim, signs: Vec::new() });
    }
    place_signs(scene, layout, &mut offers);
    offers
}

/// The points that a move's line runs through, `track` to the outside of the squares between its ends.
fn spine(scene: &Scene, layout: &Layout, choice: &Choice, track: i32) -> Vec<Point> {
    let (seat, rules) = (scene.seat(), &scene.rules);
    let mut path = layout.path(&scene.position, seat, choice.from, choice.to);
    // Round an arm's tip, a line on the inner track would meet itself.
    let is_end = |step: &Step| rules.board().marking(rules.square(seat, *step)) == Marking::End;
    let track =
        if (choice.from + 1..choice.to).filter(is_end).count() > 1 { track.max(track / 2) } else { track };
    let outwards = if rules.clockwise(seat) { 3 } else { 1 };
    // At the mat's edge the tracks close up, but keep their order.
    let aside = |at: Point, behind: Point, ahead: Point, distance: i32| {
        let Point { x, y } = Point { x: ahead.x - behind.x, y: ahead.y - behind.y }.turned(outwards);
        let (edge, moved) =
            (layout.half() - 16 - (88 - distance).max(0) / 2, at.towards(at.shifted(x, y), distance));
        Point { x: moved.x.clamp(-edge, edge), y: moved.y.clamp(-edge, edge) }
    };
    match path[..] {
        // A stone and its copy would hide a straight line of one square, so it is drawn as a hop.
        [start, end] if start.within(end, 130) => {
            return vec![start, aside(start, start, end, 112), aside(end, start, end, 124), end];
        }
        // Among other stones, a short way in is clearest as a straight line.
        [start, .., end] if choice.from == 0 && choice.to <= 4 && track != 0 && !start.within(end, 170) => {
            return vec![start, end];
        }
        // The way home leads round the stones that wait.
        [.., last, _] if choice.to == rules.home() && last.within(Point::ORIGIN, 200) => {
            path.insert(path.len() - 1, layout.in_gap(seat, 150, 315))
        }
        _ => {}
    }
    let between = path.windows(3).map(|three| {
        let [behind, at, ahead] = [three[0], three[1], three[2]];
        // A line that doubles back, as it does to enter or to go home, swings wide.
        let doubles_back = behind.gap(ahead) + 3000 < behind.gap(at) + at.gap(ahead);
        let inside = at.towards(behind, 100).midway(at.towards(ahead, 100));
        aside(at.towards(inside, if doubles_back { -48 } else { 0 }), behind, ahead, track)
    });
    [path[0]].into_iter().chain(between).chain(path.last().copied()).collect()
}

/// Puts each sign beside its landing, wherever it hides least and is not taken for another move's.
fn place_signs(scene: &Scene, layout: &Layout, offers: &mut [Offer]) {
    const AROUND: [(i32, i32); 4] = [(0, -120), (46, -111), (85, -85), (111, -46)];
    let mut obstacles: Vec<(Point, i32)> = Vec::new();
    obstacles.extend(layout.stones(&scene.position).iter().map(|stone| (stone.at, 50)));
    let stretches = offers.iter().flat_map(|offer| offer.line.windows(2));
    obstacles.extend(stretches.flat_map(|ends| [ends[0].midway(ends[1]), ends[1]]).map(|at| (at, 34)));
    let landings: Vec<Point> = offers.iter().map(|offer| offer.ends().1).collect();
    for offer in offers {
        let landing = offer.victim.unwrap_or(offer.ends().1);
        for sign in signs(offer.choice) {
            let cost = |at: &Point| {
                let overlap =
                    |other: Point, radius: i32| (DISC + radius - other.gap(*at).isqrt()).max(0).pow(2);
                let others = landings.iter().filter(|other| **other != offer.ends().1);
                let off_the_mat = (at.x.abs().max(at.y.abs()) + DISC - layout.half()).max(0);
                let on_the_cross = (140 - (at.x.abs() - at.y.abs()).abs()).max(0);
                obstacles.iter().map(|(other, radius)| overlap(*other, *radius)).sum::<i32>()
                    + others.map(|other| overlap(*other, 100)).sum::<i32>()
                    + off_the_mat * 1000
                    + on_the_cross
            };
            let around = (0..4).flat_map(|quarters| AROUND.map(|(x, y)| Point { x, y }.turned(quarters)));
            let at = around.map(|Point { x, y }| landing.shifted(x, y)).min_by_key(cost).unwrap_or(landing);
            offer.signs.push((sign, at));
            obstacles.push((at, DISC + 20));
        }
    }
}

/// A capture and a homecoming need no sign: the copy is seen to strike, or to lie in its house.
fn signs(choice: &Choice) -> Vec<Consequence> {
    match choice.consequences[..] {
        [end @ (Consequence::Wins | Consequence::WinsRound | Consequence::GoesOut), ..] => vec![end],
        _ => {
            let has_sign =
                |consequence: &Consequence| !matches!(consequence, Consequence::Captures | Consequence::Home);
            choice.consequences.iter().copied().filter(has_sign).collect()
        }
    }
}

/// A consequence as the thing itself, to fit a square.
fn depict(scene: &Scene, choice: &Choice, consequence: Consequence) -> String {
    let (own, point) = (colour(scene, scene.seat()), |x, y| Point { x, y });
    let bead = |at, percent| placed(at, percent, r##"<use href="#bead"/>"##);
    let stone_of = |seat: Option<Seat>| flat_stone(colour(scene, seat.unwrap_or_default()));
    // How many beads above, and below, from whose stone to whose.
    let payment = |operator: &str, count: u8, paint: &str, [from, to]: [Seat; 2]| {
        let figure = if count == 1 { "M-9-29-2-35V-9" } else { "M-11-29C-7-40 9-35 2-24L-11-9H5" };
        line(&[operator, figure].concat(), paint, 7)
            + &bead(point(24, -21), 175)
            + &placed(point(-27, 20), 42, &stone_of(Some(from)))
            + &line("M-7 20H5M-1 13 6 20-1 27", "soot", 4)
            + &placed(point(27, 20), 42, &stone_of(Some(to)))
    };
    let opponent = scene.position.opponent(scene.seat());
    let struck_out = |art: String| {
        art + &line("M-30-30 30 30M30-30-30 30", "lime", 13) + &line("M-30-30 30 30M30-30-30 30", "soot", 8)
    };
    match consequence {
        Consequence::Wins | Consequence::WinsRound => placed(Point::ORIGIN, 112, &medal_shapes(own)),
        Consequence::GoesOut => struck_out(bead(Point::ORIGIN, 400)),
        Consequence::PutsOut => {
            let goes_out = |seat: &Seat| scene.position.in_game(*seat) && !choice.after.in_game(*seat);
            struck_out(stone_of((0..scene.rules.players()).find(goes_out)))
        }
        Consequence::Home => {
            Sign::House.at(Point::ORIGIN, 0, 94, paint(own)) + &placed(point(0, 16), 68, &flat_stone(own))
        }
        Consequence::Captures => {
            let victim = format!(
                r#"<g transform="rotate(30)">{}</g>"#,
                stone_of(scene.victim(choice).map(|(seat, _)| seat))
            );
            placed(Point::ORIGIN, 108, &burst_shapes()) + &placed(Point::ORIGIN, 66, &victim)
        }
        Consequence::Pays(beads) => payment("M-35-21h15", beads, "loss", [scene.seat(), opponent]),
        Consequence::Earns => {
            let payer = scene.victim(choice).map_or(opponent, |(seat, _)| seat);
            payment("M-36-21h18M-27-30v18", 1, "gain", [payer, scene.seat()])
        }
        Consequence::Again => {
            Sign::Round.at(Point::ORIGIN, 0, 104, "gain")
                + &placed(Point::ORIGIN, 74, &tossed(scene.rules.dice()))
        }
    }
}

fn colour(scene: &Scene, seat: Seat) -> Colour {
    scene.players.get(seat).colour
}

fn arrowhead(tip: Point, base: Point) -> String {
    let wing = |quarters| {
        let Point { x, y } = Point { x: tip.x - base.x, y: tip.y - base.y }.turned(quarters);
        base.shifted(x * 3 / 4, y * 3 / 4)
    };
    format!("M{tip} {} {}z", wing(1), wing(3))
}

/// A line with a dark edge, which ends in an arrowhead `short` of its last point.
fn arrow(spine: &[Point], short: i32, paint: &str) -> String {
    let [body @ .., end] = spine else { return String::new() };
    let from = body.iter().rposition(|at| !at.within(*end, short + 36)).unwrap_or(0);
    let (tip, base) = (end.towards(body[from], short), end.towards(body[from], short + 34));
    let shaft = format!("M{}", curve(&[&body[..=from], &[base]].concat()));
    let head = arrowhead(tip, base);
    line(&shaft, "soot", 26) + &line(&head, "soot", 9) + &line(&shaft, paint, 17) + &fill(&head, paint)
}

/// Every line, with the flash under its victim; and over them all, the light round each stone, and its copy.
fn beneath(scene: &Scene, layout: &Layout, offers: &[Offer]) -> String {
    let shape = outline(colour(scene, scene.seat()));
    let (mut lines, mut ends) = (String::new(), String::new());
    for offer in offers {
        let flash = scene.victim(offer.choice).map(|victim| fate(scene, layout, victim)).unwrap_or_default();
        let arrow = arrow(&offer.line, layout.stone_size(offer.choice.to) * 45 / 100, offer.paint);
        let halo = line(shape, "soot", 29) + &line(shape, offer.paint, 21) + &fill(shape, offer.paint);
        let faint = faintness(scene, offer);
        draw!(lines, r#"<g class="line{faint}">{flash}{arrow}</g>"#);
        draw!(
            ends,
            r#"<g class="offer{faint}" data-from="{}">{}{}</g>"#,
            offer.choice.from,
            placed(offer.ends().0, 108, &halo),
            landing(scene, layout, offer)
        );
    }
    lines + &ends
}

/// The flash under a stone that would be captured, and dashes to the place that it would be sent back to.
fn fate(scene: &Scene, layout: &Layout, (seat, step): (Seat, Step)) -> String {
    let (at, back) = (layout.step(seat, step), layout.waiting(seat, scene.position.waiting(seat)));
    let (side, tip) = (colour(scene, seat), back.towards(at, 48));
    let (way, head) = (format!("M{at} {}", tip.towards(at, 26)), arrowhead(tip, tip.towards(at, 26)));
    line(&[&*way, &head].concat(), "lime", 15)
        + &dashed(&way, paint(side), 8, "14 9")
        + &fill(&head, paint(side))
        + &placed(back, 96, &dashed(outline(side), paint(side), 6, "12 9"))
        + &placed(at, 190, &burst_shapes())
}

/// The faint copy, with a stalk to each of its signs.
fn landing(scene: &Scene, layout: &Layout, offer: &Offer) -> String {
    let (own, end) = (colour(scene, scene.seat()), offer.ends().1);
    let shape = outline(own);
    let copy = line(shape, "soot", 20)
        + &line(shape, offer.paint, 13)
        + &fill(shape, "lime")
        + &format!(r#"<g opacity=".38">{}</g>"#, placed(Point::ORIGIN, 92, &flat_stone(own)));
    let stalks: String =
        offer.signs.iter().map(|(_, at)| format!("M{} {at}", end.towards(*at, 40))).collect();
    line(&stalks, "soot", 22)
        + &line(&stalks, offer.paint, 14)
        + &format!(r#"<g class="landing">{}</g>"#, placed(end, layout.stone_size(offer.choice.to), &copy))
}

/// A consequence on its disc, about the origin.
fn disc(scene: &Scene, offer: &Offer, consequence: Consequence) -> String {
    let layers = [("soot", 2 * DISC), (offer.paint, 2 * DISC - 7), ("lime", 2 * DISC - 20)];
    layers.map(|(paint, width)| line("M0 0h0", paint, width)).concat()
        + &placed(Point::ORIGIN, 104, &depict(scene, offer.choice, consequence))
}

/// Whether the coach prefers another move, so that this one is drawn faintly.
fn faintness(scene: &Scene, offer: &Offer) -> &'static str {
    if scene.advised.is_some_and(|best| best != offer.choice.from) { " passed-over" } else { "" }
}

/// What lies under the stones: the lines of the moves on offer, or else the way of the last move.
pub fn under_stones(scene: &Scene) -> String {
    let layout = Layout::new(&scene.rules);
    let mut art = beneath(scene, &layout, &lay_out(scene, &layout));
    match scene.trail {
        Some((seat, 1, to)) if to == scene.rules.home() => art += &route(&layout, seat, colour(scene, seat)),
        Some((seat, from, to)) => {
            // A smear of its paint, which cannot be taken for places to go.
            let way: Vec<Point> = (from.max(1)..=to).map(|step| layout.step(seat, step)).collect();
            draw!(
                art,
                r#"<g opacity=".22">{}</g>"#,
                line(&format!("M{}", curve(&way)), paint(colour(scene, seat)), 40)
            );
        }
        None => {}
    }
    svg("layer", layout.view_box(), &art)
}

/// What lies over them: the moves' letters, and then each sign as a piece of its own, which can move.
pub fn over_stones(scene: &Scene) -> String {
    let layout = Layout::new(&scene.rules);
    let (mut art, mut pieces) = (String::new(), String::new());
    for offer in lay_out(scene, &layout) {
        let ((start, end), faint) = (offer.ends(), faintness(scene, &offer));
        if scene.choices.len() > 1 {
            art.extend([start, end].map(|at| letter(at, offer.choice.letter)));
        }
        for &(consequence, at) in &offer.signs {
            let motion = match consequence {
                Consequence::Pays(_) | Consequence::GoesOut => "leaves",
                Consequence::Earns => "arrives",
                _ => "jumps",
            };
            draw!(
                pieces,
                r#"<i class="piece sign {motion}{faint}" style="transform:{};--landing:{}%,{}%">{}<i class="bead"></i></i>"#,
                Pose::new(at, 100),
                end.x - at.x,
                end.y - at.y,
                svg("", ONE_SQUARE, &disc(scene, &offer, consequence))
            );
        }
    }
    svg("layer", layout.view_box(), &art) + &pieces
}

/// The moves and every stone as one still drawing, and where its signs lie.
pub(super) fn whole_offer(scene: &Scene) -> (String, Vec<Point>) {
    let layout = Layout::new(&scene.rules);
    let offers = lay_out(scene, &layout);
    let mut art = beneath(scene, &layout, &offers);
    for piece in layout.stones(&scene.position) {
        art += &placed(piece.at, piece.size, &stone(colour(scene, piece.seat), Point::ORIGIN));
    }
    let mut places = Vec::new();
    for offer in &offers {
        for &(consequence, at) in &offer.signs {
            art += &placed(at, 100, &disc(scene, offer, consequence));
            places.push(at);
        }
    }
    (art, places)
}

/// A seat's whole way round, and home.
pub(super) fn route(layout: &Layout, seat: Seat, colour: Colour) -> String {
    let mut spine: Vec<Point> = (1..=layout.rules().home()).map(|step| layout.step(seat, step)).collect();
    spine.push(layout.house(seat, 0));
    arrow(&spine, layout.house_size() / 2, paint(colour))
}

/// For a move's button: what the move does, or else its stone going on, or setting out on its footprints.
pub fn move_picture(scene: &Scene, choice: &Choice) -> String {
    let own = flat_stone(colour(scene, scene.seat()));
    let shown = match choice.consequences[..] {
        [Consequence::Wins | Consequence::WinsRound | Consequence::GoesOut, ..] => &choice.consequences[..1],
        _ => &choice.consequences[..choice.consequences.len().min(2)],
    };
    let on_disc = |art: String| svg("", [-58, -58, 116, 116], &(line("M0 0h0", "lime", 116) + &art));
    if shown.is_empty() {
        let onwards = "M8 0H44M31-15 46 0 31 15";
        let way = match choice.from {
            0 => Sign::Right.at(Point { x: 30, y: 0 }, 20, 120, paint(colour(scene, scene.seat()))),
            _ => line(onwards, "soot", 8),
        };
        return on_disc(way + &placed(Point { x: -20, y: 0 }, 76, &own));
    }
    shown.iter().map(|consequence| on_disc(depict(scene, choice, *consequence))).collect()
}

fn letter(at: Point, letter: char) -> String {
    format!(
        r#"<g class="letter" transform="translate({at}) translate(-33 -33)"><circle r="22" style="fill:var(--soot)"/><text y="11" text-anchor="middle" font-size="32" font-weight="700" style="fill:var(--lime)">{letter}</text></g>"#
    )
}
