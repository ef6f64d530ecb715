//! What lies on the painted board: the stones, and the marks that show where they can go.

use super::{INK, LIME, Layout, Point, SQUARE, draw, pieces::paint, svg};
use crate::{
    join,
    scene::{Choice, Scene},
};
use patolli_game::Colour;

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

/// What lies under the stones: the way of the last move, or of each move on offer.
pub fn trails(scene: &Scene) -> String {
    let layout = Layout::new(&scene.rules);
    let mut art = each_offer(scene, &|_, path, colour| trail(path, colour));
    if let Some((mover, from, to)) = scene.trail {
        let path: Vec<Point> = (from.max(1)..=to).map(|step| layout.step(mover, step)).collect();
        draw!(art, r#"<g opacity=".6">{}</g>"#, trail(&path, scene.players.get(mover).colour));
    }
    svg("layer", layout.view_box(), &art)
}

/// What lies over them: a ring on each stone that can move, and what it would meet where it lands.
pub fn offers(scene: &Scene) -> String {
    let mut art = each_offer(scene, &|choice, path, colour| {
        let end = path[path.len() - 1];
        // A plain move's arrow would point right, whichever way the stone goes.
        let effect = if choice.effects.is_empty() {
            String::new()
        } else {
            super::Icon::of(choice).at(end, 48, paint(colour).shade)
        };
        ring(path[0]) + &landing(end, colour) + &effect
    });
    if scene.choices.len() > 1 {
        art += &each_offer(scene, &|choice, path, _| {
            letter(path[0], choice.letter) + &letter(path[path.len() - 1], choice.letter)
        });
    }
    svg("layer", Layout::new(&scene.rules).view_box(), &art)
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

pub(super) fn trail(path: &[Point], colour: Colour) -> String {
    format!(
        r#"<path d="M{}" fill="none" stroke="{}" stroke-width="13" stroke-linecap="round" stroke-dasharray="0 25"/>"#,
        join(&mut path.iter().map(Point::to_string), "L"),
        paint(colour).body
    )
}

fn letter(at: Point, letter: char) -> String {
    format!(
        r#"<g transform="translate({at}) translate(33 -33)"><circle r="23" fill="{INK}" stroke="{LIME}" stroke-width="3"/><text y="12" text-anchor="middle" font-size="34" font-weight="700" fill="{LIME}">{letter}</text></g>"#
    )
}

fn ring(at: Point) -> String {
    format!(
        r##"<g transform="translate({at})" fill="none"><circle r="51" stroke="{INK}" stroke-width="15"/><circle r="51" stroke="#ffe36e" stroke-width="9"/></g>"##
    )
}

/// The outline of a stone, where one would land.
pub(super) fn landing(at: Point, colour: Colour) -> String {
    let paint = paint(colour);
    format!(
        r##"<path d="{}" transform="translate({at})" fill="#fffbe8" fill-opacity=".9" stroke="{}" stroke-width="8" stroke-dasharray="15 7"/>"##,
        paint.outline, paint.body
    )
}
