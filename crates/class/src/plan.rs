//! A teacher's choices, which live in the query of the teachers' page so that a reload keeps them.

use patolli_game::Kind;
use patolli_link::{Link, Policy, class_name, pairs};
use patolli_present::{
    practice::Set,
    text::{self, Lang, Languages, Msg, Phrase},
    words::NamedRules,
};
use patolli_rules::Variant;

use crate::lesson::Lesson;

/// Where a class's link leads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Task {
    /// The game's first screen.
    #[default]
    Play,
    /// A lesson on the screen.
    Lesson(Lesson),
    /// Learning the game by playing it.
    Learn,
    /// The pupils' bean lab.
    BeanLab,
    /// A set of positions to practise.
    Practice(Set),
}

impl Task {
    /// One task of each kind.
    pub fn kinds() -> [Task; 7] {
        let [evidence, beans, rules] = Lesson::ALL.map(Task::Lesson);
        [Task::Play, evidence, beans, rules, Task::Learn, Task::BeanLab, Task::Practice(Set::default())]
    }

    /// What its kind is called.
    pub fn label(self) -> Msg {
        match self {
            Task::Play => text::TEACH_TASK_GAME,
            Task::Lesson(lesson) => lesson.title(),
            Task::Learn => text::LEARN,
            Task::BeanLab => text::LAB,
            Task::Practice(_) => text::PRACTICE,
        }
    }

    /// Whether it is on the teachers' page, where a link's rules and seats have no effect.
    pub fn has_own_rules(self) -> bool {
        matches!(self, Task::Lesson(_) | Task::BeanLab)
    }

    /// As the query of the teachers' page spells it.
    fn name(self) -> Option<String> {
        match self {
            Task::Play => None,
            Task::Lesson(lesson) => Some(format!("lesson-{}", lesson.name())),
            Task::Learn => Some("learn".into()),
            Task::BeanLab => Some("beans".into()),
            Task::Practice(set) => Some(format!("practice-{}", set.name())),
        }
    }
}

/// What the teachers' page holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    /// The link for the class. It always names its rules.
    pub link: Link,
    /// Where that link leads.
    pub task: Task,
    /// The rules of the printed sheets, once they have been chosen apart from the class's.
    pub sheets: Option<NamedRules>,
    /// The teacher's own language. It is the page's `lang`, so the class's goes by `class-lang`.
    pub page_lang: Option<Lang>,
    /// The link that the game was opened with, to which "To the game" returns.
    pub back: Link,
    /// Whether the game was opened as `index.html`, as it must be on a host that has no folder pages.
    pub names_index: bool,
    /// A tally of real beans as it was typed, by holes, if the address brings one.
    pub tally: Option<[String; 6]>,
}

impl Plan {
    /// The plan that the game's own link to the teachers' page brings.
    pub fn coming_from(link: &Link) -> Plan {
        let rules = Link { rules: link.rules, class: link.class.clone(), ..Link::default() };
        Plan { link: rules, page_lang: link.lang, back: link.clone(), ..Plan::default() }
    }

    /// `own` is the device's rule set, which holds unless the query names another.
    pub fn read(query: &str, own: NamedRules, languages: Languages) -> (Plan, Vec<Phrase>) {
        let ((mut link, notices), pairs) = (Link::read(query, languages), pairs::split(query));
        let value = |key: &str| pairs.iter().find(|pair| pair.0 == key).map(|pair| pair.1.as_str());
        link.rules = Some(link.rules_over(own));
        let page_lang =
            std::mem::replace(&mut link.lang, value("class-lang").and_then(|tag| languages.find(tag)));
        let tally = value("tally").map(|tally| {
            let mut counts =
                tally.split(',').map(|count| count.parse().ok().filter(|count: &u32| *count > 0));
            [(); 6].map(|()| counts.next().flatten().map(|count| count.to_string()).unwrap_or_default())
        });
        let back = Link::read(value("back").unwrap_or_default(), languages).0;
        let sheets = value("sheets")
            .and_then(|rules| Link::read(&rules.replace(':', "=").replace(',', "&"), languages).0.rules);
        let mut tasks = Task::kinds().into_iter().chain(Set::all().into_iter().map(Task::Practice));
        let task = tasks.find(|task| task.name().as_deref() == value("task")).unwrap_or_default();
        let mut plan =
            Plan { link, task, sheets, page_lang, back, names_index: value("index").is_some(), tally };
        plan.set_kiosk(plan.link.kiosk == Some(true));
        (plan, notices)
    }

    /// With its `?`, or empty. A tally is kept on the device, and so is left out.
    pub fn query(&self) -> String {
        let mut query = Link { lang: self.page_lang, ..self.link.clone() }.query();
        let back =
            Some(pairs::encode(self.back.query().trim_start_matches('?'))).filter(|back| !back.is_empty());
        let class_lang = self.link.lang.map(|lang| lang.code().into());
        let sheets =
            self.sheets.map(|rules| Link::to_rules(rules).query()[1..].replace('=', ":").replace('&', ","));
        for (key, value) in [
            ("task", self.task.name()),
            ("class-lang", class_lang),
            ("sheets", sheets),
            ("back", back),
            ("index", self.names_index.then(|| "1".into())),
        ] {
            if let Some(value) = value {
                query += &format!("{}{key}={value}", if query.is_empty() { '?' } else { '&' });
            }
        }
        query
    }

    /// The plan for a task as it comes, for the same class. The game is Clash, locked so that it ends with Hand in.
    #[must_use]
    pub fn ready_made(&self, task: Task) -> Plan {
        let rules = Link::to_rules(NamedRules::preset(Variant::Clash, 2));
        let link = Link { lock: Some(true), class: self.link.class.clone(), lang: self.link.lang, ..rules };
        Plan { link, task, ..Plan::default() }
    }

