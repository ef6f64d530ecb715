//! IndexedDB, as the [`Rows`] under a [`Transaction`].

use std::{
    cell::{Cell, RefCell},
    ops::Range,
};

use futures_lite::future;
use gloo_events::EventListener;
use gloo_timers::future::TimeoutFuture;
use indexed_db_futures::{
    database::Database,
    error::{DomException, Error},
    internals::SystemRepr,
    object_store::ObjectStore,
    prelude::*,
    transaction::{TransactionDurability, TransactionMode, TransactionOptions},
};
use js_sys::{Array, JSON, Object, Reflect};
use leptos::prelude::{document, window};
use patolli_store::{Failure, Pending, Row, Rows, Select, Transaction};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{BroadcastChannel, IdbDatabase, IdbIndexParameters, IdbObjectStoreParameters, IdbRequest};

use super::{
    dom::{self, member},
    host, storage,
};

const STORE: &str = "documents";
const INDEX: &str = "lists";
/// Safari has been known to leave a request to open unanswered.
const OPEN_LIMIT_MS: u32 = 5000;

thread_local! {
    static CONNECTION: RefCell<Option<Database>> = const { RefCell::new(None) };
    static HAS_OPENED: Cell<bool> = const { Cell::new(false) };
    static OTHER_TABS: Option<BroadcastChannel> = BroadcastChannel::new(&host::storage_name()).ok();
}

/// Does some work in one transaction, and answers once all of it is on disk. After a failure none of it is.
///
/// The work must await nothing but the transaction, which would otherwise commit early.
pub async fn run<T>(work: impl AsyncFnOnce(&Transaction<'_>) -> Result<T, Failure>) -> Result<T, Failure> {
    let answer = run_on(&connect().await?, work).await;
    // Safari can drop a connection without saying so, and only a new one mends that.
    answer.inspect_err(|_| disconnect())
}

async fn run_on<T>(
    database: &Database,
    work: impl AsyncFnOnce(&Transaction<'_>) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let strict = TransactionOptions::new().with_durability(TransactionDurability::Strict);
    let writing = database
        .transaction(STORE)
        .with_mode(TransactionMode::Readwrite)
        .with_options(strict)
        .build()
        .map_err(failure)?;
    // WebKit freezes a page that is left, and its open transaction would hold up the next page for ever.
    let open = writing.as_sys().clone();
    let _on_leaving = EventListener::once(&window(), "pagehide", move |_| _ = open.abort());
    let (answer, has_written) = {
        let rows = StoredRows(writing.object_store(STORE).map_err(failure)?);
        let transaction = Transaction::new(&rows);
        if !has_opened() {
            storage::migrate(&transaction).await?;
        }
        (work(&transaction).await?, transaction.has_written())
    };
    // Chromium reports a spent quota by aborting the commit, and the library does not pass on why.
    writing.commit().await.map_err(|_| Failure::Full)?;
    HAS_OPENED.set(true);
    if has_written {
        OTHER_TABS.with(|channel| channel.as_ref().map(|channel| channel.post_message(&JsValue::NULL)));
    }
    Ok(answer)
}

/// Whether any transaction of this page has completed, and with it the migration.
pub fn has_opened() -> bool {
    HAS_OPENED.get()
}

/// Calls `listener` when another tab has written, or may have while this one was asleep or in the back/forward cache.
pub fn when_changed(listener: impl Fn() + Clone + 'static) {
    let on_message = listener.clone();
    OTHER_TABS.with(|channel| {
        channel.as_ref().map(|channel| EventListener::new(channel, "message", move |_| on_message()).forget())
    });
    let on_return = listener.clone();
    dom::listen(&["pageshow"], move |_| on_return());
    dom::listen(&["visibilitychange"], move |_| _ = (!document().hidden()).then(&listener));
}

async fn connect() -> Result<Database, Failure> {
    if let Some(database) = CONNECTION.with_borrow(Option::clone) {
        return Ok(database);
    }
    let opening = Database::open(host::storage_name()).with_version(1_u8).build();
    let opening = opening.map_err(|_| Failure::Unavailable)?;
    // The library's own way to do this formats its errors, which adds 7 KB of printing fractions to the first download.
    let request = opening.as_sys().clone();
    EventListener::once(opening.as_sys(), "upgradeneeded", move |_| _ = create_store(&request)).forget();
    let giving_up = async {
        TimeoutFuture::new(OPEN_LIMIT_MS).await;
        None
    };
    let database = future::or(async { opening.await.ok() }, giving_up).await.ok_or(Failure::Unavailable)?;
    // An open connection would hold up whoever deletes the database or upgrades it.
    for event in ["versionchange", "close"] {
        EventListener::once(database.as_sys(), event, |_| disconnect()).forget();
    }
    CONNECTION.set(Some(database.clone()));
    Ok(database)
}

fn create_store(opening: &IdbRequest) -> Result<(), JsValue> {
    let (keys, entries) = (IdbObjectStoreParameters::new(), IdbIndexParameters::new());
    keys.set_key_path(&"key".into());
    entries.set_multi_entry(true);
    let database: IdbDatabase = opening.result()?.unchecked_into();
    let store = database.create_object_store_with_optional_parameters(STORE, &keys)?;
    store.create_index_with_str_and_optional_parameters(INDEX, INDEX, &entries).map(drop)
}

fn disconnect() {
    CONNECTION.take().into_iter().for_each(Database::close);
}

fn failure(error: Error) -> Failure {
    match error {
        Error::DomException(DomException::Other(error)) if error.name() == "QuotaExceededError" => {
            Failure::Full
        }
        _ => Failure::Unavailable,
    }
}

fn pending<'a, T>(request: impl Future<Output = Result<T, Error>> + 'a) -> Pending<'a, T> {
    Box::pin(async { request.await.map_err(failure) })
}

