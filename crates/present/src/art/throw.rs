//! The five beans, or the die, as they fell.

use patolli_rules::{Dice, Face};

use super::{ONE_SQUARE, Point, draw, fill, line, pieces::rounded, placed, svg, wobble};
use crate::scene::Scene;

/// How one bean, or the die, falls. Places are in hundredths of its own width, from the middle of the throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall {
    /// Where it first strikes the mat.
    pub bounce: Point,
    /// Where it comes to rest.
    pub rest: Point,
    /// How it then lies, clockwise.
    pub degrees: i32,
    /// How far it turns on the way.
    pub spin: i32,
    /// The hundredths of the throw's time that it takes.
    pub time: u32,
    /// Whether a bean ends with its hole up.
    pub shows_hole: bool,
}

impl Fall {
    /// When it strikes the mat, in hundredths of its own time. The stylesheet's `bounce` keeps the same times.
    pub const STRIKES: [u32; 3] = [42, 70, 87];

    /// As the stylesheet takes it.
    pub fn style(&self) -> String {
        let Fall { bounce, rest, degrees, spin, time, shows_hole } = *self;
        format!(
            "--bounce:{}%,{}%;--rest:{}%,{}%;--lie:{degrees}deg;--spin:{spin}deg;--time:{time};--hole:{}",
            bounce.x,
            bounce.y,
            rest.x,
            rest.y,
            u8::from(shows_hole)
        )
    }
}

/// How each thing fell in a scene's throw.
pub fn falls(scene: &Scene) -> Vec<Fall> {
    let (face, throw) = scene.thrown.unwrap_or_default();
    scatter(scene.rules.dice(), face, i32::from(scene.salt).wrapping_add(throw as i32))
}

/// `salt` varies where they land, and which of them show their holes.
fn scatter(dice: Dice, face: Face, salt: i32) -> Vec<Fall> {
    /// Ways to lie that leave every bean in plain view.
    const SPREADS: [[(i32, i32); 5]; 3] = [
        [(-116, -48), (-60, 52), (0, -50), (62, 50), (118, -46)],
        [(-122, 14), (-46, -54), (-24, 52), (58, -44), (108, 50)],
        [(-106, -52), (-98, 52), (0, 0), (96, -54), (112, 50)],
    ];
    let chance = |question: i32, reach: i32| wobble(salt.wrapping_mul(97).wrapping_add(question), reach);
    let sign = |question: i32| if chance(question, 500) < 0 { -1 } else { 1 };
    let spread = if dice == Dice::Die { &[(20, 6)][..] } else { &SPREADS[(chance(0, 1) + 1) as usize] };
    let fall = |index: i32| {
        let (x, y) = spread[(index + chance(1, 2) + 2) as usize % spread.len()];
        let own = 10 + 10 * index;
        let rest = Point { x: sign(2) * x + chance(own, 4), y: sign(3) * y + chance(own + 1, 4) };
        Fall {
            bounce: Point { x: rest.x / 2 + chance(own + 2, 45), y: rest.y / 3 + chance(own + 3, 35) },
            rest,
            degrees: chance(own + 4, if dice == Dice::Die { 20 } else { 180 }),
            spin: sign(own + 5) * (420 + chance(own + 6, 160)),
            time: (87 + chance(own + 7, 13)) as u32,
            shows_hole: (index * 2 + chance(4, 2) + 2) % 5 < face.into(),
        }
    };
    (0..spread.len() as i32).map(fall).collect()
}

/// What one thrown element holds. A bean's hole is apart from its body, so that it can roll round it.
pub fn thrown_piece(dice: Dice, face: Face) -> String {
    match dice {
        Dice::Beans => format!(r#"<i>{}<i class="hole"></i></i>"#, svg("", ONE_SQUARE, &bean_body())),
        Dice::Die => format!("<i>{}</i>", svg("", ONE_SQUARE, &placed(Point::ORIGIN, 170, &die(face)))),
    }
}

/// Beans in the air, or the die, to fit a square. Only one bean shows its hole, since two would make a face.
pub(super) fn tossed(dice: Dice) -> String {
    let flying = |x, y, degrees, shows_hole| {
        format!(r#"<g transform="translate({x} {y}) rotate({degrees}) scale(.6)">{}</g>"#, bean(shows_hole))
    };
    match dice {
        Dice::Beans => flying(-13, -19, -25, true) + &flying(12, 21, 165, false),
        Dice::Die => format!(r#"<g transform="rotate(-25) scale(.9)">{}</g>"#, die(5)),
    }
}

/// The same, for the Throw button.
pub fn thing_to_throw(dice: Dice) -> String {
    svg("token", [-56, -56, 112, 112], &tossed(dice))
}

/// A throw as it lies, in a box 340 wide and 220 high about the origin.
pub(super) fn throw_shapes(dice: Dice, face: Face, salt: i32) -> String {
    let mut art = String::new();
    for Fall { rest, degrees, shows_hole, .. } in scatter(dice, face, salt) {
        let shape = if dice == Dice::Die { die(face) } else { bean(shows_hole) };
        draw!(art, r#"<g transform="translate({rest}) rotate({degrees})">{shape}</g>"#);
    }
    art
}

pub(super) const BEAN: &str =
    "M-44 2C-45-20-24-30 0-30S45-20 44 2C43 22 30 31 17 28 9 26 7 21 0 21S-9 26-17 28C-30 31-43 22-44 2z";

/// Its sheen is dim and thin, so that nothing but a hole can be counted as one.
fn bean_body() -> String {
    rounded(BEAN, "bean") + &line("M-34-5Q-30-19-12-22", "bean-sheen", 4)
}

pub(super) fn bean(shows_hole: bool) -> String {
    let hole = line("M0-5h0", "binding", 32) + &line("M0-4h0", "lime", 28);
    format!(r#"<path d="{BEAN}" transform="scale(1.13 1.2)" fill="url(#cast)"/>"#)
        + &bean_body()
        + if shows_hole { &hole } else { "" }
}

pub(super) fn die(face: Face) -> String {
    const BONE: &str = "M-24-37 25-38Q38-37 38-24L37 25Q37 38 24 38L-25 37Q-38 37-38 24L-37-24Q-37-37-24-37z";
    let mut art = line(BONE, "shadow", 9) + &line(BONE, "soot", 3) + &fill(BONE, "lime");
    let mut pip = |x: i32, y: i32| art += &line(&format!("M{x} {y}h0"), "soot", 15);
    for (x, y) in [(19, -19), (19, 19), (19, 0)].into_iter().take((face / 2).into()) {
        pip(x, y);
        pip(-x, -y);
    }
    if face % 2 == 1 {
        pip(0, 0);
    }
    art
}
