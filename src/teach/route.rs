//! The screens, and their addresses.

use patolli_flow::link::Address;
use patolli_present::text::{self, Msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Board,
    Rules,
    Beans,
    Lesson,
}

impl Sheet {
    pub const ALL: [Sheet; 4] = [Sheet::Board, Sheet::Rules, Sheet::Beans, Sheet::Lesson];

    pub fn title(self) -> Msg {
        [text::PRINT_BOARD, text::PRINT_RULES, text::PRINT_BEANS, text::PRINT_LESSON][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Link,
    Lab,
    Print(Sheet),
}

impl Route {
    pub fn href(self) -> &'static str {
        match self {
            Route::Home => "#/",
            Route::Link => "#/link",
            Route::Lab => "#/lab",
            Route::Print(sheet) => {
                ["#/print", "#/print/rules", "#/print/beans", "#/print/lesson"][sheet as usize]
            }
        }
    }

    /// An unknown address is Home's.
    pub fn read(address: &Address) -> Route {
        let mut routes = [Route::Link, Route::Lab].into_iter().chain(Sheet::ALL.map(Route::Print));
        routes.find(|route| route.href()[2..] == address.screen().0).unwrap_or(Route::Home)
    }

    pub fn title(self) -> Msg {
        match self {
            Route::Home => text::TEACHERS,
            Route::Link => text::TEACH_LINK,
            Route::Lab => text::LAB,
            Route::Print(sheet) => sheet.title(),
        }
    }
}
