//! A game at the table: turns, timers, undo, dialogs, and the next game.
mod support;

use patolli_flow::{Act, Change, DOUBLE_TAP_MS, Dialog, Effect, Focus, GameLength, Input, Prompt, Switch};
use patolli_game::{Command, Kind, MAX_TURNS, Seed};
use patolli_link::Route;
use patolli_present::{
    layout::{Layout, Point},
    scene::Consequence,
};
use patolli_rules::Variant;
use support::{Disk, PAIR, Tab, es, file, rule};

const HOUR: u64 = 3_600_000;

/// At the table with these turns played, seat 0 first.
fn resumed(link: &str, rules: &str, turns: &str) -> Tab {
    let mut tab = Tab::open(link);
    let Route::Replay(id) = tab.import(&file(rules, turns)).route() else { panic!("{}", tab.notices()) };
    tab.send(Input::PlayOn(id));
    tab
}

fn is_choosing(tab: &Tab) -> bool {
    matches!(tab.table_state().prompt, Some(Prompt::Move(_))) && tab.table_state().scene.choices.len() > 1
}

#[test]
fn every_preset_is_played_to_its_result_and_kept() {
    for preset in Variant::ALL {
        let mut tab = Tab::playing(&format!("?preset={}&seats=human,easy&seed=x", preset.name()), 0);
        let winner = tab.finish().game().position().winner().unwrap();
        assert_eq!((tab.prompt(), tab.game().rules()), (Prompt::Result(winner), &preset.rules()));
        assert_eq!(tab.disk.games()[0].game().as_ref(), Ok(tab.game()));
    }
}

#[test]
fn a_seeded_link_throws_as_it_always_has_at_any_pace() {
    for link in ["pace=instant&seats=human,human", "pace=slow&seats=medium,easy"] {
        let tab = Tab::playing(&format!("?seed=ma%C3%ADz&{link}"), 24);
        assert_eq!(
            tab.turns().iter().map(|turn| turn.0.to_string()).collect::<String>(),
            "203334342443244213322233"
        );
    }
}

#[test]
fn a_throw_is_told_only_once_the_beans_have_landed() {
    let mut tab = Tab::playing("?seats=human,human&seed=x", 0);
    let lot = tab.table_state().sentence.clone();
    let tumble = tab.command(Command::Throw).table_state().tumble;
    assert!(tumble > 0 && tab.table_state().sentence == lot && tab.table_state().prompt.is_none());
    assert!(
        tab.wait(tumble.into()).table_state().sentence.contains("throws")
            && tab.table_state().sentence != lot
    );
}

/// A game of Clash between two people, in which a capture is on offer, and the step that it is made from.
fn about_to_capture() -> (Tab, u8) {
    let capture = |tab: &Tab| {
        let choices = &tab.table_state().scene.choices;
        let found = choices.iter().find(|choice| choice.consequences.contains(&Consequence::Captures));
        found.filter(|_| tab.table_state().prompt.is_some()).map(|choice| choice.from)
    };
    let played = |seed| {
        let mut tab = Tab::playing(&format!("?preset=clash&seats=human,human&seed={seed}"), 0);
        tab.play_until(|tab| capture(tab).is_some() || tab.game().is_over());
        capture(&tab).map(|from| (tab, from))
    };
    (0..20).find_map(played).unwrap()
}

#[test]
fn a_capture_is_told_at_the_impact_and_once_however_it_is_hurried() {
    let told = |tab: &Tab| {
        tab.count(|effect| matches!(effect, Effect::Announce(said) if said.contains("is captured")))
    };
    let endings: [&dyn Fn(&mut Tab); 3] = [&|tab| _ = tab.wait(530), &|tab| _ = tab.act(Act::Skip), &|tab| {
        _ = tab.send(Input::Open(Dialog::Menu)).send(Input::Close)
    }];
    for ending in endings {
        let (mut tab, from) = about_to_capture();
        tab.effects.clear();
        let state = tab.command(Command::Move(Some(from))).wait(100).table_state();
        assert!(state.headline.is_none() && !state.sentence.contains("captured") && told(&tab) == 0);
        ending(&mut tab);
        assert_eq!(tab.table_state().headline.as_ref().map(|(words, _)| words.as_str()), Some("Captured!"));
        assert_eq!(told(tab.wait(3000)), 1);
        assert!(
            tab.table_state().is_gathered && tab.command(Command::Throw).table_state().headline.is_none()
        );
    }
}

