//! Practice, Try again, and playing from a position.
mod support;

use patolli_ai::Review;
use patolli_flow::{Act, Change, Dialog, Effect, Input, Mode, Prompt};
use patolli_game::{Command, Kind};
use patolli_link::Route;
use patolli_present::{
    layout::Layout,
    practice::{Quiz, Set},
    text,
    words::Precision,
};
use patolli_rules::Step;
use patolli_store::Attempt;
use support::{Tab, WEIGHTS, en, es, rules};

const AGAINST_EASY: &str = "?preset=quick&seats=human,easy&pace=instant";

fn quiz(tab: &Tab) -> &Quiz {
    tab.table_state().quiz.as_ref().expect("there is no question")
}

fn answer(tab: &mut Tab, rightly: bool) -> &mut Tab {
    let mut moves = tab.table_state().scene.choices.iter().map(|choice| choice.from);
    let from: Option<Step> = moves.find(|from| (*from == quiz(tab).best) == rightly);
    tab.command(Command::Move(from))
}

/// At the costliest move of the person in a finished game, and its turn.
fn retrying() -> (Tab, usize) {
    let mut tab = Tab::playing(&format!("{AGAINST_EASY}&seed=x"), 0);
    let id = tab.finish().id();
    let mut review = Review::new(tab.game().rules(), tab.game().record().first(), tab.turns());
    let report = std::iter::repeat_with(|| review.run(&WEIGHTS)).flatten().next().unwrap();
    let mistake = report.mistakes.iter().find(|mistake| mistake.seat == 0).unwrap();
    let mut tab = tab.disk.open(&format!("?pace=instant#/review/{id}"));
    let quiz = Quiz::of_mistake(&review, mistake, Precision::under(tab.game().rules()));
    tab.send(Input::Retry(mistake.turn, quiz));
    (tab, mistake.turn)
}

#[test]
fn every_position_asks_first_and_then_explains_itself_by_its_own_idea() {
    let mut tab = Tab::open("#/practice");
    for index in 0..Set::default().puzzles().len() {
        let state = tab.table_state();
        assert_eq!(
            (state.mode, state.prompt, state.scene.advised),
            (Mode::Practice(index), Some(Prompt::Move(0)), None)
        );
        assert!(state.sentence.ends_with("Which move is best?"));
        let state = answer(&mut tab, true).table_state().clone();
        assert!(state.sentence.starts_with("Right!") && !state.sentence.contains(text::HINT_BEST.get(en())));
        let answers = quiz(&tab).answers(&state.scene, en());
        assert!(matches!(&answers[..], [a, b] if a.is_best != b.is_best && a.odds != b.odds), "{answers:?}");
        tab.send(Input::NextPosition);
    }
    assert!(tab.flow.attempts(Default::default()).iter().all(|attempt| *attempt == Attempt::Solved));
    assert_eq!(tab.disk.games(), []);
}

#[test]
fn progress_is_kept_and_a_missed_position_comes_round_again() {
    let (mut tab, set) = (Tab::open("#/practice?set=ambush."), Set::named("ambush").unwrap());
    assert_eq!(tab.address.fragment, "/practice?set=ambush");
    assert_eq!(tab.send(Input::NextPosition).table_state().mode, Mode::Practice(0));
    assert!(answer(&mut tab, false).table_state().sentence.starts_with("Not "));
    assert_eq!(answer(&mut tab, true).flow.attempts(set)[0], Attempt::Missed);
    for index in 1..tab.flow.attempts(set).len() {
        assert_eq!(tab.reload().table_state().mode, Mode::Practice(index));
        answer(&mut tab, true);
    }
    assert_eq!(tab.send(Input::NextPosition).table_state().mode, Mode::Practice(0));
    let solved =
        |tab: &Tab| tab.flow.attempts(set).iter().filter(|attempt| **attempt == Attempt::Solved).count();
    assert_eq!(solved(tab.go(Route::Practice(Set::default()))), 14);
}

#[test]
fn a_question_is_answered_on_the_board_and_outlasts_a_dialog_and_a_change_of_language() {
    let mut tab = Tab::open("#/practice");
    tab.send(Input::Open(Dialog::Menu)).send(Input::Close).change(Change::Lang(es()));
    tab.act(Act::Hint).act(Act::Reveal).command(Command::Move(Some(99))).wait(60_000);
    assert!(tab.table_state().sentence.ends_with("¿Cuál es la mejor jugada?") && !quiz(&tab).is_answered);
    let scene = tab.table_state().scene.clone();
    let choice = &scene.choices[0];
    tab.act(Act::Tap(
        *Layout::new(&scene.rules).path(&scene.position, 0, choice.from, choice.to).last().unwrap(),
    ));
    assert_eq!(quiz(&tab).chosen, Some(choice.from));
}

#[test]
fn a_kiosk_and_an_embedded_game_have_no_practice() {
    for link in ["?kiosk=1#/practice", "?embed=1#/practice"] {
        assert_eq!(Tab::open(link).go(Route::Practice(Set::default())).route(), Route::Home);
    }
}

