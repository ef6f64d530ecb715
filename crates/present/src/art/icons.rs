//! Line icons for buttons, and the app's own icon.

use super::{
    Point,
    brush::{run, stroke},
    fill, line, pieces, svg,
};
use patolli_game::Colour;

/// A button's icon, named for what it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Icon {
    Back,
    Book,
    Bulb,
    Camera,
    Chart,
    Clock,
    Close,
    Contrast,
    First,
    Flag,
    Forward,
    Gear,
    Globe,
    Letters,
    List,
    Menu,
    Minus,
    Mute,
    Pause,
    People,
    Play,
    Plus,
    Question,
    Save,
    Screen,
    Share,
    Sound,
    Speak,
    Undo,
    Wheelchair,
}

impl Icon {
    /// Strokes in a box 24 wide.
    fn path(self) -> &'static str {
        match self {
            Icon::Back => "M20 12H5M11 5l-7 7 7 7",
            Icon::Book => "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
            Icon::Bulb => "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
            Icon::Camera => "M3 7h4l2-3h6l2 3h4v13H3zM12 9.5a3.5 3.5 0 1 0 .1 0",
            Icon::Chart => "M3 4v16h18M7 15l4-5 4 3 5-7",
            Icon::Clock => "M12 3a9 9 0 1 0 .1 0M12 7v5l4 2",
            Icon::Contrast => "M12 3a9 9 0 1 0 .1 0v18M13.5 4v16M15 4v16M16.5 5v14M18 6v12M19.5 8v8",
            Icon::Letters => "M2 20 8 4l6 16M4 15h8M15 20l3.5-9 3.5 9M16.5 17h4",
            Icon::Wheelchair => "M10 2a1.5 1.5 0 1 0 .1 0M10 7v7h6l3 6 2-1M10 10h5M7 10a6 6 0 1 0 8 7",
            Icon::Close => "M6 6l12 12M18 6L6 18",
            Icon::First => "M6 5v14M18 5l-8 7 8 7z",
            Icon::Flag => "M5 21V4h14l-3 4 3 4H5",
            Icon::Forward => "M4 12h15M13 5l7 7-7 7",
            Icon::Gear => {
                "M12 5a7 7 0 1 0 .1 0M12 10a2 2 0 1 0 .1 0M12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M5 19l2-2M17 7l2-2"
            }
            Icon::Globe => "M12 3a9 9 0 1 0 .1 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
            Icon::List => "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
            Icon::Menu => "M4 6h16M4 12h16M4 18h16",
            Icon::Minus => "M5 12h14",
            Icon::Mute => "M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6",
            Icon::Pause => "M8 5v14M16 5v14",
            Icon::People => "M8 5a3 3 0 1 0 .1 0M17 5a3 3 0 1 0 .1 0M2 20c0-8 12-8 12 0M16 14c3 0 6 2 6 6",
            Icon::Play => "M7 4l13 8-13 8z",
            Icon::Plus => "M5 12h14M12 5v14",
            Icon::Question => "M7.5 8c0-6 9-6 9 0 0 3-4.5 3-4.5 7M12 20h.1",
            Icon::Save => "M12 3v12M7 10l5 5 5-5M4 20h16",
            Icon::Screen => "M3 5h18v12H3zM8 21h8M12 17v4M9 10v1M15 10v1",
            Icon::Share => "M12 15V3M8 7l4-4 4 4M5 12v9h14v-9",
            Icon::Sound => "M3 9v6h4l5 4V5L7 9zM16 9c2 2 2 4 0 6M19 6c4 4 4 8 0 12",
            Icon::Speak => "M4 4h16v12h-9l-5 4v-4H4zM8 9v2M12 7v6M16 9v2",
            Icon::Undo => "M4 9h10a6 6 0 0 1 0 12h-3M9 4L4 9l5 5",
        }
    }

    /// For a button; the stylesheet gives it its stroke.
    pub fn svg(self) -> String {
        svg("icon", [0, 0, 24, 24], &format!(r#"<path d="{}"/>"#, self.path()))
    }
}

/// A file of its own has no stylesheet to give it these.
const ICON_PAINTS: &str = "--palm:#d8c08f;--soot:#18120f;--lime:#f3e7c9;--again:#dba542;--capture:#d69a70;\
    --red-paint:#a12f33;--blue-paint:#246b86;--inlay:#f1e4c4;--palm-light:#fff4d52c;--shadow:#2a170526;--mottle:#14090514;--underside:#1409058c";

/// The app's icon, as a whole SVG file. A maskable one keeps to the middle of a full square.
pub fn icon(maskable: bool) -> String {
    let (corner, scale) = if maskable { (0, ".74") } else { (110, "1") };
    let point = |x, y| Point { x, y };
    let brushed = |from, to, width, salt| stroke(&run(from, to).collect::<Vec<_>>(), width, salt);
    let arm = |turn: i32| {
        let rungs = [76, 196].map(|y| brushed(point(-76, y), point(76, y), 13, turn + y)).concat();
        let sides = [-76, 76].map(|x| brushed(point(x, 70), point(x, 204), 19, turn + x)).concat();
        let art = fill("M-76 76v120H76V76z", "lime")
            + &fill("M-76 196a76 76 0 0 0 152 0z", "again")
            + &fill("M0 0-76 76H76z", "capture")
            + &fill("M-76 104v92L-8 150zM76 104v92L8 150z", "soot")
            + &line("M-76 200a76 76 0 0 0 152 0", "soot", 19)
            + &fill(&(rungs + &sides + &brushed(point(0, -4), point(0, 272), 11, turn)), "soot");
        format!(r#"<g transform="rotate({turn})">{art}</g>"#)
    };
    let stones = pieces::stone(Colour::Red, point(-64, 64)) + &pieces::stone(Colour::Blue, point(64, -64));
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-256 -256 512 512" style="{ICON_PAINTS}"><defs>{}</defs><rect x="-256" y="-256" width="512" height="512" rx="{corner}" style="fill:var(--palm)"/><g transform="scale({scale})">{}<g transform="scale(1.5)">{stones}</g></g></svg>"#,
        pieces::stones(&[Colour::Red, Colour::Blue]),
        [45, 135, 225, 315].map(arm).concat()
    )
}
