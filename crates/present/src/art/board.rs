//! The cross, painted in black on the mat.

use patolli_rules::{MAX_SEATS, Marking, Rules, Seat, Square};

use super::{INK, Icon, LIME, Layout, OCHRE, SQUARE, draw, pieces::paint, svg, wobble};
use crate::layout::END_EXTRA;
use patolli_game::Colour;

/// The hint of the direction of travel.
const ARROW: &str =
    r##"fill="none" stroke="#8a6430" stroke-width="7" stroke-linecap="round" stroke-linejoin="round""##;

pub fn board(rules: &Rules, colours: &[Colour; MAX_SEATS]) -> String {
    svg("cross", Layout::new(rules).view_box(), &painting(rules, colours))
}

pub(super) fn painting(rules: &Rules, colours: &[Colour; MAX_SEATS]) -> String {
    let mut art = String::new();
    let layers: [&dyn Fn(u8) -> String; 2] =
        [&|corner| washes(rules, colours, corner), &|corner| lines(rules, corner)];
    for layer in layers {
        for corner in 0..4 {
            draw!(art, r#"<g transform="rotate({})">{}</g>"#, 45 + 90 * i32::from(corner), layer(corner));
        }
    }
    art + &signs(rules, colours)
}

/// How far the straight part of an arm runs. Arms are drawn pointing down, then turned.
fn shaft(rules: &Rules) -> i32 {
    i32::from(rules.board().arm()) * SQUARE + END_EXTRA
}

fn starter(rules: &Rules, square: Square) -> Option<Seat> {
    (0..rules.players()).find(|seat| rules.square(*seat, 1) == square)
}

/// The colour under one arm's lines: a lime wash, with the marked squares over it.
fn washes(rules: &Rules, colours: &[Colour; MAX_SEATS], corner: u8) -> String {
    let (layout, board, shaft) = (Layout::new(rules), rules.board(), shaft(rules));
    let mut art =
        format!(r#"<path d="M100 100V{shaft}a100 100 0 0 1-200 0V100z" fill="{LIME}" opacity=".86"/>"#);
    for square in corner * board.period()..(corner + 1) * board.period() {
        let (row, lane) = layout.row_and_lane(square);
        let (top, edge) = (row * SQUARE, lane * SQUARE);
        let marking = board.marking(square);
        let fill = match (starter(rules, square), marking) {
            (Some(seat), _) => paint(colours[seat]).tint,
            (None, Marking::Centre) => "#dcb48a",
            (None, Marking::End) if rules.ends() => OCHRE,
            _ => "",
        };
        match marking {
            Marking::Triangle => {
                let opacity = if rules.toll() == 0 { ".25" } else { "1" };
                draw!(
                    art,
                    r#"<path d="M{edge} {top}v100L{} {}z" fill="{INK}" opacity="{opacity}"/>"#,
                    lane * 6,
                    top + 50
                );
            }
            _ if fill.is_empty() => {}
            Marking::End => draw!(
                art,
                r#"<path d="M0 {top}H{edge}V{shaft}a100 100 0 0 {} {} 100z" fill="{fill}"/>"#,
                (lane + 1) / 2,
                -edge
            ),
            _ => draw!(art, r#"<path d="M0 {top}H{edge}v100H0z" fill="{fill}"/>"#),
        }
        if row == 2 {
            let (tip, back) = (top + 50 + lane * 24, -lane * 16);
            draw!(
                art,
                r#"<path d="M{} {tip}v{}m-15 {}l15 {}l15 {back}" {ARROW}/>"#,
                lane * 50,
                -lane * 48,
                lane * 32,
                -back
            );
        }
    }
    art
}

/// One arm's strokes, each a little unsteady, as a brush would leave them.
fn lines(rules: &Rules, corner: u8) -> String {
    let (arm, shaft) = (i32::from(rules.board().arm()), shaft(rules));
    let shake = |row: i32, stroke: i32| wobble(i32::from(corner) * 97 + row * 7 + stroke, 3);
    let (mut inner, mut outer) = (String::from("M0 0"), String::from("M-100 100H100"));
    for row in 0..=arm {
        draw!(
            inner,
            "Q{} {} 0 {}",
            shake(row, 0),
            row * SQUARE + 50,
            (row + 1) * SQUARE + if row == arm { END_EXTRA } else { 0 }
        );
    }
    for row in 2..=arm {
        draw!(inner, "M-100 {}q50 {} 100 0t100 0", row * SQUARE, shake(row, 1));
        draw!(outer, "q{} 50 0 100", shake(row, 2));
    }
    draw!(outer, "V{shaft}a100 100 0 0 1-200 0v-{END_EXTRA}");
    (1..arm).for_each(|row| draw!(outer, "q{} -50 0 -100", shake(row, 3)));
    format!(
        r#"<g fill="none" stroke="{INK}" stroke-linecap="round" stroke-linejoin="round"><path d="{inner}" stroke-width="7"/><path d="{outer}" stroke-width="13"/></g>"#
    )
}

/// The upright signs: what the ends and the centre do, and each seat's start and home.
fn signs(rules: &Rules, colours: &[Colour; MAX_SEATS]) -> String {
    let layout = Layout::new(rules);
    let mut art = String::new();
    for square in 0..rules.board().squares() {
        let at = layout.square(square);
        match (starter(rules, square), rules.board().marking(square)) {
            (Some(seat), _) => draw!(
                art,
                r##"<use href="#mark-{}" transform="translate({at})" color="{}" opacity=".55"/>"##,
                colours[seat].name(),
                paint(colours[seat]).shade
            ),
            (None, Marking::End) if rules.ends() => art += &Icon::Again.at(at, 54, "#6b4409"),
            (None, Marking::Centre) if rules.capture_steps().contains(rules.step_at(0, square)) => {
                art += &Icon::Burst.at(at, 54, "#7b4a22")
            }
            _ => {}
        }
    }
    for (seat, colour) in colours.iter().enumerate().take(rules.players()) {
        let paint = paint(*colour);
        if starter(rules, rules.square(seat, rules.home())).is_none() {
            art += &Icon::House.at(layout.step(seat, rules.home()), 62, paint.body);
        }
        for at in (0..rules.stones()).map(|slot| layout.home(seat, slot)) {
            draw!(
                art,
                r#"<circle transform="translate({at})" r="41" fill="{LIME}" fill-opacity=".6" stroke="{}" stroke-width="6"/>"#,
                paint.body
            );
            art += &Icon::House.at(at, 46, paint.body);
        }
    }
    art
}
