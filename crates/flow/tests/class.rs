//! Handing in, and what the teacher's page makes of it.
mod support;

use std::sync::LazyLock;

use patolli_class as class;
use patolli_class::{End, Found, HandIn, MAX_HAND_INS, Notebook, Receipt, Results, Source};
use patolli_flow::{Dialog, Input};
use patolli_game::Players;
use patolli_link::replay_query;
use patolli_present::classroom::Prediction;
use patolli_rules::Dice;
use proptest::prelude::*;
use support::{Disk, PAIR, Tab, any_rules, en, es, languages, named, seeded};

const PAGE: &str = "https://example.org/patolli/index.html";
const UNSEEDED: &str = "?preset=quick&seats=human,human&pace=instant";

static GAME: LazyLock<HandIn> = LazyLock::new(|| finished(PAIR));

fn handed(tab: &Tab) -> HandIn {
    HandIn::of_save(tab.flow.to_hand_in().unwrap()).unwrap()
}

fn finished(address: &str) -> HandIn {
    handed(Tab::playing(address, 1).finish())
}

fn find(text: &str) -> Found {
    class::find(text, languages())
}

fn faults(text: &str) -> Vec<String> {
    find(text).faults.iter().map(|fault| fault.say("Mail", en())).collect()
}

fn counts(receipt: Receipt) -> [usize; 4] {
    [receipt.added, receipt.updated, receipt.repeated, receipt.refused]
}

