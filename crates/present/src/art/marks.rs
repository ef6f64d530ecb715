//! What lies on the painted board: the stones, and the marks that show where they can go.

use std::ops::Range;

use patolli_game::Colour;
use patolli_rules::{Seat, Step};

use super::{
    Layout, Point, SQUARE, draw, line,
    pieces::{outline, paint},
    signs::Sign,
    svg,
};
use crate::scene::{Choice, Effect, Scene};

/// With more moves than this on offer, their ways would run into one another.
const MOST_WAYS: usize = 2;

/// Where a stone's own element lies on the board, as a CSS style. Each stone has an element, so that
/// it can hop without the board being painted again.
pub fn stone_style(scene: &Scene, index: usize) -> String {
    let layout = Layout::new(&scene.rules);
    let Some(stone) = layout.stones(&scene.position).get(index).copied() else { return String::new() };
    let share = |units: i32| format!("calc({units}00%/{})", 2 * layout.half());
    let corner = |centre: i32| share(centre + layout.half() - SQUARE / 2);
    let faded = if scene.position.in_game(stone.seat) { "" } else { ";opacity:.35" };
    format!("left:{};top:{};width:{}{faded}", corner(stone.at.x), corner(stone.at.y), share(SQUARE))
}

/// What lies under the stones: light round each that can move or be captured, and the way of the last move
/// or of those on offer.
pub fn trails(scene: &Scene) -> String {
    let layout = Layout::new(&scene.rules);
    let mut art = each_offer(scene, &|choice, path, colour| {
        let shown = scene.advised.map_or(scene.choices.len() <= MOST_WAYS, |best| best == choice.from);
        let way = if shown {
            trail(&layout, scene.seat(), choice.from + 1..choice.to, colour)
        } else {
            String::new()
        };
        let glow = |at: Point| format!(r#"<circle transform="translate({at})" r="76" fill="url(#glow)"/>"#);
        let victim = path.last().filter(|_| choice.effects.contains(&Effect::Captures));
        glow(path[0]) + &victim.copied().map(glow).unwrap_or_default() + &way
    });
    if let Some((mover, from, to)) = scene.trail {
        art += &trail(&layout, mover, from.max(1)..to, scene.players.get(mover).colour);
    }
    svg("layer", layout.view_box(), &art)
}

/// What lies over them, as one group for each move: a ring on its stone, its landing, and what it meets there.
pub fn offers(scene: &Scene) -> String {
    let art = each_offer(scene, &|choice, path, colour| {
        let (start, end) = (path[0], path[path.len() - 1]);
        let mut signs = Vec::new();
        for sign in choice.effects.iter().copied().map(Sign::of) {
            if !signs.contains(&sign) {
                signs.push(sign);
            }
        }
        let mut art = ring(start, colour) + &landing(end, colour, &signs);
        if scene.choices.len() > 1 {
            art += &(letter(start, choice.letter) + &letter(end, choice.letter));
        }
        art
    });
    svg("layer", Layout::new(&scene.rules).view_box(), &art)
}

/// For a move's button: the cross in small, with its stone where it lies.
pub fn locator(scene: &Scene, choice: &Choice) -> String {
    let (layout, seat) = (Layout::new(&scene.rules), scene.seat());
    let (at, tip) = (layout.path(&scene.position, seat, choice.from, choice.to)[0], layout.half() - 170);
    let arms = format!("M-{tip}-{tip} {tip} {tip}M-{tip} {tip} {tip}-{tip}");
    let cross = line(&arms, "soot", 320) + &line(&arms, "lime", 230);
    let (colour, dot) = (paint(scene.players.get(seat).colour), format!("M{at}h0"));
    svg("locator", layout.view_box(), &(cross + &line(&dot, colour, 340)))
}

/// Draws something for each move's path; faintly, if the coach prefers another.
fn each_offer(scene: &Scene, mark: &dyn Fn(&Choice, &[Point], Colour) -> String) -> String {
    let (layout, seat) = (Layout::new(&scene.rules), scene.seat());
    let mut art = String::new();
    for choice in &scene.choices {
        let path = layout.path(&scene.position, seat, choice.from, choice.to);
        let opacity = if scene.advised.is_some_and(|best| best != choice.from) { ".6" } else { "1" };
        draw!(art, r#"<g opacity="{opacity}">{}</g>"#, mark(choice, &path, scene.players.get(seat).colour));
    }
    art
}

/// A dab of paint on each of a seat's steps.
pub(super) fn trail(layout: &Layout, seat: Seat, steps: Range<Step>, colour: Colour) -> String {
    let dabs: String = steps.map(|step| format!("M{}h0", layout.step(seat, step))).collect();
    line(&dabs, "lime", 64) + &line(&dabs, paint(colour), 24)
}

fn letter(at: Point, letter: char) -> String {
    format!(
        r#"<g class="letter" transform="translate({at}) translate(-33 -33)"><circle r="19" style="fill:var(--soot)"/><text y="10" text-anchor="middle" font-size="29" font-weight="700" style="fill:var(--lime)">{letter}</text></g>"#
    )
}

fn ring(at: Point, colour: Colour) -> String {
    let shape = outline(colour);
    format!(
        r#"<g transform="translate({at}) scale(1.16)">{}{}</g>"#,
        line(shape, "soot", 13),
        line(shape, "glow", 9)
    )
}

/// The outline of a stone where one would land, with the `signs` of what it meets. The first lies within,
/// unless a stone is there to be captured: then the outline is hollow, and every sign hangs on its rim.
pub(super) fn landing(at: Point, colour: Colour, signs: &[Sign]) -> String {
    const RIM: [&str; 4] = ["38 30", "-6 50", "48-18", "-46 24"];
    let (shape, side) = (outline(colour), paint(colour));
    let hollow = signs.contains(&Sign::Fret);
    let (within, on_rim) = signs.split_at(usize::from(!hollow).min(signs.len()));
    let (scale, fill) = if hollow { ("1.25", "none") } else { (".96", "var(--lime)") };
    let mut art = format!(
        r#"<path d="{shape}" transform="translate({at}) scale({scale})" stroke-width="9" style="fill:{fill};stroke:var(--{side})"/>"#
    );
    let mut put = |offset: &str, scale: &str, shape: &str| {
        draw!(art, r#"<g transform="translate({at}) translate({offset}) scale({scale})">{shape}</g>"#);
    };
    within.iter().for_each(|sign| put("0", ".74", &sign.painted(side)));
    on_rim.iter().zip(RIM).for_each(|(sign, offset)| put(offset, ".54", &sign.disc(side)));
    art
}
