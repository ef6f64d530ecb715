//! The played lesson.
mod support;

use patolli_flow::{Act, Change, LESSON_STEPS, Mode, Prompt};
use patolli_game::Command;
use patolli_link::Route;
use patolli_present::{scene::Consequence::*, words::Narrator};
use support::{PAIR, Tab, en, es};

fn at_throw_of(tab: &mut Tab, exercise: usize) -> &mut Tab {
    tab.play_until(|tab| {
        tab.table_state().mode == Mode::Lesson(exercise) && tab.table_state().prompt == Some(Prompt::Throw(0))
    })
}

#[test]
fn the_lesson_shows_each_rule_on_the_real_engine() {
    let mut tab = Tab::open("#/learn");
    let offered = |exercise| {
        let choices = &at_throw_of(&mut tab, exercise).command(Command::Throw).table_state().scene.choices;
        choices.first().map(|choice| choice.consequences.clone())
    };
    assert_eq!(
        (0..LESSON_STEPS).map(offered).collect::<Vec<_>>(),
        [
            Some(vec![]),
            Some(vec![Again]),
            Some(vec![Pays(1)]),
            Some(vec![Captures]),
            None,
            Some(vec![Wins, Home, Earns])
        ]
    );
    assert_eq!(tab.finish().prompt(), Prompt::Result(0));
    assert_eq!(Narrator::new(tab.game(), en()).last_payments(), "Blue pays Red one bead.");
}

#[test]
fn too_many_waits_to_be_read_even_at_instant_pace() {
    let mut tab = Tab::open("?pace=instant#/learn");
    at_throw_of(&mut tab, 4).command(Command::Throw).wait(60_000);
    assert!(tab.table_state().sentence.contains("too many") && tab.prompt() == Prompt::GoOn);
    assert_eq!(tab.act(Act::GoOn).table_state().mode, Mode::Lesson(5));
}

#[test]
fn a_change_of_language_keeps_ones_place() {
    let mut tab = Tab::open("#/learn");
    let screen = tab.finish().flow.screen().clone();
    assert_eq!((tab.change(Change::Lang(es())).prompt(), tab.flow.screen()), (Prompt::Result(0), &screen));
}

#[test]
fn a_reload_keeps_the_step() {
    let mut tab = Tab::open("#/learn");
    for exercise in [1, 4] {
        assert_eq!(at_throw_of(&mut tab, exercise).reload().table_state().mode, Mode::Lesson(exercise));
    }
    assert_eq!(tab.go(Route::Home).go(Route::Learn).table_state().mode, Mode::Lesson(0));
    assert_eq!(Tab::open("#/learn?turn=99").table_state().mode, Mode::Lesson(0));
}

#[test]
fn the_prize_for_getting_home_is_explained_before_it_is_paid() {
    let mut tab = Tab::open("#/learn");
    at_throw_of(&mut tab, 5).command(Command::Throw).wait(1000);
    assert!(
        tab.table_state().sentence.ends_with("Blue must pay you a bead."),
        "{}",
        tab.table_state().sentence
    );
}

#[test]
fn the_rival_never_seems_to_have_a_turn() {
    let mut tab = Tab::open("#/learn");
    tab.play_until(|tab| tab.table_state().active_seat() != 0 || tab.game().is_over());
    assert!(tab.game().is_over());
}

#[test]
fn someone_who_hesitates_is_shown_what_to_touch() {
    let mut tab = Tab::open("#/learn");
    assert_eq!(
        [tab.wait(1000).table_state().is_pointing, tab.wait(5000).table_state().is_pointing],
        [false, true]
    );
    assert!(!tab.command(Command::Throw).table_state().is_pointing);
}

#[test]
fn the_lesson_leaves_the_game_in_progress_alone() {
    let mut tab = Tab::playing(PAIR, 5);
    let game = tab.game().clone();
    assert_eq!(tab.go(Route::Learn).finish().go(Route::Game).game(), &game);
    assert_eq!(tab.disk.lengths(), [5]);
}
