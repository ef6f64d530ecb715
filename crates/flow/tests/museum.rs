//! What a museum gets: figures, more time for those who ask, an exhibit's defaults, and a page to embed.
mod support;

use patolli_flow::{Act, Change, Effect, Input, Milestone, StaffInput, Switch};
use patolli_game::{Command, Kind};
use patolli_link::{Pace, Route};
use patolli_store::{by_month, figures_table};
use support::{Disk, PAIR, Tab, en, es, languages, named};

const KIOSK: &str = "?kiosk=1&idle=30&pace=instant";

/// By day, then by month, without their headings.
fn figures(tab: &mut Tab) -> [Vec<String>; 2] {
    let days = tab.days();
    let months = by_month(&days);
    [days, months].map(|periods| {
        figures_table(&periods, languages(), en())[1..].iter().map(|row| row.join(",")).collect()
    })
}

fn with_exhibit(disk: &Disk, address: &str, link: &str) -> Tab {
    disk.open_with(address, |device| device.defaults = link.into())
}

#[test]
fn each_visit_is_counted_with_its_stay_and_language() {
    let mut tab = Tab::open(KIOSK);
    tab.send(Input::Touched).send(Input::Go(Route::Learn)).wait(20_000).send(Input::Touched).wait(60_000);
    tab.send(Input::Touched)
        .change(Change::Lang(es()))
        .send(Input::Go(Route::About))
        .wait(25_000)
        .send(Input::Touched);
    tab.send(Input::BeginVisit).send(Input::PlayAgainst(Kind::Human)).play_to(2).send(Input::EndGame);
    tab.wait(15_000).send(Input::Touched).wait(600_000);
    // Visits, started, finished, the median of 20 s and 40 s, Learn, About, English, Spanish.
    assert_eq!(figures(tab.reload()), [["2026-12-25,2,1,1,30,1,1,1,1"], ["2026-12,2,1,1,30,1,1,1,1"]]);
}

#[test]
fn a_game_played_to_its_end_is_finished_once() {
    let mut tab = Tab::open(KIOSK);
    tab.send(Input::BeginVisit).send(Input::PlayAgainst(Kind::Human)).finish().wait(2000);
    assert!(figures(&mut tab)[0][0].starts_with("2026-12-25,1,1,1,"));
}

#[test]
fn the_first_releases_counts_carry_over_with_the_rest_left_blank() {
    let disk = Disk::of_fixtures("v1", &["kiosk"]);
    assert_eq!(figures(&mut disk.open(KIOSK))[0], ["2026-12-24,,31,,,,"]);
}

#[test]
fn stored_figures_open_whole_and_can_be_erased() {
    let mut tab = Disk::of_fixtures("v2", &["usage"]).open(KIOSK);
    assert_eq!(figures(&mut tab)[1], ["2026-12,1,0,0,20,0,0,0,1", "2026-11,3,0,2,30,1,1,1,2"]);
    assert_eq!(figures(tab.staff(StaffInput::EraseFigures).reload()).map(|rows| rows.len()), [0, 0]);
}

#[test]
fn more_time_lasts_for_one_visitor() {
    let mut tab = Tab::open(KIOSK);
    tab.send(Input::Touched).send(Input::BeginVisit).change(Change::Switch(Switch::MoreTime, true));
    assert_eq!((tab.wait(299_000).flow.countdown(), tab.flow.settings().pace()), (None, Pace::Slow));
    assert_eq!(tab.wait(1000).flow.countdown(), Some(200));
    assert!(tab.wait(200_000).flow.screen().is_attracting && !tab.flow.settings().is_on(Switch::MoreTime));
}

#[test]
fn more_time_slows_play_until_another_pace_is_chosen() {
    let mut tab = Tab::open(KIOSK);
    let more_time = |on| Change::Switch(Switch::MoreTime, on);
    let changes = [more_time(true), more_time(false), more_time(true), Change::Pace(Pace::Fast)];
    assert_eq!(
        changes.map(|change| tab.change(change).flow.settings().pace()),
        [Pace::Slow, Pace::Instant, Pace::Slow, Pace::Fast]
    );
}

