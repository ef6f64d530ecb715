//! The palm mat: a twill of three over and three under, with a bound edge.

use super::{draw, fill, line, wobble};
use crate::layout::BINDING;

/// The width of a strip of palm.
const STRIP: i32 = 15;
/// The weave repeats after this many strips each way.
const STRIPS: i32 = 18;

/// Light and shade alone, to lie over the palm's colour. A strip is one dashed line: over, under, over.
pub(super) fn weave() -> String {
    let (side, float) = (STRIP * STRIPS, 3 * STRIP);
    let mut art = format!(
        r#"<pattern id="weave" width="{side}" height="{side}" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><g stroke-dasharray="{} {}">"#,
        float - 1,
        float + 1
    );
    for (salt, paint, across) in [(0, "palm-light", true), (STRIPS, "palm-shade", false)] {
        let mut tones = [const { String::new() }; 3];
        let mut edges = String::new();
        for strip in 0..STRIPS {
            let (middle, start) = (strip * STRIP + STRIP / 2, (strip % 6 - 6) * STRIP);
            let tone = &mut tones[(wobble(salt + strip, 1) + 1) as usize];
            let along = |place: i32| {
                if across {
                    format!("M{start} {place}H{side}")
                } else {
                    format!("M{place} {}V{side}", start + STRIP)
                }
            };
            *tone += &along(middle);
            edges += &(along(middle - STRIP / 2) + &along(middle + STRIP / 2 + 1));
        }
        draw!(art, r#"<path d="{edges}" style="stroke:var(--palm-edge)"/>"#);
        for (tone, strips) in (0..).zip(tones) {
            draw!(
                art,
                r#"<path d="{strips}" stroke-width="{}" style="stroke:var(--{paint})" opacity=".{}"/>"#,
                STRIP - 2,
                3 + 3 * tone
            );
        }
    }
    art + r#"</g></pattern><pattern id="stitches" width="13" height="13" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">"#
        + &fill("M0 0h2v13H0z", "underside")
        + &fill("M5 0h4v13H5z", "palm-light")
        + "</pattern>"
}

fn square(half: i32) -> String {
    let straight = 2 * half - 40;
    format!(
        "M-{half} {}v{straight}q0 20 20 20h{straight}q20 0 20-20v-{straight}q0-20-20-20h-{straight}q-20 0-20 20",
        20 - half
    )
}

/// A `painting` on palm that reaches `half` each way. The weave shows through its thinner paints.
pub(super) fn on_palm(half: i32, painting: &str) -> String {
    let mat = square(half);
    format!(r#"{}<path class="weave" d="{mat}" fill="url(#weave)"/>{painting}"#, fill(&mat, "palm"))
}

/// The same with its edge, which is rolled and whipped with a darker fibre. A board that lies on the
/// [`ground`] hides all but the painting.
pub(super) fn on_mat(half: i32, painting: &str) -> String {
    let edge = square(half - BINDING / 2);
    format!(
        r#"<g class="own-mat">{}<g class="weave">{}{}<path d="{edge}" fill="none" stroke="url(#stitches)" stroke-width="{BINDING}" stroke-opacity=".6"/></g></g>{painting}"#,
        on_palm(half - BINDING / 2, ""),
        line(&square(half - BINDING), "shadow", 6),
        line(&edge, "binding", BINDING)
    )
}

/// The weave, to fill a box of any shape.
pub fn ground() -> String {
    r#"<svg viewBox="0 0 2000 2000" preserveAspectRatio="xMidYMid slice" aria-hidden="true"><path class="weave" d="M0 0H2000V2000H0z" fill="url(#weave)"/></svg>"#.into()
}