struct StoredRows<'a>(ObjectStore<'a>);

impl Rows for StoredRows<'_> {
    fn read(&self, select: Select, limit: u32) -> Pending<'_, Vec<(String, String)>> {
        pending(async move {
            let values = match select {
                Select::Keys(keys) => {
                    self.0.get_all().with_query::<String, _>(keys).with_limit(limit).primitive()
                }
                Select::List(places) => self
                    .0
                    .index(INDEX)?
                    .get_all()
                    .with_query::<String, _>(places)
                    .with_limit(limit)
                    .primitive(),
            };
            let row = |value: JsValue| {
                // A damaged row is passed on whole, so that it can be set aside.
                let text =
                    member(&value, "text").as_string().or_else(|| JSON::stringify(&value).ok()?.as_string());
                (member(&value, "key").as_string().unwrap_or_default(), text.unwrap_or_default())
            };
            values?.await?.map(|value| value.map(row)).collect()
        })
    }

    fn count(&self, select: Select) -> Pending<'_, u32> {
        pending(async move {
            match select {
                Select::Keys(keys) => self.0.count().with_query::<String, _>(keys).primitive()?.await,
                Select::List(places) => {
                    self.0.index(INDEX)?.count().with_query::<String, _>(places).primitive()?.await
                }
            }
        })
    }

    fn put(&self, row: Row) -> Pending<'_, ()> {
        pending(async move {
            let (value, lists) = (Object::new(), row.lists.iter().map(JsValue::from).collect::<Array>());
            for (name, field) in [("key", row.key.into()), (INDEX, lists.into()), ("text", row.text.into())] {
                Reflect::set(&value, &name.into(), &field)?;
            }
            self.0.put(JsValue::from(value)).primitive()?.await
        })
    }

    fn delete(&self, keys: Range<String>) -> Pending<'_, ()> {
        pending(async move { self.0.delete::<String, _>(keys).primitive()?.await })
    }
}
