//! What a page keeps outside the database, and the reading of all that it needs before its first screen.

use gloo_storage::{LocalStorage, SessionStorage, Storage};
use leptos::prelude::window;
use patolli_store::{
    Answer, Failure, Memory, Originals, OriginalsOf, Request, Settings, Stored, SyncRequest, Transaction,
    Unsaved,
};

use super::{database, device, dom, host};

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
pub fn originals() -> Originals {
    Originals::read(local_keys().into_iter(), local_text)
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
    if is_open() && !unsaved.changes.is_empty() {
        _ = SessionStorage::set(key("unsaved"), unsaved);
    }
}

pub fn take_unsaved() -> Unsaved {
    let take =
        || SessionStorage::get(key("unsaved")).ok().inspect(|_| SessionStorage::delete(key("unsaved")));
    is_open().then(take).flatten().unwrap_or_default()
}

/// Stands in for a database that will not open, with whatever an earlier release left.
async fn from_originals<T>(
    work: impl AsyncFnOnce(&Transaction<'_>) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let memory = Memory::default();
    let transaction = Transaction::new(&memory);
    originals().migrate(&transaction).await?;
    work(&transaction).await
}

/// Carries out one of the game's requests.
pub async fn answer(request: Request) -> Result<Answer, Failure> {
    let second_chance = (request.is_read() && !database::has_opened()).then(|| request.clone());
    match (database::run(async |transaction| request.run(transaction).await).await, second_chance) {
        (Err(_), Some(request)) => from_originals(async |transaction| request.run(transaction).await).await,
        (answer, _) => answer,
    }
}

/// Reads the settings and opens the database.
pub async fn open() -> Stored {
    let read = local_text(&key("settings")).map(|text| Settings::read(&text));
    let damaged = read.clone().and_then(Result::err);
    let work = async |transaction: &Transaction<'_>| {
        if let Some(damaged) = &damaged {
            transaction.set_aside(damaged.clone()).await?;
        }
        let request = SyncRequest { random: device::random() as u32, ..SyncRequest::default() };
        Ok((request.run(transaction).await?, transaction.take_unreadable()))
    };
    let opened = database::run(&work).await;
    let failure = opened.as_ref().err().copied();
    let (snapshot, unreadable) = match opened {
        Ok(opened) => opened,
        Err(_) => from_originals(&work).await.unwrap_or_default(),
    };
    let settings = match read {
        Some(read) => read.unwrap_or_default(),
        None => originals().settings(),
    };
    if (damaged.is_some() && failure.is_none())
        || (settings != Settings::default() && self::settings().is_none())
    {
        save_settings(&settings);
    }
    Stored { settings, snapshot, failure, unsaved: Unsaved::default(), unreadable }
}