#[test]
fn an_address_overrides_an_exhibits_link_key_by_key() {
    let tab =
        with_exhibit(&Disk::default(), "?lang=en&seats=human,hard,easy", "preset=clash&lang=es&pace=fast");
    let settings = tab.flow.settings();
    assert_eq!(
        (settings.rules(), settings.lang(), settings.pace()),
        (named("preset=clash&players=3"), en(), Pace::Fast)
    );
    assert_eq!(
        with_exhibit(&Disk::default(), "?preset=race", "preset=clash").flow.settings().rules(),
        named("preset=race")
    );
}

#[test]
fn an_exhibits_link_is_kept_nowhere_so_that_a_changed_one_is_taken_up() {
    let disk = Disk::default();
    let mut tab = with_exhibit(&disk, "", "preset=clash&lang=es");
    assert_eq!((tab.flow.settings().brought_rules(), tab.start().address.query.as_str()), (None, ""));
    assert_eq!(
        with_exhibit(&disk, "?kiosk=1", "preset=clash").flow.settings().rules(),
        named("preset=clash")
    );
    assert_eq!(with_exhibit(&disk, "", "preset=race").flow.settings().rules(), named("preset=race"));
}

#[test]
fn a_saved_page_opens_as_it_was_saved_and_leaves_anothers_kiosk_alone() {
    let disk = Disk::default();
    let kiosk_of = |link: &str| {
        let tab = disk.open_with("", |device| (device.is_saved_page, device.defaults) = (true, link.into()));
        tab.flow.kiosk().cloned()
    };
    let kiosk = kiosk_of("kiosk=1");
    assert!(kiosk.is_some() && kiosk_of("preset=clash").is_none());
    assert_eq!(kiosk_of("kiosk=1"), kiosk);
}

#[test]
fn a_readers_own_language_outranks_the_exhibits() {
    let disk = Disk::default();
    assert_eq!(with_exhibit(&disk, "", "lang=es").flow.settings().lang(), es());
    with_exhibit(&disk, "", "lang=es").change(Change::Lang(en()));
    assert_eq!(with_exhibit(&disk, "", "lang=es").flow.settings().lang(), en());
}

#[test]
fn a_frames_parent_hears_each_milestone_once() {
    let mut tab = Tab::open(&format!("{PAIR}&embed=1"));
    tab.send(Input::Go(Route::Learn)).start().finish();
    let heard: Vec<_> = tab
        .effects
        .iter()
        .filter_map(|effect| if let Effect::Post(heard) = effect { Some(*heard) } else { None })
        .collect();
    assert_eq!(heard, [Milestone::Ready, Milestone::Learn, Milestone::Start, Milestone::Finish]);
}

#[test]
fn without_help_undo_and_hint_do_nothing() {
    let mut tab = Tab::playing(&format!("{PAIR}&help=off"), 6);
    tab.play_until(|tab| tab.table_state().scene.choices.len() > 1 && tab.table_state().prompt.is_some());
    let turns = tab.turns().len();
    tab.send(Input::Act(Act::Hint)).wait(100).command(Command::Undo);
    assert_eq!((tab.turns().len(), tab.table_state().scene.advised), (turns, None));
}

#[test]
fn a_link_decides_whose_beans_are_thrown() {
    let is_real = |query: &str| {
        Tab::open(query)
            .change(Change::Switch(Switch::RealBeans, true))
            .flow
            .settings()
            .is_on(Switch::RealBeans)
    };
    assert_eq!(
        ["", "?throws=screen", "?throws=real", "?kiosk=1", "?kiosk=1&throws=real"].map(is_real),
        [true, false, true, false, true]
    );
    let both = Tab::open("?throws=real&seed=x");
    assert!(both.flow.settings().link().seed.is_none() && both.notices().contains("seed was ignored"));
}