#[test]
fn a_stone_dropped_on_its_landing_moves_and_one_dropped_elsewhere_does_not() {
    let mut tab = Tab::playing(PAIR, 0);
    let scene = tab.play_until(is_choosing).table_state().scene.clone();
    let (choice, turns) = (&scene.choices[0], tab.turns().len());
    let landing = Layout::new(&scene.rules).landing(&scene.position, scene.seat(), choice.to);
    let far = Point { x: landing.x + 400, ..landing };
    assert_eq!(tab.act(Act::Drop(choice.from, far)).turns().len(), turns);
    assert_eq!(tab.act(Act::Drop(choice.from, landing)).game().position(), &choice.after);
}

#[test]
fn a_hand_points_for_whoever_hesitates_though_the_device_has_seen_games() {
    let mut tab = Tab::playing(PAIR, 0);
    tab.finish().send(Input::PlayAgain);
    assert_eq!(
        [tab.wait(3000).table_state().is_pointing, tab.wait(1000).table_state().is_pointing],
        [false, true]
    );
    // Someone who has found their way is left longer to think.
    tab.play_to(12).play_until(is_choosing);
    assert_eq!(
        [tab.wait(8000).table_state().is_pointing, tab.wait(2000).table_state().is_pointing],
        [false, true]
    );
}

#[test]
fn skipping_every_pause_plays_the_same_game() {
    let link = "?preset=quick&seats=easy,medium&seed=x";
    let mut hurried = Tab::playing(link, 0);
    while !hurried.game().is_over() {
        hurried.act(Act::Skip).wait(5);
    }
    assert_eq!(hurried.turns(), Tab::playing(link, 0).finish().turns());
}

#[test]
fn a_move_is_made_by_a_tap_on_the_board() {
    let mut tab = Tab::playing(PAIR, 0);
    let scene = tab.play_until(is_choosing).table_state().scene.clone();
    tab.act(Act::Tap(Layout::new(&scene.rules).landing(&scene.position, scene.seat(), scene.choices[1].to)));
    assert_eq!(tab.turns().last().unwrap().1, Some(scene.choices[1].from));
}

#[test]
fn nobody_can_play_the_computers_turn() {
    let mut tab = Tab::playing("?seats=easy,easy&seed=x", 0);
    assert_eq!(tab.command(Command::Throw).game().pending(), None);
    let before = tab.play_until(|tab| tab.game().pending().is_some()).game().clone();
    assert_eq!(tab.command(Command::Move(Some(0))).game(), &before);
}

#[test]
fn a_throw_with_no_move_passes_by_itself() {
    let mut tab = resumed("", "start=strict", "");
    tab.change(Change::Switch(Switch::RealBeans, true)).go(Route::Game).command(Command::Show(3));
    assert_eq!((tab.prompt(), tab.turns()), (Prompt::Face(1), vec![(3, None)]));
}

#[test]
fn a_forced_move_plays_itself_only_when_asked_to() {
    let mut tab = Tab::playing(PAIR, 0);
    assert_eq!(tab.command(Command::Throw).wait(HOUR).turns(), []);
    tab.send(Input::Open(Dialog::Menu)).change(Change::Switch(Switch::AutoMove, true)).send(Input::Close);
    assert_eq!(tab.wait(HOUR).turns().len(), 1);
}

#[test]
fn the_second_half_of_a_double_tap_finds_nothing_to_press() {
    let mut tab = Tab::playing("?seats=human,human&seed=x", 0);
    tab.send(Input::Tapped).command(Command::Throw).act(Act::Skip);
    assert_eq!(tab.command(Command::Move(Some(0))).turns(), []);
    assert!(matches!(tab.prompt(), Prompt::Move(_)) && tab.now() >= DOUBLE_TAP_MS.into());
}

#[test]
fn the_result_ignores_the_taps_that_hurried_the_last_move() {
    let mut tab = Tab::playing("?preset=quick&seats=easy,easy&seed=x", 0);
    tab.play_until(|tab| tab.game().is_over());
    for _ in 0..10 {
        assert!(tab.send(Input::Tapped).act(Act::Skip).wait(400).table_state().is_deaf);
    }
    assert!(!tab.wait(400).table_state().is_deaf);
}

#[test]
fn undo_returns_to_a_persons_last_choice_with_the_same_throw() {
    let mut tab = Tab::playing("?seats=human,easy&seed=x", 10);
    let before = tab.play_until(is_choosing).game().clone();
    tab.act(tab.answer().unwrap())
        .play_until(|tab| tab.game().position().to_throw() == Some(1) && tab.game().pending().is_some());
    // The computer's turn was under way, and must not come after all.
    assert_eq!(tab.command(Command::Undo).wait(HOUR).game(), &before);
    assert_eq!(tab.reload().game(), &before);
}

