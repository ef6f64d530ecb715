//! Challenges and today's game: the link, the first try, and the comparison.
mod support;

use std::{cell::Cell, rc::Rc};

use patolli_flow::{Act, Analysis, ChallengeAct, Clock, Comparison, Content, Dialog, Input, NextTry, Prompt};
use patolli_game::{Command, Phase};
use patolli_link::{Address, Challenge, Entry, Route, Terms};
use patolli_present::{text, words::Help};
use patolli_store::{FirstTry, Save};
use support::{Disk, Tab, WEIGHTS, en, es, fixture, languages};

const OWN_GAME: &str = "?preset=clash&seats=human,medium&pace=instant";
const TODAY: &str = "?pace=instant#/today";
/// A challenge against Hard from "Ana María", and the same one sent back.
const LINKS: &str = include_str!("../../../tests/fixtures/v3/challenge-links.txt");

impl Tab {
    fn challenge(&mut self, act: ChallengeAct) -> &mut Tab {
        self.send(Input::Challenge(act))
    }

    fn take_up(&mut self) -> &mut Tab {
        self.challenge(ChallengeAct::Play)
    }

    /// Plays to the end, always with the rearmost stone or always with the leading one.
    fn finish_with(&mut self, is_rearmost: bool) -> &mut Tab {
        let is_asked =
            |tab: &Tab| matches!(tab.table_state().prompt, Some(Prompt::Move(_) | Prompt::Result(_)));
        while let Phase::Choose { mut moves, .. } = self.play_until(is_asked).game().phase() {
            self.command(Command::Move(if is_rearmost { moves.next() } else { moves.last() }));
        }
        self
    }

    fn link(&mut self) -> String {
        let Some(Dialog::Challenge(sent)) = self.challenge(ChallengeAct::Send).flow.dialog().cloned() else {
            panic!()
        };
        self.send(Input::Close);
        format!("?pace=instant#/challenge?{}", sent.query())
    }

    fn next(&self) -> Option<NextTry> {
        self.flow.challenge_page().unwrap().next
    }

    fn content(&self) -> Content {
        self.flow.challenge_page().unwrap().content.clone()
    }

    fn comparison(&self) -> Comparison {
        if let Content::Comparison(both) = self.content() { *both } else { panic!("{:?}", self.content()) }
    }

    fn day_entry(&mut self) -> Entry {
        if let Content::Day(played) = self.go(Route::Today(None)).content() { played.entry } else { panic!() }
    }

    fn delete_all(&mut self) -> &mut Tab {
        self.listed().iter().for_each(|save| _ = self.send(Input::Delete(save.id)));
        self
    }
}

fn challenger() -> (Tab, String) {
    let mut tab = Tab::open(OWN_GAME);
    let link = tab.start().finish_with(true).link();
    (tab, link)
}

fn read(link: &str) -> Result<Challenge, text::Msg> {
    let Route::Challenge(query) = Route::read(&Address::read(link)) else { panic!("{link}") };
    Challenge::read(&query, languages())
}

fn first_tries(disk: &Disk) -> Vec<Save> {
    disk.games().into_iter().filter(|save| !save.second_try).collect()
}

#[test]
fn the_fixtures_links_open_whole_and_hard_still_answers_as_it_did() {
    let [sent, returned] = LINKS.lines().collect::<Vec<_>>()[..] else { panic!() };
    for link in [sent, returned] {
        assert_eq!(format!("#/challenge?{}", read(link).unwrap().query()), link);
    }
    let Challenge { terms, challenger, reply } = read(returned).unwrap();
    assert_eq!(
        (challenger.name.as_str(), challenger.help),
        ("Ana María", Help { hint: true, ..Help::default() })
    );
    assert_eq!(reply.unwrap().help, Help { hint: false, undo: true, second_try: true });
    assert_eq!(against_hard(&terms, true), challenger.choices);
}

fn against_hard(terms: &Terms, is_rearmost: bool) -> String {
    let mut game = terms.new_game();
    loop {
        let command = match (game.phase(), game.search()) {
            (Phase::Over { .. }, _) => return game.choices().unwrap(),
            (Phase::Choose { seat: 1, .. }, Some(mut search)) => {
                Command::Move(std::iter::repeat_with(|| search.run(Some(&WEIGHTS))).flatten().next())
            }
            (Phase::Choose { mut moves, .. }, _) => {
                Command::Move(if is_rearmost { moves.next() } else { moves.last() })
            }
            _ => Command::Throw,
        };
        assert!(game.apply(command));
    }
}

