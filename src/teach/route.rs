//! The screens, and their addresses.

use patolli_class::lesson::Lesson;
use patolli_link::Address;
use patolli_present::text::{self, Msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Board,
    Rules,
    Beans,
    Lesson(Lesson),
}

impl Sheet {
    pub const TABS: [Sheet; 4] = [Sheet::Board, Sheet::Rules, Sheet::Beans, Sheet::Lesson(Lesson::Evidence)];

    pub fn title(self) -> Msg {
        match self {
            Sheet::Board => text::PRINT_BOARD,
            Sheet::Rules => text::PRINT_RULES,
            Sheet::Beans => text::PRINT_BEANS,
            Sheet::Lesson(_) => text::PRINT_LESSON,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Link,
    Exhibit,
    Lab,
    /// The bean lab alone, with no way to the other screens.
    PupilsLab,
    /// A lesson on a pair's tablet, which has no way to them either.
    Task(Lesson),
    Class,
    Print(Sheet),
    Slides(Lesson),
}

impl Route {
    pub fn href(self) -> &'static str {
        match self {
            Route::Home => "#/",
            Route::Link => "#/link",
            Route::Exhibit => "#/exhibit",
            Route::Lab => "#/lab",
            Route::PupilsLab => "#/beans",
            Route::Task(lesson) => ["#/task/evidence", "#/task/beans", "#/task/rules"][lesson as usize],
            Route::Class => "#/class",
            Route::Print(Sheet::Board) => "#/print",
            Route::Print(Sheet::Rules) => "#/print/rules",
            Route::Print(Sheet::Beans) => "#/print/beans",
            Route::Print(Sheet::Lesson(lesson)) => {
                ["#/print/lesson", "#/print/lesson/beans", "#/print/lesson/rules"][lesson as usize]
            }
            Route::Slides(lesson) => ["#/slides", "#/slides/beans", "#/slides/rules"][lesson as usize],
        }
    }

    /// An unknown address is Home's.
    pub fn read(address: &Address) -> Route {
        let mut routes = [Route::Link, Route::Exhibit, Route::Lab, Route::PupilsLab, Route::Class]
            .into_iter()
            .chain(Sheet::TABS.into_iter().chain(Lesson::ALL.map(Sheet::Lesson)).map(Route::Print))
            .chain(Lesson::ALL.map(Route::Slides))
            .chain(Lesson::ALL.map(Route::Task));
        routes.find(|route| route.href()[2..] == address.screen().0).unwrap_or(Route::Home)
    }

    pub fn is_for_pupils(self) -> bool {
        matches!(self, Route::PupilsLab | Route::Task(_))
    }

    pub fn title(self) -> Msg {
        match self {
            Route::Home => text::TEACHERS,
            Route::Link => text::TEACH_LINK,
            Route::Lab | Route::PupilsLab => text::LAB,
            Route::Exhibit => text::MAKER,
            Route::Class => text::TEACH_CLASS,
            Route::Slides(lesson) | Route::Task(lesson) => lesson.title(),
            Route::Print(sheet) => sheet.title(),
        }
    }
}
