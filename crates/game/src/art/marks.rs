//! What lies on the painted board: the stones, and the marks that show where they can go.

use super::{INK, LIME, Layout, Point, SQUARE, draw, pieces::paint, svg, token};
use crate::{Colour, join, view::Scene};

/// Markup with one element for each stone, so that each can hop without repainting the board.
pub fn stones(scene: &Scene) -> String {
    let layout = Layout::new(&scene.rules);
    let share = |units: i32| format!("calc({units}00%/{})", 2 * layout.half());
    let mut markup = String::new();
    for (index, stone) in layout.stones(&scene.position).iter().enumerate() {
        let corner = |centre: i32| share(centre + layout.half() - SQUARE / 2);
        let class = if scene.position.in_game(stone.seat) { "stone" } else { "stone out" };
        draw!(
            markup,
            r#"<span class="{class}" id="stone-{index}" style="left:{};top:{};width:{}">{}</span>"#,
            corner(stone.at.x),
            corner(stone.at.y),
            share(SQUARE),
            token(scene.players.get(stone.seat).colour)
        );
    }
    markup
}

/// Two layers: trails to lie under the stones, and the offered moves to lie over them.
pub fn marks(scene: &Scene) -> (String, String) {
    let (layout, seat) = (Layout::new(&scene.rules), scene.seat());
    let colour = scene.players.get(seat).colour;
    let (mut under, mut over, mut letters) = (String::new(), String::new(), String::new());
    if let Some((mover, from, to)) = scene.trail {
        let path: Vec<Point> = (from.max(1)..=to).map(|step| layout.step(mover, step)).collect();
        draw!(under, r#"<g opacity=".45">{}</g>"#, trail(&path, scene.players.get(mover).colour));
    }
    for choice in &scene.choices {
        let path = layout.path(&scene.position, seat, choice.from, choice.to);
        let (start, end) = (path[0], path[path.len() - 1]);
        let passed_over = scene.advised.is_some_and(|best| best != choice.from);
        let group = if passed_over { r#"<g opacity=".4">"# } else { "<g>" };
        draw!(under, "{group}{}</g>", trail(&path, colour));
        draw!(
            over,
            "{group}{}{}{}</g>",
            ring(start),
            landing(end, colour),
            choice.icon().at(end, 48, paint(colour).shade)
        );
        if scene.choices.len() > 1 {
            draw!(
                letters,
                r#"<g transform="translate({end}) translate(36 -36)"><circle r="27" fill="{INK}" stroke="{LIME}" stroke-width="4"/><text y="13" text-anchor="middle" font-size="38" font-weight="700" fill="{LIME}">{}</text></g>"#,
                choice.letter
            );
        }
    }
    (svg("layer", layout.view_box(), &under), svg("layer offers", layout.view_box(), &(over + &letters)))
}

pub(super) fn trail(path: &[Point], colour: Colour) -> String {
    format!(
        r#"<path d="M{}" fill="none" stroke="{}" stroke-width="13" stroke-linecap="round" stroke-dasharray="0 25"/>"#,
        join(&mut path.iter().map(Point::to_string), "L"),
        paint(colour).body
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