#[test]
fn a_link_opens_as_chat_and_mail_deliver_it() {
    let link = LINKS.lines().last().unwrap();
    let (fragment, (head, tail)) = (&link[1..], link.split_at(link.len() / 2));
    let encoded = patolli_link::pairs::encode(fragment);
    for delivered in [
        format!("{link})."),
        format!("{link}%E2%80%8B,"),
        format!("?fbclid=x{link}&utm_source=chat"),
        format!("{link}?utm_source=mail&lang=zz"),
        link.replace('&', "&amp;"),
        link.replace(',', "%2C"),
        link.to_uppercase(),
        format!("#{encoded}"),
        format!("https://example.org/%23{encoded}"),
        format!("{head}%20%0A{tail}"),
    ] {
        assert_eq!(read(&delivered), read(link), "{delivered}");
    }
    let mut app = Disk::default().launch();
    app.paste(&format!("Beat this!\n> https://example.org/{head}\n> {tail} (good luck)"));
    assert_eq!(app.comparison().games[0].entry.name, "Ana María");
}

#[test]
fn a_link_that_is_cut_altered_or_illegal_says_so() {
    let link = LINKS.lines().last().unwrap();
    let start = "#/challenge".len();
    for end in start..link.len() {
        assert_eq!(read(&link[..end]), Err(text::CHALLENGE_CUT_SHORT), "{end}");
    }
    for at in link.find("preset").unwrap()..link.len() {
        let other = if &link[at..=at] == "1" { "2" } else { "1" };
        assert!(read(&[&link[..at], other, &link[at + 1..]].concat()).is_err(), "{at}");
    }
    let forged = |forge: fn(&mut Challenge)| {
        let mut challenge = read(link).unwrap();
        forge(&mut challenge);
        Challenge::read(&challenge.query(), languages())
    };
    let forgeries: [fn(&mut Challenge); 4] = [
        |challenge| challenge.challenger.choices.insert(0, 'z'),
        |challenge| _ = challenge.reply.as_mut().unwrap().choices.pop(),
        |challenge| challenge.terms.seats[1] = patolli_game::Kind::Human,
        |challenge| {
            (challenge.terms.seed, challenge.reply) = (20261225, None);
            challenge.challenger.choices = against_hard(&challenge.terms, true);
        },
    ];
    assert_eq!(forgeries.map(|forge| forged(forge).err()), [Some(text::CHALLENGE_DAMAGED); 4]);
    assert_eq!(read(&link.replace("format=1", "format=2")), Err(text::RECORD_NEWER));
    assert_eq!(read(&format!("{link}&x={}", "0".repeat(70_000))), Err(text::LINK_TOO_LONG));

    let mut tab = Tab::open(&link[..link.len() - 3]);
    assert!(tab.route() == Route::Home && tab.notices().contains("cut short"));
    assert_eq!(tab.send(Input::Arrived(Address::read(link))).notices(), "");
}

#[test]
fn a_typed_name_travels_as_it_is_and_a_stored_one_does_not() {
    let mut tab = Tab::open(OWN_GAME);
    tab.change(patolli_flow::Change::Name(0, "Secret".into()));
    let mut challenge = read(&tab.start().finish().link()).unwrap();
    assert_eq!(challenge.challenger.name, "");
    for name in ["<b>a&b=c%3D</b>.", "#?+ ¡Sí!", "👨‍👩‍👧 مريم"] {
        challenge.challenger.name = name.into();
        assert_eq!(Challenge::read(&challenge.query(), languages()).unwrap().challenger.name, name);
    }
}

#[test]
fn the_same_choices_lead_to_the_same_end_in_any_seat_under_any_rules() {
    for query in ["preset=clash&seats=human,easy", "stones=2&dice=die&seats=easy,human,medium"] {
        let mut sender = Tab::open(&format!("?{query}&pace=instant"));
        let mut friend = Tab::open(&sender.start().finish_with(true).link());
        assert_eq!(
            (friend.content(), friend.next()),
            (Content::Invitation(Some(String::new())), Some(NextTry::First))
        );
        assert_eq!(friend.take_up().finish_with(true).game().record(), sender.game().record());
        assert_eq!(friend.wait(4000).comparison().parting(), None);
        let mut back = sender.disk.open(&friend.address.to_string());
        assert_eq!([friend.comparison().own, back.rest().comparison().own], [Some(1), Some(0)]);
    }
}

