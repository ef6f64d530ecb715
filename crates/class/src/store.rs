//! The class's results in the database, one document for each hand-in.

use patolli_game::RecordError;
use patolli_store::{Document, Failure, StoredHandIn, Transaction, Unreadable};

use super::{HandIn, Results};

/// Reads the results, changes them, and writes the difference. No game is played through.
pub async fn change_results<T>(
    transaction: &Transaction<'_>,
    (date, time): (String, u64),
    change: impl FnOnce(&mut Results) -> T,
) -> Result<(Results, T), Failure> {
    let mut stored = transaction.all::<StoredHandIn>("").await?;
    stored.sort_by_key(|document| document.time);
    let mut results = Results::default();
    for document in &stored {
        match HandIn::read(&document.code) {
            Some(hand_in) => results.0.push(hand_in),
            None => {
                let error = RecordError::Field("code");
                transaction
                    .set_aside(Unreadable::new(StoredHandIn::KIND, "code", &document.code, &error))
                    .await?;
            }
        }
    }
    let answer = change(&mut results);
    for gone in stored.iter().filter(|old| results.all().iter().all(|kept| kept.code() != old.code)) {
        transaction.delete::<StoredHandIn>(&gone.key()).await?;
    }
    let added = results.all().iter().filter(|kept| stored.iter().all(|old| old.code != kept.code()));
    for (time, new) in (time..).zip(added) {
        transaction
            .put(&StoredHandIn { code: new.code().into(), class: String::new(), date: date.clone(), time })
            .await?;
    }
    Ok((results, answer))
}
