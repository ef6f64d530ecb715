//! What the stylesheet, the printer and a player rely on in the pictures.

use std::collections::BTreeSet;

use patolli_game::{Colour, Game, Players, Record, Seed};
use patolli_present::{
    art::{self, Subject, Tiling},
    scene::Scene,
};
use patolli_rules::{Capture, Position, Rules, Setup, Variant};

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
fn a_landing_shows_what_comes_of_the_move() {
    // Red's step 7 is a rounded end, and Blue's step 33.
    let scene = offer("stones=2&capture=anywhere&prizes=both", &[&[4, 52], &[33, 0]], 3);
    assert_eq!(
        between(&art::over_stones(&scene), "piece sign ", '"').collect::<Vec<_>>(),
        ["arrives", "jumps"]
    );
    assert!(art::under_stones(&scene).contains("var(--blow)"));
    let toll = offer("stones=2&toll=2", &[&[2, 52], &[0, 0]], 3);
    assert!(
        art::over_stones(&toll).contains("sign leaves") && art::over_stones(&toll).contains("var(--loss)")
    );
    let paints: Vec<String> =
        between(&art::over_stones(&toll), "fill:var(--", ')').map(String::from).collect();
    assert_eq!(
        paints.iter().filter(|paint| paint.ends_with("-paint")).collect::<Vec<_>>(),
        ["red-paint", "blue-paint"]
    );
    assert_ne!(art::over_stones(&toll), art::over_stones(&offer("stones=2", &[&[2, 52], &[0, 0]], 3)));
    assert!(!art::under_stones(&toll).contains("var(--blow)"));
}

#[test]
fn moves_over_the_same_squares_have_lines_and_paints_of_their_own() {
    let lines = art::under_stones(&offer("", &[&[11, 12, 13, 14, 15, 16], &[0; 6]], 5));
    let groups: Vec<&str> = lines.split(r#"<g class="line"#).skip(1).collect();
    let paints: BTreeSet<_> = groups.iter().flat_map(|group| between(group, "var(--move-", ')')).collect();
    assert_eq!((groups.len(), paints.len()), (6, 6));
    // Each `Q` is followed by the point at which a line passes a square.
    let passes: Vec<BTreeSet<Vec<&str>>> = groups
        .iter()
        .map(|group| between(group, "d=\"", '"').next().unwrap().split('Q').skip(1))
        .map(|curves| curves.map(|curve| curve.split(' ').take(2).collect()).collect())
        .collect();
    for (index, line) in passes.iter().enumerate() {
        assert!(line.len() >= 8 && passes[..index].iter().all(|other| other.is_disjoint(line)), "{index}");
    }
}

#[test]
fn letters_appear_only_where_there_is_a_choice() {
    let letters =
        |steps| art::over_stones(&offer("stones=2", &[steps, &[0, 0]], 1)).matches("\"letter\"").count();
    assert_eq!((letters(&[5, 52]), letters(&[5, 9])), (0, 4));
}

#[test]
fn beans_show_their_throw_lie_apart_and_fall_differently_each_time() {
    let (scene, mut ways) = (offer("", &[&[0; 6], &[0; 6]], 1), BTreeSet::new());
    for throw in 0..300 {
        let face = (throw % 6) as u8;
        let falls = art::falls(&Scene { thrown: Some((face, throw)), ..scene.clone() });
        assert_eq!(falls.iter().filter(|fall| fall.shows_hole).count(), usize::from(face));
        for (index, fall) in falls.iter().enumerate() {
            assert!(falls[..index].iter().all(|other| !other.rest.within(fall.rest, 88)), "{throw}");
        }
        ways.insert(format!("{:?}", falls[0]));
    }
    assert_eq!(ways.len(), 300);
}

#[test]
fn the_same_throw_falls_differently_in_another_game() {
    let falls = |bits| {
        let game = Game::new(Rules::default(), Players::default(), Seed::PerSeat { bits, is_shared: false });
        art::falls(&Scene::of(&game).offering(3, 0))
    };
    assert_ne!(falls(1), falls(2));
}

#[test]
fn a_string_keeps_the_places_of_the_beads_that_it_has_lost() {
    let counts =
        |held| ["\"bead\"", "\"gone\""].map(|class| art::string_of_beads(held, 7).matches(class).count());
    assert_eq!([counts(2), counts(7), counts(11)], [[2, 5], [7, 0], [11, 0]]);
}

#[test]
fn every_preset_has_its_pictures_at_every_size_of_table() {
    for (variant, players) in
        Variant::ALL.iter().flat_map(|variant| (2..=4).map(move |players| (variant, players)))
    {
        let rules = variant.rules().with_players(players);
        for subject in [Subject::Enter, Subject::End, Subject::Triangle, Subject::Home] {
            assert!(art::picture(&rules, subject).contains("landing"), "{rules}: {subject:?}");
        }
        let meeting = art::picture(&rules, Subject::Meet);
        assert_eq!(meeting.contains("var(--blow)"), rules.capture() != Capture::None, "{rules}");
    }
}

#[test]
fn every_paint_and_shape_that_a_picture_names_is_defined() {
    let style =
        [include_str!("../../../style/00-base.css"), include_str!("../../../style/00-paint.css")].concat();
    let scene = offer("preset=clash", &[&[27, 2], &[2, 0]], 3);
    let page = [
        art::defs(),
        art::still_life(&scene.rules, &Colour::ALL),
        art::under_stones(&scene),
        art::over_stones(&scene),
        scene.choices.iter().map(|choice| art::move_picture(&scene, choice)).collect(),
        art::medal(Colour::Jade),
        art::house(Some(Colour::Ochre)),
        art::ground(),
        art::hand(),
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