#[test]
fn the_comparison_has_both_accuracies_and_the_first_move_that_differs() {
    let (mut sender, link) = challenger();
    let mut friend = Tab::open(&link);
    let turns = friend.take_up().finish_with(false).turns();
    let both = friend.wait(4000).comparison();
    let (turn, scene) = both.parting().unwrap();
    assert_eq!(turns[..turn], sender.turns()[..turn]);
    let moves: Vec<_> = scene.choices.iter().map(|choice| Some(choice.from)).collect();
    assert_eq!(moves, [sender.turns()[turn].1, turns[turn].1]);

    let ticket = friend.take_study().unwrap();
    assert!(matches!(**friend.send(Input::Studied(ticket)).flow.analysis().unwrap(), Analysis::Failed));
    let analysis = friend.challenge(ChallengeAct::AnalyseAgain).rest().flow.analysis().unwrap().clone();
    let rivals = both.rivals(analysis.reviews());
    let in_record = sender.go(Route::Games).rest().flow.totals().unwrap().recent[0].form().unwrap().accuracy;
    assert_eq!(rivals.games[0].accuracy, Some(in_record as u8));
    assert_eq!(rivals.rows(en())[0], ["Players", "Your friend", "You"]);
    assert!(rivals.games[1].accuracy.is_some() && rivals.verdict(es()).is_some());

    let stranger = Tab::open(&friend.address.to_string());
    assert_eq!((stranger.comparison(), stranger.next()), (Comparison { own: None, ..both }, None));
    // Back returns to the result, and stays there.
    assert_eq!(friend.go(Route::Game).wait(60_000).route(), Route::Game);
}

#[test]
fn nothing_is_shown_to_a_friend_whose_game_is_not_over() {
    let (_, link) = challenger();
    let returned = Tab::open(&link).take_up().finish_with(false).wait(4000).address.to_string();
    let mut friend = Tab::open(&link);
    let id = friend.take_up().play_to(9).id();
    friend.challenge(ChallengeAct::Compare(id)).send(Input::EndGame);
    for link in [&link, &returned] {
        let mut again = friend.disk.open(link);
        assert!(matches!((again.content(), again.next()), (Content::Invitation(_), Some(NextTry::Continue))));
        assert_eq!((again.take_up().id(), again.turns().len()), (id, 9));
    }
}

#[test]
fn each_kind_of_help_is_shown() {
    let is_choosing =
        |tab: &Tab| matches!(tab.table_state().prompt, Some(Prompt::Move(_))) && tab.turns().len() > 6;
    let mut sender = Tab::open(OWN_GAME);
    let link = sender.start().play_until(is_choosing).act(Act::Hint).wait(100).reload().finish().link();
    let mut friend = Tab::open(&link);
    friend.take_up().play_until(is_choosing).command(Command::Undo).finish().wait(4000);
    let help = |tab: &Tab| tab.comparison().games.map(|played| played.entry.help.list(en()));
    assert_eq!((help(&friend), friend.next()), (["Hint".into(), "Undo".into()], Some(NextTry::Second)));
    assert_eq!(help(friend.take_up().finish().wait(4000))[1], "Second try");
    assert_eq!(
        help(friend.go(Route::Game).command(Command::Undo).finish().wait(4000))[1],
        "Undo, Second try"
    );
    assert_eq!(help(&friend.disk.open(&link))[1], "Undo");
    assert_eq!((friend.listed().len(), friend.results()), (3, 1));
}

#[test]
fn the_challengers_own_link_is_a_second_try_even_after_the_game_is_deleted() {
    let (mut sender, link) = challenger();
    let mut again = sender.delete_all().disk.open(&link);
    assert!(matches!((again.content(), again.next()), (Content::Invitation(_), Some(NextTry::Second))));
    assert!(again.take_up().finish_with(true).wait(4000).comparison().games[1].entry.help.second_try);
}

