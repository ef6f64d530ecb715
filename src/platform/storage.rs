//! What a page keeps outside the database, and the reading of all that it needs before its first screen.

use gloo_storage::{LocalStorage, SessionStorage, Storage};
use leptos::prelude::window;
use patolli_store::{
    Answer, Failure, Memory, Originals, OriginalsOf, Pending, Reply, Request, Settings, Stored, SyncRequest,
    Transaction, Unsaved,
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{database, device, dom, host, lazy::Lazy};

/// What a first game never asks of storage.
#[derive(Clone, Copy)]
struct Parts {
    migrate: for<'a> fn(&'a Transaction<'a>) -> Pending<'a, ()>,
    original_settings: fn() -> Settings,
    answer: fn(Request) -> Pending<'static, Answer>,
    answer_from_originals: fn(Request) -> Pending<'static, Answer>,
}

static PARTS: Lazy<Parts> = Lazy::new();

pub fn provide_lazy_parts() {
    PARTS.provide(Parts {
        migrate: |transaction| Box::pin(async { originals().migrate(transaction).await }),
        original_settings: || originals().settings(),
        answer: |request| Box::pin(answer_any(request)),
        answer_from_originals: |request| Box::pin(answer_from_originals(request)),
    });
}

/// gloo-storage throws where storage is blocked, which it can become at any time, so this is asked first.
fn is_open() -> bool {
    window().local_storage().is_ok_and(|storage| storage.is_some_and(|storage| storage.get_item("").is_ok()))
}

fn key(name: &str) -> String {
    format!("{} {name}", host::storage_name())
}

fn local_text(key: &str) -> Option<String> {
    is_open().then(|| LocalStorage::raw().get_item(key))?.ok()?
}

fn local_keys() -> Vec<String> {
    let count = if is_open() { LocalStorage::length() } else { 0 };
    (0..count).filter_map(|index| LocalStorage::raw().key(index).ok()?).collect()
}

/// What the first two releases left in localStorage.
fn originals() -> Originals {
    Originals::read(local_keys().into_iter(), local_text)
}

/// Takes them into the database. Where there are any, [`open`] has loaded the code for that.
pub async fn migrate(transaction: &Transaction<'_>) -> Result<(), Failure> {
    let Some(parts) = PARTS.get() else { return Ok(()) };
    (parts.migrate)(transaction).await
}

pub fn remove_originals(erased: OriginalsOf) {
    local_keys().into_iter().filter(|key| erased.holds(key)).for_each(LocalStorage::delete);
}

/// The settings as they are stored now, if they are.
pub fn settings() -> Option<Settings> {
    Settings::read(&local_text(&key("settings"))?).ok()
}

/// Says whether they were stored.
pub fn save_settings(settings: &Settings) -> bool {
    is_open() && LocalStorage::set(key("settings"), settings.to_json()).is_ok()
}

/// Calls `listener` with the settings when another tab may have changed them.
pub fn when_settings_change(listener: impl Fn(Settings) + 'static) {
    dom::listen(&["storage", "pageshow"], move |_| settings().into_iter().for_each(&listener));
}

/// Leaving a page aborts its transactions, so what it was still saving waits in the tab for the next page.
pub fn leave_unsaved(unsaved: &Unsaved) {
    if !unsaved.changes.is_empty() {
        _ = serde_json::to_value(unsaved).map(|json| leave("unsaved", Some(&json)));
    }
}

pub fn take_unsaved() -> Unsaved {
    // By way of a `Value`, as documents are read, so that the wasm holds one reader of a game and not two.
    let json: Option<Value> = left("unsaved").inspect(|_| leave("unsaved", None::<&Value>));
    json.and_then(|json| serde_json::from_value(json).ok()).unwrap_or_default()
}

/// Keeps in the tab what a page is saving under a name, or `None` once that is on disk.
pub fn leave(name: &str, unsaved: Option<&impl Serialize>) {
    match unsaved {
        _ if !is_open() => {}
        Some(unsaved) => _ = SessionStorage::set(key(name), unsaved),
        None => SessionStorage::delete(key(name)),
    }
}

pub fn left<T: DeserializeOwned>(name: &str) -> Option<T> {
    is_open().then(|| SessionStorage::get(key(name)).ok())?
}

/// Carries out one of the game's requests.
pub async fn answer(request: Request) -> Result<Answer, Failure> {
    match request {
        Request::Sync(request) => database::run(async |transaction| request.answer(transaction).await).await,
        request => (PARTS.load().await.ok_or(Failure::Unavailable)?.answer)(request).await,
    }
}

async fn answer_any(request: Request) -> Result<Answer, Failure> {
    let second_chance = (request.is_read() && !database::has_opened()).then(|| request.clone());
    match (database::run(async |transaction| request.run(transaction).await).await, second_chance) {
        (Err(_), Some(request)) => answer_from_originals(request).await,
        (answer, _) => answer,
    }
}

/// Stands in for a database that will not open, with whatever an earlier release left.
async fn answer_from_originals(request: Request) -> Result<Answer, Failure> {
    let memory = Memory::default();
    let transaction = Transaction::new(&memory);
    migrate(&transaction).await?;
    request.run(&transaction).await
}

/// Reads the settings and opens the database, at the game of the `class` that the address names.
///
/// `None` if an earlier release's data is here, and its reader cannot be loaded.
pub async fn open(class: &str) -> Option<Stored> {
    let has_originals = local_keys().iter().any(|key| Originals::owns(key));
    let parts = if has_originals { Some(PARTS.load().await?) } else { None };
    let read = local_text(&key("settings")).map(|text| Settings::read(&text));
    let damaged = read.clone().and_then(Result::err);
    let request =
        SyncRequest { class: class.into(), random: device::random() as u32, ..SyncRequest::default() };
    let mut answer = database::run(async |transaction| {
        if let Some(damaged) = &damaged {
            transaction.set_aside(damaged.clone()).await?;
        }
        request.clone().answer(transaction).await
    })
    .await;
    let failure = answer.as_ref().err().copied();
    if failure.is_some()
        && let Some(parts) = PARTS.load().await
    {
        answer = (parts.answer_from_originals)(Request::Sync(request)).await;
    }
    let (snapshot, unreadable) = match answer {
        Ok(Answer { reply: Reply::Sync(snapshot), unreadable }) => (*snapshot, unreadable),
        _ => Default::default(),
    };
    let settings = match read {
        Some(read) => read.unwrap_or_default(),
        None => parts.map(|parts| (parts.original_settings)()).unwrap_or_default(),
    };
    if (damaged.is_some() && failure.is_none())
        || (settings != Settings::default() && self::settings().is_none())
    {
        save_settings(&settings);
    }
    Some(Stored { settings, snapshot, failure, unsaved: Unsaved::default(), unreadable })
}