/// A code after a change to its text, with a checksum to match.
fn forged(hand_in: &HandIn, change: impl Fn(&str) -> String) -> String {
    let body = change(hand_in.code().rsplit_once("-z").unwrap().0);
    let sum =
        body.bytes().fold(0x811c_9dc5u32, |sum, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("{body}-z{sum:08x}")
}

fn change_stored<T>(disk: &Disk, change: impl FnOnce(&mut Results) -> T) -> Results {
    disk.run(async |transaction| class::change_results(transaction, Default::default(), change).await)
        .unwrap()
        .0
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_game_comes_back_whole(rules in any_rules(), seed: u64, steps in 0..600usize, name in "\\PC{0,16}") {
        let game = support::play(support::game(&rules.to_string(), seed), steps);
        let mut players = Players::default();
        players.set_name(1, &name);
        let sent = find(&game.record().export(&players)).hand_ins.remove(0).labelled(&name);
        let found = find(&format!("Here: <{}>.", sent.link(PAGE))).hand_ins;
        prop_assert_eq!(found[0].code(), sent.code());
        let back = found[0].played().unwrap().game().unwrap();
        prop_assert_eq!((back.record(), back.players()), (game.record(), &players));
    }

    #[test]
    fn no_change_to_a_code_is_a_crash(at in 0..160usize, stray in "[-_0-9a-z]{0,3}", noise in "\\PC{0,40}") {
        let code = forged(&GAME, |body| {
            let at = at.min(body.len() - 1);
            [&body[..at], &stray, &body[at + 1..]].concat()
        });
        let found = find(&format!("{noise} {code} patolli1-i{noise}"));
        prop_assert!(!found.faults.is_empty());
        prop_assert_eq!(class::table(&found.hand_ins, en()).len(), found.hand_ins.len() + 1);
    }
}

#[test]
fn a_link_is_short_and_all_in_its_fragment() {
    let link = finished("?preset=clash&seats=human,human&pace=instant&seed=nopal-482")
        .labelled("Ana y José")
        .link(PAGE);
    assert!(
        link.starts_with("https://example.org/patolli/teach.html#/class?patolli1-") && link.len() < 300,
        "{link}"
    );
}

#[test]
fn links_are_found_however_mail_carries_them() {
    let (game, tally) = (finished(PAIR).labelled("Peña"), HandIn::of_counts([1, 5, 10, 10, 5, 1], "Leo"));
    let (one, other) = (game.link(PAGE), tally.link(PAGE));
    let wrapped = |link: &str, mark: &str| {
        link.as_bytes().chunks(70).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join(mark)
    };
    let encoded = one.replace('#', "%23").replace('/', "%2F").replace('?', "%3F");
    for text in [
        format!("Hi,\nours is {one}. And ({other})\nThanks"),
        format!("{one}{other}"),
        format!("{}\r\nthanks\r\n> {}", wrapped(&one, "\r\n"), wrapped(&other, "\r\n> > ")),
        format!("{}=\n {other}", wrapped(&one, "=\r\n")),
        format!("https://filter.example/?url={encoded}&data=05\t\"{other}\""),
        format!("<a href=\"{one}\">{}…</a>{other}", &one[..90]),
    ] {
        let found = find(&text);
        assert_eq!((found.hand_ins, found.faults), (vec![game.clone(), tally.clone()], Vec::new()), "{text}");
    }
    for at in 0..one.len() {
        assert_eq!(
            find(&format!("{}\r\n> {}", &one[..at], &one[at..])).hand_ins,
            std::slice::from_ref(&game)
        );
    }
    assert_eq!(class::fuller("our game".into(), one.clone()), one);
    assert_eq!(class::fuller(one.clone(), format!("<p>{one}</p>")), one);
}

#[test]
fn a_cut_or_damaged_one_is_named_and_the_rest_are_kept() {
    let [cut, damaged, good] = ["Ana", "Leo", "Sol"].map(|name| finished(UNSEEDED).labelled(name).link(PAGE));
    let text =
        format!("{}\nThanks.\n{}\n{good}", &cut[..cut.len() - 20], damaged.replace("-rquick", "-rclash"));
    assert_eq!(find(&text).hand_ins.len(), 1);
    let said = faults(&text);
    assert!(said[0].starts_with("Mail, line 1 (Ana): It was cut short"), "{said:?}");
    assert!(said[1].starts_with("Mail, line 3 (Leo): It was changed or damaged"), "{said:?}");
    assert!((0..good.len()).all(|length| find(&good[..length]).hand_ins.is_empty()));
    assert!(faults(&format!("{}\n{good}", &cut[..50]))[0].starts_with("Mail, line 1: It was cut short"));
    assert_eq!(
        faults("See you on Monday"),
        [
            "Mail: There is no game or tally in it. If it is a saved email, open it and paste its text, or save its attachment."
        ]
    );
    assert!(faults(&good.replace("patolli1", "patolli2"))[0].contains("newer"));
}

#[test]
fn the_engine_refuses_what_did_not_happen() {
    let (game, unfinished) = (finished(PAIR), handed(&Tab::playing(PAIR, 10)));
    let first = game.played().unwrap().first;
    assert_eq!(find(&forged(&game, str::to_owned)).hand_ins.len(), 1);
    for code in [
        forged(&game, |body| body.replace("-sx", "-sy")),
        forged(&game, |body| format!("{body}0")),
        forged(&finished(UNSEEDED), |body| body.replace("-t", "-tz")),
        forged(&unfinished, |body| body.replace(&format!("-f{first}00"), &format!("-f{first}02"))),
        forged(&HandIn::of_counts([7; 6], ""), |body| body.replacen("-c7", "-c100001", 1)),
    ] {
        assert!(faults(&code)[0].contains("damaged"), "{code}");
    }
}

#[test]
fn a_game_handed_in_early_and_again_at_its_end_is_one_game() {
    let mut tab = Tab::playing(PAIR, 10);
    let (early, late) = (handed(&tab).labelled("Ana"), handed(tab.finish()));
    let (mut forwards, mut backwards) = (Results::default(), Results::default());
    assert_eq!(counts(forwards.receive(vec![early.clone(), late.clone(), late.clone()])), [1, 1, 1, 0]);
    assert_eq!(forwards.all(), [late.clone().labelled("Ana")]);
    assert_eq!(counts(backwards.receive(vec![late.clone(), early])), [1, 0, 1, 0]);
    assert_eq!(backwards.all(), [late]);
}

#[test]
fn a_games_export_and_replay_link_are_the_same_game() {
    let mut tab = Tab::playing(PAIR, 1);
    let (hand_in, game) = (handed(tab.finish()), tab.game());
    let replay = format!(
        "{PAGE}#/replay?{}.",
        replay_query(game.record(), named("preset=quick"), game.players()).unwrap()
    );
    let mut results = Results::default();
    results.receive(find(&game.record().export(game.players())).hand_ins);
    assert_eq!(counts(results.receive(find(&replay).hand_ins)), [0, 0, 1, 0]);
    assert_eq!(counts(results.receive(vec![hand_in.clone()])), [0, 1, 0, 0]);
    assert_eq!(results.all(), [hand_in]);
}

#[test]
fn exports_and_replay_links_are_found_however_mail_carries_them() {
    let mut tab = Tab::playing(PAIR, 1);
    let (code, game) = (handed(tab.finish()).code().to_owned(), tab.game());
    let export = game.record().export(game.players());
    let link = format!(
        "{PAGE}#/replay?{}",
        replay_query(game.record(), named("preset=quick"), game.players()).unwrap()
    );
    let wrapped = |link: &str, width| {
        let lines: Vec<_> = link.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
        format!("> Hi {{all}},\r\n> {}\r\n> 12 was ours", lines.join("\r\n> "))
    };
    let filtered = format!("https://filter.example/?url={}&data=5", patolli_link::pairs::encode(&link));
    let clean = find(&export).hand_ins;
    for text in [wrapped(&link, 72), wrapped(&link, 76), filtered, format!("Hi {{all}},\n> {export}\nBye")] {
        assert_eq!((find(&text).hand_ins, faults(&text)), (clean.clone(), vec![]), "{text}");
    }
    let cut = &export[..export.find("turns").unwrap() + 20];
    let mixed = format!("{}\n{cut}\n{code}\n{export}", export.trim());
    assert_eq!((find(&mixed).hand_ins.len(), faults(&mixed).len()), (3, 1));
}

#[test]
fn a_sound_file_of_another_kind_is_told_apart() {
    let record = include_str!("../../../tests/fixtures/v2/record-file.json");
    assert!(faults(record).concat().contains("whole record"));
    let notices = Tab::open("").import(finished(PAIR).code()).notices();
    assert!(notices.contains("handed in for a class"), "{notices}");
}

#[test]
fn a_shared_seeds_throws_count_once_and_its_games_each() {
    let all =
        [handed(&Tab::playing(PAIR, 10)), finished(PAIR), finished(PAIR), HandIn::of_counts([1; 6], "")];
    assert_eq!(counts(Results::default().receive(all.to_vec())), [4, 0, 0, 0]);
    assert_eq!(class::pool(&all, 0..4, Dice::Beans).throws(), all[1].tally().throws() + 6);
    assert_eq!(class::pool(&all, 0..4, Dice::Die).throws(), 0);
    assert_eq!(all.each_ref().map(Source::of)[2..], [Some(Source::Screen), Some(Source::Real)]);
}

#[test]
fn a_stopped_game_goes_to_its_leader_and_other_rules_are_apart() {
    let mut tab = Tab::playing(&format!("{PAIR}&lock=1"), 15);
    let stopped = handed(tab.send(Input::Open(Dialog::EndNow)).send(Input::EndGame));
    assert_eq!(stopped.played().unwrap().end, End::Stopped);
    let all = [
        finished("?preset=race&seats=human,human&pace=instant"),
        stopped,
        handed(&Tab::playing(PAIR, 3)),
        finished(PAIR),
    ];
    let wins = class::wins(&all);
    assert_eq!(
        wins.iter().map(|wins| (wins.rules.name(en()), wins.games)).collect::<Vec<_>>(),
        [("Quick".into(), 3), ("Race".into(), 1)]
    );
    assert_eq!((wins[0].winners.len(), wins[0].by_lead), (2, 1));
    assert_eq!(wins[0].median_throws, Some(all[3].played().unwrap().throws()));
}

#[test]
fn a_corrected_tally_replaces_the_first_in_either_order() {
    let mut notebook = Notebook::read("", 7);
    notebook.prediction = Some(Prediction::AllAlike);
    notebook.set_typed(["", "4+7", "100", "", "", "a&b"].map(String::from));
    assert_eq!(Notebook::read(&notebook.query(), 8), notebook);
    let slip = notebook.hand_in([0, 11, 100, 0, 0, 0]);
    notebook.set_typed(Default::default());
    let mut results = Results::default();
    results.receive(vec![notebook.hand_in([0, 11, 10, 0, 0, 0]), slip]);
    assert_eq!(class::pool(results.all(), 0..1, Dice::Beans).throws(), 21);
    assert_eq!(class::predictions(results.all(), en()), "Predicted to come up most: all alike (one pair).");
}

#[test]
fn the_stored_class_still_reads_and_says_the_same() {
    let store = change_stored(&Disk::of_fixtures("v2", &["results"]), |_| {});
    let all = store.all();
    assert_eq!(find(&all.iter().map(HandIn::code).collect::<String>()).hand_ins, all);
    assert_eq!((all.len(), class::pairs(all, en()).len()), (16, 12));
    assert_eq!(class::wins(all)[0].headline(en()), "Whoever started won 4 of 10 (40%).");
    let group = &class::same_throws(all, en())[0];
    let [one, other] = [0, group.contrast].map(|index| all[group.places[index]].played().unwrap());
    let (turn, games) = (one.parts_from(other).unwrap(), [one, other].map(|game| game.game().unwrap()));
    let [ours, theirs] = games.each_ref().map(|game| game.record().turns());
    assert_eq!((&ours[..turn], ours[turn].0), (&theirs[..turn], theirs[turn].0));
    assert!(ours[turn] != theirs[turn] && one.winner() != other.winner());

    let table = class::table(all, es());
    assert!(table.iter().all(|row| row.len() == 18));
    let pooled = table.iter().filter(|row| row[9] == "1").map(|row| row[10].parse::<u32>().unwrap());
    assert_eq!(pooled.sum::<u32>(), class::pool(all, 0..all.len(), Dice::Beans).throws());
}

#[test]
fn the_page_says_when_it_is_full() {
    let tallies = (0..=MAX_HAND_INS as u32).map(|count| HandIn::of_counts([count; 6], ""));
    let receipt = Results::default().receive(tallies.collect());
    assert_eq!(counts(receipt), [MAX_HAND_INS, 0, 0, 1]);
    assert!(receipt.say(en()).contains("holds 5,000"));
}

#[test]
fn a_damaged_result_is_set_aside_alone() {
    let (disk, good) = (Disk::default(), HandIn::of_counts([1; 6], "Ana"));
    disk.put_original(
        "results",
        &format!(r#"{{"version":1,"codes":["patolli1-i0-lLeo","{}"]}}"#, good.code()),
    );
    assert_eq!(change_stored(&disk, |_| {}).all(), [good]);
    assert_eq!(disk.all::<patolli_store::Unreadable>().len(), 1);
}