#[test]
fn opening_or_playing_one_never_ends_a_game_in_progress() {
    for link in [challenger().1.as_str(), TODAY] {
        let mut own = Tab::playing(OWN_GAME, 7);
        let mut tab = own.disk.open(link);
        assert_eq!(tab.id(), own.id());
        tab.take_up().play_to(3);
        assert_eq!(tab.send(Input::PlayOn(own.id())).turns(), own.play_to(7).turns());
    }
}

#[test]
fn a_kiosk_an_embed_and_a_locked_link_have_none_of_it() {
    let fragment = LINKS.lines().next().unwrap();
    for query in ["?kiosk=1", "?embed=1", "?lock=1"] {
        assert_eq!(
            [fragment, "#/today"].map(|route| Tab::open(&[query, route].concat()).route()),
            [Route::Home, Route::Home]
        );
        let mut tab = Tab::open(&format!("{query}&stones=1&seats=human,easy&pace=instant"));
        assert_eq!(tab.start().finish().challenge(ChallengeAct::Send).flow.dialog(), None, "{query}");
    }
}

#[test]
fn only_a_game_that_a_friend_could_repeat_is_offered() {
    let is_offered = |query: &str| {
        Tab::open(&format!("?stones=1&pace=instant&{query}"))
            .start()
            .finish()
            .flow
            .challenge_to_send()
            .is_some()
    };
    let queries = ["seats=human,easy", "seats=human,easy&seed=x", "seats=human,human", "seats=easy,easy"];
    assert_eq!(queries.map(is_offered), [true, false, false, false]);
}

#[test]
fn a_game_in_which_another_player_stood_in_for_hard_is_not_offered() {
    let mut tab = Tab::open("?preset=clash&seats=human,hard&pace=instant");
    let thought = |tab: &Tab| {
        tab.pending
            .iter()
            .find_map(|(_, input)| if let Input::Thought(ticket, _) = input { Some(*ticket) } else { None })
    };
    let ticket = thought(tab.start().play_until(|tab| thought(tab).is_some())).unwrap();
    assert_eq!(tab.send(Input::WeightsMissing(ticket)).finish().flow.challenge_to_send(), None);
    assert!(tab.start().finish().flow.challenge_to_send().is_some());
}

#[test]
fn hard_waits_for_its_weights_only_where_others_play_the_same_game() {
    let is_thinking = |tab: &Tab| matches!(tab.game().phase(), Phase::Choose { seat: 1, .. });
    assert!(
        Tab::open(LINKS.lines().next().unwrap()).take_up().play_until(is_thinking).flow.computer_must_wait()
    );
    assert!(!Tab::open("?seats=human,hard").start().play_until(is_thinking).flow.computer_must_wait());
}

#[test]
fn todays_game_is_everyones_whatever_their_own_choices_of_rules_and_beans() {
    let mut plain = Tab::open(TODAY);
    let mut other = Tab::open("?preset=bell&seats=easy,human,hard&throws=real#/today");
    assert_eq!(other.take_up().finish_with(true).game(), plain.take_up().finish_with(true).game());
    let Content::Day(played) = plain.go(Route::Today(None)).rest().content() else { panic!() };
    let text = played.performance(plain.flow.analysis().unwrap().reviews().first()).day_text(20261225, en());
    assert_eq!(text, "Patolli, 2026-12-25: the computer beat me. Accuracy: 50%. No help.");
}

