//! Finding hand-ins in text and files, however they were sent.
mod support;

use std::{
    io::{Cursor, Write},
    sync::LazyLock,
};

use patolli_class::{
    HandIn,
    intake::{self, Found, MAX_FILE_BYTES},
    results,
};
use patolli_game::Players;
use patolli_link::{pairs, replay_query};
use proptest::prelude::*;
use support::*;
use zip::{ZipWriter, write::SimpleFileOptions};

static GAME: LazyLock<HandIn> = LazyLock::new(|| from("Peña", "5A", 7, &finished(1, "x")));

fn said(found: &Found) -> Vec<String> {
    found.faults.iter().map(|fault| fault.say("Mail", en())).collect()
}

fn faults(text: &str) -> Vec<String> {
    said(&find(text))
}

/// A code after a change to its text, with a checksum to match.
fn forged(hand_in: &HandIn, change: impl Fn(&str) -> String) -> String {
    let body = change(hand_in.code().rsplit_once("-z").unwrap().0);
    format!("{body}-z{:08x}", const_fnv1a_hash::fnv1a_hash_str_32(&body))
}

fn wrapped(text: &str, width: usize, mark: &str) -> String {
    text.as_bytes().chunks(width).map(String::from_utf8_lossy).collect::<Vec<_>>().join(mark)
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A link as each mail filter, chat and editor passes it on.
fn rewritten(link: &str) -> Vec<String> {
    let encoded = pairs::encode(link);
    let proofpoint = encoded.replace('-', "%2D").replace('_', "%5F").replace("%2F", "_").replace('%', "-");
    let (start, rest) = link.split_at(link.len() - 30);
    vec![
        format!("https://eur01.safelinks.example/?url={encoded}&data=05%7C02&reserved=0"),
        format!(
            "https://filter.example/?u={}&x=1",
            pairs::encode(&format!("https://other.example/?q={encoded}"))
        ),
        format!("https://www.google.com/url?q={}&amp;sa=D", encoded.replace("%2F", "/")),
        format!("https://filter.example/?a={}", encoded.replace('-', "%2d").replace('_', "%5f")),
        format!("https://urldefense.proofpoint.com/v2/url?u={proofpoint}&d=DwMFaQ"),
        format!("https://urldefense.com/v3/__{}__;Iw!!Abc$", link.replace('#', "*")),
        format!("[ours]({})", link.replace('_', "\\_").replace('-', "\\-")),
        format!("<{link}|ours>"),
        format!("Ana;{link};yes"),
        format!("\"Ana\",\"{link}\",\"yes\""),
        format!("<p><a href=\"{}\">ours</a></p>", link.replace('&', "&amp;")),
        format!(
            "<div><span>{}</span><wbr><b>{rest}</b></div><div>12 was ours</div>",
            start.replace('&', "&amp;")
        ),
    ]
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_game_comes_back_whole(rules in any_rules(), seed: u64, steps in 0..600usize, name in "\\PC{0,16}") {
        let game = play(game(&rules.to_string(), seed), steps);
        let mut players = Players::default();
        players.set_name(1, &name);
        let sent = from(&name, "5A", 9, &find(&game.record().export(&players)).hand_ins[0]);
        let found = find(&format!("Here: <{}>.", link(&sent))).hand_ins;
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
        prop_assert_eq!(results::table(&roll_of(&found.hand_ins), &[], en()).len(), found.hand_ins.len() + 1);
    }

    #[test]
    fn no_damage_to_a_file_is_a_crash(name in prop::sample::select(&["answers.docx", "link-and-attachment.eml", "gmail-html.html"][..]), at: prop::sample::Index, byte: u8, is_cut: bool) {
        let mut bytes = fixture(&format!("hand-ins/{name}"));
        let at = at.index(bytes.len());
        if is_cut { bytes.truncate(at) } else { bytes[at] = byte }
        prop_assert_ne!(find_in_file(&bytes), Found::default());
    }
}

#[test]
fn a_link_is_short_and_all_in_its_fragment() {
    let game = handed(1, &play(with_seed("preset=clash", "nopal-482"), TO_THE_END));
    let link = link(&from("Ana y José", "5A", u32::MAX, &game));
    assert!(
        link.starts_with("https://example.org/patolli/teach.html#/class?patolli1-") && link.len() < 300,
        "{link}"
    );
}

#[test]
fn files_as_people_send_them_give_all_that_they_hold() {
    for (name, names) in [
        ("answers.docx", &["Colibríes"][..]),
        ("attachment.eml", &["Colibríes"]),
        ("form-mixed.csv", &["Jaguares", "José", ""]),
        ("four-links.txt", &["T1", "T2", "T3", "T4"]),
        ("gmail-html.html", &["Colibríes"]),
        ("google-replay.txt", &[""]),
        ("link-and-attachment.eml", &["Jaguares", "Colibríes"]),
        ("markdown-escaped.txt", &["Colibríes"]),
        ("proofpoint-v2.txt", &["Colibríes"]),
        ("qp-export.eml", &["José"]),
    ] {
        let bytes = fixture(&format!("hand-ins/{name}"));
        let mut forms =
            vec![find_in_file(&bytes), find_in_file(&zipped(&[(name, &bytes), ("__MACOSX/x", b"\xff")]))];
        if let Ok(text) = str::from_utf8(&bytes) {
            let wide: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
            forms.extend([find(text), find(&text.replace('\n', "\r\n")), find_in_file(&wide)]);
        }
        for found in forms {
            let found_names: Vec<_> =
                found.hand_ins.iter().map(|hand_in| hand_in.names().join(", ")).collect();
            assert_eq!(
                (found_names, said(&found)),
                (names.iter().map(|name| name.to_string()).collect(), vec![]),
                "{name}"
            );
        }
    }
}

#[test]
fn a_mailbox_and_a_forwarded_message_are_opened() {
    let [one, other] = ["attachment.eml", "qp-export.eml"]
        .map(|name| String::from_utf8(fixture(&format!("hand-ins/{name}"))).unwrap());
    let mailbox = format!("From a Mon Jan 11 09:00:00 2027\n{one}\nFrom b Mon Jan 11 09:01:00 2027\n{other}");
    assert_eq!(find_in_file(mailbox.as_bytes()).hand_ins.len(), 2);
    let forwarded = format!("From: t@school.example\nContent-Type: message/rfc822\n\n{one}");
    assert_eq!(find(&forwarded).hand_ins, find(&one).hand_ins);
    assert_eq!(find(&format!("From: Ana\nLink: {}", link(&GAME))).hand_ins, std::slice::from_ref(&*GAME));
}

#[test]
fn a_forms_spreadsheet_is_read_in_any_encoding() {
    let cells =
        format!("<?xml version=\"1.0\"?><sst><si><t>José</t></si><si><t>{}</t></si></sst>", link(&GAME));
    let workbook = zipped(&[
        ("[Content_Types].xml", b"<Types/>"),
        ("xl/sharedStrings.xml", cells.as_bytes()),
        ("logo.png", b"\x89PNG"),
    ]);
    let windows = [b"Jos\xe9;", link(&GAME).as_bytes()].concat();
    for bytes in [workbook, windows] {
        assert_eq!(find_in_file(&bytes), Found { hand_ins: vec![GAME.clone()], faults: Vec::new() });
    }
}

#[test]
fn a_file_that_is_not_read_is_named_with_what_to_do() {
    let mail = format!(
        "From: a@school.example\nContent-Type: multipart/mixed; boundary=b\n\n--b\n\n{}\n--b\nContent-Type: application/pdf\n\n%PDF-1.7\n--b--",
        link(&GAME)
    );
    for (bytes, count, advice) in [
        (&b"%PDF-1.7"[..], 0, "It is a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1", 0, "Outlook"),
        (b"PK\x03\x04", 0, "could not be read"),
        (b"{\"turns\":\"3:0\",\"name\":\"Jos\xe9\"}", 0, "UTF-8"),
        (b"See you on Monday", 0, "There is no game"),
        (mail.as_bytes(), 1, "It is a PDF, or holds one"),
        (&fixture("v2/record-file.json"), 0, "whole record"),
        (&zipped(&[("spaces.txt", &vec![b' '; MAX_FILE_BYTES + 1])]), 0, "larger than 20 MB"),
    ] {
        let found = find_in_file(bytes);
        assert!(
            found.hand_ins.len() == count && said(&found).concat().contains(advice),
            "{advice}: {found:?}"
        );
    }
}

#[test]
fn links_are_found_however_mail_carries_them() {
    let tally = from("Leo", "", 0, &tally(2, [1, 5, 10, 10, 5, 1]));
    let (one, other) = (link(&GAME), link(&tally));
    let texts = [
        format!("Hi,\nours is {one}. And ({other})\nThanks"),
        format!("{one}{other}"),
        format!("{}\r\nthanks\r\n> {}", wrapped(&one, 70, "\r\n"), wrapped(&other, 70, "\r\n> > ")),
        format!("{}=\n {other}", wrapped(&one, 70, "=\r\n")),
        format!("<a href=\"{one}\">{}…</a>{other}", &one[..90]),
    ];
    for text in texts.into_iter().chain(rewritten(&one).into_iter().map(|text| format!("{text}\n{other}"))) {
        assert_eq!(
            find(&text),
            Found { hand_ins: vec![GAME.clone(), tally.clone()], faults: Vec::new() },
            "{text}"
        );
    }
    for at in 0..one.len() {
        assert_eq!(
            find(&format!("{}\r\n> {}", &one[..at], &one[at..])).hand_ins,
            std::slice::from_ref(&*GAME)
        );
    }
    assert_eq!(intake::fuller("our game".into(), one.clone()), one);
    assert_eq!(intake::fuller(one.clone(), format!("<p>{one}</p>")), one);
}

#[test]
fn exports_and_replay_links_are_found_however_mail_carries_them() {
    let game = GAME.played().unwrap().game().unwrap();
    let export = game.record().export(game.players());
    let link = format!(
        "{PAGE}#/replay?{}",
        replay_query(game.record(), named("preset=quick"), game.players()).unwrap()
    );
    let quoted = |width| format!("> Hi {{all}},\r\n> {}\r\n> 12 was ours", wrapped(&link, width, "\r\n> "));
    let in_markup = format!("<p>{}</p>", export.replace('&', "&amp;").replace('"', "&quot;"));
    let clean = find(&export);
    for text in [quoted(72), quoted(76), format!("Hi {{all}},\n> {export}\nBye"), in_markup]
        .into_iter()
        .chain(rewritten(&link))
    {
        assert_eq!(find(&text), clean, "{text}");
    }
    let cut = &export[..export.find("turns").unwrap() + 20];
    let mixed = format!("{}\n{cut}\n{}\n{export}", export.trim(), GAME.code());
    assert_eq!((find(&mixed).hand_ins.len(), faults(&mixed).len()), (3, 1));
}

#[test]
fn a_cut_or_damaged_one_is_named_and_the_rest_are_kept() {
    let [cut, damaged, good] = ["Ana", "Leo", "Sol"].map(|name| link(&from(name, "", 0, &GAME)));
    let text =
        format!("{}\nThanks.\n{}\n{good}", &cut[..cut.len() - 20], damaged.replace("-rquick", "-rclash"));
    assert_eq!(find(&text).hand_ins.len(), 1);
    let said = faults(&text);
    assert!(said[0].starts_with("Mail, line 1 (Ana): It was cut short"), "{said:?}");
    assert!(said[1].starts_with("Mail, line 3 (Leo): It was changed or damaged"), "{said:?}");
    assert!((0..good.len()).all(|length| find(&good[..length]).hand_ins.is_empty()));
    assert!(faults(&format!("{}\n{good}", &cut[..50]))[0].starts_with("Mail, line 1: It was cut short"));
    assert!(faults(&good.replace("patolli1", "patolli2"))[0].contains("newer"));
}

#[test]
fn the_engine_refuses_what_did_not_happen() {
    let (unfinished, unseeded) =
        (handed(1, &play(with_seed("preset=quick", "x"), 20)), handed(1, &play(game("preset=quick", 1), 40)));
    let first = GAME.played().unwrap().first;
    assert_eq!(find(&forged(&GAME, str::to_owned)).hand_ins.len(), 1);
    for code in [
        forged(&GAME, |body| body.replace("-sx", "-sy")),
        forged(&GAME, |body| format!("{body}0")),
        forged(&unseeded, |body| body.replace("-t", "-tz")),
        forged(&unfinished, |body| body.replace(&format!("-f{first}00"), &format!("-f{first}02"))),
        forged(&tally(1, [7; 6]), |body| body.replacen("-c7", "-c100001", 1)),
    ] {
        assert!(faults(&code)[0].contains("damaged"), "{code}");
    }
}
