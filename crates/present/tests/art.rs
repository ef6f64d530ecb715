//! What the stylesheet, the printer and a player rely on in the pictures.

use patolli_game::{Colour, Game, Players, Record, Seed};
use patolli_present::{
    art::{self, Tiling},
    scene::Scene,
};
use patolli_rules::{Position, Rules, Setup};

fn between<'a>(text: &'a str, open: &'a str, close: char) -> impl Iterator<Item = &'a str> {
    text.split(open).skip(1).map(move |rest| rest.split(close).next().unwrap())
}

fn offer(query: &str, stones: &[&[u8]], face: u8) -> Scene {
    let rules: Rules = query.parse().unwrap();
    let setup = Setup { stones, beads: &[rules.beads(); 2], ..Setup::default() };
    let position = Position::set_up(&rules, &setup).unwrap();
    let game = Game::resume(Record::starting_at(rules, position), Players::default(), Seed::Drawn(0), None);
    Scene::of(&game).offering(face, 0)
}

#[test]
fn a_landing_shows_every_effect_and_leaves_its_victim_in_view() {
    // Red's step 7 is a rounded end, and Blue's step 33.
    let offers = art::offers(&offer("stones=2&capture=anywhere&prizes=both", &[&[4, 52], &[33, 0]], 3));
    assert_eq!(between(&offers, "#sign-", '"').collect::<Vec<_>>(), ["Fret", "Prize", "Beans"]);
    assert!(offers.contains("fill:none;stroke:var(--red-paint)"));
}

#[test]
fn letters_appear_only_where_there_is_a_choice() {
    let letters = |steps| art::offers(&offer("stones=2", &[steps, &[0, 0]], 1)).matches("\"letter\"").count();
    assert_eq!((letters(&[5, 52]), letters(&[5, 9])), (0, 4));
}

#[test]
fn every_paint_and_shape_that_a_picture_names_is_defined() {
    let style =
        [include_str!("../../../style/00-base.css"), include_str!("../../../style/00-paint.css")].concat();
    let scene = offer("preset=clash", &[&[27, 2], &[2, 0]], 3);
    let page = [
        art::defs(),
        art::still_life(&scene.rules, &Colour::ALL),
        art::trails(&scene),
        art::offers(&scene),
        art::sign(None, true),
        art::hand(),
        art::outcomes(Some(1)),
        art::die_face(5),
    ]
    .concat();
    let icon = art::icon(false);
    for (picture, style) in [(&page, &style), (&icon, &icon)] {
        for paint in between(picture, "var(", ')') {
            assert!(style.contains(&format!("{paint}:")), "{paint}");
        }
        for id in between(picture, "href=\"#", '"').chain(between(picture, "url(#", ')')) {
            assert!(picture.contains(&format!("id=\"{id}\"")), "{id}");
        }
    }
}

#[test]
fn a_printed_board_has_room_for_pebbles() {
    for (board, sheets, millimetres) in [(52, 2, 22), (60, 2, 20), (68, 4, 27)] {
        let rules: Rules = format!("board={board}").parse().unwrap();
        let tiling = Tiling::roomy(&rules);
        assert_eq!((tiling.parts(&rules).len(), tiling.square_mm(&rules)), (sheets, millimetres));
    }
}

#[test]
fn a_legend_keeps_away_from_the_seam() {
    let firsts =
        |tiling: Tiling| (0..tiling.sheets()).map(|sheet| tiling.legend_first(sheet)).collect::<Vec<_>>();
    assert_eq!(Tiling::ALL.map(firsts), [vec![false], vec![true, false], vec![true, true, false, false]]);
}