#[test]
fn undo_keeps_the_focus_so_that_it_can_be_pressed_twice() {
    let mut tab = Tab::playing(PAIR, 6);
    tab.effects.clear();
    tab.command(Command::Undo).wait(1000).command(Command::Undo).wait(1000);
    assert_eq!((tab.turns().len(), tab.count(|effect| matches!(effect, Effect::Focus(_)))), (4, 0));
}

#[test]
fn a_hint_marks_a_move_and_makes_none() {
    let mut tab = Tab::playing(PAIR, 0);
    let before = tab.play_until(is_choosing).game().clone();
    assert!(tab.act(Act::Hint).wait(HOUR).table_state().sentence.starts_with("Hint: move"));
    assert!(tab.table_state().scene.advised.is_some() && tab.game() == &before);
}

#[test]
fn the_hand_points_at_whichever_move_is_advised() {
    let mut tab = Tab::playing(PAIR, 0);
    let mut scene = tab.play_until(is_choosing).table_state().scene.clone();
    assert!(scene.choices.len() > 1);
    for from in scene.choices.clone().iter().map(|choice| choice.from) {
        scene.advised = Some(from);
        assert_eq!(scene.suggestion().map(|choice| choice.from), Some(from));
    }
}

#[test]
fn a_hint_that_comes_after_the_move_is_dropped() {
    let mut tab = Tab::playing(PAIR, 0);
    tab.play_until(is_choosing).act(Act::Hint);
    tab.act(tab.answer().unwrap()).wait(HOUR);
    assert!(tab.table_state().scene.advised.is_none() && !tab.table_state().sentence.contains("Hint"));
}

#[test]
fn play_pauses_under_any_dialog_and_goes_on_as_it_would_have() {
    let link = "?preset=quick&seats=easy,medium,easy,medium&seed=x";
    let mut tab = Tab::playing(link, 0);
    let dialogs = [Dialog::EndNow, Dialog::Menu, Dialog::Log, Dialog::Position, Dialog::HowToPlay];
    for (ticks, dialog) in (0..40).zip(dialogs.into_iter().cycle()) {
        (0..ticks % 7).for_each(|_| assert!(tab.tick()));
        let before = tab.game().clone();
        tab.send(Input::Open(dialog)).act(Act::Skip).command(Command::Undo).wait(HOUR);
        assert_eq!(tab.game(), &before);
        tab.send(Input::Close);
    }
    assert_eq!(tab.finish().turns(), Tab::playing(link, 0).finish().turns());
}

#[test]
fn a_game_that_is_ended_is_kept_with_its_leaders() {
    let mut tab = resumed("", "players=3", "3:0 2:0 3:0");
    tab.send(Input::Open(Dialog::EndNow)).send(Input::EndGame);
    let [kept] = &tab.disk.games()[..] else { panic!("{:?}", tab.disk.games()) };
    assert_eq!((kept.is_finished(), kept.standing.leaders.clone()), (true, vec![0, 2]));
    assert!(tab.route() == Route::Home && !tab.flow.has_game_in_progress());
}

#[test]
fn a_game_that_reaches_the_limit_is_offered_its_end() {
    let mut tab = resumed("?pace=instant", "beads=0", &"0 ".repeat(MAX_TURNS));
    tab.command(Command::Throw);
    assert!(tab.flow.dialog() == Some(&Dialog::EndNow) && tab.notices().contains("100,000 turns"));
}

#[test]
fn play_again_takes_a_shared_seeds_next_game() {
    let mut tab = Tab::playing(PAIR, 0);
    assert_eq!(
        tab.finish().send(Input::PlayAgain).game().seed(),
        &Seed::Shared { text: "x".into(), game: 2 }
    );
    assert_eq!(tab.play_to(2).send(Input::PlayAgain).turns().len(), 2, "a game in progress stays");
}

#[test]
fn play_again_takes_the_rules_and_seats_now_in_force() {
    let (mut tab, easy) = (Tab::playing(PAIR, 4), Kind::named("easy").unwrap());
    tab.go(Route::Rules).change(Change::Rule(rule("stones", "3"))).change(Change::Kind(1, easy));
    assert_eq!(tab.go(Route::Game).finish().game().rules().stones(), 2);
    let next = tab.send(Input::PlayAgain).game();
    assert_eq!((next.rules().stones(), next.players().get(1).kind), (3, easy));
}

