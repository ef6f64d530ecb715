//! The link that a teacher builds.
mod support;

use patolli_class::{Plan, Task, made_up_seed};
use patolli_game::Kind;
use patolli_link::{Link, Pace};
use patolli_present::practice::Set;
use support::{en, es, languages, named};

fn read(query: &str) -> Link {
    Link::read(query, languages()).0
}

fn plan(query: &str) -> Plan {
    Plan::read(query, named("preset=race"), languages()).0
}

#[test]
fn a_link_always_names_its_rules() {
    assert_eq!(plan("").link.query(), "?preset=race");
    assert_eq!(plan("?stones=4").link.query(), "?preset=classic&stones=4");
}

#[test]
fn every_choice_survives_the_address() {
    let mut made = plan("?preset=quick&lang=en&lock=1&sound=off");
    made.set_opponents(Kind::named("hard"));
    made.set_seed("Year 5 & tally=9, ¡olé!");
    made.set_kiosk(true);
    (made.link.lang, made.link.pace, made.link.idle) = (Some(es()), Some(Pace::Fast), Some(45));
    assert_eq!(Plan::read(&made.query(), named(""), languages()), (made.clone(), Vec::new()));
    assert_eq!(Link::read(&made.link.query(), languages()), (made.link, Vec::new()));
}

#[test]
fn the_teachers_language_is_not_the_classs() {
    assert_eq!(plan("?lang=es").page_lang, Some(es()));
    assert_eq!(plan("?lang=es").link.lang, None);
}

#[test]
fn seats_follow_the_number_of_players() {
    let mut made = plan("?preset=quick&seats=human,easy");
    made.set_rules(named("preset=quick&players=4"));
    assert_eq!(made.link.query(), "?preset=quick&seats=human,easy,easy,easy");
    made.set_opponents(None);
    assert_eq!(made.link.query(), "?preset=quick&players=4");
}

#[test]
fn what_does_not_apply_is_left_out() {
    let mut made = plan("?kiosk=1&idle=30&seed=a");
    made.set_kiosk(false);
    made.set_seed("  ");
    assert_eq!(made, plan(""));
    assert_eq!(plan("?kiosk=0&idle=30"), plan(""));
}

#[test]
fn a_made_up_seed_needs_no_escaping() {
    for seed in [0, 1234, u64::MAX].map(made_up_seed) {
        assert_eq!(plan(&format!("?seed={seed}")).link.query(), format!("?preset=race&seed={seed}"));
    }
}

#[test]
fn a_tally_in_an_address_is_still_read() {
    assert_eq!(plan("?tally=1,0,100000,3,-1,x").tally.unwrap(), ["1", "", "100000", "3", "", ""]);
}

#[test]
fn the_builder_shows_a_seed_as_the_link_will_give_it() {
    for (typed, used) in [("Nopal-482", Some("nopal-482")), ("Grupo (A)", Some("grupo (a")), ("???", None)] {
        let mut made = plan("");
        made.set_seed(typed);
        assert_eq!(made.link.seed.as_deref(), used);
        assert_eq!(read(&made.link.query()).seed.as_deref(), used);
    }
}

#[test]
fn a_class_link_survives_a_visit_to_the_teachers_page() {
    let link = read("?preset=quick&seed=x%26+y&lock=1&lang=es&class=5A");
    let mut visited = plan(&Plan::coming_from(&link).query());
    visited.set_rules(named("preset=bell"));
    assert_eq!(read(&plan(&visited.query()).way_back()), link);
}

#[test]
fn no_link_has_both_a_seed_and_real_beans() {
    let mut made = plan("?seed=a");
    made.set_real_throws(Some(true));
    assert_eq!(made.link.query(), "?preset=race&throws=real");
    made.set_seed("b");
    assert_eq!(made.link.query(), "?preset=race&seed=b");
}

#[test]
fn a_link_leads_to_its_task() {
    let mut made = plan("?kiosk=1&class-lang=es");
    made.set_class("5A");
    let ends = [
        "?preset=race&lang=es&class=5A&kiosk=1",
        "teach.html?lang=es&class=5A#/task/evidence",
        "teach.html?lang=es&class=5A#/task/beans",
        "teach.html?lang=es&class=5A#/task/rules",
        "?preset=race&lang=es&class=5A#/learn",
        "teach.html?lang=es&class=5A#/beans",
    ];
    for (task, end) in Task::kinds().into_iter().zip(ends) {
        made.set_task(task);
        assert_eq!(
            (made.address("/patolli/", en()), plan(&made.query())),
            (format!("/patolli/{end}"), made.clone())
        );
    }
    for set in Set::all() {
        made.set_task(Task::Practice(set));
        assert!(made.address("/", en()).ends_with(&format!("#/practice?set={}", set.name())));
        assert_eq!(plan(&made.query()), made);
    }
}

#[test]
fn an_embed_is_no_kiosk_and_has_its_markup() {
    let mut made = plan("?kiosk=1&idle=30");
    made.set_embed(true);
    assert!(
        made.snippet("/", en()).starts_with(r#"<iframe src="/?preset=race&amp;embed=1" title="Patolli""#)
    );
}

#[test]
fn a_spanish_pages_lessons_open_in_spanish() {
    let lesson = plan("").ready_made(Task::kinds()[1]);
    assert_eq!(
        [en(), es()].map(|page| lesson.address("/", page)),
        ["/teach.html#/task/evidence", "/teach.html?lang=es#/task/evidence"]
    );
}

#[test]
fn a_class_has_its_name_however_its_link_is_sent() {
    for (typed, name) in [
        ("  5  A ", "5 A"),
        ("5 \"A\"", "5 \"A\""),
        ("Year 5 (blue)", "Year 5 (blue)"),
        ("3.º B & a=b", "3.º B & a=b"),
        ("6C.", "6C"),
    ] {
        let mut made = plan("");
        made.set_class(typed);
        for end in ["", ").", "&utm_source=x"] {
            assert_eq!(read(&(made.link.query() + end)).class.as_deref(), Some(name), "{end}");
        }
    }
    assert_eq!(read("?class=").class, None);
}

#[test]
fn google_classroom_gets_the_whole_link() {
    let shared = patolli_class::classroom_link("https://a.example/?class=5+A#/task/rules", "A b");
    assert_eq!(
        shared,
        "https://classroom.google.com/share?url=https%3A%2F%2Fa.example%2F%3Fclass%3D5%2BA%23%2Ftask%2Frules&title=A%20b"
    );
}
