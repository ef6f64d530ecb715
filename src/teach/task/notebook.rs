//! A pair's notebook. The address holds its id, so a reload returns to it, while the class's link starts a new one.

use leptos::{ev, prelude::*, task::spawn_local};
use patolli_class::lesson::Lesson;
use patolli_present::text;
use patolli_store::{Document, Notebook};

use crate::{
    platform::{address, clock, database, device, dom, host, storage},
    teach::app::{App, use_app},
    ui::AppSignal,
};

/// Where a tab keeps the ids of the notebooks that it has shown, the latest last, and that one's address.
const SHOWN: &str = "pairs";

/// The notebook on the screen. It outlasts a change of language, even where nothing can be stored.
#[derive(Clone, Copy, Default)]
pub struct OpenNotebook(AppSignal<Notebook>);

#[derive(Clone, Copy)]
pub struct Pair {
    app: App,
    pub lesson: Lesson,
    notebook: AppSignal<Notebook>,
    is_open: RwSignal<bool>,
    /// The last notebook that this class left on the tablet, which a pair that has only just begun may go back to.
    pub earlier: RwSignal<Option<Notebook>>,
}

impl Pair {
    pub fn open(lesson: Lesson) -> Pair {
        let notebook = expect_context::<OpenNotebook>().0;
        let pair = Pair {
            app: use_app(),
            lesson,
            notebook,
            is_open: RwSignal::new(false),
            earlier: RwSignal::new(None),
        };
        let shown_again = window_event_listener(ev::pageshow, move |_| _ = pair.yield_to_later_pair());
        on_cleanup(move || shown_again.remove());
        if pair.yield_to_later_pair() {
            return pair;
        }
        let id = id_in_address();
        let list = Notebook::list(lesson.name(), &pair.class());
        let is_wanted = move |notebook: &Notebook| {
            Some(notebook.id) == id && Notebook::list(&notebook.lesson, &notebook.class) == list
        };
        if is_wanted(&notebook.read_untracked()) {
            pair.take_up(notebook.get_untracked());
            return pair;
        }
        let left = storage::left::<Notebook>(Notebook::KIND);
        left.clone().into_iter().for_each(|left| pair.save(left));
        if let Some(left) = left.filter(&is_wanted) {
            pair.take_up(left);
            return pair;
        }
        let list = Notebook::list(lesson.name(), &pair.class());
        spawn_local(async move {
            let stored = database::run(async |transaction| {
                let named = transaction.get::<Notebook>(&id.unwrap_or(0).to_string()).await?;
                Ok((named, transaction.page::<Notebook>(&list, None, 1).await?.pop()))
            });
            let (named, latest) = stored.await.unwrap_or_default();
            if pair.is_open.is_disposed() {
                return;
            }
            match named.filter(is_wanted) {
                Some(notebook) => pair.take_up(notebook),
                None => {
                    pair.start_afresh();
                    pair.earlier.set(latest.filter(|latest| latest.furthest > 0));
                }
            }
        });
        pair
    }

    /// Back must not lead from one pair's work to an earlier pair's, so it returns to the later. Says whether it does.
    fn yield_to_later_pair(self) -> bool {
        let (mut earlier, latest) = shown_in_tab();
        earlier.pop();
        let is_earlier = id_in_address().is_some_and(|id| earlier.contains(&id));
        if is_earlier {
            self.is_open.set(false);
            address::leave_for(&latest);
        }
        is_earlier
    }

    fn class(self) -> String {
        untrack(|| self.app.link().class.unwrap_or_default())
    }

    /// Begins another pair's notebook. The last one stays as it is.
    pub fn start_afresh(self) {
        let (id, lesson) = (device::random() as u32, self.lesson.name().into());
        self.take_up(Notebook { id, lesson, class: self.class(), ..Notebook::default() });
    }

    pub fn take_up(self, notebook: Notebook) {
        self.app.set_screen_query(&format!("pair={}", notebook.id));
        let shown = shown_in_tab().0.into_iter().filter(|id| *id != notebook.id).chain([notebook.id]);
        storage::leave(
            SHOWN,
            Some(&(shown.collect::<Vec<_>>(), format!("{}{}", address::page(), address::read()))),
        );
        self.notebook.set(notebook);
        self.earlier.set(None);
        self.is_open.set(true);
        dom::focus_heading();
    }

    /// The notebook's id and its step, once it is open.
    pub fn place(self) -> Option<(u32, usize)> {
        self.is_open.get().then(|| self.read(|notebook| (notebook.id, notebook.step)))
    }

    pub fn read<T>(self, read: impl FnOnce(&Notebook) -> T) -> T {
        read(&self.notebook.read())
    }

    pub fn change(self, change: impl FnOnce(&mut Notebook)) {
        self.notebook.update(|notebook| {
            change(notebook);
            notebook.time = clock::seconds_since_1970();
        });
        self.save(self.notebook.get_untracked());
    }

    pub fn go_to(self, step: usize) {
        self.change(|notebook| (notebook.step, notebook.furthest) = (step, notebook.furthest.max(step)));
        self.earlier.set(None);
        dom::focus_heading();
    }

    fn save(self, notebook: Notebook) {
        storage::leave(Notebook::KIND, Some(&notebook));
        spawn_local(async move {
            match database::run(async |transaction| transaction.put(&notebook).await).await {
                Ok(()) if storage::left::<Notebook>(Notebook::KIND).is_some_and(|left| left != notebook) => {}
                Ok(()) => {
                    storage::leave(Notebook::KIND, None::<&Notebook>);
                    host::persist();
                }
                // It is said at the first step only, or it would return at every tap.
                Err(_) if notebook.furthest == 0 => {
                    self.app.notices.set(vec![text::TEACH_PLACE_UNSAVED.into()])
                }
                Err(_) => {}
            }
        });
    }
}

fn id_in_address() -> Option<u32> {
    address::read().screen().1.strip_prefix("pair=")?.parse().ok()
}

fn shown_in_tab() -> (Vec<u32>, String) {
    storage::left(SHOWN).unwrap_or_default()
}