#[test]
fn play_asks_before_leaving_a_game_in_progress() {
    let mut tab = Tab::playing(PAIR, 4);
    assert_eq!(
        tab.go(Route::Home).send(Input::Play(GameLength::Full)).flow.dialog(),
        Some(&Dialog::NewGame(GameLength::Full))
    );
    assert_eq!(tab.send(Input::Close).go(Route::Game).turns().len(), 4);
}

#[test]
fn with_real_beans_the_players_say_who_starts() {
    let mut tab = Tab::open("?seats=human,human");
    tab.change(Change::Switch(Switch::RealBeans, true)).start();
    assert_eq!(tab.flow.dialog(), Some(&Dialog::WhoStarts(GameLength::Full)));
    for first in [0, 1] {
        assert_eq!(
            tab.send(Input::StartWith(GameLength::Full, first)).reload().prompt(),
            Prompt::Face(first)
        );
        assert!(!tab.table_state().sentence.contains("throws"), "{}", tab.table_state().sentence);
    }
}

#[test]
fn a_seeded_link_throws_for_itself_though_real_beans_were_left_on() {
    let disk = Disk::default();
    disk.open("").change(Change::Switch(Switch::RealBeans, true));
    assert!(matches!(disk.open(PAIR).start().prompt(), Prompt::Throw(_)));
}

#[test]
fn when_every_person_is_out_the_computers_can_be_left_to_finish() {
    let is_out = |tab: &Tab| !tab.game().position().in_game(0);
    let played = |seed| {
        let mut tab = Tab::playing(&format!("?stones=2&beads=1&seats=human,easy,easy,easy&seed={seed}"), 0);
        tab.play_until(|tab| is_out(tab) || tab.game().is_over());
        tab
    };
    let mut tab = (0..50).map(played).find(|tab| !tab.game().is_over()).unwrap();
    let (offered, turns) = (tab.play_until(|tab| tab.table_state().can_hurry).now(), tab.turns().len());
    tab.act(Act::Hurry).finish();
    assert!(tab.now() - offered < 10 * (tab.turns().len() - turns) as u64);
}

#[test]
fn the_end_of_a_round_waits_to_be_read() {
    let link = |seed| format!("?stones=1&goal=beads&seats=human,easy&pace=instant&seed={seed}");
    let mut waited = 0;
    for seed in 0..6 {
        let mut tab = Tab::playing(&link(seed), 0);
        tab.play_until(|tab| tab.game().position().round() == 2).wait(HOUR);
        assert!(tab.table_state().sentence.contains("wins the round"), "{}", tab.table_state().sentence);
        assert!(tab.table_state().round_winner.is_some() && tab.table_state().headline.is_some());
        waited += usize::from(tab.prompt() == Prompt::GoOn);
        tab.finish();
    }
    assert!(waited > 0);
}

#[test]
fn each_tip_comes_once_on_a_device() {
    let tips = |tab: &mut Tab| {
        tab.effects.clear();
        tab.start()
            .play_to(6)
            .count(|effect| matches!(effect, Effect::Announce(said) if said.starts_with("Each hole")))
    };
    let mut tab = Tab::open(PAIR);
    assert_eq!([tips(&mut tab), tips(tab.reload()), tips(tab.change(Change::TipsAgain))], [1, 0, 1]);
}

#[test]
fn a_change_of_language_retells_the_turn() {
    let mut tab = Tab::playing(PAIR, 1);
    assert!(
        tab.change(Change::Lang(es())).table_state().sentence.contains("mete"),
        "{}",
        tab.table_state().sentence
    );
}

#[test]
fn muting_silences_what_is_sounding_and_what_follows() {
    let mut tab = Tab::playing(PAIR, 2);
    tab.effects.clear();
    tab.change(Change::Switch(Switch::Sound, false)).play_to(6);
    assert_eq!(tab.count(|effect| matches!(effect, Effect::StopSound)), 1);
    assert_eq!(tab.count(|effect| matches!(effect, Effect::Animate { audible: true, .. })), 0);
}

#[test]
fn play_is_read_aloud_only_when_asked() {
    let spoken = |link: &str| Tab::playing(link, 4).count(|effect| matches!(effect, Effect::Speak(_)));
    assert!(spoken(PAIR) == 0 && spoken(&format!("{PAIR}&speak=on")) >= 8);
}

#[test]
fn the_first_screen_leaves_the_focus_alone_and_later_ones_take_it() {
    let is_heading = |effect: &Effect| matches!(effect, Effect::Focus(Focus::Heading));
    let mut tab = Tab::open("#/rules");
    assert_eq!([tab.count(is_heading), tab.go(Route::Home).count(is_heading)], [0, 1]);
}