    /// The class's link in full, given the address of the `game` and the language of the teacher's `page`.
    pub fn address(&self, game: &str, page: Lang) -> String {
        let pupils_page = |screen: &str| {
            let query =
                Link { lang: self.lang_to_give(page), class: self.link.class.clone(), ..Link::default() }
                    .query();
            format!("{}teach.html{query}#/{screen}", game.trim_end_matches(|c| c != '/'))
        };
        match self.task {
            Task::Play => format!("{game}{}", self.link.query()),
            Task::Lesson(lesson) => pupils_page(&format!("task/{}", lesson.name())),
            Task::Learn => format!("{game}{}#/learn", self.link.query()),
            Task::Practice(set) => format!("{game}{}#/practice?set={}", self.link.query(), set.name()),
            Task::BeanLab => pupils_page("beans"),
        }
    }

    /// The language for a link that goes with sheets or slides in the language of the `page`.
    pub fn lang_to_give(&self, page: Lang) -> Option<Lang> {
        self.link.lang.or(Some(page).filter(|page| page.code() != "en"))
    }

    /// The query of a pupils' screen, which keeps what their link gave and has no plan in it.
    pub fn pupils_query(&self) -> String {
        Link { rules: None, lang: self.page_lang, ..self.link.clone() }.query()
    }

    /// The markup that puts the game in another site's page.
    pub fn snippet(&self, game: &str, page: Lang) -> String {
        let address = self.address(game, page).replace('&', "&amp;").replace('"', "%22");
        format!(
            r#"<iframe src="{address}" title="Patolli" style="width:100%;height:min(90vh,44rem);border:0"></iframe>"#
        )
    }

    /// Whether it sets anything besides the task, the class and a preset.
    pub fn has_further_choices(&self) -> bool {
        let rest = Link { rules: None, class: None, ..self.link.clone() };
        rest != Link::default() || !self.rules().changes().is_empty()
    }

    /// What those who open the class's link may do.
    pub fn policy(&self) -> Policy {
        Policy::new(&self.link, self.link.kiosk == Some(true))
    }

    /// The query that "To the game" opens.
    pub fn way_back(&self) -> String {
        Link { lang: self.back.lang.or(self.page_lang), ..self.back.clone() }.query()
    }

    /// The class's rule set.
    pub fn rules(&self) -> NamedRules {
        self.link.rules.unwrap_or_default()
    }

    /// The rule set of the printed sheets.
    pub fn sheet_rules(&self) -> NamedRules {
        self.sheets.unwrap_or(self.rules())
    }

    /// An added seat is filled like the one before it.
    pub fn set_rules(&mut self, rules: NamedRules) {
        self.link.rules = Some(rules);
        if let Some(&last) = self.link.seats.last() {
            self.link.seats.resize(rules.rules.players(), last);
        }
    }

    /// Fills every seat but the first alike, or leaves the choice to the players.
    pub fn set_opponents(&mut self, kind: Option<Kind>) {
        let seats = 0..self.rules().rules.players();
        let seated = |kind| seats.map(|seat| if seat == 0 { Kind::Human } else { kind }).collect();
        self.link.seats = kind.map_or_else(Vec::new, seated);
    }

    /// Takes a seed as a link would give it back, and in lower case, which is how pupils will type it.
    pub fn set_seed(&mut self, seed: &str) {
        let read = pairs::split(&format!("seed={}", pairs::encode(&seed.to_lowercase())));
        let seed = read.first().map(|(_, seed)| pairs::unpunctuate(seed).to_owned());
        self.link.seed = seed.filter(|seed| !seed.is_empty());
        self.link.real_throws = self.link.real_throws.filter(|real| !real || self.link.seed.is_none());
    }

    /// Takes a class's name as a link would give it back.
    pub fn set_class(&mut self, typed: &str) {
        self.link.class = Some(class_name(typed)).filter(|class| !class.is_empty());
    }

    /// Real beans follow no seed, so they take its place.
    pub fn set_real_throws(&mut self, real: Option<bool>) {
        self.link.real_throws = real;
        self.link.seed.take_if(|_| real == Some(true));
    }

    /// A kiosk always opens at its own first screen.
    pub fn set_task(&mut self, task: Task) {
        self.set_kiosk(self.link.kiosk == Some(true) && task == Task::Play);
        self.task = task;
    }

    /// A page is a kiosk or lies in another's, but not both.
    pub fn set_embed(&mut self, on: bool) {
        self.set_kiosk(self.link.kiosk == Some(true) && !on);
        self.link.embed = on.then_some(true);
    }

    /// Only a kiosk has an idle time.
    pub fn set_kiosk(&mut self, on: bool) {
        self.link.kiosk = on.then_some(true);
        self.link.idle = self.link.idle.filter(|_| on);
        if on {
            (self.link.embed, self.task) = (None, Task::Play);
        }
    }
}

/// The address that posts a link to Google Classroom. It is an ordinary link, so nothing is sent until it is followed.
pub fn classroom_link(link: &str, title: &str) -> String {
    let encode = |text| pairs::encode(text).replace('+', "%20");
    format!("https://classroom.google.com/share?url={}&title={}", encode(link), encode(title))
}

/// A seed that is easy to read out, in English or Spanish.
pub fn made_up_seed(random: u64) -> String {
    const WORDS: [&str; 8] = ["agave", "cacao", "chile", "coyote", "iguana", "jaguar", "nopal", "quetzal"];
    format!("{}-{}", WORDS[(random % 8) as usize], 100 + random / 8 % 900)
}