struct Calendar(Cell<&'static str>);

impl Clock for Calendar {
    fn now(&self) -> u64 {
        0
    }

    fn today(&self) -> String {
        self.0.get().into()
    }

    fn time(&self) -> u64 {
        1
    }
}

#[test]
fn a_game_that_runs_past_midnight_is_still_its_own_days() {
    let calendar = Rc::new(Calendar(Cell::new("2026-12-31")));
    let mut tab = Disk::default().open_with(TODAY, |device| device.clock = calendar.clone());
    let seed = tab.take_up().play_to(5).game().seed().clone();
    calendar.0.set("2027-01-01");
    assert!(matches!(
        (tab.finish().go(Route::Today(Some(20261231))).content(), tab.next()),
        (Content::Day(_), None)
    ));
    assert_eq!(
        (tab.go(Route::Today(Some(20270102))).route(), tab.next()),
        (Route::Today(None), Some(NextTry::First))
    );
    assert_ne!(tab.take_up().play_to(2).game().seed(), &seed);
    let days = tab.go(Route::Games).flow.totals().unwrap().days.clone();
    let listed: Vec<_> =
        days.latest.iter().map(|first| (first.day().unwrap(), first.outcome.is_some())).collect();
    assert_eq!((days.count, listed), (2, vec![(20270101, false), (20261231, true)]));
}

#[test]
fn the_first_try_outlasts_a_second_try_deletion_and_a_backup() {
    let mut tab = Tab::open(TODAY);
    let first = tab.take_up().finish_with(true).day_entry();
    assert_eq!(tab.take_up().finish_with(false).day_entry(), first);
    assert_eq!((tab.delete_all().day_entry(), tab.next()), (first.clone(), Some(NextTry::Second)));
    let mut other = Tab::playing(OWN_GAME, 4);
    assert_eq!(other.import(&tab.backup()).day_entry(), first);
    assert_eq!(tab.send(Input::NewClass).go(Route::Today(None)).next(), Some(NextTry::First));
}

#[test]
fn deleting_an_unfinished_first_try_does_not_give_another() {
    let mut tab = Tab::open(TODAY);
    tab.take_up().play_to(20).delete_all().go(Route::Today(None));
    assert!(tab.take_up().finish().flow.challenge_to_send().unwrap().challenger.help.second_try);
    assert_eq!(tab.go(Route::Today(None)).content(), Content::Invitation(None));
}

#[test]
fn of_two_devices_first_tries_the_earlier_counts_on_both_and_both_games_are_kept() {
    let [mut early, mut late] = [TODAY; 2].map(Tab::open);
    let first = early.take_up().finish_with(true).day_entry();
    late.take_up().finish_with(false);
    let [from_early, from_late] = [early.backup(), late.backup()];
    for (tab, file) in [(&mut early, from_late), (&mut late, from_early)] {
        assert_eq!(tab.import(&file).day_entry(), first);
        assert_eq!((tab.disk.games().len(), first_tries(&tab.disk).len(), tab.results()), (2, 1, 1));
        let rows = tab.disk.rows();
        assert_eq!(tab.import(&file).disk.rows(), rows);
    }
}

#[test]
fn two_tabs_have_one_first_try() {
    let disk = Disk::default();
    let [mut one, mut other] = [TODAY; 2].map(|address| disk.open(address));
    let id = one.take_up().play_to(6).id();
    assert_eq!((other.take_up().id(), other.turns().len()), (id, 6));

    // Here each is told that nothing has been played, before either has saved.
    let disk = Disk::default();
    let [mut one, mut other] = [TODAY; 2].map(|address| disk.open(address));
    let nothing_played = other.set_slow(true).take_up().commit().unwrap();
    let id = one.take_up().play_to(6).id();
    other.send(nothing_played).set_slow(false).finish_with(false);
    assert!(other.id() != id && other.flow.challenge_to_send().unwrap().challenger.help.second_try);
    assert_eq!(first_tries(&disk).iter().map(|save| save.id).collect::<Vec<_>>(), [id]);
    assert_eq!(disk.all::<FirstTry>()[0].outcome, None);
}

#[test]
fn without_storage_the_first_try_holds_for_the_visit() {
    let disk = Disk::default();
    disk.block();
    let mut tab = disk.open(TODAY);
    let first = tab.take_up().finish_with(true).day_entry();
    assert_eq!(tab.take_up().finish_with(false).day_entry(), first);
    disk.mend();
    assert_eq!(tab.wait(6000).disk.open("").day_entry(), first);
}

#[test]
fn the_fixtures_backup_opens_whole() {
    let mut tab = Tab::open("?lang=en");
    assert_eq!(
        tab.import(&fixture("v3/backup-challenge")).notices(),
        "The backup is restored, with 2 games (2 new here)."
    );
    assert_eq!(tab.day_entry().help, Help { undo: true, ..Help::default() });
    let answer = tab.listed().into_iter().find(|save| !save.challenge.is_empty()).unwrap();
    let both = tab.challenge(ChallengeAct::Compare(answer.id)).comparison();
    assert_eq!((both.games[0].entry.name.as_str(), both.own), ("Ana", Some(1)));
}