#[test]
fn a_review_asks_before_it_tells_and_then_gives_every_moves_chance() {
    let (mut tab, turn) = retrying();
    assert!(
        tab.table_state().scene.advised.is_none()
            && tab.table_state().sentence.ends_with("Which move is best?")
    );
    assert!(answer(&mut tab, false).table_state().sentence.starts_with("Not "));
    let answers = quiz(&tab).answers(&tab.table_state().scene, en());
    assert!(answers.iter().all(|answer| answer.chance.starts_with("Wins ")));
    assert!(
        answers.iter().any(|answer| answer.standing.ends_with("less · Your choice · Played in the game"))
    );
    let state = tab.act(Act::Seek(turn)).table_state();
    assert_eq!((&state.quiz, state.prompt), (&None, None));
    assert!(answer(&mut retrying().0, true).table_state().sentence.starts_with("Right!"));
    assert!(retrying().0.act(Act::Reveal).table_state().sentence.starts_with("Red played "));
}

#[test]
fn figures_are_whole_points_only_under_rules_where_they_are_that_good() {
    let shown = |query| {
        let precision = Precision::under(&rules(query));
        [precision.points(0.533), precision.cost(0.012), precision.cost(0.068)]
    };
    assert_eq!([shown("preset=clash"), shown("preset=quick&dice=die")], [[53, 1, 7], [55, 0, 5]]);
}

#[test]
fn playing_from_a_position_is_a_new_game_and_leaves_the_original() {
    let (mut tab, turn) = retrying();
    let (original, turns, hard) = (tab.disk.games(), tab.turns(), Kind::named("hard").unwrap());
    assert_eq!(tab.send(Input::PlayFromHere(None)).flow.dialog(), Some(&Dialog::PlayFromHere));
    let game = tab.send(Input::PlayFromHere(Some(hard))).game();
    assert_eq!((game.record().turns(), game.pending()), (&turns[..turn], Some(turns[turn].0)));
    assert_eq!([game.players().get(0).kind, game.players().get(1).kind], [Kind::Human, hard]);
    assert_eq!(tab.play_to(turn + 4).disk.games()[1..], original);
}

#[test]
fn a_link_without_help_or_with_a_lock_allows_no_second_try() {
    for policy in ["help=off", "lock=1"] {
        let mut tab = Tab::playing(&format!("{AGAINST_EASY}&{policy}"), 9);
        let id = tab.id();
        tab.go(Route::Replay(id)).act(Act::Seek(3)).send(Input::PlayFromHere(Some(Kind::Human)));
        assert_eq!((tab.route(), tab.disk.lengths()), (Route::Replay(id), vec![9]));
    }
    let shared = "#/replay?preset=quick&first=0&turns=3:0,0";
    let mut tab = Tab::open(&format!("{AGAINST_EASY}&help=off{shared}"));
    assert!(tab.send(Input::PlayOnShared(Some(Kind::Human))).notices().contains("does not allow"));
    let Route::Replay(id) = tab.import(&support::file("preset=quick", "3:0")).route() else { panic!() };
    assert!(tab.send(Input::PlayOn(id)).flow.current_id().is_none());
    let mut tab = Tab::open(&format!("{AGAINST_EASY}&lock=1{shared}"));
    assert_eq!(tab.send(Input::PlayOnShared(Some(Kind::Human))).game().players().get(1).kind.name(), "easy");
}

#[test]
fn a_replay_keeps_its_place_through_a_reload_without_flooding_the_address() {
    let mut own = Tab::playing(AGAINST_EASY, 9);
    let id = own.id();
    for tab in
        [own.go(Route::Replay(id)), &mut Tab::open("#/review?preset=quick&first=0&length=9&turns=3:0,0,2:3")]
    {
        let route = tab.route();
        assert_eq!(
            tab.act(Act::Seek(1)).act(Act::Step).reload().table_state().mode,
            Mode::Replay { turn: 2, running: false }
        );
        (0..=3000).for_each(|drag| _ = tab.act(Act::Seek(drag % 2 * 2 + 1)).wait(10));
        assert!(tab.count(|effect| matches!(effect, Effect::Replace(_))) < 100);
        assert_eq!(tab.wait(1000).reload().table_state().mode, Mode::Replay { turn: 1, running: false });
        assert_eq!(tab.route(), route);
    }
}

#[test]
fn a_pasted_kiosk_link_does_not_slip_a_lock() {
    let restarts =
        |link| Tab::open(link).paste("?kiosk=1").count(|effect| matches!(effect, Effect::Restart(_)));
    assert_eq!([restarts("?lock=1"), restarts("")], [0, 1]);
}

#[test]
fn a_set_that_does_not_exist_is_named() {
    assert!(Tab::open("#/practice?set=nope").notices().contains("set=nope"));
    assert_eq!(Tab::open("#/practice?set=Reach.").notices(), "");
}
